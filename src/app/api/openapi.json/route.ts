import { programRoute } from "@/app/http/channel-routes";
import { openApiDocument } from "@/lib/channels/api/openapi";

export const GET = programRoute("office", ["send", "read"], async () => openApiDocument());
