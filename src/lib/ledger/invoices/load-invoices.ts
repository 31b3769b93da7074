import Big from "big.js";
import { allOf, containsText, where, type Store } from "@/lib/store";
import { groupBy, money, sumBy } from "../model/amounts";
import type { Day, Decimal } from "../model/types";
import { invoiceIdsOn, type NoteHistory } from "../receipts/note-history";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import { netOf, quotedNumbers, type Invoice, type InvoiceLine } from "./invoice";
import { matchRows, type MatchRow } from "./match-rows";
import { noteIdentity } from "../model/identity";
import { notesWithIdentity } from "../receipts/posted";
import { awaitedKey, INVOICE_HEADINGS, INVOICES } from "./invoice-table";
import type { BankDetails } from "./invoice-terms";
import { summariseInvoice, type InvoiceSummary } from "./invoice-summary";

export async function getInvoice(store: Store, invoiceId: string): Promise<Invoice> {
  return (await store.get(INVOICES, invoiceId, "invoice")).body;
}

const INVOICES_FOR_BANK = 10;

/** The bank details of the supplier's latest invoices that have any, newest first. Withdrawn ones are left out. */
export async function earlierBankDetails(
  store: Store,
  supplierId: string,
): Promise<{ invoiceId: string; number: string; date: Day; bank: BankDetails }[]> {
  const filter = where`supplierId = ${supplierId} && hasBank = true`;
  const invoices = await store.list(INVOICES, { filter, sort: "-date,-number", limit: INVOICES_FOR_BANK });
  return bodiesOf(invoices).map(({ id, number, date, bank }) => ({
    invoiceId: id,
    number,
    date,
    bank: bank!,
  }));
}

/** The supplier's standing invoices that a new one may repeat: those that quote its note, or with no note those of its date. */
export async function invoicesNear(
  store: Store,
  supplierId: string,
  date: Day | null,
  noteNumber: string | null,
): Promise<Invoice[]> {
  const identity = noteNumber && noteIdentity(supplierId, noteNumber);
  if (!identity) {
    const sameDay = date
      ? await store.all(INVOICES, where`supplierId = ${supplierId} && date = ${date}`)
      : [];
    return bodiesOf(sameDay).filter(({ withdrawn }) => !withdrawn);
  }
  const [notes, awaiting] = await Promise.all([
    notesWithIdentity(store, identity),
    store.all(
      INVOICE_HEADINGS,
      allOf(where`supplierId = ${supplierId}`, containsText("awaits", awaitedKey(identity))),
    ),
  ]);
  const cleared = notes.flatMap(invoiceIdsOn);
  const quoting = await store.allAmong(INVOICES, "id", [...cleared, ...awaiting.map(({ id }) => id)]);
  return bodiesOf(quoting).filter(({ withdrawn }) => !withdrawn);
}

export interface SetOffDocument {
  id: string;
  number: string;
  date: Day;
  /** What it adds to the invoice, so a credit note's is negative. */
  amount: Decimal;
  isPassed: boolean;
}

/** The credit notes that are set against an invoice, or the invoices that a credit note is set against. */
export async function setOffDocuments(store: Store, invoice: Invoice): Promise<SetOffDocument[]> {
  const setOffs = invoice.lines
    .flatMap((line) => line.setOffs)
    .filter(({ invoiceId }) => invoiceId !== invoice.id);
  const byDocument = groupBy(setOffs, ({ invoiceId }) => invoiceId);
  return bodiesOf(await store.allAmong(INVOICES, "id", byDocument.keys()))
    .map(({ id, number, date }) => {
      const own = byDocument.get(id)!;
      return {
        id,
        number,
        date,
        amount: money(sumBy(own, ({ amount }) => amount)),
        isPassed: own.every((each) => each.isPassed),
      };
    })
    .sort((a, b) => a.date.localeCompare(b.date) || a.number.localeCompare(b.number));
}

export interface InvoiceQuery {
  supplierId?: string;
  /** Part of the invoice's number. */
  search?: string;
  /** Only those with a line that is held, or that was accepted ahead of its note. */
  waiting?: boolean;
  page?: number;
  limit?: number;
}

/** A page of invoices, newest first. */
export async function listInvoices(store: Store, query: InvoiceQuery = {}): Promise<InvoiceSummary[]> {
  const { supplierId, search, waiting, page, limit = 50 } = query;
  const filter = allOf(
    supplierId && where`supplierId = ${supplierId}`,
    search && containsText("number", search),
    waiting && where`waiting = true`,
  );
  return bodiesOf(await store.list(INVOICES, { filter, sort: "-date,-number", page, limit })).map(
    summariseInvoice,
  );
}

/** The next invoice with a line on hold, going round them all with each supplier's together. */
export async function nextHeldInvoiceId(store: Store, after: Invoice): Promise<string | null> {
  const placeOf = ({ supplierId, id }: { supplierId: string; id: string }): string =>
    `${Number(supplierId + id < after.supplierId + after.id)}${supplierId}${id}`;
  const waiting = await store.all(INVOICE_HEADINGS, where`waiting = true && id != ${after.id}`);
  for (const { id } of waiting.sort((one, other) => (placeOf(one) < placeOf(other) ? -1 : 1)))
    if ((await getInvoice(store, id)).lines.some(({ status }) => status === "held")) return id;
  return null;
}

/** A held line, with its place on the invoice. */
export interface QueriedLine extends InvoiceLine, Pick<MatchRow, "line" | "billed" | "received" | "agreed"> {
  /** The numbers of the notes that it bills, received or not. */
  tickets: string[];
  /** The unit of `billed` and `received`. */
  comparedIn: string | null;
  /** What credit notes have taken off it so far. */
  credited: Decimal;
  /** What is billed, less what was agreed for the goods that came and less what is credited. */
  difference: Decimal;
}

export interface SupplierQuery {
  invoice: InvoiceSummary;
  lines: QueriedLine[];
  /** The sum of the lines' differences. */
  difference: Decimal;
  /** The notes that those lines dispute. `candidateId` leads to their pictures. */
  notes: NoteHistory[];
}

function queriedLine(
  held: InvoiceLine,
  { line, hold, billed, received, agreed, unit, lineUnit }: MatchRow,
): QueriedLine {
  const credited = money(new Big(held.amount).minus(netOf(held)));
  const difference = money(netOf(held).minus(agreed));
  return {
    ...held,
    line,
    hold,
    billed,
    received,
    agreed,
    tickets: quotedNumbers(held),
    unit: lineUnit ?? undefined,
    comparedIn: unit,
    credited,
    difference,
  };
}

/** What to put to the supplier about an invoice. */
export async function supplierQuery(store: Store, invoiceId: string): Promise<SupplierQuery> {
  const invoice = await getInvoice(store, invoiceId);
  const lines = (await matchRows(store, invoice))
    .filter(({ status }) => status === "held" && !invoice.withdrawn)
    .map((row) => queriedLine(invoice.lines[row.line - 1]!, row));
  const disputed = lines.some((line) => line.isDifference) ? invoice.lines : lines;
  const notes = await store.allAmong(
    NOTE_HISTORIES,
    "id",
    disputed.flatMap((line) => line.noteIds),
  );
  const difference = money(sumBy(lines, (line) => line.difference));
  return { invoice: summariseInvoice(invoice), lines, difference, notes: bodiesOf(notes) };
}
