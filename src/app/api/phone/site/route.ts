import { phoneRoute } from "@/app/http/channel-routes";
import { SENDER_HEADER } from "@/lib/channels/pure";
import { loadSiteLists } from "@/lib/queries";
import { served } from "@/lib/served";

export const GET = phoneRoute(async ({ sender }) =>
  Response.json(await loadSiteLists(served().store, sender.siteIds), {
    headers: { [SENDER_HEADER]: sender.key },
  }),
);
