import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { saveSupplier, supplierSchema } from "@/lib/ledger/directory-editing";

export const POST = ledgerWrite("office", supplierSchema, saveSupplier);
