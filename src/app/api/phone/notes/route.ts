import { phoneRoute } from "@/app/http/channel-routes";
import { receivePhotos } from "@/lib/channels/phone/receive";
import { listSent } from "@/lib/channels/phone/sent";
import { served } from "@/lib/served";

export const GET = phoneRoute(({ sender }) => listSent(served().store, sender.id));

export const POST = phoneRoute(async ({ request, sender }) => {
  const { store, runner } = served();
  const id = await receivePhotos(store, sender, request);
  runner.wake();
  return Response.json({ id }, { status: 202 });
});
