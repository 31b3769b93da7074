import { ledgerWrite } from "@/app/http/ledger-routes";
import { exportInvoices, exportSchema } from "@/lib/ledger";

// A page exports only what it showed.
export const POST = ledgerWrite("office", exportSchema.required(), async (store, person, input) => {
  const { made } = await exportInvoices(store, person, input);
  return { number: made?.number ?? null };
});
