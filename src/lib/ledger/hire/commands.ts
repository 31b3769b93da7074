/** A clerk's changes to the register. Each appends to the history of the hire's note. */
import Big from "big.js";
import { z } from "zod";
import { expectAsSeen, seenSchema } from "@/lib/edits";
import { GoodsinError, notFound } from "@/lib/errors";
import { recordTrigger, type Actor, type Store } from "@/lib/store";
import { matchAndSave } from "../invoices/holds";
import { describeEdit } from "../master-data/edit";
import { sumBy } from "../model/amounts";
import { confirmDates, orderDateOf } from "../model/date-rule";
import { ledgerDay, today } from "../model/days";
import { noteIdentity } from "../model/identity";
import * as field from "../model/inputs";
import { invalid, orNone, parseInput } from "../model/inputs";
import { currentParty } from "../model/merged";
import type { Day, Hire, OrderDetails } from "../model/types";
import { getOrder } from "../orders/edit-order";
import { addToBalances } from "../orders/load-orders";
import { awaitsPrice, identityOf, startHistory, type NoteHistory } from "../receipts/note-history";
import { isUnreversed, noteId, notesWithIdentity } from "../receipts/posted";
import { changeLedger } from "../storage/change";
import { SUPPLIERS } from "../storage/tables";
import { UnitOfWork } from "../storage/unit-of-work";
import { STANDARD_TERMS } from "./calendar";
import { HIRE_UNITS, itemsOut, startHire } from "./hire";
import { hiresOfOrder } from "./load-hires";
import { hiresOn, hireUnitOf, hireVersionOf, shareOffHire, statedHireUnit } from "./register";
import { addReturns, putHire } from "./update-hires";

const MAX_MINIMUM_DAYS = 366;

const per = orNone(z.enum(["week", "day", "month", "hour"]));
const audited = { reason: field.reason, confirmed: field.confirmed };
const hireLine = z.object({ noteId: field.id, line: z.number().int().positive() });
/** `version` is the row's, as the person saw it. */
const seenLine = hireLine.extend({ version: z.number().int(), ...audited });

export const onHireSchema = z.object({
  orderId: field.id,
  orderLine: z.number().int(),
  /** The on-hire note's number, or any reference. No two of a supplier's notes have the same. */
  number: field.reference,
  code: orNone(field.text),
  from: field.day,
  items: field.positive,
  /** Needed where the order line does not say it. */
  per,
  ...audited,
});

export const offHireSchema = seenLine.extend({ day: field.day, items: field.positive });

export const hireCorrectionSchema = seenLine.extend({
  from: field.day,
  /** Nothing undoes the hire. */
  items: field.decimal,
  per,
  /** Each of the hire's off-hires, in their order. No items undoes one. */
  returns: z.array(z.object({ day: field.day, items: field.decimal })).max(1000),
});

export const filedHireSchema = offHireSchema.extend({ as: z.enum(["on_hire", "off_hire"]), per });

export const hireTermsSchema = z.object({
  supplierId: field.id,
  seen: seenSchema,
  weekdays: z.array(z.number().int().min(0).max(6)).min(1, "Choose at least one day.").max(7),
  holidays: z.array(field.day).max(1000).default([]),
  minimumDays: z.number().int().min(0).max(MAX_MINIMUM_DAYS).default(0),
});

interface HireChange {
  work: UnitOfWork;
  note: NoteHistory;
  order: OrderDetails;
}

/** What was done, and the earliest day whose cost it may change. */
interface Done {
  summary: string;
  date: Day;
}

async function finish(
  { work, note, order }: HireChange,
  { summary, date }: Done,
  reason: string,
): Promise<void> {
  const { change } = work;
  // A hire note that is posting has checked the register as it was.
  addToBalances(change.tx, order, []);
  await matchAndSave(work, [note.supplierId]);
  recordTrigger(change.tx, "postings", { identity: identityOf(note), order: order.id });
  const overriddenOn = ledgerDay(date, change.masterData.closedThrough);
  change.record({ kind: "hire", subject: identityOf(note), summary, reason, overriddenOn });
}

function changeLine(
  store: Store,
  actor: Actor,
  { noteId: id, line, version, reason }: z.output<typeof seenLine>,
  act: (context: HireChange) => Promise<Done> | Done,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const work = new UnitOfWork(change);
    const note = await work.notes.get(id);
    if (hireVersionOf(note) !== version || !isUnreversed(note))
      throw new GoodsinError("note_changed", "This hire has changed since you opened it. Look at it again.", {
        status: 409,
      });
    if (note.lines[line - 1]?.kind !== "hire" || !note.orderId) throw notFound("hire");
    const context = { work, note, order: await getOrder(store, note.orderId) };
    const { summary, date } = await act(context);
    const item = `“${note.lines[line - 1]!.description}” of note ${note.number}`;
    await finish(context, { summary: `${item}: ${summary}`, date }, reason);
  });
}

function hireAt(note: NoteHistory, line: number): Hire {
  const found = hiresOn(note).find((each) => each.line === line);
  if (!found) throw notFound("hire");
  return found.hire;
}

async function newHire(
  { work, order }: Omit<HireChange, "note">,
  orderLine: number | null,
  given: Pick<z.output<typeof onHireSchema>, "from" | "items" | "per" | "confirmed">,
): Promise<Hire> {
  const { store, masterData } = work.change;
  const agreed = order.lines.find(({ line }) => line === orderLine);
  if (!agreed) throw invalid("orderLine", `${order.number} has no line ${orderLine}.`);
  const unit = hireUnitOf(agreed, await hiresOfOrder(store, order.id)) ?? given.per;
  if (!unit) throw invalid("per", "Say whether the order's price is for a week, a day, a month or an hour.");
  confirmDates([given.from], orderDateOf(order), given.confirmed);
  const supplier = currentParty(masterData.suppliers, order.supplierId);
  return startHire(
    { per: unit, from: given.from, items: given.items },
    agreed,
    supplier,
    masterData.closedThrough,
  );
}

/** Puts something on hire with no paper. Returns the id of the note that stands for it. */
export function putOnHire(store: Store, actor: Actor, input: z.input<typeof onHireSchema>): Promise<string> {
  const { orderId, orderLine, number, code, reason, ...given } = parseInput(onHireSchema, input);
  return changeLedger(store, actor, async (change) => {
    const work = new UnitOfWork(change);
    const order = await getOrder(store, orderId);
    const { supplierId, siteId, currency } = order;
    const identity = noteIdentity(supplierId, number);
    const earlier = await notesWithIdentity(store, identity);
    if (earlier.some(isUnreversed))
      throw invalid("number", `This supplier's note ${number} is posted already.`);
    // The paper may be posting under the same number.
    change.excludePostings();

    const hire = await newHire({ work, order }, orderLine, given);
    const { description } = order.lines.find(({ line }) => line === orderLine)!;
    const nothing = { unit: null, receivedQuantity: "0", rejectedQuantity: "0", unitPrice: null };
    const line = {
      ...nothing,
      kind: "hire",
      code,
      description,
      printedQuantity: hire.items,
      orderLine,
      hire,
    } as const;
    const date = hire.from;
    const note = startHistory(
      { id: noteId(identity, earlier.filter(({ postedUnder }) => !postedUnder).length), candidateId: null },
      { supplierId, number, date, orderId, siteId, currency, lines: [line] },
      order,
      work.heading({ kind: "hire", date, reason }, ledgerDay(date, change.masterData.closedThrough)),
    );
    work.notes.add(note);
    const summary = `Put ${hire.items} “${description}” on hire from ${date}, as ${number}`;
    await finish({ work, note, order }, { summary, date }, reason);
    return note.id;
  });
}

/** Off-hires all or some of a hire's items with no paper. The day is the last that is charged. */
export async function offHire(
  store: Store,
  actor: Actor,
  input: z.input<typeof offHireSchema>,
): Promise<void> {
  const { day, items, ...seen } = parseInput(offHireSchema, input);
  await changeLine(store, actor, seen, async ({ work, note, order }) => {
    const hire = hireAt(note, seen.line);
    if (day < hire.from) throw invalid("day", `It only went on hire on ${hire.from}.`);
    if (itemsOut(hire).lt(items)) throw invalid("items", `Only ${itemsOut(hire).toFixed()} is on hire.`);
    confirmDates([day], orderDateOf(order), seen.confirmed);
    await addReturns(work, [{ noteId: note.id, line: seen.line, items }], day, null, seen.reason);
    return { summary: `off-hired ${items} on ${day}`, date: day };
  });
}

const factsOf = ({ from, items, per: unit, returns }: Hire): object => ({
  firstDay: from,
  items,
  rateForA: unit,
  offHires: returns.map(({ day, items: some }) => `${some} on ${day}`),
});

/** Corrects a hire's dates and quantities, or undoes it or one of its off-hires. */
export async function correctHire(
  store: Store,
  actor: Actor,
  input: z.input<typeof hireCorrectionSchema>,
): Promise<void> {
  const { from, items, per: unit, returns: given, ...seen } = parseInput(hireCorrectionSchema, input);
  await changeLine(store, actor, seen, ({ work, note, order }) => {
    const before = hireAt(note, seen.line);
    if (given.length !== before.returns.length) throw invalid("returns", "Give each of its off-hires.");
    const agreed = order.lines.find(({ line }) => line === note.lines[seen.line - 1]!.orderLine);
    const stated = agreed && statedHireUnit(agreed);
    if (stated && unit && unit !== stated)
      throw invalid("per", `The order's price is for ${HIRE_UNITS[stated]}.`);
    const returns = before.returns
      .map((each, at) => ({ ...each, ...given[at]! }))
      .filter((each) => each.items !== "0");
    const hire = { ...before, from, items, per: unit ?? before.per, returns };
    if (returns.some(({ day }) => day < from))
      throw invalid("from", "An off-hire cannot come before the first day.");
    if (itemsOut(hire).lt(0)) throw invalid("items", "More would be off-hired than went on hire.");
    const edit = describeEdit(factsOf(before), factsOf(hire));
    if (!edit) throw invalid("from", "This would change nothing.");

    const daysOf = (each: Hire): Day[] => [each.from, ...each.returns.map(({ day }) => day)];
    const newDays = daysOf(hire).filter((day) => !daysOf(before).includes(day));
    confirmDates(newDays, orderDateOf(order), seen.confirmed);
    // Its cost is entered on each day that it names.
    const [date] = [from, before.from].sort() as [Day];
    for (const day of new Set([date, ...newDays]))
      putHire(work, note, seen.line, hire, { date: day, reason: `Changed ${edit}. ${seen.reason}` });
    return { summary: `changed ${edit}`, date };
  });
}

/** Brings a line that was filed at no value into the register, as the start of a hire or as an off-hire. */
export async function registerFiledHire(
  store: Store,
  actor: Actor,
  input: z.input<typeof filedHireSchema>,
): Promise<void> {
  const { as, day, items, per: unit, ...seen } = parseInput(filedHireSchema, input);
  await changeLine(store, actor, seen, async ({ work, note, order }) => {
    const { line, reason, confirmed } = seen;
    const { orderLine, code, hire } = note.lines[line - 1]!;
    if (hire || !awaitsPrice(note, line))
      throw invalid("line", "This line is in the register, or billed, already.");
    if (as === "on_hire") {
      const started = await newHire({ work, order }, orderLine, { from: day, items, per: unit, confirmed });
      putHire(work, note, line, started, { date: day, reason: `${items} on hire from ${day}. ${reason}` });
      return { summary: `put ${items} on hire from ${day}`, date: day };
    }
    confirmDates([day], orderDateOf(order), confirmed);
    const shares = shareOffHire(await hiresOfOrder(store, order.id), { orderLine, code, day, items });
    const out = sumBy(shares, (share) => share.items);
    if (out.lt(items))
      throw invalid("items", `${out.toFixed()} was on hire on ${day}. Put it on hire first.`);
    await addReturns(work, shares, day, { noteId: note.id, number: note.number }, reason);
    work.addMovement(note, { kind: "hire", date: day, reason }, line, new Big(0), { offHire: shares });
    return { summary: `off-hired ${items} on ${day}`, date: day };
  });
}

/** The terms hold for every hire of the supplier's that is not yet over and billed in full. */
export function saveHireTerms(
  store: Store,
  actor: Actor,
  input: z.input<typeof hireTermsSchema>,
): Promise<void> {
  const { supplierId, seen, weekdays, holidays, minimumDays } = parseInput(hireTermsSchema, input);
  return changeLedger(store, actor, (change) => {
    const supplier = change.masterData.suppliers.find(({ id }) => id === supplierId);
    if (!supplier) throw notFound("supplier");
    const before = supplier.hireTerms ?? STANDARD_TERMS;
    const hireTerms = {
      weekdays: [...new Set(weekdays)].sort(),
      holidays: [...new Set(holidays)].sort(),
      minimumDays,
    };
    const edit = describeEdit(before, hireTerms);
    if (!edit) return;
    expectAsSeen(`The hire terms of ${supplier.name}`, before, seen);
    change.put(SUPPLIERS, { ...supplier, hireTerms });
    change.raiseMasterDataVersion();
    const summary = `Changed the hire terms of ${supplier.name}: ${edit}`;
    const overriddenOn = ledgerDay(today(), change.masterData.closedThrough);
    change.record({ kind: "supplier", subject: supplierId, summary, overriddenOn });
  });
}
