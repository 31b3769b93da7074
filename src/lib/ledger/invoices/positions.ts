/** Sorts invoice lines into positions. A position is all the bills and credits of one delivered item. */
import Big from "big.js";
import { exactCodeKey, exactDescriptionKey } from "../items/matching/wording";
import { amountOf, sumBy } from "../model/amounts";
import { latest } from "../model/days";
import { referenceKey } from "../model/identity";
import type { Day } from "../model/types";
import type { NoteHistory } from "../receipts/note-history";
import { orderedCarriage, type OrderedCarriage } from "./carriage";
import { isCharge } from "./charge-or-goods";
import { targetsOf } from "./find-targets";
import { NO_CONTEXT, type MatchContext } from "./match-context";
import {
  isCredit,
  isDiscount,
  quotedIdentities,
  quotedNumbers,
  type Invoice,
  type InvoiceLine,
  type LineReference,
} from "./invoice";
import {
  claimOf,
  targetKey,
  targetsOn,
  type Allocation,
  type InvoiceClaim,
  type MatchTarget,
} from "./three-way-match";

export interface LineOfInvoice {
  invoice: Invoice;
  line: InvoiceLine;
  /** Its place on the invoice, from 1. */
  place: number;
}

export interface PositionLine extends LineOfInvoice {
  /** Empty unless every note that the line quotes is posted and unreversed. */
  notes: NoteHistory[];
  /** The numbers that it quotes of notes that were reversed, and are not posted again. */
  reversedNumbers: string[];
  targets: MatchTarget[];
  /** It is no goods on any order. */
  isCharge: boolean;
  /** Where it is carriage, the lines of its orders that provide for it. */
  carriage: OrderedCarriage[];
  claim: InvoiceClaim;
  amount: Big;
  /** When it joins its position. A credit does so no sooner than the bill that it was entered on. */
  day: Day;
  /** The bill that a person entered this credit on, which may have been withdrawn since. */
  bill: PositionLine | null;
}

export const linesOf = (invoice: Invoice): LineOfInvoice[] =>
  invoice.lines.map((line, at) => ({ invoice, line, place: at + 1 }));

export const referenceTo = ({ invoice, place }: LineOfInvoice): LineReference => ({
  invoiceId: invoice.id,
  line: place,
});

export const lineKey = ({ invoiceId, line }: LineReference): string => `${invoiceId}/${line}`;

export const amountOfAll = (lines: PositionLine[]): Big => sumBy(lines, ({ amount }) => amount);
export const billsIn = (lines: PositionLine[]): PositionLine[] => lines.filter(({ line }) => !isCredit(line));
export const creditsIn = (lines: PositionLine[]): PositionLine[] =>
  lines.filter(({ line }) => isCredit(line));

/** What a line stands to have cleared of its targets. */
export const clearedBy = ({ line, targets }: PositionLine): Allocation[] =>
  line.cleared.flatMap((share) =>
    targets
      .filter(({ note, line: at }) => note.id === share.noteId && at === share.line)
      .map((target) => ({ target, quantity: new Big(share.quantity) })),
  );

export const lineWordingKey = (line: InvoiceLine): string => exactCodeKey(line) || exactDescriptionKey(line);

function toPositionLine(
  { invoice, line, place }: LineOfInvoice,
  notes: NoteHistory[],
  onNotes: MatchTarget[],
  bill: PositionLine | null,
  context: MatchContext,
): Omit<PositionLine, "reversedNumbers"> {
  // A line that was found by its price stays found when that price is changed.
  const isCleared = (target: MatchTarget): boolean =>
    line.cleared.some((share) => share.noteId === target.note.id && share.line === target.line);
  const found =
    bill?.targets ?? targetsOf(line, onNotes, (billed, item) => context.isConfirmed(invoice, billed, item));
  const targets = found.length > 0 || line.quantity === "-1" ? found : onNotes.filter(isCleared);
  const quantity = new Big(line.quantity).minus(line.unbilled ?? 0).toFixed();
  const claim = claimOf({ ...line, quantity }, invoice.currency, targets);
  const orders = context.ordersOf(invoice, line, notes);
  return {
    ...{ invoice, line, place, notes, targets, bill },
    isCharge: bill?.isCharge ?? isCharge(line, { notes, targets }, orders),
    carriage: orderedCarriage(line, invoice.currency, orders),
    claim: line.isDifference ? { ...claim, quantity: new Big(0) } : claim,
    amount: line.unbilled ? amountOf(quantity, line.unitPrice) : new Big(line.amount),
    day: latest(invoice.ledgerDate, bill?.day ?? ""),
  };
}

/** `unreversed` has the posted notes by identity, and `everPosted` the identities of reversed notes too. */
export function toPositionLines(
  lines: LineOfInvoice[],
  unreversed: Map<string, NoteHistory>,
  everPosted = new Set<string>(),
  context = NO_CONTEXT,
): PositionLine[] {
  const onNote = new Map<NoteHistory, MatchTarget[]>();
  const bills = new Map<string, PositionLine>();
  const billsFirst = lines.toSorted((a, b) => Number(isCredit(a.line)) - Number(isCredit(b.line)));
  return billsFirst.map((each) => {
    const { invoice, line } = each;
    const named = line.against && bills.get(lineKey(line.against));
    // The invoice may have been withdrawn and entered anew with other lines.
    const bill = named && lineWordingKey(named.line) === lineWordingKey(line) ? named : null;
    const identities = quotedIdentities(invoice, line);
    const posted = identities.flatMap((identity) => unreversed.get(identity) ?? []);
    const notes = bill?.notes ?? (posted.length === identities.length ? posted : []);
    for (const note of notes) if (!onNote.has(note)) onNote.set(note, targetsOn(note));
    const onNotes = notes.flatMap((note) => onNote.get(note)!);
    const reversedNumbers = quotedNumbers(line).filter(
      (_, at) => everPosted.has(identities[at]!) && !unreversed.has(identities[at]!),
    );
    const result = { ...toPositionLine(each, notes, onNotes, bill, context), reversedNumbers };
    if (!isCredit(line)) bills.set(lineKey(referenceTo(each)), result);
    return result;
  });
}

/** Lines with a key in common are in one position. */
function keysOf(each: PositionLine): string[] {
  const { invoice, line, targets, bill } = each;
  if (bill) return keysOf(bill);
  if (targets.length > 0) return targets.map((target) => `${invoice.currency} ${targetKey(target)}`);
  const identities = quotedIdentities(invoice, line);
  // With no note to go by, one month's carriage is no answer to another's that a person has dealt with.
  if (line.isDifference || line.awaitsNotes || isDiscount(line) || (identities.length === 0 && line.decision))
    return [lineKey(referenceTo(each))];
  const source = identities.join() || referenceKey(line.orderNumber ?? "");
  return [[invoice.currency, invoice.supplierId, source, lineWordingKey(line)].join(" ")];
}

/** A credit of an amount alone, which names its note and no item on it. */
export const isLumpSum = ({ line, notes, targets, bill }: PositionLine): boolean =>
  line.quantity === "-1" && !line.isDeduction && notes.length > 0 && targets.length === 0 && !bill;

/** The lines of each item. A lump sum, and a difference in a ticked total, is still in a group of its own. */
export function groupByItem(lines: PositionLine[]): PositionLine[][] {
  const groups = new Map<string, { keys: string[]; lines: PositionLine[] }>();
  // In the order of their keys, so that a tie does not go by which invoice was read first.
  for (const each of lines.toSorted((a, b) => (lineKey(referenceTo(a)) < lineKey(referenceTo(b)) ? -1 : 1))) {
    const keys = keysOf(each);
    const [group = { keys: [], lines: [] }, ...others] = new Set(
      keys.flatMap((key) => groups.get(key) ?? []),
    );
    for (const key of [...keys, ...others.flatMap((other) => other.keys)])
      if (groups.get(key) !== group) {
        groups.set(key, group);
        group.keys.push(key);
      }
    group.lines.push(...others.flatMap((other) => other.lines), each);
  }
  return [...new Set(groups.values())].map((group) => group.lines);
}

/** A position's live lines by ledger date, so that the earlier of two bills has the better claim. */
export const inLedgerOrder = (position: PositionLine[]): PositionLine[] =>
  position
    .filter(({ invoice }) => !invoice.withdrawn)
    .sort(
      (a, b) =>
        a.day.localeCompare(b.day) ||
        Number(isCredit(a.line)) - Number(isCredit(b.line)) ||
        a.invoice.date.localeCompare(b.invoice.date) ||
        a.invoice.number.localeCompare(b.invoice.number) ||
        a.place - b.place,
    );
