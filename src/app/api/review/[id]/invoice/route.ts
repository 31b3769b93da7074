import { z } from "zod";
import { readJson, route } from "@/app/http/handler";
import { editInvoice, typedInvoiceSchema } from "@/lib/dn-pipeline";
import { invoiceViewAfterEdit, loadInvoiceView } from "@/lib/queries";
import { served } from "@/lib/served";

const edit = z.object({ revision: z.number().int(), typed: typedInvoiceSchema });

export const PUT = route("office", async ({ request, person, params }) => {
  const { store } = served();
  const evaluation = await editInvoice(store, person, params.id, await readJson(request, edit));
  return evaluation ? invoiceViewAfterEdit(store, evaluation, person) : loadInvoiceView(store, params.id);
});
