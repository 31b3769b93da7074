import { route } from "@/app/http/handler";
import { hasAccess } from "@/lib/people/pure";
import { served } from "@/lib/served";

/** The warning itself names settings that only an administrator can change. */
const FOR_CLERKS =
  "Part of what goodsin uses to read scans is not working. Ask an administrator to look at Home.";

/** Separate from the overview route, since on a first start this one waits for the models to download. */
export const GET = route("office", async ({ person }) => {
  const warning = await served().reader.modelWarning();
  return { weakness: warning && (hasAccess(person, "administrator") ? warning : FOR_CLERKS) };
});
