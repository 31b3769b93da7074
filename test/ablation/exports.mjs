/** Ablations of the guarantees about exports. */
const test = ["store/ledger/races", "an invoice goes in one export"];

export const EXPORT_ABLATIONS = {
  "export-once": {
    guarantee: 33,
    guard: "Marking an invoice as it is exported",
    patch: [
      "src/lib/ledger/exports/export-invoices.ts",
      "invoice.exported = { number, costs: plan.ready[at]!.costs }",
      "void invoice",
    ],
    test,
  },
  "export-as-seen": {
    guarantee: 30,
    guard: "Exporting only what the page showed",
    patch: ["src/lib/ledger/exports/export-invoices.ts", "shown.etag !== plan.etag", "false"],
    test,
  },
  "exported-figures": {
    guarantee: 33,
    guard: "Keeping an exported invoice's figures",
    patch: ["src/lib/ledger/storage/unit-of-work.ts", '"invoice", guardExported)', '"invoice")'],
    test,
  },
};
