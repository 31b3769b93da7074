import { z } from "zod";
import { formatMonth } from "@/lib/format";
import { GoodsinError } from "@/lib/errors";
import { where, type Actor, type Store } from "@/lib/store";
import { money } from "../model/amounts";
import { changeLedger, ledgerBusy, type LedgerChange } from "../storage/change";
import { daysAfter, lastDayOf, monthOf, today, type Month } from "../model/days";
import { loadMasterData } from "../master-data/load";
import * as field from "../model/inputs";
import { invalid, parseInput, refuseOtherSigns } from "../model/inputs";
import { fixHireCosts, hasUnsettledHires, settleHires } from "../hire/settle-hires";
import { hasUnsettledHolds, settleHolds } from "../invoices/holds";
import type { Day } from "../model/types";
import { settleEstimates } from "../prices/update-estimates";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import { closingRevision, ledgerAt } from "../storage/history";
import { withDefaultCodes, monthFigures } from "./figures";
import { journalGaps, journalOf } from "./journal";
import { estimateSchema, loadMonth, MONTHS, type FindUnpostedNotes, type MonthView } from "./month";

const CLOSE_TRIES = 4;

export const closeSchema = z.object({
  month: field.month,
  estimates: z.array(estimateSchema).max(500).default([]),
});

/** The month after the last closed one. Before the first close, the last month that has ended. */
function monthToClose(closedThrough: Day | null): Month {
  if (closedThrough) return monthOf(daysAfter(closedThrough, 1));
  return monthOf(daysAfter(`${monthOf(daysAfter(today(), 1))}-01`, -1));
}

/** The month of the earliest note or opening receipt, from a day on. */
export async function firstMonthWithNotes(store: Store, from: Day = ""): Promise<Month | null> {
  const first = await store.first(NOTE_HISTORIES, { filter: where`date >= ${from}`, sort: "date" });
  return first && monthOf(first.body.date);
}

/** The month that is next to close. Before the first close, the first of the past year that has ended with a note in it. */
export async function dueMonth(store: Store, closedThrough: Day | null): Promise<Month> {
  const latestDue = monthToClose(closedThrough);
  const first = closedThrough ? null : await firstMonthWithNotes(store, daysAfter(today(), -365));
  return first && first < latestDue ? first : latestDue;
}

function whyNotClose(month: Month, closedThrough: Day | null): string | null {
  if (closedThrough && month <= monthOf(closedThrough)) return `${formatMonth(month)} is closed already.`;
  if (closedThrough && month !== monthToClose(closedThrough))
    return `Close ${formatMonth(monthToClose(closedThrough))} first.`;
  return today() < lastDayOf(month) ? `${formatMonth(month)} can be closed from its last day.` : null;
}

const noNotes: FindUnpostedNotes = async () => [];

/** A closed month as its close kept it, or an open one as it stands, with the waiting notes if they are asked for. */
export async function viewMonth(store: Store, month: Month, findWaiting = noNotes): Promise<MonthView> {
  const [{ rates, pack }, masterData] = await Promise.all([loadMonth(store, month), loadMasterData(store)]);
  const closedAt = closingRevision(masterData, month);
  const cannotClose = whyNotClose(month, masterData.closedThrough);
  const view = { month, rates, isFrozen: closedAt !== null, cannotClose };
  if (!pack) {
    // A month that the first close froze has no pack, and what waited then is not known.
    const ledger = closedAt ? ledgerAt(store, closedAt) : store;
    const figures = await monthFigures(
      ledger,
      await loadMasterData(ledger),
      month,
      closedAt ? noNotes : findWaiting,
    );
    return { ...view, ...figures, closed: null, estimates: [] };
  }
  const { closedBy, closedOn, ...figures } = pack;
  return { ...view, ...figures, closed: { by: closedBy, on: closedOn } };
}

/** Newest first. */
export async function closedMonths(
  store: Store,
): Promise<Pick<MonthView, "month" | "closed" | "movement">[]> {
  return bodiesOf(await store.all(MONTHS))
    .flatMap(({ month, pack }) =>
      pack ? [{ month, closed: { by: pack.closedBy, on: pack.closedOn }, movement: pack.movement }] : [],
    )
    .sort((a, b) => b.month.localeCompare(a.month));
}

/**
 * Stores the month's pack. Returns false, with nothing changed, where the pack would accrue a note whose
 * invoice line is still held for it.
 */
async function freeze(
  change: LedgerChange,
  actor: Actor,
  { month, estimates }: z.output<typeof closeSchema>,
  findWaiting: FindUnpostedNotes,
): Promise<boolean> {
  const { store, masterData } = change;
  const objection = whyNotClose(month, masterData.closedThrough);
  if (objection) throw new GoodsinError("cannot_close", objection, { status: 409 });
  const ids = new Set([null, ...[...masterData.sites, ...masterData.suppliers].map(({ id }) => id)]);
  if (estimates.some(({ siteId, supplierId }) => !ids.has(siteId) || !ids.has(supplierId)))
    throw invalid("estimates", "An estimate names a site or a supplier that is not on file.");
  if ((await hasUnsettledHolds(store)) || (await hasUnsettledHires(store))) return false;

  const [record, figures] = await Promise.all([
    loadMonth(store, month),
    monthFigures(store, masterData, month, findWaiting),
  ]);
  const estimated = estimates.map(({ description, amount, ...charge }) =>
    withDefaultCodes(masterData)({
      ...charge,
      amount: money(amount),
      department: null,
      estimate: description,
    }),
  );
  const charges = [...figures.charges, ...estimated];
  const closed = { ...figures, charges, month, rates: record.rates, isFrozen: true };
  const journal = journalGaps(closed, masterData).length === 0 ? journalOf(closed, masterData) : undefined;
  change.put(MONTHS, {
    ...record,
    pack: { ...figures, charges, estimates, journal, closedBy: actor.name, closedOn: today() },
  });
  await fixHireCosts(change, lastDayOf(month));
  // A note that posts first must be in the pack. One that posts after must fall in the next month.
  change.excludePostings();
  change.raiseMasterDataVersion(lastDayOf(month));
  change.record({ kind: "close", subject: record.id, summary: `Closed ${formatMonth(month)}` });
  return true;
}

/** Freezes the month, with all before it, and keeps its pack. It cannot be undone. */
export async function closeMonth(
  store: Store,
  actor: Actor,
  input: z.input<typeof closeSchema>,
  findWaiting: FindUnpostedNotes,
): Promise<void> {
  const closing = parseInput(closeSchema, input);
  for (const [at, { currency }] of closing.estimates.entries())
    refuseOtherSigns(input.estimates![at]!, currency, ["estimates", String(at)]);
  for (let attempt = 0; attempt < CLOSE_TRIES; attempt++) {
    await settleHires(store);
    await settleHolds(store, {});
    await settleEstimates(store);
    if (await changeLedger(store, actor, (change) => freeze(change, actor, closing, findWaiting))) return;
  }
  throw ledgerBusy();
}
