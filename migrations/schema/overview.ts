/** The home page's figures. Each view reads an index, and no further back than three months. */
import { viewOf, type Schema } from "../define";
import { IS_NOTE } from "./candidates";

export const overview: Schema = {
  // Notes by the day that they came in. Waiting and rejected notes count, or a backlog would raise the share
  // that posted untouched.
  dn_note_days:
    viewOf(`SELECT CAST(substr(n.created, 1, 10) AS TEXT) AS id, CAST(count(*) AS INTEGER) AS notes,
  CAST(sum(n.stage = 'posted' AND n.decidedBy = '') AS INTEGER) AS untouched
FROM dn_batch_notes n
WHERE n.created >= date('now', '-92 days') AND n.stage != 'pending' AND n.stage != 'superseded' AND ${IS_NOTE}
GROUP BY substr(n.created, 1, 10)`),

  // Notes that posted untouched, and were later corrected or reversed. Only a first posting can be untouched.
  dn_corrected_notes: viewOf(`SELECT n.id, n.created, CAST(max(c.isMisread) AS BOOLEAN) AS isMisread
FROM dn_changes c
  JOIN delivery_notes d ON d.identity = c.subject AND d.freedBy = ''
  JOIN dn_batch_notes n ON n.id = d.batch_note AND n.decidedBy = ''
WHERE c.kind IN ('correction', 'reversal') AND c.created >= date('now', '-92 days')
GROUP BY n.id`),

  // Each time that a note was sent to review, unless it later posted by itself and so cost nobody any work.
  dn_holds: viewOf(`SELECT e.id, e.created, e.candidate, e.details, n.supplier, n.supplierName
FROM dn_review_events e JOIN dn_batch_notes n ON n.id = e.candidate
WHERE e.kind = 'needs_review' AND e.created >= date('now', '-92 days')
  AND ${IS_NOTE} AND (n.stage = 'needs_review' OR n.decidedBy != '')`),
};
