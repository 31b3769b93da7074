import { phoneRoute } from "@/app/http/channel-routes";
import { judgeUpload } from "@/lib/channels/phone/judge";
import { served } from "@/lib/served";

export const POST = phoneRoute(({ request }) => judgeUpload(served().reader, request));
