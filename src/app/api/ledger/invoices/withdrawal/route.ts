import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { withdrawInvoice, withdrawInvoiceSchema } from "@/lib/ledger/invoices/entering";

export const POST = ledgerWrite("office", withdrawInvoiceSchema, withdrawInvoice);
