import type { EntryType } from "@/lib/ledger";

export const ENTRY_TYPES: Record<EntryType, string> = {
  invoice: "Invoice",
  credit_note: "Credit note",
  payment: "Payment",
  adjustment: "Adjustment",
};
