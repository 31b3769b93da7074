/** The heading of every order. A process loads them once, and then reads only the revisions that follow. */
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { defineCollection, stored, where, withAllFields, type RowOf, type Store } from "@/lib/store";
import type { OrderHeading } from "../model/types";
import { CHANGES } from "../storage/tables";

/** Beyond this many revisions it is quicker to load all the orders, which come in one row. */
const MAX_REVISIONS = 1000;

const ALL_HEADINGS = withAllFields(
  defineCollection("dn_order_headings", {
    headings: stored<[id: string, number: string, supplierId: string, siteId: string][]>(),
  }),
);

const HEADING_REVISIONS = withAllFields(
  defineCollection("dn_order_heading_revisions", {
    subject: z.string(),
    revision: z.number(),
    changeId: z.string(),
    number: z.string(),
    supplierId: z.string(),
    siteId: z.string(),
  }),
);

interface Loaded {
  /** By id. */
  headings: OrderHeading[];
  /** The last revision of an order that they include. */
  latest: RowOf<typeof HEADING_REVISIONS> | null;
}

export const headingOf = ({ id, number, supplierId, siteId }: OrderHeading): OrderHeading => ({
  id,
  number,
  supplierId,
  siteId: siteId || null,
});

async function loadAll(store: Store): Promise<Loaded> {
  // This comes first, since applying a revision twice does no harm and missing one would.
  const latest = await store.first(HEADING_REVISIONS, { sort: "-revision" });
  const { headings } = await store.get(ALL_HEADINGS, "all", "list of orders");
  return {
    latest,
    headings: headings.map(([id, number, supplierId, siteId]) =>
      headingOf({ id, number, supplierId, siteId }),
    ),
  };
}

/** The same array where no heading differs, so that the indexes that were built on it are kept. */
function withHeadings(headings: OrderHeading[], revised: OrderHeading[]): OrderHeading[] {
  const changed = new Map(revised.map((heading) => [heading.id, heading]));
  const kept = headings.filter((heading) => {
    if (changed.has(heading.id) && isDeepStrictEqual(changed.get(heading.id), heading))
      changed.delete(heading.id);
    return !changed.has(heading.id);
  });
  if (changed.size === 0) return headings;
  return [...kept, ...changed.values()].sort((one, other) => (one.id < other.id ? -1 : 1));
}

/** Null where they must be loaded afresh. */
async function catchUp(store: Store, { headings, latest }: Loaded): Promise<Loaded | null> {
  if (!latest) return null;
  const filter = where`revision > ${latest.revision}`;
  const [latestChange, revisions] = await Promise.all([
    store.find(CHANGES, latest.changeId),
    store.list(HEADING_REVISIONS, { filter, sort: "revision", limit: MAX_REVISIONS }),
  ]);
  // A restore may have taken that change away, and given its revision's number to another.
  if (!latestChange || revisions.length === MAX_REVISIONS) return null;
  const revised = revisions.map((revision) => headingOf({ ...revision, id: revision.subject }));
  return { headings: withHeadings(headings, revised), latest: revisions.at(-1) ?? latest };
}

/** By the connection, since a store that reads the ledger as it was still gets today's headings. */
const loaded = new WeakMap<Store["connection"], Loaded>();

export async function loadOrderHeadings(store: Store): Promise<OrderHeading[]> {
  const known = loaded.get(store.connection);
  const current = (known && (await catchUp(store, known))) ?? (await loadAll(store));
  loaded.set(store.connection, current);
  return current.headings;
}
