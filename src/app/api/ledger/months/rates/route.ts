import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { ratesSchema, saveRates } from "@/lib/ledger/month-end/rates";

export const POST = ledgerWrite("office", ratesSchema, saveRates);
