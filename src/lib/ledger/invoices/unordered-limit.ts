/** Nobody agreed a purchase with no order beforehand, so above a limit somebody must approve its invoice. */
import Big from "big.js";
import type { FullMasterData } from "../master-data/load";
import { money, sumBy } from "../model/amounts";
import { limitIn } from "../model/limits";
import { currentParty } from "../model/merged";
import type { Decimal } from "../model/types";
import type { NoteHistory } from "../receipts/note-history";
import type { UnitOfWork } from "../storage/unit-of-work";
import type { Invoice, InvoiceLine, OverLimit } from "./invoice";

const unorderedLines = ({ lines }: NoteHistory): NoteHistory["lines"] =>
  lines.filter(({ kind }) => kind === "unordered");

/** In the base currency. A supplier's or a job's own limit replaces the firm's, and of those two the lower holds. */
function limitFor(masterData: FullMasterData, supplierId: string, siteId: string | null): Decimal {
  const own = [currentParty(masterData.suppliers, supplierId), currentParty(masterData.sites, siteId)]
    .flatMap((party) => party?.unorderedLimit ?? [])
    .sort((a, b) => new Big(a).cmp(b));
  return own[0] ?? masterData.settings.unorderedLimit;
}

/** What the invoices that came before this one have billed, so that one note billed in parts has one limit. */
function billedEarlier({ entries }: NoteHistory, invoiceId: string): Big {
  const billings = entries.filter(({ kind }) => kind === "invoice");
  const ids = [...new Set([...billings.map(({ invoice }) => invoice?.id), invoiceId])];
  const earlier = ids.slice(0, ids.indexOf(invoiceId));
  return sumBy(
    billings.filter(({ invoice }) => earlier.includes(invoice?.id)).flatMap(({ movements }) => movements),
    ({ amount }) => amount,
  ).neg();
}

/** The notes with no order that an invoice takes over their limit. `notes` are all that its lines have met. */
export function overLimitOn(invoice: Invoice, notes: NoteHistory[], masterData: FullMasterData): OverLimit[] {
  const unordered = notes.filter((note) => unorderedLines(note).length > 0);
  // A line that names several notes, and a difference in a ticked total, counts on the first that it may be for.
  const noteOf = ({ noteIds, isDifference }: InvoiceLine): NoteHistory | undefined =>
    unordered.find(({ id }) => isDifference || noteIds.includes(id));
  const billed = invoice.withdrawn ? [] : invoice.lines.filter(({ status }) => status !== "dismissed");
  return unordered.flatMap((note) => {
    const own = sumBy(billed, (line) => (noteOf(line) === note ? line.amount : "0"));
    const amount = own.plus(billedEarlier(note, invoice.id));
    return [...new Set(unorderedLines(note).map(({ siteId }) => siteId))].flatMap((siteId) => {
      const limit = limitFor(masterData, invoice.supplierId, siteId);
      const isOver = own.gt(0) && amount.gt(limitIn(invoice.currency, limit, masterData.rules)!);
      return isOver ? { siteId, noteNumber: note.number, amount: money(amount), limit } : [];
    });
  });
}

/** Stores `overLimit` on the invoices that were just matched. One that has gone to the accounts keeps what it had. */
export async function markOverLimit(work: UnitOfWork, invoices: Iterable<Invoice>): Promise<void> {
  const ids = new Set(work.notes.all().flatMap((note) => (unorderedLines(note).length > 0 ? note.id : [])));
  for (const invoice of invoices) {
    const noteIds = invoice.lines.flatMap((line) => line.noteIds);
    if (invoice.exported || !(invoice.overLimit || noteIds.some((id) => ids.has(id)))) continue;
    const found = overLimitOn(invoice, await work.notes.getAll(noteIds), work.change.masterData);
    if (found.length > 0) invoice.overLimit = found;
    else delete invoice.overLimit;
  }
}
