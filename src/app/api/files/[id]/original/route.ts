import { download } from "@/app/http/download";
import { route } from "@/app/http/handler";
import { getVisibleFile, originalFile } from "@/lib/queries";
import { notFound } from "@/lib/errors";
import { served } from "@/lib/served";

export const GET = route("staff", async ({ person, params }) => {
  const file = await getVisibleFile(served().store, person, params.id);
  if (!file.original) throw notFound("original: the file was refused unread");
  return download(await originalFile(served(), file));
});
