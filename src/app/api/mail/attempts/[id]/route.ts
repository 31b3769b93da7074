import { route } from "@/app/http/handler";
import { dismissFailedMail, sendDigestAgain } from "@/lib/channels";
import { draftDigests } from "@/lib/queries";
import { served } from "@/lib/served";

export const POST = route("office", ({ person, params }) =>
  sendDigestAgain({ ...served(), draftDigests }, person, params.id),
);

export const DELETE = route("office", ({ params }) => dismissFailedMail(served().store, params.id));
