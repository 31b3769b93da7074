/** Posted delivery notes, their lines, and what has happened to each since. */
import { createdAt, flag, integer, relation, required, text, viewOf, type Schema } from "../define";
import { isLatest, revisioned } from "../revisions";
import { all, any, FENCED_BY_LEDGER, fencedBy, SERVICE, whilePosting } from "../rules";

export const receipts: Schema = {
  delivery_notes: {
    fields: {
      batch: required(relation("dn_batches")),
      batch_note: required(relation("dn_batch_notes")),
      identity: required(text()),
      /** The reversal that freed the identity, where it was posted before. */
      freedBy: relation("dn_changes"),
      supplierId: required(text()),
      number: required(text()),
      date: required(text()),
      ledgerDate: required(text()),
      orderId: text(),
      siteId: text(),
      currency: required(text()),
      lineCount: integer(),
      sourceName: text(),
      sourceType: text(),
      postedById: text(),
      postedByName: text(),
      created: createdAt(),
    },
    indexes: {
      one_for_a_candidate: { on: "batch_note", unique: true },
      one_standing: { on: "identity, freedBy", unique: true },
      newest: { on: "created" },
    },
    rules: {
      read: SERVICE,
      create: all(
        fencedBy("batch"),
        "batch_note.batch = batch",
        'identity !~ "unknown:%"',
        any('freedBy = ""', 'freedBy.kind = "reversal" && freedBy.subject = identity'),
      ),
    },
  },

  delivery_note_items: {
    fields: {
      delivery_note: required(relation("delivery_notes")),
      position: required(integer()),
      kind: required(text()),
      code: text(),
      description: text(20_000),
      printedQuantity: required(text()),
      unit: text(),
      /** Zero for a line that is on no order line. */
      orderLine: integer(),
      receivedQuantity: required(text()),
      rejectedQuantity: required(text()),
      unitPrice: text(),
      amount: required(text()),
    },
    indexes: { one_in_each_place: { on: "delivery_note, position", unique: true } },
    rules: {
      read: SERVICE,
      // A posting fills every place, so no line can be added later.
      create: all(fencedBy("delivery_note.batch"), "position >= 1 && position <= delivery_note.lineCount"),
    },
  },

  // A note's history: what it delivered, and every correction and invoice since.
  ...revisioned("dn_accounts", "dn_account_revisions", {
    fields: {
      note: relation("delivery_notes"),
      identity: text(),
      numberKey: text(),
      supplierId: text(),
      orderId: text(),
      siteId: text(),
      /** The sites of its lines, where they are not the note's, separated by commas. */
      otherSiteIds: text(100_000),
      candidateId: text(),
      date: text(),
      /** The shard: the first character of the note's id. A report reads one shard at a time. */
      shelf: text(),
      openedIn: text(),
      settledOn: text(),
      hasHire: flag(),
      /** This and `accrued` are empty in format 11. */
      currency: text(),
      accrued: text(),
      /** See job-costs.ts. */
      jobCosts: text(1 << 24),
    },
    indexes: {
      by_shelf: { on: "shelf, settledOn, openedIn, supplierId, subject, revision, changeId" },
      // Partial, so that no list of open notes takes it in place of an index that has its order.
      accrued: { on: "currency, subject, revision, changeId, accrued, settledOn", where: "settledOn = ''" },
      by_change: { on: "changeId, subject" },
      by_identity: { on: "identity" },
      by_supplier: { on: "supplierId, date, subject, revision, changeId, settledOn" },
      by_order: { on: "orderId" },
      by_candidate: { on: "candidateId" },
      newest: { on: "date, subject, supplierId, numberKey, siteId, settledOn" },
      with_other_sites: { on: "otherSiteIds" },
      with_hire: { on: "hasHire, orderId, settledOn" },
      job_costs: { on: "siteId, subject, revision, jobCosts" },
      by_site: { on: "siteId, date, subject, revision, changeId" },
    },
    rules: { create: any(FENCED_BY_LEDGER, all(whilePosting("note"), "note = subject && revision = 0")) },
  }),

  // Many histories to a row, since PocketBase spends far more on a row than on its bytes.
  dn_account_bundles: viewOf(
    `SELECT CAST(r.shelf || '/' || r.settledOn || '/' || r.openedIn || '/' || r.supplierId AS TEXT) AS id,
r.shelf, r.settledOn, r.openedIn, r.supplierId, ('[' || group_concat(r.body) || ']') AS bodies
FROM dn_account_revisions r WHERE ${isLatest("dn_account_revisions")}
GROUP BY r.shelf, r.settledOn, r.openedIn, r.supplierId`,
  ),

  // The numbers that a supplier's notes of one day have had, in one row, since a busy plant has hundreds.
  dn_day_numbers: viewOf(`SELECT min(r.subject) AS id, r.supplierId, r.date,
  (json_group_array(json_array(r.subject, r.numberKey))) AS numbers
FROM dn_account_revisions r GROUP BY r.supplierId, r.date`),
};
