import { distance } from "fastest-levenshtein";
import {
  isNote,
  loadReferenceData,
  NOTE_CANDIDATES,
  NOTE_TEXTS,
  rankOrders,
  type NoteCandidate,
} from "@/lib/dn-pipeline";
import {
  loadMasterData,
  openOrdersOf,
  referenceKey,
  type FullMasterData,
  type OrderHeading,
  type Site,
} from "@/lib/ledger";
import type { Store } from "@/lib/store";

/** Orders are ranked by only this many of a note's first lines. */
const LINES_TO_RANK_BY = 20;
const MIN_NAME_SIMILARITY = 0.6;
const MAX_KEYWORDS_LENGTH = 500;

export interface PickerOption {
  value: string;
  label: string;
  /** Shown beside the label: why the option is suggested, or what distinguishes it. */
  hint?: string;
  /** More text for the picker's search to match. */
  keywords?: string;
}

/** The options for a note's header fields, likeliest first. */
export interface HeaderChoices {
  suppliers: PickerOption[];
  orders: PickerOption[];
  sites: PickerOption[];
  baseCurrency: string;
}

const wordsOf = (text: string): string[] => text.split(/\s+/).map(referenceKey).filter(Boolean);

/** Similarity by edit distance, from 0 to 1. */
function similarity(one: string, other: string): number {
  const [a, b] = [referenceKey(one), referenceKey(other)];
  return a && b ? 1 - distance(a, b) / Math.max(a.length, b.length) : 0;
}

function supplierChoices(
  { extracted }: NoteCandidate,
  { suppliers, orders }: FullMasterData,
): PickerOption[] {
  const printedName = extracted?.supplier?.value.name ?? "";
  const printedOrder = referenceKey(extracted?.order?.value.number ?? "");
  const named = printedOrder ? orders.filter(({ number }) => referenceKey(number) === printedOrder) : [];
  return suppliers
    .map(({ id, name, aliases }) => {
      const order = named.find(({ supplierId }) => supplierId === id);
      const nameSimilarity = Math.max(...[name, ...aliases].map((known) => similarity(known, printedName)));
      const rank = order ? 2 : nameSimilarity >= MIN_NAME_SIMILARITY ? nameSimilarity : 0;
      const hint = order ? `Has order ${order.number}` : rank ? "Like the name on the page" : undefined;
      return { rank, choice: { value: id, label: name, hint, keywords: aliases.join(" ") } };
    })
    .sort((one, other) => other.rank - one.rank)
    .map(({ choice }) => choice);
}

function describeMatch(matched: number, lines: number): string {
  if (matched === 0) return lines === 0 ? "" : "No line fits";
  return matched === lines ? "Every line fits" : `${matched} of ${lines} lines fit`;
}

async function orderChoices(
  store: Store,
  candidate: NoteCandidate,
  masterData: FullMasterData,
  named: Site[],
): Promise<PickerOption[]> {
  if (!candidate.supplier) return [];
  const [open, { lessons }] = await Promise.all([
    openOrdersOf(store, candidate.supplier),
    loadReferenceData(store),
  ]);
  const lines = candidate.assessment?.lines.slice(0, LINES_TO_RANK_BY) ?? [];
  const printedNumber = candidate.extracted?.order?.value.number ?? "";

  const isForNamedSite = ({ siteId }: OrderHeading): boolean => named.some(({ id }) => id === siteId);

  const choiceOf = (order: OrderHeading, why: string): PickerOption => {
    const site = masterData.sites.find(({ id }) => id === order.siteId)?.name;
    const where = site && named.length > 0 && !isForNamedSite(order) ? `for another site, ${site}` : site;
    return { value: order.id, label: order.number, hint: [why, where].filter(Boolean).join(" · ") };
  };
  const ranked = rankOrders(lines, open, lessons)
    .sort(
      (one, other) =>
        other.matchedLines - one.matchedLines ||
        Number(isForNamedSite(other.order)) - Number(isForNamedSite(one.order)) ||
        other.openLines - one.openLines ||
        similarity(other.order.number, printedNumber) - similarity(one.order.number, printedNumber),
    )
    .map(({ order, matchedLines }) => ({
      ...choiceOf(order, describeMatch(matchedLines, lines.length)),
      keywords: order.lines
        .map((line) => line.description)
        .join(" ")
        .slice(0, MAX_KEYWORDS_LENGTH),
    }));
  const offered = new Set(open.map(({ id }) => id));
  const rest = masterData.orders.filter(
    ({ id, supplierId }) => supplierId === candidate.supplier && !offered.has(id),
  );
  return [...ranked, ...rest.map((order) => choiceOf(order, "Fully delivered, closed or old"))];
}

export async function loadHeaderChoices(store: Store, candidateId: string): Promise<HeaderChoices> {
  const [candidate, masterData, printed] = await Promise.all([
    store.get(NOTE_CANDIDATES, candidateId, "note"),
    loadMasterData(store),
    store.find(NOTE_TEXTS, candidateId),
  ]);
  const printedWords = new Set(wordsOf(printed?.text ?? ""));
  const named = masterData.sites.filter(({ name }) => wordsOf(name).every((word) => printedWords.has(word)));
  return {
    suppliers: supplierChoices(candidate, masterData),
    orders: isNote(candidate) ? await orderChoices(store, candidate, masterData, named) : [],
    sites: [...new Set([...named, ...masterData.sites])].map((site) => ({
      value: site.id,
      label: site.name,
      hint: named.includes(site) ? "Named on the page" : undefined,
      keywords: site.code,
    })),
    baseCurrency: masterData.settings.baseCurrency,
  };
}
