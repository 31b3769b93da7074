import { phoneRoute } from "@/app/http/channel-routes";
import { readJson } from "@/app/http/handler";
import { offHireRequestSchema, requestOffHire, withdrawOffHireRequest } from "@/lib/ledger";
import { served } from "@/lib/served";

export const POST = phoneRoute(async ({ request, sender }) =>
  requestOffHire(served().store, sender, await readJson(request, offHireRequestSchema), sender.siteIds),
);

export const DELETE = phoneRoute(async ({ request, sender }) =>
  withdrawOffHireRequest(
    served().store,
    sender,
    await readJson(request, offHireRequestSchema),
    sender.siteIds,
  ),
);
