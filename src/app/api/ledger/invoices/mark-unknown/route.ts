import { ledgerEdit } from "@/app/http/ledger-routes";
import { markUnknown, markUnknownSchema } from "@/lib/ledger";

export const POST = ledgerEdit("office", markUnknownSchema, markUnknown);
