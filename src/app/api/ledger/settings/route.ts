import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { saveSettings } from "@/lib/ledger/directory-editing";
import { settingsSchema } from "@/lib/ledger/settings-schema";

export const POST = ledgerWrite("administrator", settingsSchema, saveSettings);
