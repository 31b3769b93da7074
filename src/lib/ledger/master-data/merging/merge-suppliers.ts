/**
 * Makes two suppliers one. The merged supplier's orders, notes and invoices each get a revision under the kept one,
 * so every check for a repeat finds them. What was posted stays as it was, and so does every closed month.
 */
import type { z } from "zod";
import { where, type Actor, type Store } from "@/lib/store";
import { reopenLine } from "../../invoices/clear-lines";
import { matchAndSave } from "../../invoices/holds";
import { typeAndNumber } from "../../invoices/invoice-identity";
import { INVOICES } from "../../invoices/invoice-table";
import { referenceKey } from "../../model/identity";
import type { AgreedOrder, Merge, OrderHeading, SupplierDetails } from "../../model/types";
import { hasReceipts } from "../../orders/amendment-rules";
import { agreedPart, loadOrders } from "../../orders/load-orders";
import { invoiceIdsOn } from "../../receipts/note-history";
import { isUnreversed } from "../../receipts/posted";
import { changeLedger, type LedgerChange } from "../../storage/change";
import { ledgerAt } from "../../storage/history";
import { bodiesOf, NOTE_HISTORIES, ORDERS, SUPPLIERS } from "../../storage/tables";
import { UnitOfWork } from "../../storage/unit-of-work";
import { SupplierIndex } from "../parties";
import {
  cannotUndo,
  partiesToMerge,
  partiesToSeparate,
  putMerged,
  putSeparated,
  type mergeSchema,
  type undoMergeSchema,
} from "./merged-records";

const MAX_NOTES_NAMED = 10;

/** Of `numbered`, the numbers that `others` have too. */
function sharedNumbers<T extends { number: string }>(
  numbered: T[],
  others: T[],
  keyOf = ({ number }: T): string => referenceKey(number),
): string[] {
  const keys = new Set(others.map(keyOf));
  return numbered.filter((each) => keys.has(keyOf(each))).map(({ number }) => number);
}

/**
 * Where both suppliers have an order of one number, the one with deliveries keeps it, or else the kept supplier's.
 * The other is renumbered and closed. Returns the ids of those.
 */
async function moveOrders(
  change: LedgerChange,
  merged: SupplierDetails,
  kept: SupplierDetails,
): Promise<string[]> {
  const headingsOf = ({ id }: SupplierDetails): OrderHeading[] =>
    change.masterData.orders.filter(({ supplierId }) => supplierId === id);
  const keptIds = new Map(headingsOf(kept).map(({ id, number }) => [referenceKey(number), id]));
  const pairs = headingsOf(merged).map(({ id, number }) => ({
    id,
    twinId: keptIds.get(referenceKey(number)),
  }));
  const orders = await loadOrders(
    change.store,
    pairs.flatMap(({ id, twinId }) => [id, twinId ?? id]),
  );
  return pairs.flatMap(({ id, twinId }) => {
    const [order, twin] = [orders.get(id)!, orders.get(twinId ?? "")];
    change.put(ORDERS, { ...agreedPart(order), supplierId: kept.id });
    if (!twin) return [];
    const spare = agreedPart(hasReceipts(order) && !hasReceipts(twin) ? twin : order);
    const lines = spare.lines.map((line) => ({ ...line, closed: true }));
    change.put(ORDERS, { ...spare, supplierId: kept.id, number: `${spare.number} (${merged.name})`, lines });
    return spare.id;
  });
}

/** Returns the numbers that both suppliers had. */
export function mergeSuppliers(
  store: Store,
  actor: Actor,
  input: z.input<typeof mergeSchema>,
): Promise<Merge["clashes"]> {
  return changeLedger(store, actor, async (change) => {
    const [merged, kept] = partiesToMerge(change.masterData.suppliers, "supplier", input);
    const [ofMerged, ofKept] = [where`supplierId = ${merged.id}`, where`supplierId = ${kept.id}`];
    const work = new UnitOfWork(change);
    const [notes, invoices] = [await work.notes.where(ofMerged), await work.invoices.where(ofMerged)];
    const keptNotes = await store.allAmong(
      NOTE_HISTORIES,
      "numberKey",
      notes.map(({ number }) => referenceKey(number)),
      ofKept,
    );
    const keptInvoices = invoices.length > 0 ? await store.all(INVOICES, ofKept) : [];
    const isStanding = ({ withdrawn }: { withdrawn: object | null }): boolean => !withdrawn;
    const clashes = {
      noteNumbers: sharedNumbers(notes.filter(isUnreversed), bodiesOf(keptNotes).filter(isUnreversed)),
      invoiceNumbers: sharedNumbers(
        invoices.filter(isStanding),
        bodiesOf(keptInvoices).filter(isStanding),
        typeAndNumber,
      ),
      orderIds: await moveOrders(change, merged, kept),
    };

    for (const note of notes)
      Object.assign(note, { supplierId: kept.id, postedUnder: note.postedUnder ?? merged.id });
    for (const invoice of invoices) invoice.supplierId = kept.id;
    await matchAndSave(work, [kept.id]);
    putMerged(change, SUPPLIERS, [merged, kept], clashes);
    return clashes;
  });
}

/** Gives orders their supplier back, and a renumbered one its number and its open lines. */
async function restoreOrders(
  change: LedgerChange,
  earlier: AgreedOrder[],
  { intoId, clashes }: Merge,
): Promise<void> {
  const orders = await loadOrders(
    change.store,
    earlier.map(({ id }) => id),
  );
  for (const before of earlier) {
    const order = agreedPart(orders.get(before.id)!);
    if (order.supplierId !== intoId) continue;
    const wasClosed = new Map(before.lines.map(({ line, closed }) => [line, closed]));
    const renumbered = clashes.orderIds.includes(order.id) && {
      number: before.number,
      lines: order.lines.map((line) => ({ ...line, closed: wasClosed.get(line.line) ?? line.closed })),
    };
    change.put(ORDERS, { ...order, ...renumbered, supplierId: before.supplierId });
  }
}

/** Holds again each invoice line that bills a note of the other supplier. */
async function reopenCrossedLines(work: UnitOfWork, movedNoteIds: string[]): Promise<void> {
  const billing = (await work.notes.getAll(movedNoteIds)).flatMap(invoiceIdsOn);
  await work.invoices.getAll(billing);
  for (const invoice of work.invoices.all().filter(({ withdrawn }) => !withdrawn))
    for (const line of invoice.lines) {
      const notes = await work.notes.getAll(line.noteIds);
      if (notes.some(({ supplierId }) => supplierId !== invoice.supplierId))
        await reopenLine(work, invoice, line);
    }
}

/** Gives a merged supplier back what it had at its merge. What has been entered since stays with the kept one. */
export function undoSupplierMerge(
  store: Store,
  actor: Actor,
  input: z.input<typeof undoMergeSchema>,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const { suppliers, mergedSuppliers } = change.masterData;
    const [merged, kept] = partiesToSeparate(suppliers, mergedSuppliers, input);
    const separated = await putSeparated(change, SUPPLIERS, [merged, kept]);
    const others = new SupplierIndex(suppliers.map((each) => (each === kept ? separated : each)));
    const namesake = others.withName(merged.name) ?? others.withCode(merged.code);
    if (namesake)
      throw cannotUndo(
        `${namesake.name} now has the name or the reference of ${merged.name}. Change that first.`,
      );

    const before = ledgerAt(store, merged.merge.revision - 1);
    const itsOwn = where`supplierId = ${merged.id}`;
    const notes = bodiesOf(await before.all(NOTE_HISTORIES, itsOwn));
    const orders = bodiesOf(await before.all(ORDERS, itsOwn));
    const noteIds = new Set(notes.map(({ id }) => id));
    const onItsOrders = await store.allAmong(
      NOTE_HISTORIES,
      "orderId",
      orders.map(({ id }) => id),
    );
    // These were posted under the kept supplier for good, so they cannot follow their orders.
    const postedSince = bodiesOf(onItsOrders).filter((note) => !noteIds.has(note.id) && isUnreversed(note));
    if (postedSince.length > 0) {
      const numbers = postedSince
        .slice(0, MAX_NOTES_NAMED)
        .map(({ number }) => number)
        .join(", ");
      throw cannotUndo(
        `Since the merge, notes have been posted on the orders of ${merged.name}: ${numbers}. Reverse them first, and post them again afterwards.`,
      );
    }

    const work = new UnitOfWork(change);
    await work.notes.getAll([...noteIds]);
    for (const { id, postedUnder } of notes)
      Object.assign(await work.notes.get(id), { supplierId: merged.id, postedUnder });
    const invoiceIds = (await before.all(INVOICES, itsOwn)).map(({ id }) => id);
    for (const invoice of await work.invoices.getAll(invoiceIds)) invoice.supplierId = merged.id;
    await reopenCrossedLines(work, [...noteIds]);
    await matchAndSave(work, [kept.id]);
    const renumbered = bodiesOf(await before.allAmong(ORDERS, "id", merged.merge.clashes.orderIds));
    await restoreOrders(change, [...orders, ...renumbered], merged.merge);
  });
}
