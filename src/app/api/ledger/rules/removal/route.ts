import { ledgerWrite } from "@/app/http/ledger-routes";
import { removeRuleSchema, removeStandingRule } from "@/lib/ledger";

export const POST = ledgerWrite("office", removeRuleSchema, removeStandingRule);
