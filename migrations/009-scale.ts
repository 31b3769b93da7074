import { latestOf, viewOf } from "./003-ledger";
import { text, type Step } from "./define";

/** An index answers an expression only where the query spells it the same way. */
const NUMBER_KEY = "CAST(substr(identity, instr(identity, ':') + 1) AS TEXT)";

const LISTED = `n.id, n.stage, n.position, n.supplier, n.supplierName, n.number, n.date, n.\`order\`, n.orderNumber,
n.site, n.reasons, n.urgent, n.copyOf, n.decidedBy, n.decidedAt, n.decisionReason, n.created`;

/**
 * No index answers a filter on a cast column, and PocketBase takes any other for JSON unless it is a collection's
 * field. So what is no field poses as that collection's text field `name` or its number field `position`.
 */
const posingAsFiles = (selection: string): string => `WITH dn_files AS (SELECT ${selection})`;

/** What keeps lists and searches as quick in a firm's tenth year as in its first. */
export const scale: Step = {
  dn_batch_notes: {
    indexes: {
      by_number: { on: NUMBER_KEY },
      newest_of_supplier: { on: "supplier, created, stage, date" },
    },
  },

  dn_note_texts: { wordIndexOn: "text" },

  // PocketBase reads and parses a whole record whichever fields are asked for, and a candidate's is large.
  dn_listed_notes: viewOf(`SELECT ${LISTED}, ${NUMBER_KEY} AS numberKey FROM dn_batch_notes n`),

  dn_worded_notes: viewOf(
    `SELECT ${LISTED}, t.text FROM dn_batch_notes n CROSS JOIN dn_note_texts t ON t.candidate = n.id`,
  ),

  // `phrases = "…"` is a query of the word index, and the newest come first by `-arrival`.
  dn_note_matches: viewOf(
    `${posingAsFiles("dn_note_texts_words AS name, rowid AS position FROM dn_note_texts_words")}
SELECT ${LISTED}, t.text, w.name AS phrases, w.position AS arrival
FROM dn_files w CROSS JOIN dn_note_texts t ON t.rowid = w.position CROSS JOIN dn_batch_notes n ON n.id = t.candidate`,
  ),

  dn_commits: viewOf(
    `${posingAsFiles("id, rowid AS position, kind, created FROM dn_changes")}
SELECT c.id, c.position, CAST(c.kind AS TEXT) AS kind, CAST(c.created AS TEXT) AS created FROM dn_files c`,
  ),

  // An index that holds what a list filters by, and the columns of `isLatest`, spares reading the rows.
  dn_account_revisions: {
    indexes: {
      by_supplier: { on: "supplierId, date, subject, revision, changeId, settledOn" },
      by_site: { on: "siteId, date, subject, revision, changeId" },
    },
  },

  dn_invoice_revisions: {
    fields: { releasedOn: text() },
    indexes: {
      latest: { on: "subject, revision, changeId, waiting, releasedOn" },
      by_supplier: { on: "supplierId, date, number, waiting" },
      newest: { on: "date, number, waiting" },
    },
  },
  dn_invoices: latestOf(
    "dn_invoice_revisions",
    "r.supplierId, r.number, r.date, r.waiting, r.awaits, r.releasedOn, r.body",
  ),

  dn_order_revisions: {
    indexes: {
      latest: { on: "subject, revision, changeId, number, supplierId, siteId" },
      by_site: { on: "siteId, date, number" },
    },
  },

  // Every order in one row, since PocketBase spends far more on a row than on its bytes.
  dn_order_headings: viewOf(
    `SELECT CAST('all' AS TEXT) AS id, json_group_array(json_array(h.subject, h.number, h.supplierId, h.siteId)) AS headings
FROM (SELECT r.subject, r.number, r.supplierId, r.siteId, max(r.revision) FROM dn_order_revisions r
  WHERE EXISTS (SELECT 1 FROM dn_changes live WHERE live.id = r.changeId) GROUP BY r.subject ORDER BY r.subject) h`,
  ),
};
