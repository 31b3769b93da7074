import { ledgerWrite } from "@/app/http/ledger-routes";
import { offHire, offHireSchema } from "@/lib/ledger";

export const POST = ledgerWrite("office", offHireSchema, offHire);
