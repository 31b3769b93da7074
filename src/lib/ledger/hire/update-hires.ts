/** The steps by which a change to the ledger alters hires. */
import Big from "big.js";
import { isZero } from "../model/amounts";
import { ledgerDay } from "../model/days";
import { invalid } from "../model/inputs";
import type { Day, Hire, OffHireShare } from "../model/types";
import { addMovement, hasHire, type NoteHistory } from "../receipts/note-history";
import { ORDERS } from "../storage/tables";
import type { EntryDetails, UnitOfWork } from "../storage/unit-of-work";
import { accrueHires } from "./accrue";
import { ordersOf, refreshHires } from "./load-hires";
import { hiresOn } from "./register";

/** `date` is the earliest day whose cost may change, and `reason` says what happened. */
export type HireEvent = Pick<EntryDetails, "date" | "reason" | "candidateId">;

/** Gives a line its hire as it now stands, and says so in the note's history. */
export function putHire(
  work: UnitOfWork,
  note: NoteHistory,
  line: number,
  hire: Hire,
  event: HireEvent,
): void {
  const { closedThrough } = work.change.masterData;
  const heading = work.heading({ ...event, kind: "hire" }, ledgerDay(event.date, closedThrough));
  addMovement(note, heading, line, new Big(0), { hire: { ...hire, fixedThrough: closedThrough } });
}

/** Ends the hire of some items. `paper` is the off-hire note, where there is one. */
export async function addReturns(
  work: UnitOfWork,
  shares: OffHireShare[],
  day: Day,
  paper: { noteId: string; number: string } | null,
  reason = "",
): Promise<void> {
  for (const { noteId, line, items } of shares) {
    const note = await work.notes.get(noteId);
    const { request, ...hire } = note.lines[line - 1]!.hire!;
    const said = `${items} off-hired on ${day}${paper ? ` by note ${paper.number}` : ""}. ${reason}`.trim();
    const returns = [...hire.returns, { day, items, paper }];
    putHire(work, note, line, { ...hire, returns }, { date: day, reason: said });
  }
}

/** Before a note is reversed: puts what it off-hired back on hire, and ends its own hires. */
export async function reverseHires(work: UnitOfWork, note: NoteHistory): Promise<void> {
  for (const { line, description, hire } of hiresOn(note)) {
    if (hire.returns.some(({ items }) => !isZero(items)))
      throw invalid("noteId", `“${description}” has been off-hired. Undo that first, under Hire.`);
    note.lines[line - 1]!.hire = { ...hire, items: "0" };
  }
  const ended = note.lines.flatMap(({ offHire = [] }) => offHire.map(({ noteId }) => noteId));
  for (const onHire of await work.notes.getAll(ended))
    for (const { line, hire } of hiresOn(onHire)) {
      const returns = hire.returns.filter(({ paper }) => paper?.noteId !== note.id);
      const event = { date: note.date, reason: `Off-hire note ${note.number} was reversed.` };
      if (returns.length < hire.returns.length) putHire(work, onHire, line, { ...hire, returns }, event);
    }
}

/** Brings the hires that a change has read up to date with their rates and terms, and enters their cost. */
export async function updateHires(work: UnitOfWork, also: Day[] = []): Promise<void> {
  const { store, masterData, id } = work.change;
  const notes = work.notes.all().filter(hasHire);
  const orders = await ordersOf(store, notes);
  for (const order of work.change.bodiesIn(ORDERS)) orders.set(order.id, order);
  for (const note of notes) {
    refreshHires(note, orders, masterData);
    accrueHires(note, also, id);
  }
}
