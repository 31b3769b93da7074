import { ledgerWrite } from "@/app/http/ledger-routes";
import { onHireSchema, putOnHire } from "@/lib/ledger";

export const POST = ledgerWrite("office", onHireSchema, putOnHire);
