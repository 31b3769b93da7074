/** Records an invoice line in the histories of the notes that it bills, and undoes that. */
import Big from "big.js";
import { awaitsPrice, entriesOn, isReceiving } from "../receipts/note-history";
import { isZero, money } from "../model/amounts";
import { latest } from "../model/days";
import type { Day } from "../model/types";
import type { UnitOfWork } from "../storage/unit-of-work";
import type { Invoice, InvoiceLine, InvoiceShare } from "./invoice";
import { setPricings } from "./price-unordered";
import { allocate, type Allocation, type InvoiceClaim, type MatchTarget } from "./three-way-match";

type Kind = "invoice" | "booked";

const heading = (kind: Kind, { id, number, date }: Invoice) =>
  ({ kind, date, invoice: { id, number } }) as const;

/** An invoice lowers the open quantity, and a booking raises the booked one. */
const effect = (kind: Kind, quantity: Big): Big => (kind === "invoice" ? quantity.neg() : quantity);

function enterShares(
  work: UnitOfWork,
  kind: Kind,
  invoice: Invoice,
  allocations: Allocation[],
  from: Day,
): InvoiceShare[] {
  return allocations.map(({ target: { note, line }, quantity }) => {
    // Goods are billed no earlier than they count, and credited no earlier than they went back. Hire may be billed ahead.
    const causes = entriesOn(note, line).filter(
      (entry) =>
        isReceiving(entry) &&
        entry.kind !== "hire" &&
        entry.movements.some((moved) => moved.line === line && quantity.times(moved.quantity).gt(0)),
    );
    const notBefore = latest(from, ...causes.map((entry) => entry.ledgerDate));
    const details = { ...heading(kind, invoice), notBefore };
    const { amount, ledgerDate } = work.addMovement(note, details, line, effect(kind, quantity));
    return {
      noteId: note.id,
      line,
      quantity: quantity.toFixed(),
      amount: money(amount.neg()),
      ledgerDate,
    };
  });
}

/** The ids of the notes whose histories hold a line. They must be loaded before it is changed. */
export const notesHolding = ({
  cleared,
  bookings,
  endedBookings = [],
  pricings = [],
}: InvoiceLine): string[] =>
  [...cleared, ...bookings, ...endedBookings, ...pricings].map(({ noteId }) => noteId);

function undoShares(work: UnitOfWork, kind: Kind, invoice: Invoice, shares: InvoiceShare[]): void {
  for (const { noteId, line, quantity, amount: cleared, ledgerDate } of shares) {
    const details = { ...heading(kind, invoice), notBefore: ledgerDate };
    const note = work.notes.loaded(noteId);
    const { amount } = work.addMovement(note, details, line, effect(kind, new Big(quantity).neg()));
    if (!amount.eq(cleared)) note.entries.at(-1)!.movements.at(-1)!.revalued = money(amount.minus(cleared));
  }
}

/** Whether shares are just these allocations. The mark on a line at no value does not count. */
export function areShares(shares: InvoiceShare[], allocations: Allocation[]): boolean {
  const wanted = allocations.map(({ target, quantity }) =>
    [target.note.id, target.line, quantity.toFixed()].join(),
  );
  const stored = shares
    .filter(({ quantity }) => !isZero(quantity))
    .map(({ noteId, line, quantity }) => [noteId, line, quantity].join());
  return wanted.sort().join() === stored.sort().join();
}

/** Allocates as much of a claim as is open, whatever its price. */
export const allocateOpen = (claim: InvoiceClaim, targets: MatchTarget[]): Allocation[] =>
  allocate(claim, targets, (target) => target.open);

/** Whether shares are on just these allocations' lines, and are no smaller. */
const cover = (shares: InvoiceShare[], allocations: Allocation[]): boolean =>
  shares.length === allocations.length &&
  allocations.every(({ target, quantity }) =>
    shares.some(
      (share) =>
        share.noteId === target.note.id &&
        share.line === target.line &&
        quantity.abs().lte(new Big(share.quantity).abs()),
    ),
  );

/**
 * Replaces a line's bookings with these allocations. A later return does not shrink them, as that would change
 * earlier days too: a report takes no more of a booking than is open on its day.
 */
export function setBookings(
  work: UnitOfWork,
  invoice: Invoice,
  line: InvoiceLine,
  allocations: Allocation[],
): void {
  if (cover(line.bookings, allocations)) return;
  undoShares(work, "booked", invoice, line.bookings);
  line.bookings = enterShares(work, "booked", invoice, allocations, invoice.ledgerDate);
}

/** Clears a line's allocations. A line with none is recorded against a note's line that was filed at no value. */
export function clearLine(
  work: UnitOfWork,
  invoice: Invoice,
  line: InvoiceLine,
  found: { allocations: Allocation[]; targets: MatchTarget[] },
  from: Day = invoice.ledgerDate,
): void {
  const unpriced = found.targets.filter((target) => awaitsPrice(target.note, target.line)).slice(0, 1);
  const allocations =
    found.allocations.length > 0
      ? found.allocations
      : unpriced.map((target) => ({ target, quantity: new Big(0) }));
  line.cleared = enterShares(work, "invoice", invoice, allocations, from);
  endBookings(work, invoice, line, latest(from, ...line.cleared.map((share) => share.ledgerDate)));
}

/** The goods are in the accounts by their booking until this day. */
export function endBookings(work: UnitOfWork, invoice: Invoice, line: InvoiceLine, day: Day): void {
  if (line.bookings.length === 0) return;
  const endedOn = latest(day, ...line.bookings.map((share) => share.ledgerDate));
  undoShares(
    work,
    "booked",
    invoice,
    line.bookings.map((share) => ({ ...share, ledgerDate: endedOn })),
  );
  line.endedBookings = line.bookings.map((share) => ({ ...share, endedOn }));
  line.bookings = [];
}

export function resumeBookings(work: UnitOfWork, invoice: Invoice, line: InvoiceLine): void {
  for (const { endedOn, ...share } of line.endedBookings ?? []) {
    const details = { ...heading("booked", invoice), notBefore: endedOn };
    work.addMovement(work.notes.loaded(share.noteId), details, share.line, new Big(share.quantity));
    line.bookings.push(share);
  }
  delete line.endedBookings;
}

/** Puts what a line cleared back in the accrual, and with it the bookings that its clearing ended. */
export function unclearLine(work: UnitOfWork, invoice: Invoice, line: InvoiceLine): void {
  undoShares(work, "invoice", invoice, line.cleared);
  line.cleared = [];
  resumeBookings(work, invoice, line);
}

/** Undoes all that was cleared, booked and decided of a line, so that it is matched afresh. */
export async function reopenLine(work: UnitOfWork, invoice: Invoice, line: InvoiceLine): Promise<void> {
  await work.notes.getAll(notesHolding(line));
  setPricings(work, invoice, line, []);
  unclearLine(work, invoice, line);
  setBookings(work, invoice, line, []);
  if (line.coding && line.decision) line.needsPerson = true;
  delete line.coding;
  delete line.isRefund;
  delete line.notDeliveries;
  delete line.deliveries;
  Object.assign(line, { status: "held", decision: null, passed: null, varianceMoved: "0" });
}
