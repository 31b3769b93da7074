/**
 * Reads files as Sage 50 and Xero say that they import them, and fails on whatever either would refuse or take
 * wrongly. It shares no code with the writers. Amounts come back in pence, with a credit's sign.
 */
import { unzipSync } from "fflate";
import { expect } from "vitest";

const SAGE_JOURNAL =
  "Type,Account Reference,Nominal A/C Ref,Department Code,Date,Reference,Details,Net Amount,Tax Code,Tax Amount";
const SAGE_INVOICES = `${SAGE_JOURNAL},Exchange Rate,Extra Reference,User Name,Project Refn,Cost Code Refn`;
const XERO_JOURNAL =
  "*Narration,*Date,Description,*AccountCode,*TaxRate,*Amount,TrackingName1,TrackingOption1";
const XERO_BILLS =
  "*ContactName,EmailAddress,POAddressLine1,POAddressLine2,POAddressLine3,POAddressLine4,POCity,PORegion,POPostalCode,POCountry,*InvoiceNumber,*InvoiceDate,*DueDate,Total,InventoryItemCode,Description,*Quantity,*UnitAmount,*AccountCode,*TaxType,TaxAmount,TrackingName1,TrackingOption1,TrackingName2,TrackingOption2,Currency";

/** The rate that the supplier bills under each of the programs' standard codes. */
const SAGE_RATES = { T0: 0, T1: 20, T2: 0, T5: 5, T9: 0, T21: 0, T26: 0 };
const XERO_RATES = {
  "20% (VAT on Expenses)": 20,
  "5% (VAT on Expenses)": 5,
  "Zero Rated Expenses": 0,
  "Exempt Expenses": 0,
  "No VAT": 0,
  "Domestic Reverse Charge @ 20% (VAT on Expenses)": 0,
  "Domestic Reverse Charge @ 5% (VAT on Expenses)": 0,
};

export const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);

export const grouped = (rows, keyOf) =>
  new Map(rows.map(keyOf).map((key) => [key, rows.filter((row) => keyOf(row) === key)]));

function must(isRight, rule, value) {
  if (!isRight) expect.fail(`${rule}: ${JSON.stringify(value)}`);
  return value;
}

const like = (pattern, rule, value) => must(pattern.test(value), rule, value);
const pence = (text) =>
  Number(like(/^-?\d{1,8}\.\d\d$/, "8 digits and 2 decimals", text).replace(".", "")) || 0;

function day(text) {
  const iso = like(/^\d\d\/\d\d\/\d{4}$/, "DD/MM/YYYY", text)
    .split("/")
    .reverse()
    .join("-");
  return must(new Date(iso).toISOString().startsWith(iso), "a real date", iso);
}

/** The rows of each file in a CSV or a ZIP. No cell has a line break, and only an amount begins with a sign. */
function tablesOf({ name, bytes }, header) {
  return (name.endsWith(".zip") ? Object.values(unzipSync(bytes)) : [bytes]).map((content) => {
    const [first, ...lines] = Buffer.from(content).toString().split("\r\n");
    expect([first, lines.pop()]).toEqual([header, ""]);
    return lines.map((line) => {
      const cells = [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^",]*)),/gy)].map(
        ([, quoted, plain]) => plain ?? quoted.replaceAll('""', '"'),
      );
      must(cells.length === header.split(",").length, "a cell for each column", line);
      for (const cell of cells)
        must(/^-\d+\.\d\d$/.test(cell) || !/^\s*[=+\-@]|[\r\n]/.test(cell), "no formula", cell);
      return cells;
    });
  });
}

function sageRow([type, supplier, account, department, date, number, details, net, taxCode, tax], types) {
  const sign = must(types[type], "a type of this import", types[type]);
  must(pence(net) >= 0 && pence(tax) >= 0, "amounts are positive", [net, tax]);
  must(SAGE_RATES[taxCode] > 0 || (SAGE_RATES[taxCode] === 0 && pence(tax) === 0), "VAT fits its code", [
    taxCode,
    tax,
  ]);
  return {
    ...{ type, supplier, taxCode, date: day(date), net: sign * pence(net) || 0, tax: sign * pence(tax) || 0 },
    account: like(/^\S{1,8}$/, "a nominal code", account),
    department: like(/^\d{1,3}$/, "a department", department),
    number: like(/^.{1,30}$/, "a reference", number),
    details: like(/^.{0,60}$/, "details", details),
  };
}

export function readSageInvoices(file) {
  return tablesOf(file, SAGE_INVOICES)[0].map((cells) => {
    const [rate, extra, user, project, costCode] = cells.slice(10);
    like(/^\S{1,8}$/, "an account reference", cells[1]);
    like(/^(\d{1,8}\.\d{1,6})?$/, "an exchange rate", rate);
    must(extra.length <= 30 && user.length <= 32, "an extra reference and a user", [extra, user]);
    like(/^(\S{1,12} \S{1,8}| )$/, "a project with a cost code, or neither", `${project} ${costCode}`);
    return { ...sageRow(cells, { PI: 1, PC: -1 }), rate, project, costCode };
  });
}

/** Xero makes one bill of the rows of a file that share a number, and works each row out to the penny. */
export function readXeroBills(file) {
  return tablesOf(file, XERO_BILLS).flatMap((table) => {
    must(table.length <= 500, "at most 500 rows", table.length);
    const rows = table.map(([supplier, ...cells]) => {
      const [number, date, due, total, , details, quantity, unitAmount, account, taxCode, tax, ...rest] =
        cells.slice(9);
      const [category, department, , , currency] = rest;
      must(XERO_RATES[taxCode] > 0 || (XERO_RATES[taxCode] === 0 && pence(tax) === 0), "VAT fits its name", [
        taxCode,
        tax,
      ]);
      must(!category === !department, "a tracking category with its option", [category, department]);
      return {
        ...{ taxCode, department, date: day(date), due: day(due), total: pence(total), tax: pence(tax) },
        net: Math.round(Number(quantity) * pence(unitAmount)),
        supplier: like(/^.{1,255}$/, "a contact", supplier),
        number: like(/^.{1,255}$/, "a number", number),
        details: like(/^.{1,4000}$/, "a description", details),
        account: like(/^.{1,10}$/, "an account code", account),
        currency: like(/^[A-Z]{3}$/, "a currency", currency),
      };
    });
    for (const bill of grouped(rows, ({ number }) => number).values()) {
      const headings = new Set(
        bill.map((row) => [row.supplier, row.date, row.due, row.total, row.currency].join()),
      );
      must(headings.size === 1, "one bill under a number", [...headings]);
      must(sum(bill, "net") + sum(bill, "tax") === bill[0].total, "rows that come to the total", bill);
    }
    return rows;
  });
}

function balanced(rows) {
  for (const journal of grouped(rows, ({ number, date }) => number + date).values())
    must(sum(journal, "net") === 0, "a journal balances", journal);
  return rows;
}

export function readSageJournal(file) {
  const rows = tablesOf(file, SAGE_JOURNAL)[0].map((cells) => sageRow(cells, { JD: 1, JC: -1 }));
  for (const row of rows) must(row.supplier === "" && row.taxCode === "T9", "no account, and T9", row);
  return balanced(rows);
}

export function readXeroJournal(file) {
  return tablesOf(file, XERO_JOURNAL).flatMap((table) => {
    must(table.length < 300, "at most 300 lines", table.length);
    const rows = table.map(([number, date, , account, taxRate, amount, category, department]) => {
      must(XERO_RATES[taxRate] === 0 && !category === !department, "no VAT, and whole tracking", [
        taxRate,
        category,
      ]);
      return {
        number,
        department,
        date: day(date),
        net: pence(amount),
        account: like(/^.{1,10}$/, "an account code", account),
      };
    });
    return balanced(rows);
  });
}
