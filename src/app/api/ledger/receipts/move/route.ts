import { ledgerWrite } from "@/app/http/ledger-routes";
import { moveNote, moveSchema } from "@/lib/ledger";

export const POST = ledgerWrite("office", moveSchema, moveNote);
