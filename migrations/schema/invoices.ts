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
      /** Something of it was credited or dismissed after a hold. */
      hasSaved: flag(),
    },
    indexes: {
      latest: { on: "subject, revision, changeId, waiting, releasedOn" },
      waiting: { on: "waiting, supplierId" },
      saved: { on: "hasSaved, date" },
      by_supplier: { on: "supplierId, date, number, waiting" },
      newest: { on: "date, number, waiting" },
    },
  }),

  // What people have decided once about a supplier's invoice lines.
  ...revisioned("dn_invoice_rules", "dn_invoice_rule_revisions", {
    fields: { supplierId: text(), isRemoved: flag() },
    indexes: { by_supplier: { on: "supplierId" } },
  }),

  dn_invoice_headings: latestOf("dn_invoice_revisions", "r.supplierId, r.waiting, r.awaits"),
};
