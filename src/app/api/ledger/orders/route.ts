import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { orderSchema, saveOrder } from "@/lib/ledger/order-editing";

export const POST = ledgerWrite("office", orderSchema, saveOrder);
