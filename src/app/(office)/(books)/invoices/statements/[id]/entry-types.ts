import { INVOICE_TYPES, type EntryType } from "@/lib/ledger/pure";

export const ENTRY_TYPES: Record<EntryType, string> = {
  ...INVOICE_TYPES,
  payment: "Payment",
  adjustment: "Adjustment",
};
