import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { acceptHold, decideHoldSchema } from "@/lib/ledger/invoices/holds";

export const POST = ledgerWrite("administrator", decideHoldSchema, acceptHold);
