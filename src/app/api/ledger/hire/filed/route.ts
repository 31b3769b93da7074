import { ledgerWrite } from "@/app/http/ledger-routes";
import { filedHireSchema, registerFiledHire } from "@/lib/ledger";

export const POST = ledgerWrite("office", filedHireSchema, registerFiledHire);
