import type { ImportKind } from "@/lib/ledger";

interface ImportTexts {
  title: string;
  /** The singular name of the records that are imported. */
  noun: string;
  /** The page that lists the imported records. */
  list: { href: string; label: string };
  description: string;
  columns: string;
}

export const IMPORT_TEXTS: Record<ImportKind, ImportTexts> = {
  orders: {
    title: "Import orders",
    noun: "order",
    list: { href: "/orders", label: "Orders" },
    description:
      "Each order becomes what the file says, and a line that is no longer in the file is closed. What is posted never changes.",
    columns:
      "A row for each order line, with its order number, supplier, description, quantity and unit price. Files in the layout of Sage 50, Xero, Odoo or ERPNext need no changes.",
  },
  suppliers: {
    title: "Import suppliers",
    noun: "supplier",
    list: { href: "/suppliers", label: "Suppliers" },
    description: "A supplier that is on file is brought up to date, and never added twice.",
    columns:
      "A row for each supplier, with its name. Other names, a VAT number, a country and a nominal account may follow.",
  },
  sites: {
    title: "Import sites",
    noun: "site",
    list: { href: "/sites", label: "Sites" },
    description: "A site that is on file is brought up to date, and never added twice.",
    columns:
      "A row for each site, with its code and name. An address, a position and a department may follow.",
  },
  budgets: {
    title: "Import budgets",
    noun: "budget",
    list: { href: "/jobs", label: "Jobs" },
    description: "Each row sets the budget of one cost code on one job. Other cost codes stay as they are.",
    columns:
      "A row for each cost code, with its job and its budget. A description and a currency may follow.",
  },
  invoices: {
    title: "Import invoices",
    noun: "invoice",
    list: { href: "/invoices", label: "Invoices" },
    description:
      "Each line is matched to its note and its order. No invoice is entered twice. One that is here already, and is waiting to be exported, moves to “May be in your accounts”, since the file may have come from there.",
    columns:
      "A row for each line of an invoice or a credit note, with the supplier, invoice number and date, note number, description, quantity and unit price.",
  },
  receipts: {
    title: "Import opening deliveries",
    noun: "note",
    list: { href: "/receipts", label: "Deliveries" },
    description:
      "Deliveries from before goodsin that are not yet invoiced. They accrue, and invoices match them.",
    columns:
      "A row for each delivered line, with the supplier, note number, delivery date, order number, item and quantity.",
  },
};
