import type { Step } from "./define";
import { SERVICE } from "./rules";

export const throughput: Step = {
  // The order in which workers take turns.
  dn_batches: { indexes: { least_lately_served: { on: "stage, updated" } } },

  // PocketBase loads every column of a record, whichever were asked for, and a page's reading is large.
  dn_page_headings: {
    type: "view",
    query: `SELECT p.id, p.batch, p.file, p.position, p.number, p.document, p.\`index\`, p.stage, p.generation,
  p.candidate, p.setAside, p.rotation, p.turnedByClerk, p.picture, p.error FROM dn_pages p`,
    rules: { read: SERVICE },
  },

  // The numbers that a supplier's notes of one day have had, in one row, since a busy plant has hundreds.
  dn_day_numbers: {
    type: "view",
    query: `SELECT min(r.subject) AS id, r.supplierId, r.date,
  (json_group_array(json_array(r.subject, r.numberKey))) AS numbers
FROM dn_account_revisions r GROUP BY r.supplierId, r.date`,
    rules: { read: SERVICE },
  },
};
