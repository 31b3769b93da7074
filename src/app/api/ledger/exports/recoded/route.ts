import { ledgerEdit } from "@/app/http/ledger-routes";
import { confirmRecoded, recodedSchema } from "@/lib/ledger";

export const POST = ledgerEdit("office", recodedSchema, confirmRecoded);
