import type { Step } from "./define";
import { SERVICE } from "./rules";

/** For the home page and for search. Each view walks an index, and no further back than three months. */
export const overview: Step = {
  dn_batch_notes: {
    indexes: {
      newest: { on: "created, stage, decidedBy" },
      by_stage: { on: "stage, created" },
      by_date: { on: "date" },
    },
  },

  dn_files: { indexes: { by_stage: { on: "stage" } } },

  // By the day that they came in. Those that wait or were rejected count, or a backlog would raise the share.
  dn_note_days: {
    type: "view",
    query: `SELECT CAST(substr(n.created, 1, 10) AS TEXT) AS id, CAST(count(*) AS INTEGER) AS notes,
  CAST(sum(n.stage = 'posted' AND n.decidedBy = '') AS INTEGER) AS untouched
FROM dn_batch_notes n
WHERE n.created >= date('now', '-92 days') AND n.stage != 'pending' AND n.stage != 'superseded'
GROUP BY substr(n.created, 1, 10)`,
    rules: { read: SERVICE },
  },

  // Each time that a note was put before a person. One that went on to post by itself cost nobody any work.
  dn_holds: {
    type: "view",
    query: `SELECT e.id, e.created, e.candidate, e.details, n.supplier, n.supplierName
FROM dn_review_events e JOIN dn_batch_notes n ON n.id = e.candidate
WHERE e.kind = 'needs_review' AND e.created >= date('now', '-92 days')
  AND (n.stage = 'needs_review' OR n.decidedBy != '')`,
    rules: { read: SERVICE },
  },
};
