import { isValid } from "date-fns/isValid";
import { parse } from "date-fns/parse";
import { z } from "zod";
import { documentStatus, IS_NOTE, type DocumentStatus } from "@/lib/dn-pipeline";
import {
  currentParty,
  dayOf,
  equivalentIds,
  loadMasterData,
  referenceKey,
  type Day,
  type MasterData,
  type Site,
} from "@/lib/ledger";
import { isOffice, type Person } from "@/lib/people/pure";
import {
  allOf,
  among,
  anyOf,
  containsText,
  isIndexable,
  phrasesOf,
  where,
  type Filter,
  type Query,
  type Store,
} from "@/lib/store";
import {
  LISTED_NOTES,
  loadJobFilter,
  NOTE_MATCHES,
  NOTES_WITH_TEXT,
  type ListedNote,
  type NoteWithText,
  type OnJobs,
} from "./listed-notes";
import { STATUS_FILTERS } from "../documents/statuses";
import { receiptIdsOf } from "../receipts/receipt-ids";
import { searchTerms, spellingsOf, withoutAccents } from "./search-terms";

const PAGE_ROWS = 25;
const SNIPPET_CONTEXT_CHARS = 60;
// These keep a filter within the store's 3,500 bytes.
export const MAX_QUERY_LENGTH = 100;
const MAX_EXACT_MATCH_IDS = 20;

const COMMON_WORD_MIN_NOTES = 2000;

const NOT_REGROUPED = where`stage != "superseded"`;

const DAY_PATTERNS = ["yyyy-MM-dd", "d/M/yy", "d/M/yyyy", "d.M.yy", "d.M.yyyy", "d MMM yyyy", "d MMMM yyyy"];

/** An invalid parameter, as in a hand-edited URL, is ignored. */
export const searchSchema = z.object({
  q: z
    .string()
    .catch("")
    .transform((text) => text.slice(0, MAX_QUERY_LENGTH).trim()),
  supplier: z.string().max(15).catch(""),
  site: z.string().max(15).catch(""),
  status: z
    .enum(["", "needs_review", "posted", "reversed", "withdrawn", "copy", "entered", "rejected"])
    .catch(""),
  from: z.iso.date().catch(""),
  to: z.iso.date().catch(""),
  /** Search the pages' text even when the query exactly matches a number, order, site or day. */
  words: z.stringbool().catch(false),
});

export type Search = z.output<typeof searchSchema>;

export interface SearchHit extends ListedNote {
  status: DocumentStatus;
  /** The id of the receipt that the candidate was posted as. */
  receiptId: string | null;
  siteName: string | null;
  /** The page's text around a match. Null for site staff, since it may hold a price. */
  snippet: string | null;
}

const plain = (text: string): string => withoutAccents(text.toLowerCase());

function dayIn(text: string): Day | undefined {
  const dates = DAY_PATTERNS.map((pattern) => parse(text, pattern, new Date()));
  const date = dates.find((one) => isValid(one) && one.getFullYear() > 1900);
  return date && dayOf(date);
}

/** People put "PO" before an order's number whether or not the firm's list does. */
const orderDigits = (key: string): string => key.replace(/^PO(?=\d)/, "");

/**
 * A filter for notes whose number, order, site or day is the whole query, in any spelling. Null if it can be
 * none of them.
 */
function exactMatchFilter(q: string, { orders, sites }: MasterData, onJobs: OnJobs): Filter | null {
  const key = referenceKey(q);
  const day = dayIn(q);
  const isExactMatch = ({ code, name }: Site): boolean =>
    referenceKey(code) === key || plain(`${name} `).startsWith(plain(`${q} `));
  const oneOf = (filterOf: (ids: string[]) => Filter, rows: { id: string }[]): Filter | false =>
    rows.length > 0 && filterOf(rows.slice(0, MAX_EXACT_MATCH_IDS).map(({ id }) => id));
  const ways = [
    /\d/.test(key) && where`numberKey = ${key}`,
    oneOf(
      (ids) => among("order", ids),
      orders.filter(({ number }) => orderDigits(referenceKey(number)) === orderDigits(key)),
    ),
    oneOf(
      onJobs,
      sites.filter(isExactMatch).flatMap((site) => [site, ...(site.merged ?? [])]),
    ),
    day && where`date = ${day}`,
  ];
  return ways.some(Boolean) ? anyOf(...ways) : null;
}

function searchFilter(
  { supplier, site, status, from, to }: Search,
  person: Person,
  { suppliers, sites }: MasterData,
  onJobs: OnJobs,
): Filter {
  return allOf(
    !isOffice(person) && allOf(IS_NOTE, onJobs(person.siteIds)),
    supplier && among("supplier", equivalentIds(suppliers, supplier)),
    site && onJobs(equivalentIds(sites, site)),
    status && STATUS_FILTERS[status],
    (from || to) && where`date >= ${from || "0"}`,
    to && where`date <= ${to}`,
  );
}

/**
 * Searches the pages' text. For a common word the full-text index returns very many notes, which the filters
 * may then nearly all discard. So with filters, a common word is found by scanning the filtered notes
 * instead.
 */
async function searchPageText(
  store: Store,
  person: Person,
  words: string[],
  filters: Filter,
  paging: Query,
): Promise<NoteWithText[]> {
  const indexable = spellingsOf(words.filter(isIndexable)).map((spellings) => spellings.filter(isIndexable));
  const indexed = indexable.length > 0 && where`phrases = ${phrasesOf(indexable)}`;
  const filterFor = (byIndex: boolean): Filter =>
    allOf(
      byIndex && indexed,
      ...words.map((word) =>
        // Site staff could otherwise find a price by trying figures until a note turned up.
        !isOffice(person) && /\d/.test(word)
          ? anyOf(containsText("number", word), containsText("orderNumber", word))
          : !(byIndex && isIndexable(word)) && containsText("text", word),
      ),
      filters,
      NOT_REGROUPED,
    );
  // A scan finds words only as they are typed, so the index still answers where it finds none.
  const isScanned =
    filters &&
    (!indexed ||
      ((await store.first(NOTE_MATCHES, { filter: indexed, page: COMMON_WORD_MIN_NOTES })) &&
        (await store.first(NOTES_WITH_TEXT, { filter: filterFor(false) }))));
  return isScanned
    ? store.list(NOTES_WITH_TEXT, { ...paging, filter: filterFor(false) })
    : store.list(NOTE_MATCHES, { ...paging, filter: filterFor(Boolean(indexed)), sort: "-arrival" });
}

function snippetOf(text: string, words: string[]): string | null {
  const searched = withoutAccents(text);
  const word = spellingsOf(words)
    .flat()
    .map(withoutAccents)
    .find((one) => searched.includes(one));
  if (!word) return null;
  const at = searched.lastIndexOf(word);
  const from =
    at <= SNIPPET_CONTEXT_CHARS ? 0 : Math.min(at, text.indexOf(" ", at - SNIPPET_CONTEXT_CHARS) + 1 || at);
  const to = at + word.length + SNIPPET_CONTEXT_CHARS;
  return `${from > 0 ? "… " : ""}${text.slice(from, to)}${to < text.length ? " …" : ""}`;
}

export interface SearchResults {
  hits: SearchHit[];
  hasMore: boolean;
  /** The query is a number, an order, a site or a day, so the pages' words were not searched. */
  isExactMatch: boolean;
}

/** One page of results, newest first. An empty search gives the latest notes that this person may see. */
export async function findNotes(
  store: Store,
  person: Person,
  search: Search,
  page = 1,
): Promise<SearchResults> {
  const { q, from, to } = search;
  const [masterData, onJobs] = await Promise.all([loadMasterData(store), loadJobFilter(store)]);
  const filters = searchFilter(search, person, masterData, onJobs);
  const names = q && !search.words ? exactMatchFilter(q, masterData, onJobs) : null;
  const named = allOf(filters, NOT_REGROUPED, names);
  const isExactMatch = names !== null && (await store.first(LISTED_NOTES, { filter: named })) !== null;

  const words = searchTerms(q);
  // With a date range, sort by date to use its index. Otherwise the store would sort the whole range.
  const paging = { limit: PAGE_ROWS, page, sort: from || to ? "-date" : "-created" };
  const notes: (ListedNote & { text?: string })[] = await (!q || isExactMatch
    ? store.list(LISTED_NOTES, { ...paging, filter: named })
    : searchPageText(store, person, words, filters, paging));

  const receiptIds = await receiptIdsOf(
    store,
    notes.map(({ id }) => id),
  );
  const hits = notes.map(({ text = "", ...note }) => {
    const header = [note.number, note.orderNumber, note.supplierName].join(" ").toLowerCase();
    const unseen = words.filter((word) => !header.includes(word));
    return {
      ...note,
      status: documentStatus(note, note.isReversed),
      receiptId: receiptIds.get(note.id) ?? null,
      siteName: currentParty(masterData.sites, note.job)?.name ?? null,
      snippet: isOffice(person) ? snippetOf(text, unseen) : null,
    };
  });
  return { hits, hasMore: notes.length === PAGE_ROWS, isExactMatch };
}
