/**
 * All that a job's figures need, in a few rows that come from indexes alone. `records` joins the `jobCosts` column
 * of each latest revision, or gives its id where that is empty. src/lib/ledger/jobs/stored-costs.ts has their form.
 */
import { viewOf, type Schema } from "../define";

const LEDGER_REVISION = "(SELECT max(revision) FROM dn_ledger)";

/** As `isLatest`, with one look-up for each row and not three: a revision is live once the ledger has reached it. */
const isCurrent = (
  table: string,
): string => `r.revision <= ${LEDGER_REVISION} AND NOT EXISTS (SELECT 1 FROM ${table} later
  WHERE later.subject = r.subject AND later.revision > r.revision AND later.revision <= ${LEDGER_REVISION})`;

const records = (record = "r.jobCosts"): string =>
  `('[' || group_concat(iif(r.jobCosts = '', json_quote(r.subject), ${record})) || ']') AS records`;

const bySite = (table: string, { record = "r.jobCosts", join = "", only = "TRUE" }): Schema[string] =>
  viewOf(`SELECT CAST('/' || r.siteId AS TEXT) AS id, r.siteId, ${records(record)}
FROM ${table} r ${join} WHERE ${only} AND ${isCurrent(table)} GROUP BY r.siteId`);

/** The notes or orders that have lines for other sites than their own. */
const split = (table: string): Schema[string] =>
  viewOf(`SELECT CAST(min(r.subject) AS TEXT) AS id, r.otherSiteIds, (json_group_array(r.subject)) AS ids
FROM ${table} r WHERE r.otherSiteIds > '' AND ${isCurrent(table)} GROUP BY r.otherSiteIds`);

export const jobCosts: Schema = {
  // The notes come in two halves by their ids, which the store reads at once.
  dn_job_notes_1: bySite("dn_account_revisions", { only: "r.subject < 'i'" }),
  dn_job_notes_2: bySite("dn_account_revisions", { only: "r.subject >= 'i'" }),
  dn_job_orders: bySite("dn_order_revisions", {
    record: "'[' || r.jobCosts || ',' || coalesce(b.received, 'null') || ']'",
    join: "LEFT JOIN dn_order_balances b ON b.id = r.subject",
  }),
  dn_job_invoices: viewOf(`SELECT CAST(min(r.subject) AS TEXT) AS id, r.jobIds, ${records()}
FROM dn_invoice_revisions r WHERE r.jobIds != '-' AND ${isCurrent("dn_invoice_revisions")} GROUP BY r.jobIds`),
  // A job's order may have its hire on another job, where none of this job's rows shows it.
  dn_hired_orders: viewOf(`SELECT CAST('all' AS TEXT) AS id, (json_group_array(DISTINCT r.orderId)) AS ids
FROM dn_account_revisions r WHERE r.hasHire = TRUE`),
  dn_split_notes: split("dn_account_revisions"),
  dn_split_orders: split("dn_order_revisions"),
};
