/** The home page's money. A row of a totals view has its currency as its id. */
import { viewOf, type Schema } from "../define";
import { isLatest } from "../revisions";

/** A stored amount always has two decimals, so this is exact. */
const pennies = (amount: string): string => `CAST(replace(${amount}, '.', '') AS INTEGER)`;

const totalsOf = (currency: string, amount: string, table: string, condition: string): Schema[string] =>
  viewOf(`SELECT CAST(${currency} AS TEXT) AS id, CAST(sum(${amount}) AS TEXT) AS pennies
FROM ${table} r WHERE ${condition} AND ${isLatest(table)} GROUP BY 1`);

const SUM_OF_MOVEMENTS = `(SELECT sum(${pennies("json_extract(m.value, '$.amount')")})
FROM json_each(r.body, '$.entries') e, json_each(e.value, '$.movements') m)`;

export const moneyTotals: Schema = {
  // Only a revision of format 11, which lacks the two columns, has its body read.
  dn_accrued_totals: totalsOf(
    "iif(r.currency = '', json_extract(r.body, '$.currency'), r.currency)",
    `iif(r.currency = '', ${SUM_OF_MOVEMENTS}, ${pennies("r.accrued")})`,
    "dn_account_revisions",
    "r.settledOn = ''",
  ),

  dn_ready_totals: totalsOf("r.currency", pennies("r.gross"), "dn_invoice_revisions", "r.isReady = TRUE"),

  dn_payable_invoices:
    viewOf(`SELECT r.subject AS id, r.supplierId, r.number, r.date, r.dueDate, r.currency, r.gross
FROM dn_invoice_revisions r WHERE r.isPayable = TRUE AND ${isLatest("dn_invoice_revisions")}`),
};
