/** Suppliers' invoices and credit notes. */
import { flag, integer, text, type Schema } from "../define";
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
      /** Its mark, or "exported", "recoded" or "withdrawn". This and the next five are empty in format 11. */
      accounts: text(),
      /** It is to be exported, and nothing about it alone stops that. */
      isReady: flag(),
      /** It has its VAT, and no dispute, and waits for no approval. */
      isPayable: flag(),
      currency: text(),
      gross: text(),
      dueDate: text(),
      /** It states bank details, and is not withdrawn. */
      hasBank: flag(),
      /** It has a line that is paid or booked with no goods, which any note may yet bring. */
      lacksGoods: flag(),
      /** Something of it was credited or dismissed after a hold. */
      hasSaved: flag(),
      awaitsApproval: flag(),
      /** Those whose approvals stand, and the ledger's revision at the last step of its approval. */
      approverIds: text(1 << 20),
      approvalRevision: integer(),
      /** These two are empty in what format 11 stored. */
      candidateId: text(),
      isWithdrawn: flag(),
      /** The jobs that it has a variance or a charge on, or "-" for none. See job-costs.ts. */
      jobIds: text(100_000),
      jobCosts: text(1 << 24),
    },
    indexes: {
      latest: { on: "subject, revision, changeId, waiting, releasedOn" },
      waiting: { on: "waiting, supplierId" },
      lacking_goods: { on: "lacksGoods, supplierId, date" },
      saved: { on: "hasSaved, date" },
      by_supplier: { on: "supplierId, date, number, waiting" },
      by_change: { on: "changeId" },
      by_accounts: { on: "accounts, date, subject, revision, changeId" },
      ready: { on: "isReady, currency, gross, subject, revision, changeId" },
      due: {
        on: "dueDate, date, isPayable, subject, revision, changeId, supplierId, number, currency, gross",
      },
      awaiting_approval: { on: "awaitsApproval, subject, revision, changeId" },
      by_approval: { on: "approvalRevision, approverIds" },
      by_candidate: { on: "candidateId, isWithdrawn, changeId" },
      job_costs: { on: "jobIds, subject, revision, jobCosts", where: "jobIds != '-'" },
      newest: { on: "date, number, waiting" },
    },
  }),

  // What people have decided once about a supplier's invoice lines.
  ...revisioned("dn_invoice_rules", "dn_invoice_rule_revisions", {
    fields: { supplierId: text(), isRemoved: flag() },
    indexes: { by_supplier: { on: "supplierId" } },
  }),

  ...revisioned("dn_exports", "dn_export_revisions", { fields: { number: integer(), isUnsaved: flag() } }),
  ...revisioned("dn_export_files", "dn_export_file_revisions"),

  dn_invoice_headings: latestOf(
    "dn_invoice_revisions",
    "r.supplierId, r.date, r.waiting, r.lacksGoods, r.awaits",
  ),
};
