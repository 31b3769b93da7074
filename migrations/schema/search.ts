/** Lists and searches of candidates. They read indexes, so they stay quick in a firm's tenth year. */
import { json, relation, required, text, viewOf, withTypedColumns, type Schema } from "../define";
import { IN_OWN_BATCH, SERVICE, UPDATE_IN_OWN_BATCH } from "../rules";
import { NUMBER_KEY } from "./candidates";

/** Only a later revision can hold a reversal, so the one that was posted is not read. */
const IS_REVERSED = `n.stage = 'posted' AND EXISTS (SELECT 1 FROM dn_account_revisions r JOIN dn_changes live ON live.id = r.changeId
WHERE r.candidateId = n.id AND r.revision > 0 AND live.kind = 'reversal' AND instr(r.body, '"kind":"reversal"'))`;

const IS_WITHDRAWN = `n.stage = 'posted' AND EXISTS (SELECT 1 FROM dn_invoice_revisions r JOIN dn_changes live ON live.id = r.changeId
WHERE r.candidateId = n.id AND r.isWithdrawn = TRUE)`;

const IS_REMOVED = `n.kind = 'statement' AND EXISTS (SELECT 1 FROM dn_statements s WHERE s.id = n.id AND s.removedBy != '')`;

/** A posted candidate never changes, so its `site` is where it was posted. Its note, or the one that it is a copy of, may have been moved since. */
const lastMove = (isItsNote: string): string => `(SELECT r.siteId FROM dn_account_revisions r
CROSS JOIN dn_changes live ON live.id = r.changeId
WHERE ${isItsNote} AND r.revision > 0 AND live.kind = 'move' ORDER BY r.revision DESC LIMIT 1)`;

const JOB = `coalesce(iif(n.copyOf = '', ${lastMove("r.candidateId = n.id")}, ${lastMove("r.subject = n.copyOf")}), n.site)`;

/** The large assessment is read only for an invoice that has no number, and so no identity. */
const IS_CREDIT_NOTE = `iif(n.kind = 'invoice' AND n.identity = '', json_extract(n.assessment, '$.header.type') IS 'credit_note',
instr(n.identity, '/credit_note:') > 0)`;

const LISTED_COLUMNS = `n.id, n.batch, n.kind, n.stage, n.revision, n.position, n.supplier, n.supplierName, n.number, n.date, n.\`order\`, n.orderNumber,
n.site, n.reasons, n.urgent, n.copyOf, n.decidedBy, n.decidedAt, n.decisionReason, n.created,
CAST(${JOB} AS TEXT) AS job,
CAST(${IS_CREDIT_NOTE} AS BOOL) AS isCreditNote,
CAST((${IS_REVERSED}) OR (${IS_WITHDRAWN}) OR (${IS_REMOVED}) AS BOOL) AS isReversed`;

export const search: Schema = {
  // A note's words for searching, apart from the large records that a search would otherwise read.
  dn_note_texts: {
    fields: {
      batch: required(relation("dn_batches")),
      candidate: required(relation("dn_batch_notes")),
      text: text(200_000),
      printedNumbers: json(32 << 20),
    },
    indexes: { by_candidate: { on: "candidate", unique: true } },
    wordIndexOn: "text",
    rules: { read: SERVICE, create: IN_OWN_BATCH, update: UPDATE_IN_OWN_BATCH },
  },

  // PocketBase reads and parses a whole record whichever fields are asked for, and a candidate's is large.
  dn_listed_notes: viewOf(`SELECT ${LISTED_COLUMNS}, ${NUMBER_KEY} AS numberKey FROM dn_batch_notes n`),

  // What a worker needs in order to tell which waiting candidates a change affects.
  dn_waiting_notes:
    viewOf(`SELECT n.id, n.batch, n.created, n.kind, n.edited, n.supplier, n.\`order\`, n.orderNumber, n.identity, t.printedNumbers
FROM dn_batch_notes n LEFT JOIN dn_note_texts t ON t.candidate = n.id WHERE n.stage = 'needs_review'`),

  // Each site where a note or its copy came in, with each other job that one has been moved to from there.
  dn_note_moves: viewOf(`SELECT min(n.id) AS id, n.site, r.siteId AS job
FROM dn_changes live CROSS JOIN dn_account_revisions r ON r.changeId = live.id CROSS JOIN dn_batch_notes n ON n.id = r.candidateId OR n.copyOf = r.subject
WHERE live.kind = 'move' AND r.siteId != n.site GROUP BY n.site, r.siteId`),

  dn_worded_notes: viewOf(
    `SELECT ${LISTED_COLUMNS}, t.text FROM dn_batch_notes n CROSS JOIN dn_note_texts t ON t.candidate = n.id`,
  ),

  // `phrases = "…"` is a query of the word index, and the newest come first by `-arrival`.
  dn_note_matches: viewOf(
    `${withTypedColumns("dn_note_texts_words AS name, rowid AS position FROM dn_note_texts_words")}
SELECT ${LISTED_COLUMNS}, t.text, w.name AS phrases, w.position AS arrival
FROM dn_files w CROSS JOIN dn_note_texts t ON t.rowid = w.position CROSS JOIN dn_batch_notes n ON n.id = t.candidate`,
  ),
};
