/**
 * Finds the goods of a line that is paid or in the accounts, though the match gave it none: a passed charge whose
 * note came later, or a line whose note lacks its item. Left in the accrual, those goods would count a second time.
 */
import Big from "big.js";
import { where, type Store } from "@/lib/store";
import type { FullMasterData } from "../master-data/load";
import { isZero, sumBy, upTo } from "../model/amounts";
import { daysAfter } from "../model/days";
import { equivalentIds } from "../model/merged";
import type { Day } from "../model/types";
import { quotedOrders } from "../orders/quoted-orders";
import { awaitsPrice, balancesOf, identityOf, type NoteHistory } from "../receipts/note-history";
import { isUnreversed } from "../receipts/posted";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import type { UnitOfWork } from "../storage/unit-of-work";
import { namesCharge } from "./billed-wording";
import { mayHaveGoodsElsewhere } from "./charge-or-goods";
import { unclearLine } from "./clear-lines";
import { hasQuantity, isLikeSubstitute, isPlainly, targetsOf } from "./find-targets";
import { netOf, quotedIdentities } from "./invoice";
import { INVOICE_HEADINGS } from "./invoice-table";
import { isWordedLike } from "./like-deliveries";
import {
  clearedBy,
  inLedgerOrder,
  lineKey,
  referenceTo,
  type LineOfInvoice,
  type PositionLine,
} from "./positions";
import { quotedJob } from "./quoted-job";
import {
  allocate,
  claimOf,
  quantityOf,
  receivedOf,
  targetKey,
  targetsOn,
  type Allocation,
  type MatchTarget,
} from "./three-way-match";

/** How long before its invoice a delivery may be dated and, where it has just the line's quantity, how long after. */
const DAYS_BEFORE_INVOICE = 120;
const DAYS_AFTER_INVOICE = 7;

/** The ids of the jobs that a line was coded to, or that it names by itself, its order or its notes. */
function jobsOf(
  masterData: FullMasterData,
  { invoice, line }: LineOfInvoice,
  notes: NoteHistory[],
): string[] {
  const named = [line.coding, ...notes, ...quotedOrders(masterData, invoice, line)];
  return [quotedJob(masterData, line), ...named.map((each) => each?.siteId)].flatMap((id) =>
    id ? equivalentIds(masterData.sites, id) : [],
  );
}

/** The lines of `others` that have a line's goods, oldest first. `own` are the notes that it has already. */
function sameGoods(
  masterData: FullMasterData,
  { invoice, line, place }: LineOfInvoice,
  own: NoteHistory[],
  others: NoteHistory[],
): MatchTarget[] {
  const jobs = jobsOf(masterData, { invoice, line, place }, own);
  const [from, to] = [-DAYS_BEFORE_INVOICE, DAYS_AFTER_INVOICE].map((days) => daysAfter(invoice.date, days));
  const isLikely = (target: MatchTarget): boolean => {
    const isOnItsJob = jobs.includes(target.terms.siteId ?? "");
    if (hasQuantity(line, target)) return isOnItsJob || jobs.length === 0;
    return isOnItsJob && target.note.date <= invoice.date && !namesCharge(line);
  };
  return others
    .filter(
      (note) =>
        note.supplierId === invoice.supplierId &&
        note.date >= from! &&
        note.date <= to! &&
        !line.notDeliveries?.includes(note.number) &&
        isUnreversed(note) &&
        note.lines.some((terms) => isWordedLike(line, terms)),
    )
    .sort((a, b) => a.date.localeCompare(b.date) || a.number.localeCompare(b.number))
    .flatMap((note) => targetsOf({ ...line, assigned: null, deliveries: undefined }, targetsOn(note)))
    .filter((target) => isWordedLike(line, target.terms) && isPlainly(line, target) && isLikely(target));
}

/** The unbilled notes that may have these lines' goods. The notes that the lines quote must be loaded. */
export async function loadOtherGoods(work: UnitOfWork, lines: LineOfInvoice[]): Promise<string[]> {
  const { store, masterData } = work.change;
  const unreversed = work.loadedUnreversed();
  const seeking = lines.flatMap((each) => {
    const { invoice, line } = each;
    const own = quotedIdentities(invoice, line).map((identity) => unreversed.get(identity));
    return mayHaveGoodsElsewhere(invoice, line) && own.every((note) => !!note) ? [{ each, own }] : [];
  });
  if (seeking.length === 0) return [];
  const dates = seeking.map(({ each }) => each.invoice.date).sort();
  const [from, to] = [
    daysAfter(dates[0]!, -DAYS_BEFORE_INVOICE),
    daysAfter(dates.at(-1)!, DAYS_AFTER_INVOICE),
  ];
  const unbilled = await store.allAmong(
    NOTE_HISTORIES,
    "supplierId",
    seeking.map(({ each }) => each.invoice.supplierId),
    where`settledOn = "" && date >= ${from} && date <= ${to}`,
  );
  return seeking
    .flatMap(({ each, own }) => sameGoods(masterData, each, own, bodiesOf(unbilled)))
    .map(({ note }) => identityOf(note));
}

/** The invoices whose goods may be on a note that is dated after a day. */
export async function invoicesLackingGoodsSince(store: Store, day: Day | null): Promise<string[]> {
  const from = day ? daysAfter(day, -DAYS_AFTER_INVOICE) : "";
  return (await store.all(INVOICE_HEADINGS, where`lacksGoods = true && date >= ${from}`)).map(({ id }) => id);
}

/** The invoices whose goods may be on the notes with these identities. One query where there are none. */
export async function invoicesLackingGoodsOn(store: Store, identities: string[]): Promise<string[]> {
  const supplierIds = identities.map((identity) => identity.split(":")[0]!);
  const headings = await store.allAmong(
    INVOICE_HEADINGS,
    "supplierId",
    supplierIds,
    where`lacksGoods = true`,
  );
  if (headings.length === 0) return [];
  const posted = bodiesOf(await store.allAmong(NOTE_HISTORIES, "identity", identities));
  const periods = posted.map(({ supplierId, date }) => ({
    supplierId,
    from: daysAfter(date, -DAYS_AFTER_INVOICE),
    to: daysAfter(date, DAYS_BEFORE_INVOICE),
  }));
  return headings
    .filter(({ supplierId, date }) =>
      periods.some((each) => each.supplierId === supplierId && date >= each.from && date <= each.to),
    )
    .map(({ id }) => id);
}

type RoomOf = (target: MatchTarget) => Big;

/** How much of a note's line no other invoice line has cleared, booked, asked for or `taken`. */
function roomFinder(each: PositionLine, all: PositionLine[], taken = new Map<string, Big>()): RoomOf {
  return (target) => {
    const { note, line: at, terms, open } = target;
    if (terms.hire || terms.kind === "hire") return new Big(0);
    if (terms.kind === "unmatched")
      return new Big(awaitsPrice(note, at) && !taken.has(targetKey(target)) ? terms.printedQuantity : 0);
    if (note.currency !== each.invoice.currency) return new Big(0);
    const asked = all
      .filter(({ line, notes }) => line.status === "held" && !line.bookings[0] && notes.includes(note))
      .flatMap(({ claim, targets }) => allocate(claim, targets, receivedOf))
      .filter((other) => targetKey(other.target) === targetKey(target));
    const own = each.line.bookings.filter((share) => share.noteId === note.id && share.line === at);
    const booked = balancesOf(note)
      .get(at)!
      .booked.minus(sumBy(own, ({ quantity }) => quantity));
    const left = open
      .minus(booked)
      .minus(quantityOf(asked))
      .minus(taken.get(targetKey(target)) ?? 0);
    return left.gt(0) ? left : new Big(0);
  };
}

const lacksGoods = ({ invoice, line, notes, targets }: PositionLine): boolean =>
  mayHaveGoodsElsewhere(invoice, line) &&
  notes.length === quotedIdentities(invoice, line).length &&
  (targets.length === 0 || !!line.deliveries);

/** A substitute on the line's own note, or else one delivery of just its quantity, or else the oldest, if `inParts`. */
function goodsOf(work: UnitOfWork, each: PositionLine, roomOf: RoomOf, inParts: boolean): Allocation[] {
  const { invoice, line, notes } = each;
  const claimOn = (target: MatchTarget): Big => claimOf(line, invoice.currency, [target]).quantity;
  const whole = (targets: MatchTarget[]): Allocation[] => {
    const target = targets.find((one) => roomOf(one).eq(claimOn(one)));
    return target ? [{ target, quantity: claimOn(target) }] : [];
  };
  const substitute = whole(notes.flatMap(targetsOn).filter((one) => isLikeSubstitute(line, one)));
  if (substitute[0] && !line.deliveries) return substitute;

  const same = sameGoods(work.change.masterData, each, notes, work.notes.all());
  const exact = line.deliveries ? [] : whole(same);
  if (exact[0] || !inParts || !same[0]) return exact;
  const claim = claimOf(line, invoice.currency, [same[0]]);
  const left = claim.quantity.minus(quantityOf(clearedBy(each)));
  const own = new Set(each.targets.map(targetKey));
  return left.lte(0)
    ? []
    : allocate(
        { ...claim, quantity: left },
        same.filter((one) => !own.has(targetKey(one)) && !isZero(one.open)),
        roomOf,
      );
}

/** Sets `deliveries` on the passed lines whose goods have come, and returns whether there were any. */
export function takeGoods(work: UnitOfWork, all: PositionLine[]): boolean {
  // Once it has goods and has been credited, the credit stands for the rest.
  const isDone = ({ line, targets }: PositionLine): boolean =>
    !!line.deliveries && (!!line.setOffs[0] || targets.some(({ terms }) => terms.kind === "unmatched"));
  const passed = all.filter(
    (each) => each.line.status === "accepted" && lacksGoods(each) && netOf(each.line).gt(0) && !isDone(each),
  );
  const taken = new Map<string, Big>();
  const finds = inLedgerOrder(passed).flatMap((each) => {
    const roomOf = roomFinder(each, all, taken);
    const found = goodsOf(work, each, roomOf, !!each.line.coding);
    for (const { target, quantity } of found)
      taken.set(targetKey(target), quantity.plus(taken.get(targetKey(target)) ?? 0));
    return found.length > 0 ? [{ each, found }] : [];
  });
  for (const { each, found } of finds) {
    const { invoice, line } = each;
    unclearLine(work, invoice, line);
    line.noteIds = [];
    line.deliveries = [
      ...(line.deliveries ?? []),
      ...found.map(({ target }) => ({ number: target.note.number, line: target.line })),
    ];
    const credits = new Set(line.setOffs.map(lineKey));
    for (const credit of all.filter((other) => credits.has(lineKey(referenceTo(other)))))
      credit.line.against ??= referenceTo(each);
  }
  return finds.length > 0;
}

/** As much of these goods as an amount buys, in their order. */
export function allocateAmount(amount: Big, targets: MatchTarget[], roomOf: RoomOf): Allocation[] {
  let left = amount;
  return targets.flatMap((target) => {
    const price = target.terms.unitPrice ?? target.terms.estimate ?? "0";
    const quantity = isZero(price)
      ? new Big(0)
      : upTo(roomOf(target), left.div(price).round(6, Big.roundDown));
    left = left.minus(quantity.times(price));
    return isZero(quantity) ? [] : [{ target, quantity }];
  });
}

/**
 * What a disputed line stands for in the accounts, where it has no goods of its own. Failing all else, that is
 * whatever nobody has billed of its notes, up to its amount.
 */
export function goodsInDispute(work: UnitOfWork, each: PositionLine, all: PositionLine[]): Allocation[] {
  if (each.line.status === "accepted" || !lacksGoods(each)) return [];
  const roomOf = roomFinder(each, all);
  const found = goodsOf(work, each, roomOf, true).filter(({ target }) => !isZero(target.open));
  if (found.length > 0 || each.isCharge) return found;
  return allocateAmount(each.amount, each.notes.flatMap(targetsOn), roomOf);
}
