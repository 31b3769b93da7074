/** Ticks a statement against the ledger's invoices, with VAT. Nothing of the result is stored. */
import Big from "big.js";
import { subMonths } from "date-fns/subMonths";
import { parseISO } from "date-fns/parseISO";
import type { InvoiceType } from "../invoices/invoice-terms";
import { groupBy, money, sumBy } from "../model/amounts";
import { dayOf, daysAfter } from "../model/days";
import { referenceKey, serialOf, seriesOf } from "../model/identity";
import type { Day, Decimal } from "../model/types";
import type { Statement, StatementEntry } from "./statement";

/** An invoice or a credit note that is entered and not withdrawn. A credit note's amounts are positive. */
export interface LedgerDocument {
  id: string;
  type: InvoiceType;
  number: string;
  date: Day;
  currency: string;
  net: Decimal;
  /** Null where it was entered without VAT. */
  gross: Decimal | null;
  isHeld: boolean;
}

export type Tick =
  | { match: "missing" }
  | { match: "agreed" | "no_vat" | "other_currency"; ours: LedgerDocument }
  /** `difference` is the statement's amount less ours. `isRepeat` marks a second entry for one document. */
  | { match: "differs"; ours: LedgerDocument; difference: Decimal; isRepeat: boolean };

export interface TickedEntry extends StatementEntry {
  /** Null for a payment or an adjustment, which goodsin does not record. */
  tick: Tick | null;
}

export interface Ticking {
  entries: TickedEntry[];
  /** Ours that the statement should show, and does not. */
  missingThere: LedgerDocument[];
}

export const isBilling = <Entry extends StatementEntry>(
  entry: Entry,
): entry is Entry & { type: InvoiceType } => entry.type === "invoice" || entry.type === "credit_note";

/** Returns a function that finds the document which an entry names. A statement may print SI-004410 as 4410. */
export function documentFinder<Document extends { type: InvoiceType; number: string }>(
  documents: Document[],
): (entry: StatementEntry) => Document | undefined {
  const bySerial = groupBy(documents, ({ type, number }) => `${type} ${serialOf(number)}`);
  const find = (type: string, number: string): Document | undefined => {
    const alike = bySerial.get(`${type} ${serialOf(number)}`) ?? [];
    const same = alike.find((each) => referenceKey(each.number) === referenceKey(number));
    // Two series may each have this serial number, and "INV SI-4410" has a code in front of its series.
    const [only, another] = alike.filter((each) => {
      const [theirs, ours] = [seriesOf(number), seriesOf(each.number)];
      return theirs.endsWith(ours) || ours.endsWith(theirs);
    });
    return same ?? (another || !serialOf(number) ? undefined : only);
  };
  return ({ type, number, secondNumber }) =>
    [number, secondNumber].flatMap((each) => (each && find(type, each)) || [])[0];
}

/** Ticks all the entries that name one document: several are its instalments, or else it is listed twice. */
function tickTogether(entries: StatementEntry[], ours: LedgerDocument, currency: string): Tick[] {
  const { gross } = ours;
  if (ours.currency !== currency) return entries.map(() => ({ match: "other_currency", ours }));
  if (gross === null) return entries.map(() => ({ match: "no_vat", ours }));
  const isWhole = sumBy(entries, ({ amount }) => amount).eq(gross);
  return entries.map(({ amount }, at) => {
    const difference = new Big(amount).minus(at ? 0 : gross);
    return isWhole || difference.eq(0)
      ? { match: "agreed", ours }
      : { match: "differs", ours, difference: money(difference), isRepeat: at > 0 };
  });
}

const monthUpTo = (day: Day): Day => dayOf(subMonths(parseISO(daysAfter(day, 1)), 1));

/** The first day that a statement covers: the one that it gives, or else its oldest entry's, or a month back. */
export function periodStart({ from, date, entries }: Pick<Statement, "from" | "date" | "entries">): Day {
  return from ?? [monthUpTo(date), ...entries.flatMap((entry) => entry.date ?? [])].sort()[0]!;
}

/**
 * An open-item statement leaves out what is settled, and goodsin knows of no payments. So a document counts as
 * settled unless it is held or of the statement's last month, or where a credit note has been used up.
 */
function withoutSettled(unlisted: LedgerDocument[], { date, entries }: Statement): LedgerDocument[] {
  const amountOf = ({ gross, net }: LedgerDocument): Decimal => money(gross ?? net);
  const partsSettled = entries.flatMap(({ type, amount, outstanding }) =>
    type === "invoice" && outstanding !== null ? money(new Big(amount).minus(outstanding)) : [],
  );
  const left = new Set(unlisted);
  for (const credit of unlisted.filter(({ type }) => type === "credit_note")) {
    const part = partsSettled.indexOf(amountOf(credit));
    const cancelled = [...left].find(
      (each) => each.type === "invoice" && amountOf(each) === amountOf(credit),
    );
    if (part >= 0) partsSettled.splice(part, 1);
    else if (cancelled) left.delete(cancelled);
    else continue;
    left.delete(credit);
  }
  return [...left].filter((each) => each.isHeld || each.date >= monthUpTo(date));
}

export function tickStatement(statement: Statement, documents: LedgerDocument[]): Ticking {
  const find = documentFinder(documents);
  const named = statement.entries.flatMap((entry) => {
    const ours = isBilling(entry) && find(entry);
    return ours ? { entry, ours } : [];
  });
  const byDocument = groupBy(named, ({ ours }) => ours.id);
  const ticks = new Map<StatementEntry, Tick>();
  for (const group of byDocument.values()) {
    const entries = group.map(({ entry }) => entry);
    tickTogether(entries, group[0].ours, statement.currency).forEach((tick, at) =>
      ticks.set(entries[at]!, tick),
    );
  }

  const start = periodStart(statement);
  const unlisted = documents
    .filter(({ id, currency }) => !byDocument.has(id) && currency === statement.currency)
    .filter(({ date }) => date >= start && date <= statement.date)
    .sort((a, b) => a.date.localeCompare(b.date) || a.number.localeCompare(b.number));
  return {
    entries: statement.entries.map((entry) => ({
      ...entry,
      tick: isBilling(entry) ? (ticks.get(entry) ?? { match: "missing" }) : null,
    })),
    missingThere: statement.broughtForward === null ? withoutSettled(unlisted, statement) : unlisted,
  };
}
