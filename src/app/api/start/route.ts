import { z } from "zod";
import { readJson, route } from "@/app/http/handler";
import { skipStep } from "@/lib/people";
import { SET_UP_STEPS } from "@/lib/queries";
import { served } from "@/lib/served";

const schema = z.object({ later: z.enum(SET_UP_STEPS) });

export const POST = route("administrator", async ({ request }) => {
  await skipStep(served().store, (await readJson(request, schema)).later);
});
