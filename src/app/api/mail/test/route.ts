import { readJson, route } from "@/app/http/handler";
import { sendingSchema, sendTestMessage } from "@/lib/channels";
import { served } from "@/lib/served";

export const POST = route("administrator", async ({ request, person }) =>
  sendTestMessage(served(), person, await readJson(request, sendingSchema)),
);
