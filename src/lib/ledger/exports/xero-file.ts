/** Bills and credit notes as Xero imports them, with amounts that exclude tax. */
import Big from "big.js";
import { money, sumBy } from "../model/amounts";
import { dayFirst } from "../model/days";
import { referenceKey } from "../model/identity";
import { importTableOf, type ReportTable } from "../reports/table";
import { describeRow, type Bill } from "./bill";

const COLUMNS =
  "*ContactName,EmailAddress,POAddressLine1,POAddressLine2,POAddressLine3,POAddressLine4,POCity,PORegion,POPostalCode,POCountry,*InvoiceNumber,*InvoiceDate,*DueDate,Total,InventoryItemCode,Description,*Quantity,*UnitAmount,*AccountCode,*TaxType,TaxAmount,TrackingName1,TrackingOption1,TrackingName2,TrackingOption2,Currency";
const ADDRESS = Array<null>(8).fill(null);
const ROWS_PER_FILE = 500;
const DESCRIPTION_LENGTH = 1000;

function rowsOf(
  { supplier, number, date, dueDate, rows, invoice }: Bill,
  trackingName: string,
): (string | null)[][] {
  const total = money(sumBy(rows, ({ net, tax }) => new Big(net).plus(tax)));
  return rows.map((row) => [
    ...[supplier.name, supplier.email, ...ADDRESS, number, dayFirst(date), dayFirst(dueDate!), total, null],
    describeRow(row, [], DESCRIPTION_LENGTH),
    // With a quantity of 1, Xero has nothing to round. A negative total makes a credit note.
    ...["1", row.net, row.account, row.taxCode, row.tax],
    ...(row.site?.department ? [trackingName, row.site.department] : [null, null]),
    ...[null, null, invoice.currency],
  ]);
}

/** Xero makes one bill of a file's rows that share a number, whoever their supplier is, so those go in different files. */
export function xeroTables(bills: Bill[], trackingName: string): ReportTable[] {
  const files = [{ numbers: new Set<string>(), rows: [] as (string | null)[][] }];
  for (const bill of bills) {
    const key = referenceKey(bill.number);
    let file = files.find(
      ({ numbers, rows }) =>
        rows.length === 0 || (!numbers.has(key) && rows.length + bill.rows.length <= ROWS_PER_FILE),
    );
    if (!file) files.push((file = { numbers: new Set(), rows: [] }));
    file.numbers.add(key);
    file.rows.push(...rowsOf(bill, trackingName));
  }
  return files.map(({ rows }) => importTableOf(COLUMNS, rows));
}
