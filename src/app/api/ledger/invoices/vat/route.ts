import { ledgerWrite } from "@/app/http/ledger-routes";
import { invoiceVatSchema, setInvoiceVat } from "@/lib/ledger";

export const POST = ledgerWrite("office", invoiceVatSchema, setInvoiceVat);
