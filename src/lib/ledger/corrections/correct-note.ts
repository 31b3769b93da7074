import { GoodsinError } from "@/lib/errors";
import { recordTrigger, type Actor, type Store } from "@/lib/store";
import { matchAndSave } from "../invoices/holds";
import { toOrderUnit } from "../items/units";
import { money, sumBy } from "../model/amounts";
import { invalid, orNone, requireConfirmed } from "../model/inputs";
import type { Decimal, OrderDetails } from "../model/types";
import { addToBalances, loadOrder } from "../orders/load-orders";
import {
  deliveredIn,
  postedIdentityOf,
  identityOf,
  isReceiving,
  type NoteHistory,
  type NoteHistoryLine,
} from "../receipts/note-history";
import { isUnreversed } from "../receipts/posted";
import { changeLedger, type Alongside } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { excessWarning } from "./excess";
import Big from "big.js";
import { z } from "zod";
import * as field from "../model/inputs";

/** The input that every correction of one note has. */
export const correctionSchema = z.object({
  noteId: field.id,
  /** The note's `version`, as the person saw it. */
  version: z.number().int(),
  reason: field.reason,
  /** The returns note or second copy that it is made from. */
  candidateId: orNone(field.id),
  confirmed: field.confirmed,
  /** goodsin read the paper wrongly, as against the paper itself being wrong. */
  isMisread: z.boolean().default(false),
});

/** The place of a line on its note, from 1. */
export const linePosition = z.number().int().positive();

type Correction = z.output<typeof correctionSchema> & { alongside?: Alongside };

export interface CorrectionContext {
  work: UnitOfWork;
  note: NoteHistory;
  order: OrderDetails | null;
  /** For the correction's entries. A mistake is mended as of the note's own date. */
  heading: { date: string; reason: string; candidateId?: string };
}

export function chosenLine(note: NoteHistory, line: number): NoteHistoryLine {
  const found = note.lines[line - 1];
  if (!found) throw invalid("line", `Note ${note.number} has no line ${line}.`);
  return found;
}

/** A quantity in the unit that a line is kept in. */
export function inLineUnit(
  order: OrderDetails | null,
  line: Pick<NoteHistoryLine, "orderLine" | "unit">,
  { quantity, unit }: { quantity: Decimal; unit: string | null },
): Big {
  const kept = order?.lines.find((each) => each.line === line.orderLine) ?? {
    unit: line.unit,
    conversions: [],
  };
  const converted = toOrderUnit(quantity, unit, kept);
  if (converted !== null) return new Big(converted);
  throw invalid(
    "unit",
    `There is no conversion from ${unit} to ${kept.unit}. Give the quantity in ${kept.unit}.`,
  );
}

/** Throws `note_changed` unless the note stands as the person saw it. */
export async function noteAsSeen(work: UnitOfWork, noteId: string, version: number): Promise<NoteHistory> {
  const note = await work.notes.get(noteId);
  if (note.entries.length !== version || !isUnreversed(note)) {
    const message = `Note ${note.number} has changed since you opened it. Look at it again.`;
    throw new GoodsinError("note_changed", message, { status: 409 });
  }
  return note;
}

/** Runs a correction of one note. Its order's balances, its invoices and the audit trail follow. */
export function correctNote(
  store: Store,
  actor: Actor,
  kind: "return" | "correction" | "match" | "reversal",
  { noteId, version, reason, candidateId, confirmed, isMisread, alongside }: Correction,
  enter: (context: CorrectionContext) => Promise<void> | void,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const work = new UnitOfWork(change);
    const note = await noteAsSeen(work, noteId, version);
    if (candidateId && note.entries.some((entry) => entry.candidateId === candidateId))
      throw invalid("candidateId", `This document has been entered on note ${note.number} already.`);

    const order = note.orderId ? await loadOrder(store, note.orderId) : null;
    await enter({
      work,
      note,
      order,
      heading: { date: note.date, reason, candidateId: candidateId ?? undefined },
    });
    const entries = note.entries.slice(version).filter(isReceiving);
    if (!entries[0]) throw invalid("lines", "This would change nothing.");
    const movements = entries.flatMap((entry) => entry.movements);
    const excess =
      order && kind !== "reversal" ? excessWarning(order, movements, change.masterData.rules) : null;
    requireConfirmed(excess, confirmed);
    const delivered = entries.flatMap((entry) => deliveredIn(note, entry));
    if (order) addToBalances(change.tx, order, delivered);
    await matchAndSave(work, [note.supplierId]);

    const identity = identityOf(note);
    const what = {
      return: "Return on",
      correction: "Corrected",
      match: "Priced a line of",
      reversal: "Reversed",
    }[kind];
    const summary = `${what} note ${note.number}: ${note.currency} ${money(sumBy(movements, (moved) => moved.amount))}${excess ? `. Confirmed: ${excess}` : ""}`;
    recordTrigger(change.tx, "postings", { identity, order: order?.id });
    change.record({
      kind,
      subject: postedIdentityOf(note),
      summary,
      reason,
      isMisread: isMisread && note.entries[0].by === null,
      overriddenOn: entries[0].ledgerDate,
    });
    await alongside?.(change);
  });
}
