import { ledgerEdit } from "@/app/http/ledger-routes";
import { budgetSchema, saveBudget } from "@/lib/ledger";

export const POST = ledgerEdit("office", budgetSchema, saveBudget);
