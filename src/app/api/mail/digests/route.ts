import { route } from "@/app/http/handler";
import { sendDigests } from "@/lib/channels";
import { draftDigests } from "@/lib/queries";
import { GoodsinError } from "@/lib/errors";
import { served } from "@/lib/served";

export const POST = route("administrator", async ({ person }) => {
  if ((await sendDigests({ ...served(), draftDigests }, person)).length > 0) return;
  const message = "Everyone who has something to be told has had today's summary, so nothing was sent.";
  throw new GoodsinError("no_digest", message, { status: 409 });
});
