import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { amendmentSchema, amendOrder } from "@/lib/ledger/order-amending";

export const POST = ledgerWrite("office", amendmentSchema, amendOrder);
