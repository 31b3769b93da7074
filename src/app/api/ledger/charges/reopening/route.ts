import { ledgerWrite } from "@/app/http/ledger-routes";
import { chargeLinesSchema, holdChargesAgain } from "@/lib/ledger";

export const POST = ledgerWrite("office", chargeLinesSchema, holdChargesAgain);
