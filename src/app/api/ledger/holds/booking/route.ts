import { ledgerWrite } from "@/app/api/ledger/plumbing";
import { markBooked, markBookedSchema } from "@/lib/ledger/invoices/holds";

export const POST = ledgerWrite("office", markBookedSchema, markBooked);
