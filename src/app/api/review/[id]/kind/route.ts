import { readJson, route } from "@/app/http/handler";
import { changeKind, kindChangeSchema } from "@/lib/dn-pipeline";
import { served } from "@/lib/served";

export const POST = route("office", async ({ request, person, params }) => {
  const { store, runner } = served();
  await changeKind(store, person, params.id, await readJson(request, kindChangeSchema));
  runner.wake();
});
