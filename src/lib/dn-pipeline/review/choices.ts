import { distance } from "fastest-levenshtein";
import { loadDirectory, type FullDirectory } from "@/lib/ledger/directory";
import { referenceKey } from "@/lib/ledger/identity";
import type { OrderHeading } from "@/lib/ledger/model";
import { openOrdersOf } from "@/lib/ledger/orders";
import type { Store } from "@/lib/store/store";
import { rankOrders } from "../check/rank-orders";
import { loadKnowledge } from "../knowledge";
import { CANDIDATES, type Candidate } from "../records";

/** Enough of a long note to tell its order by. */
const LINES_TO_RANK_BY = 20;
const ALIKE_ENOUGH = 0.6;

export interface Choice {
  value: string;
  label: string;
  /** Why it is offered, or what tells it from the others. */
  hint?: string;
  /** Other words that find it. */
  keywords?: string;
}

/** What a note's header can be set to, likeliest first. */
export interface Choices {
  suppliers: Choice[];
  orders: Choice[];
  sites: Choice[];
  baseCurrency: string;
}

/** From 0 to 1. */
function likeness(one: string, other: string): number {
  const [a, b] = [referenceKey(one), referenceKey(other)];
  return a && b ? 1 - distance(a, b) / Math.max(a.length, b.length) : 0;
}

function supplierChoices({ extracted }: Candidate, { suppliers, orders }: FullDirectory): Choice[] {
  const printedName = extracted?.supplier?.value.name ?? "";
  const printedOrder = referenceKey(extracted?.order?.value.number ?? "");
  const named = printedOrder ? orders.filter(({ number }) => referenceKey(number) === printedOrder) : [];
  return suppliers
    .map(({ id, name, aliases }) => {
      const order = named.find(({ supplierId }) => supplierId === id);
      const alike = Math.max(...[name, ...aliases].map((known) => likeness(known, printedName)));
      const rank = order ? 2 : alike >= ALIKE_ENOUGH ? alike : 0;
      const hint = order ? `Has order ${order.number}` : rank ? "Like the name on the page" : undefined;
      return { rank, choice: { value: id, label: name, hint, keywords: aliases.join(" ") } };
    })
    .sort((one, other) => other.rank - one.rank)
    .map(({ choice }) => choice);
}

async function orderChoices(store: Store, candidate: Candidate, directory: FullDirectory): Promise<Choice[]> {
  if (!candidate.supplier) return [];
  const [open, { lessons }] = await Promise.all([
    openOrdersOf(store, candidate.supplier),
    loadKnowledge(store),
  ]);
  const lines = candidate.assessment?.lines.slice(0, LINES_TO_RANK_BY) ?? [];
  const printed = candidate.extracted?.order?.value.number ?? "";
  const choiceOf = ({ id, number, siteId }: OrderHeading, why: string): Choice => {
    const site = directory.sites.find((one) => one.id === siteId)?.name;
    return { value: id, label: number, hint: [why, site].filter(Boolean).join(" · ") };
  };

  const ranked = rankOrders(lines, open, lessons)
    .sort(
      (one, other) =>
        other.matchedLines - one.matchedLines ||
        other.openLines - one.openLines ||
        likeness(other.order.number, printed) - likeness(one.order.number, printed),
    )
    .map(({ order, matchedLines }) => ({
      ...choiceOf(order, lines.length ? `Has ${matchedLines} of the note's ${lines.length} lines` : ""),
      keywords: order.lines
        .map((line) => line.description)
        .join(" ")
        .slice(0, 500),
    }));
  const offered = new Set(open.map(({ id }) => id));
  const rest = directory.orders.filter(
    ({ id, supplierId }) => supplierId === candidate.supplier && !offered.has(id),
  );
  return [...ranked, ...rest.map((order) => choiceOf(order, "Filled, closed or old"))];
}

export async function choicesFor(store: Store, candidateId: string): Promise<Choices> {
  const [candidate, directory] = await Promise.all([
    store.get(CANDIDATES, candidateId, "note"),
    loadDirectory(store),
  ]);
  return {
    suppliers: supplierChoices(candidate, directory),
    orders: await orderChoices(store, candidate, directory),
    sites: directory.sites.map(({ id, code, name }) => ({ value: id, label: name, hint: code })),
    baseCurrency: directory.settings.baseCurrency,
  };
}
