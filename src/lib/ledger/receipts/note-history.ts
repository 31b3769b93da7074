/**
 * A posted note's history: its lines, and every entry that has moved them.
 *
 * One rule gives every amount: what a line accrues is its open quantity times its price, rounded. A
 * movement's amount is the difference that it makes to that, so a line that is billed in parts ends at zero.
 */
import Big from "big.js";
import { amountOf, isZero, money, sumBy } from "../model/amounts";
import type { AgreedLine, AgreedOrder, Day, Decimal, Placement, Receipt, ReceiptLine } from "../model/types";
import { latest, ledgerDay } from "../model/days";
import type { Wording } from "../items/matching/wording";
import { dayRate, isRunning } from "../hire/hire";
import { siteOfLine } from "../orders/line-sites";
import { noteIdentity } from "../model/identity";

const RECEIVING = [
  "receipt",
  "opening",
  "return",
  "correction",
  "price",
  "match",
  "reversal",
  "hire",
  "invoice_price",
  "estimate",
] as const;

/** Entries that change what was received; then those that clear it; and `booked` and `move`, which change no amount. */
export type NoteEntryKind =
  (typeof RECEIVING)[number] | "invoice" | "invoiced_elsewhere" | "written_off" | "booked" | "move";

export interface Movement {
  /** The place of the line on its note, from 1. */
  line: number;
  /** What it adds to the open quantity and to the accrual, so an invoice's are negative. */
  quantity: Decimal;
  amount: Decimal;
  /** The line's terms from this movement on. */
  orderLine: number | null;
  unit: string | null;
  unitPrice: Decimal | null;
  /** Where an invoice's clearing is undone: how much more came back than it had cleared, as after a new price. */
  revalued?: Decimal;
}

export interface LineMove {
  line: number;
  from: Placement;
  to: Placement;
}

/** Only its cost code changed. */
export const staysOnJob = ({ from, to }: LineMove): boolean => from.siteId === to.siteId;

export interface NoteEntry {
  kind: NoteEntryKind;
  changeId: string;
  date: Day;
  /** The day from which it counts. It is never within a month that was closed at the time. */
  ledgerDate: Day;
  /** The month of its own date was closed. */
  late: boolean;
  /** Null where goodsin acted alone. */
  by: string | null;
  reason?: string;
  invoice?: { id: string; number: string };
  /** The returns note, second copy or invoice document that it was made from. */
  candidateId?: string;
  /** The number of the returns note. */
  returnNumber?: string;
  /** On a reversal: a later import replaced this opening receipt, and mended its order's opening balance. */
  isReimport?: true;
  /** On a `move`, which has no movements. */
  moves?: LineMove[];
  movements: Movement[];
}

/** A note's line, with its corrections applied. */
export interface NoteHistoryLine extends ReceiptLine {
  /** The item as its order line names it. */
  item: { code: string | null; description: string; unit: string | null } | null;
  siteId: string | null;
  /** Given by a move, in place of its order line's or its supplier's. */
  costCode?: string | null;
  /** The price at which it accrues while it has no `unitPrice`. See prices/estimate-lines.ts. */
  estimate?: Decimal;
}

export interface NoteHistory extends Omit<Receipt, "lines"> {
  id: string;
  /** Null for an opening receipt. */
  candidateId: string | null;
  orderNumber: string | null;
  /** The supplier that it was posted under, where that has since been merged into `supplierId`. */
  postedUnder?: string;
  lines: NoteHistoryLine[];
  entries: [NoteEntry, ...NoteEntry[]];
}

export type EntryHeading = Omit<NoteEntry, "movements">;

export const identityOf = (note: Pick<Receipt, "supplierId" | "number">): string =>
  noteIdentity(note.supplierId, note.number);

/** The sites of a note's lines, beside its own. */
export const otherSitesOf = (note: Pick<NoteHistory, "siteId" | "lines">): string[] => [
  ...new Set(note.lines.flatMap(({ siteId }) => (siteId && siteId !== note.siteId ? siteId : []))),
];

/** A line's first move, or its first that counts after a day. */
export const firstMoveOf = (note: NoteHistory, line: number, after: Day = ""): LineMove | undefined =>
  note.entries
    .flatMap(({ moves = [], ledgerDate }) => (ledgerDate > after ? moves : []))
    .find((move) => move.line === line);

/** The identity that the note's immutable records have, which a merge of its supplier does not change. */
export const postedIdentityOf = (note: NoteHistory): string =>
  noteIdentity(note.postedUnder ?? note.supplierId, note.number);

export const isReceiving = (entry: Pick<NoteEntry, "kind">): boolean =>
  (RECEIVING as readonly string[]).includes(entry.kind);

/** Whether it counts in its order's balances. An opening receipt is in the opening balance instead. */
export const isDelivering = (entry: NoteEntry): boolean =>
  isReceiving(entry) && entry.kind !== "opening" && !entry.isReimport;

/** The invoices that its history names, some of them more than once. */
export const invoiceIdsOn = ({ entries }: Pick<NoteHistory, "entries">): string[] =>
  entries.flatMap(({ invoice }) => invoice?.id ?? []);

export const hasHire = ({ lines }: { lines: Pick<ReceiptLine, "hire">[] }): boolean =>
  lines.some(({ hire }) => hire);

/** The unit of a line's received quantity. */
export const receivedUnit = ({ hire, item, unit }: NoteHistoryLine): string | null =>
  hire ? "day" : (item?.unit ?? unit);

export const reversalOf = (note: NoteHistory): NoteEntry | undefined =>
  note.entries.find((entry) => entry.kind === "reversal");

export const itemOf = (line: AgreedLine): NoteHistoryLine["item"] => ({
  code: line.itemCode,
  description: line.description,
  unit: line.unit,
});

/** The note's wording of a line, and its order's. */
export const wordingsOf = (line: NoteHistoryLine): Wording[] => (line.item ? [line, line.item] : [line]);

export function lineAt(note: NoteHistory, line: number): NoteHistoryLine {
  const found = note.lines[line - 1];
  if (!found) throw new RangeError(`Note ${note.id} has no line ${line}.`);
  return found;
}

function movement(line: number, terms: NoteHistoryLine, quantity: Big | Decimal, amount: Big): Movement {
  const { orderLine, unitPrice } = terms;
  const unit = receivedUnit(terms);
  return { line, quantity: new Big(quantity).toFixed(), amount: money(amount), orderLine, unit, unitPrice };
}

export function startHistory(
  { id, candidateId }: Pick<NoteHistory, "id" | "candidateId">,
  receipt: Receipt,
  order: AgreedOrder | null,
  heading: EntryHeading,
): NoteHistory {
  const agreed = new Map(order?.lines.map((line) => [line.line, line]));
  const lines = receipt.lines.map((line) => {
    const orderLine = line.orderLine === null ? undefined : agreed.get(line.orderLine);
    return {
      ...line,
      item: orderLine ? itemOf(orderLine) : null,
      siteId: line.siteId ?? (orderLine && order && siteOfLine(order, orderLine)) ?? receipt.siteId,
    };
  });
  const movements = lines.map((line, at) =>
    movement(at + 1, line, line.receivedQuantity, amountOf(line.receivedQuantity, line.unitPrice)),
  );
  const entries: NoteHistory["entries"] = [{ ...heading, movements }];
  return { ...receipt, id, candidateId, orderNumber: order?.number ?? null, lines, entries };
}

export interface LineBalance {
  /** Received and not yet cleared. Negative where goods went back after they were billed. */
  open: Big;
  amount: Big;
  /** Of `open`, what a held invoice line has put in the accounts already. */
  booked: Big;
  /** The latest movement but for estimates, which has the terms of the time. */
  last: Movement;
}

/** Each line's balance by its place, now or at the end of a day. */
export function balancesOf(note: NoteHistory, asOf?: Day): Map<number, LineBalance> {
  const zero = new Big(0);
  const balances = new Map<number, LineBalance>();
  for (const { kind, ledgerDate, movements } of note.entries) {
    if (asOf && ledgerDate > asOf) continue;
    for (const moved of movements) {
      const before = balances.get(moved.line);
      const { open = zero, amount = zero, booked = zero } = before ?? {};
      const last = kind === "estimate" ? before!.last : moved;
      balances.set(
        moved.line,
        kind === "booked"
          ? { open, amount, booked: booked.plus(moved.quantity), last }
          : { open: open.plus(moved.quantity), amount: amount.plus(moved.amount), booked, last },
      );
    }
  }
  return balances;
}

export const accruedOn = (note: NoteHistory): Big => sumBy(balancesOf(note).values(), ({ amount }) => amount);

/** The quantity that some kinds of entry have moved on a line. */
export function movedBy(note: NoteHistory, line: number, counts: (entry: NoteEntry) => boolean): Big {
  const movements = note.entries.filter(counts).flatMap((entry) => entry.movements);
  return sumBy(
    movements.filter((moved) => moved.line === line),
    (moved) => moved.quantity,
  );
}

export const openQuantity = (note: NoteHistory, line: number): Big =>
  movedBy(note, line, (entry) => entry.kind !== "booked");

/** A hire's cost and what has been billed of it are each rounded as a whole, so that its months add up. */
export function accrualOf({ hire, receivedQuantity, unitPrice }: NoteHistoryLine, open: Big): Big {
  if (!hire) return amountOf(open, unitPrice);
  return amountOf(receivedQuantity, unitPrice).plus(amountOf(open.minus(receivedQuantity), unitPrice));
}

/** The movements of an entry that count in its order's balances. Days of hire do not. */
export const deliveredIn = (note: NoteHistory, { movements }: NoteEntry): Movement[] =>
  movements.filter(({ line }) => !note.lines[line - 1]?.hire);

/** Appends a movement, changing the line's terms with it. Returns what it adds to the accrual. */
export function addMovement(
  note: NoteHistory,
  heading: EntryHeading,
  line: number,
  quantity: Big,
  terms: Partial<NoteHistoryLine> = {},
): Big {
  const before = lineAt(note, line);
  const after = { ...before, ...terms };
  if (isReceiving(heading)) after.receivedQuantity = quantity.plus(before.receivedQuantity).toFixed();
  const open = openQuantity(note, line);
  const amount =
    heading.kind === "booked"
      ? new Big(0)
      : accrualOf(after, open.plus(quantity)).minus(accrualOf(before, open));
  note.lines[line - 1] = after;
  appendMovement(note, heading, line, quantity, amount);
  return amount;
}

/** Appends a movement as it is given. The caller keeps the line's accrual at its open quantity times its price. */
export function appendMovement(
  note: NoteHistory,
  heading: EntryHeading,
  line: number,
  quantity: Big | Decimal,
  amount: Big,
): void {
  const { movements, ...lastHeading } = note.entries.at(-1)!;
  const moved = movement(line, lineAt(note, line), quantity, amount);
  if (JSON.stringify(lastHeading) === JSON.stringify(heading)) movements.push(moved);
  else note.entries.push({ ...heading, movements: [moved] });
}

/**
 * Appends what brings every line to nothing on each day from the first open one. It mirrors the balances
 * day by day, since one entry on the last day would leave the note accruing until then.
 */
export function cancelBalances(
  note: NoteHistory,
  closedThrough: Day | null,
  headingOn: (ledgerDate: Day, isFirst: boolean) => EntryHeading,
): void {
  const days = [...new Set(note.entries.map((entry) => ledgerDay(entry.ledgerDate, closedThrough)))].sort();
  const balances = days.map((day) => balancesOf(note, day));
  for (const [at, day] of days.entries()) {
    const movements = [...balances[at]!].flatMap(([line, { open, amount, last }]) => {
      const before = balances[at - 1]?.get(line);
      const quantity = new Big(before?.open ?? 0).minus(open).toFixed();
      const moved = { ...last, quantity, amount: money(new Big(before?.amount ?? 0).minus(amount)) };
      return before && isZero(moved.quantity) && isZero(moved.amount) ? [] : [moved];
    });
    if (movements.length > 0) note.entries.push({ ...headingOn(day, at === 0), movements });
  }
  note.lines = note.lines.map((line) => ({ ...line, receivedQuantity: "0" }));
}

/** The entries that have moved a line. */
export const entriesOn = (note: NoteHistory, line: number): NoteEntry[] =>
  note.entries.filter((entry) => entry.movements.some((moved) => moved.line === line));

/** Filed at no value, though a bill for it is still to come. */
export function awaitsPrice(note: NoteHistory, line: number): boolean {
  const { kind, unitPrice, estimate, hire, offHire } = lineAt(note, line);
  if (offHire) return false;
  if (hire) return !dayRate(hire) && (isRunning(hire) || !isZero(openQuantity(note, line)));
  if (kind === "already_counted" || !isZero(unitPrice ?? estimate ?? "0")) return false;
  if (kind !== "unmatched" && kind !== "hire") return !isZero(openQuantity(note, line));
  return entriesOn(note, line).every((entry) => entry.kind !== "reversal" && isReceiving(entry));
}

export function isOnHire(note: NoteHistory, line: number): boolean {
  const { hire } = lineAt(note, line);
  return !!hire && isRunning(hire);
}

/** The positions of the lines that have an open quantity, await a price or are still on hire. */
export function openLines(note: NoteHistory): number[] {
  return [...balancesOf(note)]
    .filter(([line, { open }]) => !isZero(open) || awaitsPrice(note, line) || isOnHire(note, line))
    .map(([line]) => line);
}

/** The day from which nothing of the note is open, or null while something is. */
export function settledOn(note: NoteHistory): Day | null {
  if (openLines(note).length > 0) return null;
  return latest("", ...note.entries.map((entry) => entry.ledgerDate));
}

/** Whether a movement is valued at the last price paid, for want of an order. */
export const isEstimate = (note: NoteHistory, { line, unitPrice }: Movement): boolean =>
  lineAt(note, line).kind === "unordered" && unitPrice !== null;
