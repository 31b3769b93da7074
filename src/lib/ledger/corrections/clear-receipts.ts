/** Clears receipts that no invoice in goodsin will ever bill. */
import { z } from "zod";
import { counted } from "@/lib/counted";
import { allOf, where, type Actor, type Store } from "@/lib/store";
import { matchAndSave } from "../invoices/holds";
import { isZero, totalsByCurrency } from "../model/amounts";
import { confirmDates, orderDateOf } from "../model/date-rule";
import { latest, ledgerDay, today } from "../model/days";
import { invalid, orNone, parseInput } from "../model/inputs";
import type { Day, Decimal } from "../model/types";
import { loadOrders } from "../orders/load-orders";
import {
  entriesOn,
  isOnHire,
  movedBy,
  openLines,
  openQuantity,
  type NoteHistory,
} from "../receipts/note-history";
import { changeLedger } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import * as field from "../model/inputs";

const KINDS = ["invoiced_elsewhere", "written_off"] as const;
const MAX_NOTES = 20_000;
const NOTES_NAMED = 200;

const chosenNotes = z.array(field.id).min(1).max(MAX_NOTES);

export const clearReceiptsSchema = z.object({
  as: z.enum(KINDS),
  /** Either these notes, or every open one delivered up to a day, perhaps of one supplier. */
  noteIds: chosenNotes.optional(),
  deliveredBy: orNone(field.day),
  supplierId: orNone(field.id),
  /** The day from which they leave the accrual. By default, today. */
  date: orNone(field.day),
  confirmed: field.confirmed,
  reason: field.reason,
});

export const reinstateSchema = z.object({ noteIds: chosenNotes, reason: field.reason });

export interface ClearedReceipts {
  notes: number;
  totals: { currency: string; amount: Decimal }[];
}

interface Moved {
  note: NoteHistory;
  amount: Decimal;
  ledgerDate: Day;
}

async function saveAndSummarise(
  work: UnitOfWork,
  moved: Moved[],
  kind: string,
  did: string,
  reason: string,
): Promise<ClearedReceipts> {
  const notes = [...new Set(moved.map(({ note }) => note))];
  const totals = totalsByCurrency(
    moved.map(({ note, amount }) => ({ currency: note.currency, amount })),
    ({ amount }) => amount,
  );
  if (notes.length === 0) return { notes: 0, totals };

  await matchAndSave(
    work,
    notes.map((note) => note.supplierId),
  );
  const worth = totals.map(({ currency, amount }) => `${currency} ${amount}`).join(", ");
  const numbers = notes.slice(0, NOTES_NAMED).map((note) => note.number);
  const summary = `${did} ${counted(notes.length, "note")}, ${worth}: ${numbers.join(", ")}`.slice(0, 5000);
  const overriddenOn = moved.map(({ ledgerDate }) => ledgerDate).sort()[0];
  work.change.record({ kind, summary, reason, overriddenOn });
  return { notes: notes.length, totals };
}

/** Takes what is open on the notes out of the accrual. */
export function clearReceipts(
  store: Store,
  actor: Actor,
  input: z.input<typeof clearReceiptsSchema>,
): Promise<ClearedReceipts> {
  return changeLedger(store, actor, async (change) => {
    const {
      as: kind,
      noteIds,
      deliveredBy,
      supplierId,
      reason,
      ...given
    } = parseInput(clearReceiptsSchema, input);
    if (!noteIds === !deliveredBy)
      throw invalid("noteIds", "Give either the notes or the last day of delivery.");
    const work = new UnitOfWork(change);
    const notes = noteIds
      ? await work.notes.getAll(noteIds)
      : await work.notes.where(
          allOf(
            where`settledOn = "" && date <= ${deliveredBy!}`,
            supplierId && where`supplierId = ${supplierId}`,
          ),
        );

    const date = given.date ?? today();
    const orders = await loadOrders(store, new Set(notes.flatMap((note) => note.orderId ?? [])));
    // The earliest order, since a note is never cleared as of a day before its own.
    const [orderDate = null] = [...orders.values()].flatMap((order) => orderDateOf(order) ?? []).sort();
    confirmDates([date], orderDate, given.confirmed);
    const moved = notes.flatMap((note) =>
      // What is still on hire has no final cost to clear.
      openLines(note)
        .filter((line) => !isOnHire(note, line))
        .map((line) => {
          const notBefore = latest(date, ...entriesOn(note, line).map((entry) => entry.ledgerDate));
          const open = openQuantity(note, line);
          const { amount, ledgerDate } = work.addMovement(
            note,
            { kind, date, reason, notBefore },
            line,
            open.neg(),
          );
          return { note, amount: amount.neg().toFixed(), ledgerDate };
        }),
    );
    return saveAndSummarise(
      work,
      moved,
      kind,
      kind === "written_off" ? "Wrote off" : "Cleared as invoiced elsewhere",
      reason,
    );
  });
}

/** Undoes a note's write-offs and its clearing as invoiced elsewhere, as of the day that it was cleared. */
export function undoClearReceipts(work: UnitOfWork, note: NoteHistory, reason: string): Moved[] {
  return KINDS.flatMap((kind) =>
    note.lines.flatMap((_, at) => {
      const cleared = movedBy(note, at + 1, (entry) => entry.kind === kind);
      if (isZero(cleared)) return [];
      const { ledgerDate: then } = entriesOn(note, at + 1).findLast((entry) => entry.kind === kind)!;
      const date = ledgerDay(then, work.change.masterData.closedThrough);
      const { amount, ledgerDate } = work.addMovement(note, { kind, date, reason }, at + 1, cleared.neg());
      return [{ note, amount: amount.toFixed(), ledgerDate }];
    }),
  );
}

/** Puts notes that were written off, or cleared as invoiced elsewhere, back in the accrual. */
export function reinstateReceipts(
  store: Store,
  actor: Actor,
  input: z.input<typeof reinstateSchema>,
): Promise<ClearedReceipts> {
  return changeLedger(store, actor, async (change) => {
    const { noteIds, reason } = parseInput(reinstateSchema, input);
    const work = new UnitOfWork(change);
    const moved = (await work.notes.getAll(noteIds)).flatMap((note) => undoClearReceipts(work, note, reason));
    return saveAndSummarise(work, moved, "reinstate", "Reinstated", reason);
  });
}
