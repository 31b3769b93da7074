import { isValid } from "date-fns/isValid";
import { parse } from "date-fns/parse";
import { z } from "zod";
import { dayOf } from "@/lib/ledger/days";
import { loadDirectory } from "@/lib/ledger/directory";
import { referenceKey } from "@/lib/ledger/identity";
import type { Day, Directory, Site } from "@/lib/ledger/model";
import { isOffice, type Person } from "@/lib/people/roles";
import { allOf, among, anyOf, contains, where, type Filter } from "@/lib/store/filter";
import type { Store } from "@/lib/store/store";
import { CANDIDATE_SUMMARIES, NOTE_TEXTS, type CandidateSummary } from "../records";
import { receiptIdsOf } from "./receipt-ids";

const PAGE_ROWS = 25;
const SNIPPET_REACH = 60;
// These keep a filter within the store's 3,500 bytes.
export const MAX_QUERY_LENGTH = 100;
const MAX_WORDS = 8;
const MAX_NAMED = 20;

const DAY_PATTERNS = ["yyyy-MM-dd", "d/M/yy", "d/M/yyyy", "d.M.yy", "d.M.yyyy", "d MMM yyyy", "d MMMM yyyy"];

/** A part that makes no sense, as in a hand-edited address, is left out. */
export const searchSchema = z.object({
  q: z
    .string()
    .catch("")
    .transform((text) => text.slice(0, MAX_QUERY_LENGTH).trim()),
  supplier: z.string().max(15).catch(""),
  site: z.string().max(15).catch(""),
  status: z.enum(["", "posted", "needs_review", "rejected"]).catch(""),
  from: z.iso.date().catch(""),
  to: z.iso.date().catch(""),
  /** Take the query as words on a page, whatever else it names. */
  words: z.stringbool().catch(false),
});

export type Search = z.output<typeof searchSchema>;

export interface Hit extends CandidateSummary {
  /** The delivery note that it was posted as. */
  receiptId: string | null;
  siteName: string | null;
  /** The page's words around a match. Never for site staff, since they may hold a price. */
  snippet: string | null;
}

export const wordsOf = (q: string): string[] => (q.toLowerCase().match(/\S+/g) ?? []).slice(0, MAX_WORDS);

function dayIn(text: string): Day | undefined {
  const dates = DAY_PATTERNS.map((pattern) => parse(text, pattern, new Date()));
  const date = dates.find((one) => isValid(one) && one.getFullYear() > 1900);
  return date && dayOf(date);
}

/** The notes whose number, order, site or day the whole query is, however it is spelt. Null for none. */
async function naming(store: Store, q: string, { orders, sites }: Directory): Promise<Filter | null> {
  const key = referenceKey(q);
  const day = dayIn(q);
  const isNamed = ({ code, name }: Site): boolean =>
    referenceKey(code) === key || `${name} `.toLowerCase().startsWith(`${q} `.toLowerCase());
  // Sorting by identity makes the store walk that small index and not the records.
  const query = { filter: where`identity ~ ${`%:${key}`}`, sort: "identity", limit: MAX_NAMED };
  const numbered = /\d/.test(key) ? await store.list(CANDIDATE_SUMMARIES, query) : [];
  const oneOf = (field: string, rows: { id: string }[]): Filter | false =>
    rows.length > 0 &&
    among(
      field,
      rows.slice(0, MAX_NAMED).map(({ id }) => id),
    );
  const ways = [
    oneOf("id", numbered),
    oneOf(
      "order",
      orders.filter(({ number }) => referenceKey(number) === key),
    ),
    oneOf("site", sites.filter(isNamed)),
    day && where`date = ${day}`,
  ];
  return ways.some(Boolean) ? anyOf(...ways) : null;
}

function holding(word: string, person: Person): Filter {
  // Site staff could otherwise find a price by trying figures until a note turned up.
  if (isOffice(person) || !/\d/.test(word)) return contains("text", word);
  return anyOf(contains("candidate.number", word), contains("candidate.orderNumber", word));
}

/** `path` leads from the collection that is searched to its candidate. */
function narrowing({ supplier, site, status, from, to }: Search, person: Person, path = ""): Filter {
  const comparisons = [
    status && where`stage = ${status}`,
    supplier && where`supplier = ${supplier}`,
    site && where`site = ${site}`,
    (from || to) && where`date >= ${from || "0"}`,
    to && where`date <= ${to}`,
  ];
  return allOf(
    !isOffice(person) && among(`${path}site`, person.siteIds),
    ...comparisons.map((comparison) => comparison && ((path + comparison) as Filter)),
  );
}

function snippetOf(text: string, words: string[]): string | null {
  const word = words.find((one) => text.includes(one));
  if (!word) return null;
  const at = text.lastIndexOf(word);
  const from = at <= SNIPPET_REACH ? 0 : Math.min(at, text.indexOf(" ", at - SNIPPET_REACH) + 1 || at);
  const to = at + word.length + SNIPPET_REACH;
  return `${from > 0 ? "… " : ""}${text.slice(from, to)}${to < text.length ? " …" : ""}`;
}

export interface Findings {
  hits: Hit[];
  hasMore: boolean;
  /** The query is a number, an order, a site or a day, so the pages' words were not searched. */
  isNamed: boolean;
}

/**
 * Newest first. With nothing asked for, the latest notes that this person may see. Looking through every
 * page takes seconds in a large firm, so it is done only where the query names nothing, or on request.
 */
export async function findNotes(store: Store, person: Person, search: Search, page = 1): Promise<Findings> {
  const { q, words } = search;
  const directory = await loadDirectory(store);
  const paging = { limit: PAGE_ROWS, page };
  const names = q && !words ? await naming(store, q, directory) : null;
  const named = allOf(where`stage != "superseded"`, narrowing(search, person), names);
  const isNamed = names !== null && (await store.first(CANDIDATE_SUMMARIES, { filter: named })) !== null;

  const show = async (notes: CandidateSummary[], texts?: Map<string, string>): Promise<Findings> => {
    const receiptIds = await receiptIdsOf(
      store,
      notes.map(({ id }) => id),
    );
    const hits = notes
      .filter(({ stage }) => stage !== "superseded")
      .map((note) => {
        const header = [note.number, note.orderNumber, note.supplierName].join(" ").toLowerCase();
        const unseen = wordsOf(q).filter((word) => !header.includes(word));
        return {
          ...note,
          receiptId: receiptIds.get(note.id) ?? null,
          siteName: directory.sites.find(({ id }) => id === note.site)?.name ?? null,
          snippet: isOffice(person) ? snippetOf(texts?.get(note.id) ?? "", unseen) : null,
        };
      });
    return { hits, hasMore: notes.length === PAGE_ROWS, isNamed };
  };
  if (!q || isNamed)
    return show(await store.list(CANDIDATE_SUMMARIES, { filter: named, sort: "-created", ...paging }));

  // With no join to the candidates the store stops at a full page, so superseded ones are dropped afterwards.
  const filter = allOf(
    narrowing(search, person, "candidate."),
    ...wordsOf(q).map((word) => holding(word, person)),
  );
  const found = await store.list(NOTE_TEXTS, { filter, sort: "-@rowid", ...paging });
  const texts = new Map(found.map(({ id, text }) => [id, text]));
  const notes = await store.allAmong(CANDIDATE_SUMMARIES, "id", texts.keys());
  return show(
    notes.sort((one, other) => other.created.localeCompare(one.created)),
    texts,
  );
}
