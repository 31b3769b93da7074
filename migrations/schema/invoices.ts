/** Suppliers' invoices and credit notes. */
import { flag, text, type Schema } from "../define";
import { latestOf, revisioned } from "../revisions";

export const invoices: Schema = {
  ...revisioned("dn_invoices", "dn_invoice_revisions", {
    fields: {
      supplierId: text(),
      number: text(),
      date: text(),
      waiting: flag(),
      awaits: text(1 << 22),
      releasedOn: text(),
      /** It states bank details, and is not withdrawn. */
      hasBank: flag(),
    },
    indexes: {
      latest: { on: "subject, revision, changeId, waiting, releasedOn" },
      waiting: { on: "waiting, supplierId" },
      by_supplier: { on: "supplierId, date, number, waiting" },
      newest: { on: "date, number, waiting" },
    },
  }),

  dn_invoice_headings: latestOf("dn_invoice_revisions", "r.supplierId, r.waiting, r.awaits"),
};
