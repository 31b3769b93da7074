import { readJson, route } from "@/app/http/handler";
import { saveSupplier, supplierSchema } from "@/lib/ledger/directory-editing";
import { served } from "@/lib/served";

export const POST = route("office", async ({ request, person }) => {
  const supplier = await readJson(request, supplierSchema.pick({ name: true, vatNumber: true }));
  return { id: await saveSupplier(served().store, person, supplier) };
});
