import { ledgerWrite } from "@/app/http/ledger-routes";
import { removeStatement, statementRemovalSchema } from "@/lib/dn-pipeline";

export const POST = ledgerWrite("office", statementRemovalSchema, removeStatement);
