import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { saveSite, siteSchema } from "@/lib/ledger/directory-editing";

export const POST = ledgerWrite("office", siteSchema, saveSite);
