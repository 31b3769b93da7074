/** Purchase invoices and credits as Sage 50 imports its audit trail. */
import Big from "big.js";
import { dayFirst } from "../model/days";
import { importTableOf, type ReportTable } from "../reports/table";
import { describeRow, type Bill } from "./bill";
import { SAGE_LENGTHS } from "./programs";

const COLUMNS =
  "Type,Account Reference,Nominal A/C Ref,Department Code,Date,Reference,Details,Net Amount,Tax Code,Tax Amount,Exchange Rate,Extra Reference,User Name,Project Refn,Cost Code Refn";
const RATE_DECIMALS = 6;

function rowsOf({ supplier, number, date, dueDate, exchange, rows, invoice }: Bill): (string | null)[][] {
  // The import has no column for a due date.
  const due = dueDate && invoice.type === "invoice" ? [`Due ${dayFirst(dueDate)}`] : [];
  // Sage's rate is what one unit of the base currency buys.
  const rate = exchange && new Big(1).div(exchange.rate!).toFixed(RATE_DECIMALS);
  return rows.map((row) => [
    // Amounts are positive, so a discount with a coding of its own is a credit under the invoice's number.
    row.net.startsWith("-") ? "PC" : "PI",
    supplier.code,
    row.account,
    row.site?.department ?? "0",
    dayFirst(date),
    number,
    describeRow(row, due, SAGE_LENGTHS.details),
    row.net.replace("-", ""),
    row.taxCode,
    row.tax.replace("-", ""),
    rate,
    null,
    null,
    // Sage takes a project only with a cost code, and the other way round.
    ...(row.site && row.costCode ? [row.site.code, row.costCode] : [null, null]),
  ]);
}

export const sageTables = (bills: Bill[]): ReportTable[] => [importTableOf(COLUMNS, bills.flatMap(rowsOf))];
