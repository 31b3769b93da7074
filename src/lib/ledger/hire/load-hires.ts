/** Reads hires, with their orders' rates and their suppliers' terms as those are now. */
import { isDeepStrictEqual } from "node:util";
import { allOf, where, type Filter, type Store } from "@/lib/store";
import { currentParty } from "../model/merged";
import { daysAfter, today } from "../model/days";
import type { AgreedOrder, Day, MasterData } from "../model/types";
import { loadOrders } from "../orders/load-orders";
import { hasHire, settledOn, type NoteHistory } from "../receipts/note-history";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import { accrueHires } from "./accrue";
import { STANDARD_TERMS } from "./calendar";
import { hiresOn, statedHireUnit, type RegisteredHire } from "./register";

export const HAS_HIRE = where`hasHire = true`;
/** Something is still out, or still to be billed. */
export const HAS_OPEN_HIRE = allOf(HAS_HIRE, where`settledOn = ""`);

export async function loadHireNotes(store: Store, filter: Filter): Promise<NoteHistory[]> {
  return bodiesOf(await store.all(NOTE_HISTORIES, filter));
}

export async function hiresOfOrder(store: Store, orderId: string): Promise<RegisteredHire[]> {
  return (await loadHireNotes(store, allOf(HAS_HIRE, where`orderId = ${orderId}`))).flatMap(hiresOn);
}

export const ordersOf = (
  store: Store,
  notes: Pick<NoteHistory, "orderId">[],
): Promise<Map<string, AgreedOrder>> =>
  loadOrders(store, new Set(notes.flatMap(({ orderId }) => orderId ?? [])));

/** Copies today's rates and terms to a note's hires. A hire that is over and billed in full keeps those that it had. */
export function refreshHires(
  note: NoteHistory,
  orders: Map<string, AgreedOrder>,
  { suppliers, closedThrough }: MasterData,
): void {
  const order = orders.get(note.orderId ?? "");
  if (!order || settledOn(note)) return;
  const terms = currentParty(suppliers, note.supplierId)?.hireTerms ?? STANDARD_TERMS;
  for (const { line, orderLine, hire } of hiresOn(note)) {
    const agreed = order.lines.find((each) => each.line === orderLine);
    const now = {
      ...hire,
      terms,
      ...(agreed && { prices: agreed.prices, per: statedHireUnit(agreed) ?? hire.per }),
    };
    if (!isDeepStrictEqual(now, hire)) note.lines[line - 1]!.hire = { ...now, fixedThrough: closedThrough };
  }
}

/**
 * For a report: gives a function that adds to a note what its hires have cost by `asOf`, or by today. A close has
 * stored the rates and terms of its month, so those are not looked up again.
 */
export async function hireAccruer(
  store: Store,
  masterData: MasterData,
  { asOf, from }: { asOf?: Day; from?: Day },
): Promise<(note: NoteHistory) => NoteHistory> {
  const isClosed = !!asOf && asOf <= (masterData.closedThrough ?? "");
  const orders = await ordersOf(store, isClosed ? [] : await loadHireNotes(store, HAS_OPEN_HIRE));
  const days = [asOf ?? today(), ...(from ? [daysAfter(from, -1)] : [])];
  return (note) => {
    if (!hasHire(note)) return note;
    refreshHires(note, orders, masterData);
    accrueHires(note, days);
    return note;
  };
}
