import { distance } from "fastest-levenshtein";
import { loadDirectory, type FullDirectory } from "@/lib/ledger/directory";
import { referenceKey } from "@/lib/ledger/identity";
import type { OrderHeading, Site } from "@/lib/ledger/model";
import { openOrdersOf } from "@/lib/ledger/orders";
import type { Store } from "@/lib/store/store";
import { rankOrders } from "../check/rank-orders";
import { loadKnowledge } from "../knowledge";
import { CANDIDATES, NOTE_TEXTS, type Candidate } from "../records";

/** Enough of a long note to tell its order by. */
const LINES_TO_RANK_BY = 20;
const ALIKE_ENOUGH = 0.6;
const MAX_KEYWORDS_LENGTH = 500;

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

const wordsOf = (text: string): string[] => text.split(/\s+/).map(referenceKey).filter(Boolean);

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

function linesInWords(matched: number, lines: number): string {
  if (matched === 0) return lines === 0 ? "" : "No line fits";
  return matched === lines ? "Every line fits" : `${matched} of ${lines} lines fit`;
}

async function orderChoices(
  store: Store,
  candidate: Candidate,
  directory: FullDirectory,
  named: Site[],
): Promise<Choice[]> {
  if (!candidate.supplier) return [];
  const [open, { lessons }] = await Promise.all([
    openOrdersOf(store, candidate.supplier),
    loadKnowledge(store),
  ]);
  const lines = candidate.assessment?.lines.slice(0, LINES_TO_RANK_BY) ?? [];
  const printedNumber = candidate.extracted?.order?.value.number ?? "";

  const isForNamedSite = ({ siteId }: OrderHeading): boolean => named.some(({ id }) => id === siteId);

  const choiceOf = (order: OrderHeading, why: string): Choice => {
    const site = directory.sites.find(({ id }) => id === order.siteId)?.name;
    const where = site && named.length > 0 && !isForNamedSite(order) ? `for another site, ${site}` : site;
    return { value: order.id, label: order.number, hint: [why, where].filter(Boolean).join(" · ") };
  };
  const ranked = rankOrders(lines, open, lessons)
    .sort(
      (one, other) =>
        other.matchedLines - one.matchedLines ||
        Number(isForNamedSite(other.order)) - Number(isForNamedSite(one.order)) ||
        other.openLines - one.openLines ||
        likeness(other.order.number, printedNumber) - likeness(one.order.number, printedNumber),
    )
    .map(({ order, matchedLines }) => ({
      ...choiceOf(order, linesInWords(matchedLines, lines.length)),
      keywords: order.lines
        .map((line) => line.description)
        .join(" ")
        .slice(0, MAX_KEYWORDS_LENGTH),
    }));
  const offered = new Set(open.map(({ id }) => id));
  const rest = directory.orders.filter(
    ({ id, supplierId }) => supplierId === candidate.supplier && !offered.has(id),
  );
  return [...ranked, ...rest.map((order) => choiceOf(order, "Filled, closed or old"))];
}

export async function choicesFor(store: Store, candidateId: string): Promise<Choices> {
  const [candidate, directory, printed] = await Promise.all([
    store.get(CANDIDATES, candidateId, "note"),
    loadDirectory(store),
    store.find(NOTE_TEXTS, candidateId),
  ]);
  const printedWords = new Set(wordsOf(printed?.text ?? ""));
  const named = directory.sites.filter(({ name }) => wordsOf(name).every((word) => printedWords.has(word)));
  return {
    suppliers: supplierChoices(candidate, directory),
    orders: await orderChoices(store, candidate, directory, named),
    sites: [...new Set([...named, ...directory.sites])].map((site) => ({
      value: site.id,
      label: site.name,
      hint: named.includes(site) ? "Named on the page" : undefined,
      keywords: site.code,
    })),
    baseCurrency: directory.settings.baseCurrency,
  };
}
