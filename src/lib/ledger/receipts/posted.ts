import Big from "big.js";
import { defineCollection, derivedId, stored, where, withAllFields, type Store } from "@/lib/store";
import { reversalOf, type NoteHistory } from "./note-history";
import type { Day, Order, PostedReceipt } from "../model/types";
import { NOTE_HISTORIES, bodiesOf } from "../storage/tables";

const DAY_NUMBERS = withAllFields(
  defineCollection("dn_day_numbers", { numbers: stored<[noteId: string, numberKey: string][]>() }),
);

function laterChanges({ lines, entries, currency }: NoteHistory): string[] {
  return lines.flatMap(({ description, receivedQuantity, unitPrice, item, unit, hire }, at) => {
    const posted = entries[0].movements[at];
    if (hire) return [];
    const isRepriced = (posted?.unitPrice ?? null) !== unitPrice;
    if (posted && !isRepriced && new Big(posted.quantity).eq(receivedQuantity)) return [];
    const figures = [receivedQuantity, item?.unit ?? unit, isRepriced && `at ${currency} ${unitPrice}`];
    return [`“${description}” now stands at ${figures.filter(Boolean).join(" ")}.`];
  });
}

/** The note with its corrections applied. Printed quantities never change. */
function asPosted(history: NoteHistory): PostedReceipt {
  const { entries, orderNumber, postedUnder, candidateId, lines, ...note } = history;
  return {
    ...note,
    candidateId: candidateId ?? "",
    lines: lines.map(({ item, siteId, costCode, estimate, ...line }) => line),
    laterChanges: laterChanges(history),
  };
}

/** A note's id is the same after a restore, for as long as the same things happened to the identity. */
export function noteId(identity: string, timesReversed: number): string {
  return derivedId("delivery note", identity, timesReversed);
}

export const isUnreversed = (note: NoteHistory): boolean => !reversalOf(note);

/** Every note that has had this identity. At most one of them is unreversed, unless a merge brought two together. */
export async function notesWithIdentity(store: Store, identity: string): Promise<NoteHistory[]> {
  return bodiesOf(await store.list(NOTE_HISTORIES, { filter: where`identity = ${identity}` }));
}

/** The unreversed note with an identity, and whether one was ever reversed under it. */
export async function findPosted(
  store: Store,
  identity: string,
): Promise<{ posted: PostedReceipt | null; reversed: boolean }> {
  const notes = await notesWithIdentity(store, identity);
  const unreversed = notes.find(isUnreversed);
  return { posted: unreversed ? asPosted(unreversed) : null, reversed: !notes.every(isUnreversed) };
}

/** The supplier's unreversed notes of one day. */
export async function postedOn(store: Store, supplierId: string, day: Day): Promise<PostedReceipt[]> {
  const rows = await store.all(NOTE_HISTORIES, where`supplierId = ${supplierId} && date = ${day}`);
  return bodiesOf(rows).filter(isUnreversed).map(asPosted);
}

/** Like `postedOn`, but it reads only the notes whose number, as `referenceKey` gives it, is wanted. */
export async function postedOnWith(
  store: Store,
  supplierId: string,
  day: Day,
  isWanted: (numberKey: string) => boolean,
): Promise<PostedReceipt[]> {
  const filter = where`supplierId = ${supplierId} && date = ${day}`;
  const { numbers = [] } = (await store.first(DAY_NUMBERS, { filter })) ?? {};
  const ids = numbers.filter(([, numberKey]) => isWanted(numberKey)).map(([id]) => id);
  const notes = bodiesOf(await store.allAmong(NOTE_HISTORIES, "id", ids.sort()));
  return notes
    .filter((note) => note.supplierId === supplierId && note.date === day && isUnreversed(note))
    .map(asPosted);
}

/** The notes that a supplier has had from a day on. Some may have been reversed, or have another supplier now. */
export async function noteNumbersSince(
  store: Store,
  supplierId: string,
  day: Day,
): Promise<[noteId: string, numberKey: string][]> {
  const days = await store.all(DAY_NUMBERS, where`supplierId = ${supplierId} && date >= ${day}`);
  return days.flatMap(({ numbers }) => numbers);
}

const LATEST_ON_CALL_OFF = 20;

/** The order's latest unreversed notes. None are read for an order with no call-off line. */
export async function latestOnCallOff(store: Store, order: Order): Promise<PostedReceipt[]> {
  if (order.lines.every(({ ordered }) => ordered !== null)) return [];
  const query = { filter: where`orderId = ${order.id}`, sort: "-date", limit: LATEST_ON_CALL_OFF };
  return bodiesOf(await store.list(NOTE_HISTORIES, query))
    .filter(isUnreversed)
    .map(asPosted);
}

/** The note that a candidate became, even if it has been reversed since. */
export async function postedFrom(store: Store, candidateId: string): Promise<PostedReceipt | null> {
  const row = await store.first(NOTE_HISTORIES, { filter: where`candidateId = ${candidateId}` });
  return row && asPosted(row.body);
}

export async function loadPosted(store: Store, noteId: string): Promise<PostedReceipt | null> {
  const row = await store.find(NOTE_HISTORIES, noteId);
  return row && asPosted(row.body);
}

/** The note that a candidate became, with its history, if it has been reversed. */
export async function reversedFrom(store: Store, candidateId: string): Promise<NoteHistory | null> {
  const row = await store.first(NOTE_HISTORIES, { filter: where`candidateId = ${candidateId}` });
  return row && !isUnreversed(row.body) ? row.body : null;
}

/** A note with its history, if it has been reversed. */
export async function loadReversed(store: Store, noteId: string): Promise<NoteHistory | null> {
  const row = await store.find(NOTE_HISTORIES, noteId);
  return row && !isUnreversed(row.body) ? row.body : null;
}

/** The last note to have had an identity, where none has it now. */
export async function lastReversed(store: Store, identity: string): Promise<NoteHistory | null> {
  const notes = await notesWithIdentity(store, identity);
  if (notes.some(isUnreversed)) return null;
  return notes.find(({ id }) => id === noteId(identity, notes.length - 1)) ?? notes.at(-1) ?? null;
}
