import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { closeLinesSchema, closeOrderLines } from "@/lib/ledger/order-editing";

export const POST = ledgerWrite("office", closeLinesSchema, closeOrderLines);
