import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { closeMonth, closeSchema } from "@/lib/ledger/month-end/closing";

export const POST = ledgerWrite("administrator", closeSchema, closeMonth);
