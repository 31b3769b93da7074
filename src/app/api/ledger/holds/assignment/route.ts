import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { assignHold, assignHoldSchema } from "@/lib/ledger/invoices/holds";

export const POST = ledgerWrite("office", assignHoldSchema, assignHold);
