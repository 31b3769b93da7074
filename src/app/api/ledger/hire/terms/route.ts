import { ledgerEdit } from "@/app/http/ledger-routes";
import { hireTermsSchema, saveHireTerms } from "@/lib/ledger";

export const POST = ledgerEdit("office", hireTermsSchema, saveHireTerms);
