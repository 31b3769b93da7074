/** The home page's money. A row of a totals view has its currency as its id. */
import { viewOf, type Schema } from "../define";
import { isLatest } from "../revisions";

/** A stored amount always has two decimals, so this is exact. */
const pennies = (amount: string): string => `CAST(replace(${amount}, '.', '') AS INTEGER)`;

const sumOf = (currency: string, amount: string, table: string, condition: string): string =>
  `SELECT ${currency} AS currency, sum(${amount}) AS pennies
FROM ${table} r WHERE ${condition} AND ${isLatest(table)} GROUP BY 1`;

const totalsOf = (...sums: string[]): Schema[string] =>
  viewOf(`SELECT CAST(t.currency AS TEXT) AS id, CAST(sum(t.pennies) AS TEXT) AS pennies
FROM (${sums.join(" UNION ALL ")}) t GROUP BY t.currency`);

const SUM_OF_MOVEMENTS = `(SELECT sum(${pennies("json_extract(m.value, '$.amount')")})
FROM json_each(r.body, '$.entries') e, json_each(e.value, '$.movements') m)`;

export const moneyTotals: Schema = {
  // Format 11 lacks the two columns. Its revisions are summed apart, so that no other has its body read.
  dn_accrued_totals: totalsOf(
    sumOf("r.currency", pennies("r.accrued"), "dn_account_revisions", "r.settledOn = '' AND r.currency > ''"),
    sumOf(
      "json_extract(r.body, '$.currency')",
      SUM_OF_MOVEMENTS,
      "dn_account_revisions",
      "r.settledOn = '' AND r.currency = ''",
    ),
  ),

  dn_ready_totals: totalsOf(
    sumOf("r.currency", pennies("r.gross"), "dn_invoice_revisions", "r.isReady = TRUE"),
  ),

  dn_payable_invoices:
    viewOf(`SELECT r.subject AS id, r.supplierId, r.number, r.date, r.dueDate, r.currency, r.gross
FROM dn_invoice_revisions r WHERE r.isPayable = TRUE AND ${isLatest("dn_invoice_revisions")}`),
};
