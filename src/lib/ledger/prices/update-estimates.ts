/** Keeps the estimates of goods that were posted with no price in step with the prices paid since. */
import { where, type Store } from "@/lib/store";
import { groupBy } from "../model/amounts";
import { today } from "../model/days";
import { currentParty } from "../model/merged";
import { lineAt, type NoteHistory } from "../receipts/note-history";
import { changeLedger, draftChange, type LedgerChange } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { estimateLine, postedUnpriced } from "./estimate-lines";
import { lastPriceFinder } from "./last-price";
import { loadPaidPrices } from "./load-paid-prices";

const UNBILLED_WITHOUT_ORDER = where`orderId = "" && settledOn = ""`;

const hasUnpriced = (note: NoteHistory): boolean => postedUnpriced(note).length > 0;

async function estimateAtLastPrices(work: UnitOfWork, notes: NoteHistory[]): Promise<void> {
  const { store, masterData } = work.change;
  const alike = groupBy(notes.filter(hasUnpriced), (note) => `${note.supplierId}/${note.currency}`);
  for (const own of alike.values()) {
    const [{ supplierId: id, currency }] = own;
    const prices = await loadPaidPrices(store, id, today(), work.invoices.all());
    const lastPriceOf = lastPriceFinder(
      prices.filter((price) => price.currency === currency),
      { id, name: currentParty(masterData.suppliers, id)?.name ?? "" },
      [],
    );
    for (const note of own)
      for (const line of postedUnpriced(note)) {
        const { code, description, unit, printedQuantity: quantity } = lineAt(note, line);
        estimateLine(work, note, line, () => lastPriceOf({ code, description, unit, quantity }));
      }
  }
}

/** For the notes that a change has read, and all the unbilled ones of a supplier whose invoices it has changed. */
export async function updateEstimates(work: UnitOfWork): Promise<void> {
  const supplierIds = new Set(work.invoices.changed().map(({ supplierId }) => supplierId));
  await work.notes.among("supplierId", supplierIds, UNBILLED_WITHOUT_ORDER);
  const hasNewPrices = ({ supplierId }: NoteHistory): boolean => supplierIds.has(supplierId);
  await estimateAtLastPrices(work, work.notes.all().filter(hasNewPrices));
  for (const note of work.notes.all().filter((each) => !hasNewPrices(each)))
    for (const line of postedUnpriced(note)) estimateLine(work, note, line);
}

async function estimateAfresh(change: LedgerChange, supplierIds?: string[]): Promise<boolean> {
  const work = new UnitOfWork(change);
  const notes = supplierIds
    ? work.notes.among("supplierId", supplierIds, UNBILLED_WITHOUT_ORDER)
    : work.notes.where(UNBILLED_WITHOUT_ORDER);
  await estimateAtLastPrices(work, await notes);
  if (!work.save()) return false;
  change.record({ kind: "estimate", summary: "Estimated unpriced goods at the last prices paid" });
  return true;
}

/** For a price that an order has given since, or an invoice while a note was posting. By default, for every supplier. */
export async function settleEstimates(store: Store, supplierIds?: string[]): Promise<void> {
  if (supplierIds?.length === 0) return;
  if (await estimateAfresh(await draftChange(store, null), supplierIds))
    await changeLedger(store, null, (change) => estimateAfresh(change, supplierIds));
}
