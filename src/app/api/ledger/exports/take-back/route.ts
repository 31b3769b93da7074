import { ledgerWrite } from "@/app/http/ledger-routes";
import { takeBackExport, takeBackSchema } from "@/lib/ledger";

export const POST = ledgerWrite("office", takeBackSchema, takeBackExport);
