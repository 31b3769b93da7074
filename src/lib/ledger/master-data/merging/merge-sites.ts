/** Makes two sites one. The merged site's orders and notes each get a revision under the kept one. */
import type { z } from "zod";
import { allOf, where, type Actor, type Store } from "@/lib/store";
import type { AgreedOrder } from "../../model/types";
import { invoiceIdsOn, type NoteHistory } from "../../receipts/note-history";
import { scanNotes } from "../../reports/scan";
import { changeLedger } from "../../storage/change";
import { ledgerAt } from "../../storage/history";
import { bodiesOf, CHANGES, NOTE_HISTORIES, NOTES, ORDERS, SITES } from "../../storage/tables";
import { UnitOfWork } from "../../storage/unit-of-work";
import { SiteIndex } from "../parties";
import {
  cannotUndo,
  partiesToMerge,
  partiesToSeparate,
  putMerged,
  putSeparated,
  type mergeSchema,
  type undoMergeSchema,
} from "./merged-records";
import { placeExtraCosts } from "../../jobs/extra-costs";

/** An order or a note, or one of its lines. */
interface Sited {
  siteId: string | null;
}

interface SitedRecord extends Sited {
  lines: Sited[];
  exported?: SitedRecord;
}

/** An order's last export counts too, or the next one would seem to have moved its lines. */
const partsOf = (record: SitedRecord): Sited[] => [
  record,
  ...record.lines,
  ...(record.exported ? partsOf(record.exported) : []),
];

/** The orders and notes that are for a site, or have a line that is. */
async function recordsAt(
  store: Store,
  siteId: string,
): Promise<{ orders: AgreedOrder[]; notes: NoteHistory[] }> {
  const isAtSite = (record: SitedRecord): boolean => partsOf(record).some((part) => part.siteId === siteId);
  const orders: AgreedOrder[] = [];
  for await (const page of store.pages(ORDERS)) orders.push(...bodiesOf(page).filter(isAtSite));
  return { orders, notes: await scanNotes(store, allOf(), (note) => (isAtSite(note) ? [note] : [])) };
}

export function mergeSites(store: Store, actor: Actor, input: z.input<typeof mergeSchema>): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const [merged, kept] = partiesToMerge(change.masterData.sites, "site", input);
    const { orders, notes } = await recordsAt(store, merged.id);
    for (const part of [...orders, ...notes].flatMap(partsOf))
      if (part.siteId === merged.id) part.siteId = kept.id;
    for (const order of orders) change.put(ORDERS, order);
    for (const note of notes) change.put(NOTE_HISTORIES, note);
    putMerged(change, SITES, [merged, kept]);
  });
}

/** Gives a merged site back its orders and notes, with the notes that have been posted on those orders since. */
export function undoSiteMerge(
  store: Store,
  actor: Actor,
  input: z.input<typeof undoMergeSchema>,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const { sites, mergedSites } = change.masterData;
    const [merged, kept] = partiesToSeparate(sites, mergedSites, input);
    await putSeparated(change, SITES, [merged, kept]);
    const namesake = new SiteIndex(sites).withCode(merged.code);
    if (namesake) throw cannotUndo(`${namesake.name} now has the code ${merged.code}. Change that first.`);
    const restore = (part: Sited, formerSiteId: string | null | undefined): void => {
      if (part.siteId === kept.id && formerSiteId === merged.id) part.siteId = merged.id;
    };

    const before = await recordsAt(ledgerAt(store, merged.merge.revision - 1), merged.id);
    const formerOrders = new Map(before.orders.map((order) => [order.id, order]));
    const formerLine = (orderId: string | null, number: number | null): Sited | undefined =>
      formerOrders.get(orderId ?? "")?.lines.find(({ line }) => line === number);
    for (const order of bodiesOf(await store.allAmong(ORDERS, "id", formerOrders.keys()))) {
      const former = formerOrders.get(order.id)!;
      for (const [now, then] of [
        [order, former],
        [order.exported, former.exported],
      ]) {
        if (!now || !then) continue;
        restore(now, then.siteId);
        const formerSites = new Map(then.lines.map(({ line, siteId }) => [line, siteId]));
        for (const line of now.lines) restore(line, formerSites.get(line.line));
      }
      change.put(ORDERS, order);
    }

    const work = new UnitOfWork(change);
    const formerNotes = new Map(before.notes.map((note) => [note.id, note]));
    for (const note of await work.notes.getAll([...formerNotes.keys()])) {
      const former = formerNotes.get(note.id)!;
      restore(note, former.siteId);
      for (const [at, line] of note.lines.entries()) restore(line, (former.lines[at] ?? former).siteId);
    }
    const { created } = await store.get(CHANGES, merged.merge.changeId, "merge");
    const postedSince = await store.allAmong(
      NOTES,
      "orderId",
      formerOrders.keys(),
      where`created >= ${created}`,
    );
    for (const note of await work.notes.getAll(postedSince.map(({ id }) => id))) {
      const { siteId } = formerOrders.get(note.orderId!)!;
      const formerSites = note.lines.map(
        ({ orderLine }) => formerLine(note.orderId, orderLine)?.siteId ?? siteId,
      );
      restore(note, formerSites[0]);
      for (const [at, line] of note.lines.entries()) restore(line, formerSites[at]);
    }
    await work.invoices.getAll(work.notes.all().flatMap(invoiceIdsOn));
    await placeExtraCosts(work);
    work.save();
  });
}
