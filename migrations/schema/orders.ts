/** Purchase orders, and how much of each has been delivered. */
import { flag, integer, json, text, viewOf, type Schema } from "../define";
import { revisioned } from "../revisions";
import { all, FENCED, mustExpect, SERVICE } from "../rules";

export const orders: Schema = {
  ...revisioned(
    "dn_orders",
    "dn_order_revisions",
    {
      fields: {
        number: text(),
        supplierId: text(),
        siteId: text(),
        /** The sites of its lines, where they are not the order's, separated by commas. */
        otherSiteIds: text(100_000),
        date: text(),
        closed: flag(),
        /** See job-costs.ts. */
        jobCosts: text(1 << 24),
      },
      indexes: {
        latest: { on: "subject, revision, changeId, number, supplierId, siteId" },
        by_revision: { on: "revision" },
        by_supplier: { on: "supplierId, date, number" },
        newest: { on: "date, number" },
        with_other_sites: { on: "otherSiteIds" },
        job_costs: { on: "siteId, subject, revision, jobCosts" },
        by_site: { on: "siteId, date, number" },
      },
    },
    { columns: ", b.version, b.received", sql: "LEFT JOIN dn_order_balances b ON b.id = r.subject" },
  ),

  // What notes have delivered on each line of an order, under the order's id. The first note makes it.
  dn_order_balances: {
    fields: { version: integer(), received: json() },
    rules: { read: SERVICE, create: FENCED, update: all(FENCED, mustExpect("version")) },
  },

  // For a process that has loaded the orders, and needs only what has changed since.
  dn_order_heading_revisions:
    viewOf(`SELECT r.id, r.subject, r.revision, r.changeId, r.number, r.supplierId, r.siteId FROM dn_order_revisions r
WHERE EXISTS (SELECT 1 FROM dn_changes live WHERE live.id = r.changeId)`),

  // Every order in one row, since PocketBase spends far more on a row than on its bytes.
  dn_order_headings: viewOf(
    `SELECT CAST('all' AS TEXT) AS id, json_group_array(json_array(h.subject, h.number, h.supplierId, h.siteId)) AS headings
FROM (SELECT r.subject, r.number, r.supplierId, r.siteId, max(r.revision) FROM dn_order_revisions r
  WHERE EXISTS (SELECT 1 FROM dn_changes live WHERE live.id = r.changeId) GROUP BY r.subject ORDER BY r.subject) h`,
  ),
};
