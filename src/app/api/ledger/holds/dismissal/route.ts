import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { decideHoldSchema, dismissHold } from "@/lib/ledger/invoices/holds";

export const POST = ledgerWrite("administrator", decideHoldSchema, dismissHold);
