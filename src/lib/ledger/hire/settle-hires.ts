/** What a worker, a posting and a close do to the register. */
import type { Actor, Store, Transaction } from "@/lib/store";
import { matchAndSave } from "../invoices/holds";
import { matchInvoices } from "../invoices/match-invoices";
import type { Day, Receipt } from "../model/types";
import { changeLedger, changeLedgerWithin, draftChange, type LedgerChange } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { HAS_OPEN_HIRE } from "./load-hires";
import { addReturns, updateHires } from "./update-hires";

/**
 * Ends the hires that an off-hire note names, in the transaction that posts it. The posting names its order's
 * version, which every change to the order's hires raises, so the hires are still as its checks saw them.
 */
export async function addOffHires(
  store: Store,
  tx: Transaction,
  actor: Actor | null,
  noteId: string,
  { supplierId, number, date, lines }: Receipt,
): Promise<void> {
  const shares = lines.flatMap(({ offHire = [] }) => offHire);
  if (shares.length === 0) return;
  await changeLedgerWithin(store, tx, actor, async (change) => {
    const work = new UnitOfWork(change);
    await addReturns(work, shares, date, { noteId, number });
    await matchAndSave(work, [supplierId]);
    change.record({ kind: "hire", subject: noteId, summary: `Off-hired by note ${number} on ${date}` });
  });
}

async function withOpenHires(change: LedgerChange): Promise<UnitOfWork> {
  const work = new UnitOfWork(change);
  await work.notes.where(HAS_OPEN_HIRE);
  return work;
}

async function applyRatesAndTerms(change: LedgerChange): Promise<boolean> {
  const work = await withOpenHires(change);
  await updateHires(work);
  if (!work.save()) return false;
  await matchInvoices(work);
  work.save();
  change.record({ kind: "hire", summary: "Brought hires up to date with their rates and terms" });
  return true;
}

export const hasUnsettledHires = async (store: Store): Promise<boolean> =>
  applyRatesAndTerms(await draftChange(store, null));

/** After a change of rates or terms, matches the hires' invoices again. One query where there is no hire. */
export async function settleHires(store: Store): Promise<void> {
  if (await hasUnsettledHires(store)) await changeLedger(store, null, applyRatesAndTerms);
}

/** Stores every hire's cost up to a closed month's last day, so that nothing later can change it. */
export async function fixHireCosts(change: LedgerChange, last: Day): Promise<void> {
  const work = await withOpenHires(change);
  await updateHires(work, [last]);
  work.save();
}
