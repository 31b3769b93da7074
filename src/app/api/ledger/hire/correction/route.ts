import { ledgerWrite } from "@/app/http/ledger-routes";
import { correctHire, hireCorrectionSchema } from "@/lib/ledger";

export const POST = ledgerWrite("office", hireCorrectionSchema, correctHire);
