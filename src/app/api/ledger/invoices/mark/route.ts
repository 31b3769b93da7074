import { ledgerEdit } from "@/app/http/ledger-routes";
import { markInvoice, markInvoiceSchema } from "@/lib/ledger";

export const POST = ledgerEdit("office", markInvoiceSchema, markInvoice);
