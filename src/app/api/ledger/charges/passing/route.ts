import { ledgerWrite } from "@/app/http/ledger-routes";
import { passCharges, passChargesSchema } from "@/lib/ledger";

export const POST = ledgerWrite("office", passChargesSchema, passCharges);
