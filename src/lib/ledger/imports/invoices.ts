import { markWithdrawn } from "../invoices/enter-invoice";
import { matchAndSave, recheckSuppliers } from "../invoices/holds";
import { isToExport } from "../invoices/in-accounts";
import {
  actorOf,
  asCreditNote,
  invoiceId,
  invoiceName,
  typeByTotal,
  newInvoiceLine,
  invoiceTotal,
  markChanged,
  type BilledLine,
  type Invoice,
  type InvoiceLine,
} from "../invoices/invoice";
import { chooseInvoiceId, possibleInvoiceIds } from "../invoices/invoice-identity";
import { putVat } from "../invoices/typed-vat";
import { SupplierIndex } from "../master-data/parties";
import { priceText, groupBy } from "../model/amounts";
import { ledgerDay } from "../model/days";
import { referenceKey } from "../model/identity";
import type { Day, SupplierDetails } from "../model/types";
import { loadOrderDates } from "../orders/order-dates";
import type { LedgerChange } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import type { ImportColumns } from "./column-mapping";
import { COMMON_COLUMNS, supplierOf, type Importer, type ImportTally } from "./importer";
import { readVat, VAT_COLUMNS } from "./invoice-vat";
import { judgeDate } from "./row-dates";
import { netUnitPrice, PRICE_COLUMNS } from "./row-price";
import { standingOf, STATUS_COLUMN, type Standing } from "./row-status";
import type { ImportRow } from "./rows";
import Big from "big.js";

const MAX_LINES_IN_FILE = 10_000;

const columns = {
  supplier: COMMON_COLUMNS.supplier,
  invoiceNumber: {
    label: "Invoice number",
    names: "invoice number,invoice no,invoice ref,invoice,inv no,document number",
    required: true,
  },
  date: {
    label: "Invoice date",
    names: "invoice date,date,inv date,document date",
    type: "day",
    required: true,
  },
  ledgerDate: { label: "Ledger date", names: "ledger date,posting date,accounting date", type: "day" },
  dueDate: { label: "Due date", names: "due date,date due,payment due", type: "day" },
  type: { label: "Invoice or credit", names: "type,document type,invoice type" },
  noteNumber: COMMON_COLUMNS.noteNumber,
  orderNumber: COMMON_COLUMNS.orderNumber,
  itemCode: COMMON_COLUMNS.itemCode,
  description: COMMON_COLUMNS.description,
  quantity: COMMON_COLUMNS.quantity,
  unitPrice: COMMON_COLUMNS.unitPrice,
  ...PRICE_COLUMNS,
  ...VAT_COLUMNS,
  currency: COMMON_COLUMNS.currency,
  status: STATUS_COLUMN,
} satisfies ImportColumns;

type Field = keyof typeof columns;

const isMarkedCredit = (row: ImportRow<Field>): boolean =>
  /credit|^(cn|cr|pc)$/i.test(row.text("type") ?? "");

/** A minus on its quantity or its price makes a row a credit. */
function billedLine(row: ImportRow<Field>): BilledLine | null {
  const quantity = row.required("quantity", row.signed("quantity"));
  const price = row.required("unitPrice", row.signed("unitPrice")) && netUnitPrice(row);
  const wording = {
    noteNumber: row.reference("noteNumber"),
    orderNumber: row.reference("orderNumber"),
    code: row.text("itemCode"),
    description: row.text("description") ?? "",
  };
  if (!quantity || !price) return null;
  if (quantity.lt(0) && price.lt(0))
    return row.reportProblem("unitPrice", "A credit has one minus, and this row has two.");
  const signed = price.lt(0) ? quantity.neg() : quantity;
  return { ...wording, quantity: signed.toFixed(), unitPrice: priceText(price.abs()) };
}

interface InFile {
  invoice: Invoice;
  firstRow: ImportRow<Field>;
}

/** Which bill a row is of, without reporting a supplier that is not on file. */
function namedIn(
  row: ImportRow<Field>,
  suppliers: SupplierIndex,
): { supplier?: SupplierDetails; number: string | null } {
  return { supplier: suppliers.findByName(row.text("supplier") ?? "")[0], number: row.text("invoiceNumber") };
}

/** The documents that are stored under the file's numbers, by `invoiceId`. */
async function loadNamesakes(
  work: UnitOfWork,
  rows: ImportRow<Field>[],
  suppliers: SupplierIndex,
): Promise<Map<string, Invoice[]>> {
  const ids = rows.flatMap((row) => {
    const { supplier, number } = namedIn(row, suppliers);
    return supplier && number ? possibleInvoiceIds([supplier], supplier.id, number) : [];
  });
  return groupBy(await work.invoices.among("id", ids), (each) => invoiceId(each.supplierId, each.number));
}

/** The rows of each document. Those of one number are two documents where each has a type, and the types differ. */
function byDocument(
  rows: ImportRow<Field>[],
  suppliers: SupplierIndex,
  namesakes: Map<string, Invoice[]>,
): ImportRow<Field>[][] {
  const byNumber = groupBy(rows, (row) => {
    const { supplier, number } = namedIn(row, suppliers);
    return invoiceId(supplier?.id ?? "", number ?? "");
  });
  // Format 11 made one document of such rows.
  const isEnteredAsOne = (id: string, count: number): boolean =>
    !!namesakes
      .get(id)
      ?.some(
        ({ source, enteredBy, lines, withdrawn }) =>
          source === "file" && enteredBy === undefined && !withdrawn && lines.length === count,
      );
  return [...byNumber].flatMap(([id, own]) =>
    own.every((row) => row.text("type")) && !isEnteredAsOne(id, own.length)
      ? [...groupBy(own, (row) => String(isMarkedCredit(row))).values()]
      : [own],
  );
}

/** The document that some rows of one number make, under the id of the first with that number. */
function readInvoice(
  rows: ImportRow<Field>[],
  suppliers: SupplierIndex,
  baseCurrency: string,
): InFile | null {
  let known: InFile | null = null;
  const markedCredit: InvoiceLine[] = [];
  for (const row of rows) {
    const supplier = supplierOf(row, suppliers);
    const number = row.required("invoiceNumber", row.reference("invoiceNumber"));
    const [date, ledgerDate] = [row.day("date"), row.day("ledgerDate")];
    const line = billedLine(row);
    const currency: string | null = row.currency(
      "currency",
      "unitPrice",
      known?.invoice.currency ?? baseCurrency,
    );
    const day: Day | null = row.required("date", date ?? known?.invoice.date ?? null);
    if (!supplier || !number || !day || !line) continue;

    const heading: Pick<Invoice, "date" | "ledgerDate" | "currency"> = {
      date: day,
      ledgerDate: ledgerDate ?? day,
      currency: currency ?? baseCurrency,
    };
    const blank = { type: "invoice", source: "file", candidateId: null, withdrawn: null } as const;
    const identity = { id: invoiceId(supplier.id, number), supplierId: supplier.id, number };
    known ??= { invoice: { ...heading, ...blank, ...identity, lines: [] }, firstRow: row };
    const { invoice, firstRow } = known;
    for (const [field, value] of Object.entries({ date, ledgerDate, currency }) as [
      keyof typeof heading,
      string,
    ][])
      if (value && value !== invoice[field])
        row.reportProblem(field, `Invoice ${number} has ${invoice[field]} in row ${firstRow.number}.`);
    const entry = newInvoiceLine(line);
    if (isMarkedCredit(row)) markedCredit.push(entry);
    if (invoice.lines.push(entry) === MAX_LINES_IN_FILE + 1)
      row.reportProblem("invoiceNumber", "An invoice has at most 10,000 lines.");
  }
  if (!known) return null;
  asCreditNote(markedCredit);
  known.invoice.type = typeByTotal(invoiceTotal(known.invoice));
  const dueDate = rows.map((row) => row.day("dueDate")).find(Boolean);
  const vat = rows.length === known.invoice.lines.length && readVat(known.invoice, rows);
  Object.assign(known.invoice, dueDate && { dueDate }, vat && { vat });
  return known;
}

/** The file's documents, each by the id that it has or would get. */
function readInvoices(
  rows: ImportRow<Field>[],
  suppliers: SupplierIndex,
  namesakes: Map<string, Invoice[]>,
  baseCurrency: string,
): Map<string, InFile> {
  const invoices = new Map<string, InFile>();
  for (const own of byDocument(rows, suppliers, namesakes)) {
    const read = readInvoice(own, suppliers, baseCurrency);
    if (!read) continue;
    const { invoice, firstRow } = read;
    const sibling = invoices.get(invoice.id)?.invoice;
    invoice.id = chooseInvoiceId(invoice, [
      ...(namesakes.get(invoice.id) ?? []),
      ...(sibling ? [sibling] : []),
    ]);
    if (invoices.has(invoice.id))
      firstRow.reportProblem("type", `The file has two documents that are each ${invoiceName(invoice)}.`);
    invoices.set(invoice.id, read);
  }
  return invoices;
}

/** One that came in another way has only its total to go by. */
function isSame(entered: Invoice, loaded: Invoice): boolean {
  const figures = ({ lines }: Invoice): string =>
    lines
      .map((line) => [referenceKey(line.noteNumber ?? ""), line.quantity, new Big(line.unitPrice)].join())
      .sort()
      .join(";");
  // The accounts have an exported one in rows of their own, and perhaps at a later date.
  if (entered.exported)
    return entered.currency === loaded.currency && invoiceTotal(entered).eq(invoiceTotal(loaded));
  if (entered.currency !== loaded.currency || entered.date !== loaded.date) return false;
  return entered.source !== "file"
    ? invoiceTotal(entered).eq(invoiceTotal(loaded))
    : figures(entered) === figures(loaded);
}

/** An invoice that was entered without VAT takes it from a file that has the same invoice with it. */
function giveVat({ actor }: LedgerChange, entered: Invoice, loaded: Invoice): void {
  const figures = (line: InvoiceLine): string =>
    [referenceKey(line.noteNumber ?? ""), line.quantity, line.amount].join();
  const alike = groupBy(loaded.lines, figures);
  for (const line of entered.lines) line.vatRate = alike.get(figures(line))?.shift()?.vatRate;
  putVat(entered, loaded.vat!);
  entered.dueDate ??= loaded.dueDate;
  markChanged(entered, actor);
}

/** The file may have come from the accounts, so a person must say whether an invoice that it lists is still to go. */
function updateEntered(change: LedgerChange, entered: Invoice, loaded: Invoice, tally: ImportTally): void {
  const remarks: string[] = [];
  if (loaded.vat && !entered.vat) {
    giveVat(change, entered, loaded);
    remarks.push("Adds its VAT.");
  }
  if (isToExport(entered) && !entered.accounts) {
    entered.accounts = "unknown";
    remarks.push("It may be in your accounts, so it is not exported until you say whether it is.");
  }
  tally[remarks[0] ? "updated" : "unchanged"]++;
  if (remarks[0]) tally.changes.push({ name: entered.number, remarks });
}

interface StatedRow {
  row: ImportRow<Field>;
  status: string | null;
  standing: Standing;
}

/** An export may give a bill's status on its first row only. */
function withStatuses(rows: ImportRow<Field>[]): StatedRow[] {
  const billOf = (row: ImportRow<Field>): string => `${row.text("supplier")}\n${row.text("invoiceNumber")}`;
  let above: StatedRow | undefined;
  return rows.map((row) => {
    const status = row.text("status") ?? (above && billOf(above.row) === billOf(row) ? above.status : null);
    return (above = { row, status, standing: standingOf(status) });
  });
}

/**
 * Withdraws the entered bills that the file now calls void or draft, and returns them. A number alone does not
 * identify one, since a bill that was keyed wrongly is voided and keyed again under the same number.
 */
async function withdrawVoided(
  work: UnitOfWork,
  rows: StatedRow[],
  suppliers: SupplierIndex,
  namesakes: Map<string, Invoice[]>,
  live: Map<string, InFile>,
  tally: ImportTally,
): Promise<Invoice[]> {
  const { actor, masterData } = work.change;
  const bills = groupBy(rows, ({ row }) => {
    const { supplier, number } = namedIn(row, suppliers);
    return supplier && number ? invoiceId(supplier.id, number) : "";
  });
  bills.delete("");
  const withdrawn: Invoice[] = [];
  for (const entered of [...bills.keys()].flatMap((id) => namesakes.get(id) ?? [])) {
    const [own, again] = [bills.get(invoiceId(entered.supplierId, entered.number))!, live.get(entered.id)];
    const { status, standing } = own[0];
    // A bill that a clerk entered here may well be waiting for approval there.
    const isOwnDraft = standing === "draft" && (entered.source !== "file" || !!entered.exported);
    if (entered.withdrawn || isOwnDraft || (again && isSame(entered, again.invoice))) continue;
    const ownRows = own.map(({ row }) => row);
    const inFile = readInvoices(ownRows, suppliers, namesakes, masterData.settings.baseCurrency);
    const voided = inFile.get(entered.id);
    if (!voided && inFile.size > 0) continue;
    if (!voided || !isSame(entered, voided.invoice)) {
      const remark = `The file has it as ${status}, with another date or other lines than were entered. Withdraw it if it is the same bill.`;
      tally.held.push({ name: entered.number, remarks: [remark] });
      continue;
    }
    if (entered.exported) {
      const remark = `The file has it as ${status}. If it is not in your accounts, take it back from export ${entered.exported.number}.`;
      tally.held.push({ name: entered.number, remarks: [remark] });
      continue;
    }
    await markWithdrawn(work, entered, { by: actor?.name ?? "", reason: `An import has it as ${status}` });
    tally.changes.push({ name: entered.number, remarks: [`Withdrawn, as the file has it as ${status}.`] });
    withdrawn.push(entered);
  }
  tally.updated = withdrawn.length;
  tally.overriddenOn = withdrawn
    .map(({ ledgerDate }) => ledgerDay(ledgerDate, masterData.closedThrough))
    .sort()[0];
  return withdrawn;
}

export const invoicesImporter: Importer<Field> = {
  columns,
  async apply(change, rows, tally, options) {
    const { suppliers, settings, closedThrough } = change.masterData;
    const index = new SupplierIndex(suppliers);
    const stated = withStatuses(rows.all);
    const notLive = stated.filter(({ standing }) => standing !== "live");
    const liveRows = stated.filter(({ standing }) => standing === "live").map(({ row }) => row);
    const work = new UnitOfWork(change);
    const namesakes = await loadNamesakes(work, rows.all, index);
    const inFile = readInvoices(liveRows, index, namesakes, settings.baseCurrency);
    if (rows.problems.length > 0) return;
    const withdrawn = await withdrawVoided(work, notLive, index, namesakes, inFile, tally);
    tally.notice(
      "Skipped drafts and voided bills",
      notLive.map(({ row, status }) => `${row.text("invoiceNumber") ?? `row ${row.number}`} (${status})`),
    );
    const entered = new Map([...namesakes.values()].flat().map((each) => [each.id, each]));
    const orderDateOf = await loadOrderDates(
      change,
      [...inFile.values()].map(({ invoice }) => invoice),
    );

    const added = [...inFile.values()].flatMap(({ invoice, firstRow }) => {
      const before = entered.get(invoice.id);
      if (!before || before.withdrawn) {
        const context = { orderDate: orderDateOf(invoice) };
        judgeDate(firstRow, "date", invoice.date, context, options);
        if (invoice.ledgerDate !== invoice.date)
          judgeDate(firstRow, "ledgerDate", invoice.ledgerDate, context, options);
        const ledgerDate = ledgerDay(invoice.ledgerDate, closedThrough);
        return [{ ...invoice, ledgerDate, enteredBy: actorOf(change.actor) }];
      }
      if (!isSame(before, invoice))
        firstRow.reportProblem(
          "invoiceNumber",
          `Invoice ${before.number} is entered already, with another date or other lines. Withdraw it first to replace it.`,
        );
      else updateEntered(change, before, invoice, tally);
      return [];
    });
    if (added.length + tally.updated === 0) return;
    for (const invoice of added) work.invoices.add(invoice);
    await matchAndSave(
      work,
      [...added, ...withdrawn].map((invoice) => invoice.supplierId),
    );
    recheckSuppliers(change, [...added, ...withdrawn]);

    tally.added = added.length;
    const numbers = (test: (invoice: Invoice) => boolean): string[] =>
      added.filter(test).map(({ number }) => number);
    tally.notice(
      "Do not pay yet, as lines are on hold",
      numbers(({ lines }) => lines.some((line) => line.status === "held")),
    );
    tally.notice(
      "Entered without VAT, as the file gives no rate",
      numbers(({ vat }) => !vat && rows.has("vatAmount")),
    );
    tally.notice(
      "Dated in a closed month, and counted in the first open one",
      numbers(({ date }) => date <= (closedThrough ?? "")),
    );
  },
};
