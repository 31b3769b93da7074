/**
 * A posting runs under its batch's lease and not the ledger's, so it carries its own guards: the
 * master data version, the order's version, and the store's unique indexes on candidate and identity.
 */
import Big from "big.js";
import { GoodsinError } from "@/lib/errors";
import {
  derivedId,
  LEDGER_SCOPE,
  newId,
  recordTrigger,
  type Actor,
  type Store,
  type Transaction,
} from "@/lib/store";
import type { CarriedMovement } from "../corrections/carry-over";
import { accrueHires } from "../hire/accrue";
import { latest, ledgerDay } from "../model/days";
import type { MasterData, Order, OrderDetails, Override, Receipt } from "../model/types";
import { addToBalances, loadOrder } from "../orders/load-orders";
import { NOTE_HISTORIES, addRevision, CHANGES, LEDGER_STATE, NOTE_ITEMS, NOTES } from "../storage/tables";
import {
  addMovement,
  deliveredIn,
  hasHire,
  identityOf,
  reversalOf,
  startHistory,
  type NoteHistory,
} from "./note-history";
import { noteId, notesWithIdentity, isUnreversed } from "./posted";

export interface Posting {
  receipt: Receipt;
  batchId: string;
  candidateId: string;
  /** As the checks saw them. Load the master data first, so that its version also covers the order. */
  order: Order | null;
  masterData: MasterData;
  postedBy: Actor | null;
  source: { name: string; mimeType: string } | null;
  /** What the person accepted in order to post it. It goes in the auditor's pack. */
  overrides?: Override[];
  /** The returns and corrections of the reversed note that this one replaces. */
  carried?: CarriedMovement[];
}

const changedMeanwhile = (): GoodsinError =>
  new GoodsinError("write_conflict", "The ledger changed while this note was being checked. Try again.", {
    status: 409,
    retryable: true,
  });

async function checkedOrder(store: Store, { order, receipt }: Posting): Promise<OrderDetails | null> {
  if (receipt.orderId !== (order?.id ?? null)) throw new Error("A receipt must post with its own order.");
  const details = order && (await loadOrder(store, order.id));
  if (details?.version !== order?.version) throw changedMeanwhile();
  return details;
}

function addItems(tx: Transaction, { id, lines, entries }: NoteHistory): void {
  for (const [at, line] of lines.entries())
    tx.create(NOTE_ITEMS, {
      id: derivedId(id, at + 1),
      delivery_note: id,
      position: at + 1,
      kind: line.kind,
      code: line.code ?? "",
      description: line.description,
      printedQuantity: line.printedQuantity,
      unit: line.unit ?? "",
      orderLine: line.orderLine ?? 0,
      receivedQuantity: entries[0].movements[at]!.quantity,
      rejectedQuantity: line.rejectedQuantity,
      unitPrice: entries[0].movements[at]!.unitPrice ?? "",
      amount: entries[0].movements[at]!.amount,
    });
}

/**
 * Adds a whole posting to the transaction, and returns the note's id. The candidate's posted mark must
 * come after it. `write_conflict`, from here or from the commit, means: check the candidate again.
 */
export async function addReceipt(store: Store, tx: Transaction, posting: Posting): Promise<string> {
  const { receipt, candidateId, masterData, postedBy, source, overrides = [], carried = [] } = posting;
  if (receipt.lines.length === 0) throw new Error("A receipt must have a line.");
  const identity = identityOf(receipt);
  const [earlier, order] = await Promise.all([
    notesWithIdentity(store, identity),
    checkedOrder(store, posting),
  ]);
  // Only a person posts an identity that a reversal freed.
  if (earlier.some(isUnreversed) || (earlier.length > 0 && !postedBy)) throw changedMeanwhile();
  // A note that came with a merged supplier has an id of that supplier's.
  const own = earlier.filter((note) => !note.postedUnder);
  const previous = own.find(({ id }) => id === noteId(identity, own.length - 1));

  const id = noteId(identity, own.length);
  const changeId = newId();
  const ledgerDate = ledgerDay(receipt.date, masterData.closedThrough);
  const note = startHistory({ id, candidateId }, receipt, order, {
    kind: "receipt",
    changeId,
    date: receipt.date,
    ledgerDate,
    late: ledgerDate !== receipt.date,
    by: postedBy?.name ?? null,
  });
  for (const { entry, line, quantity } of carried) {
    const date = entry.kind === "return" ? latest(entry.date, receipt.date) : receipt.date;
    const countsOn = ledgerDay(date, masterData.closedThrough);
    const heading = {
      ...entry,
      changeId,
      date,
      ledgerDate: countsOn,
      late: countsOn !== date,
      by: note.entries[0].by,
    };
    addMovement(note, heading, line, new Big(quantity));
  }

  accrueHires(note, [], changeId);

  tx.update(LEDGER_STATE, LEDGER_SCOPE.id, { "postings+": 1 }, { edition: masterData.version });
  if (order)
    addToBalances(
      tx,
      order,
      note.entries.flatMap((entry) => deliveredIn(note, entry)),
    );
  tx.create(NOTES, {
    id,
    batch: posting.batchId,
    batch_note: candidateId,
    identity,
    freedBy: previous && reversalOf(previous)?.changeId,
    supplierId: receipt.supplierId,
    number: receipt.number,
    date: receipt.date,
    ledgerDate,
    orderId: receipt.orderId ?? "",
    siteId: receipt.siteId ?? "",
    currency: receipt.currency,
    lineCount: receipt.lines.length,
    sourceName: source?.name,
    sourceType: source?.mimeType,
    postedById: postedBy?.id,
    postedByName: postedBy?.name,
  });
  addItems(tx, note);
  addRevision(tx, NOTE_HISTORIES, note, { changeId, revision: 0, note: id });
  tx.create(CHANGES, {
    id: changeId,
    kind: "posting",
    subject: identity,
    note: id,
    actorId: postedBy?.id,
    actorName: postedBy?.name,
    summary: `Posted note ${receipt.number}`,
    ...(overrides.length > 0 && { overrides, overriddenOn: ledgerDate }),
  });
  recordTrigger(tx, "postings", { identity, order: order?.id });
  // A hire invoice may quote only a contract or a fleet number.
  if (hasHire(receipt)) recordTrigger(tx, "postings", { supplier: receipt.supplierId });
  return id;
}
