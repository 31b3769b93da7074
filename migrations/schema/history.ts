/**
 * The ledger as it stood at any revision. A row of a history view was the latest of its subject from
 * `revision` until `replacedAt`. Reports of a closed month read these at the revision of its close.
 */
import { viewOf, type Schema } from "../define";
import { latestOf } from "../revisions";
import { invoices } from "./invoices";
import { masterData } from "./master-data";
import { orders } from "./orders";
import { receipts } from "./receipts";

const IS_LIVE = "EXISTS (SELECT 1 FROM dn_changes live WHERE live.id = r.changeId)";

const replacedAt = (table: string): string =>
  `CAST(coalesce((SELECT min(later.revision) FROM ${table} later JOIN dn_changes live ON live.id = later.changeId WHERE later.subject = r.subject AND later.revision > r.revision), ${Number.MAX_SAFE_INTEGER}) AS INTEGER) AS replacedAt`;

function historyOf(schema: Schema, table: string, joined = { columns: "", sql: "" }): Schema[string] {
  const columns = Object.keys(schema[table]!.fields!).map((field) => `r.${field}`);
  return viewOf(`SELECT r.id, ${columns.join(", ")}${joined.columns}, ${replacedAt(table)}
FROM ${table} r ${joined.sql} WHERE ${IS_LIVE}`);
}

export const history: Schema = {
  dn_settings_history: historyOf(masterData, "dn_settings_revisions"),
  dn_suppliers_history: historyOf(masterData, "dn_supplier_revisions"),
  dn_sites_history: historyOf(masterData, "dn_site_revisions"),
  dn_budgets_history: historyOf(masterData, "dn_budget_revisions"),
  dn_accounts_history: historyOf(receipts, "dn_account_revisions"),
  dn_invoices_history: historyOf(invoices, "dn_invoice_revisions"),
  // Balances have no revisions, so these are today's.
  dn_orders_history: historyOf(orders, "dn_order_revisions", {
    columns: ", b.version, b.received",
    sql: "LEFT JOIN dn_order_balances b ON b.id = r.subject",
  }),

  dn_account_bundles_history: viewOf(
    `SELECT CAST(min(r.id) AS TEXT) AS id, CAST(min(r.subject) AS TEXT) AS subject,
r.shelf, r.settledOn, r.openedIn, r.supplierId, r.revision, ${replacedAt("dn_account_revisions")},
('[' || group_concat(r.body) || ']') AS bodies
FROM dn_account_revisions r WHERE ${IS_LIVE}
GROUP BY r.shelf, r.settledOn, r.openedIn, r.supplierId, r.revision, replacedAt`,
  ),

  // Each month without its pack. `closedAt` is the revision of its close, or zero.
  dn_month_headings: latestOf(
    "dn_month_revisions",
    `CAST(json_extract(r.body, '$.month') AS TEXT) AS month, (json_extract(r.body, '$.rates')) AS rates,
CAST(coalesce((SELECT m.revision FROM dn_month_revisions m JOIN dn_changes c ON c.id = m.changeId WHERE m.subject = r.subject AND c.kind = 'close'), 0) AS INTEGER) AS closedAt`,
  ),
};
