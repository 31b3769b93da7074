import { isValid } from "date-fns/isValid";
import { parse } from "date-fns/parse";
import { z } from "zod";
import { dayOf } from "@/lib/ledger/days";
import { loadDirectory } from "@/lib/ledger/directory";
import { referenceKey } from "@/lib/ledger/identity";
import type { Day, Directory } from "@/lib/ledger/model";
import { isOffice, maySeeSite, type Person } from "@/lib/people/roles";
import { defineCollection } from "@/lib/store/collection";
import { allOf, among, anyOf, contains, where, type Filter } from "@/lib/store/filter";
import type { Store } from "@/lib/store/store";
import { CANDIDATE_SUMMARIES, NOTE_TEXTS, type CandidateSummary } from "../records";
import { receiptIdsOf } from "./receipt-ids";

const PAGE_ROWS = 25;
const SNIPPET_REACH = 60;
// These keep a filter within the store's 3,500 bytes.
export const MAX_QUERY_LENGTH = 100;
const MAX_WORDS = 8;
const MAX_NAMED = 4;

const DAY_PATTERNS = ["yyyy-MM-dd", "d/M/yy", "d/M/yyyy", "d.M.yy", "d.M.yyyy", "d MMM yyyy", "d MMMM yyyy"];
const NOTE_IDS = defineCollection(NOTE_TEXTS.name, {});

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

/** Every word is on the note, or the whole query names its order, its site or its day in another spelling. */
function matching(q: string, { orders, sites }: Directory, person: Person): Filter {
  const key = referenceKey(q);
  const day = dayIn(q);
  const ids = (rows: { id: string }[]): string[] => rows.slice(0, MAX_NAMED).map(({ id }) => id);
  const orderIds = ids(orders.filter(({ number }) => referenceKey(number) === key));
  const siteIds = ids(
    sites.filter(
      ({ code, name }) => referenceKey(code) === key || name.toLowerCase().startsWith(q.toLowerCase()),
    ),
  );
  // Site staff could otherwise find a price by trying figures until a note turned up.
  const onNote = (word: string): Filter =>
    isOffice(person) || !/\d/.test(word)
      ? contains("text", word)
      : anyOf(contains("candidate.number", word), contains("candidate.orderNumber", word));
  return anyOf(
    allOf(...wordsOf(q).map(onNote)),
    orderIds.length > 0 && among("candidate.order", orderIds),
    siteIds.length > 0 && among("candidate.site", siteIds),
    day && where`candidate.date = ${day}`,
  );
}

function narrowing({ supplier, site, status, from, to }: Search, person: Person): Filter {
  return allOf(
    status ? where`candidate.stage = ${status}` : where`candidate.stage != "superseded"`,
    !isOffice(person) && among("candidate.site", person.siteIds),
    supplier && where`candidate.supplier = ${supplier}`,
    site && where`candidate.site = ${site}`,
    from && where`candidate.date >= ${from}`,
    to && where`candidate.date <= ${to} && candidate.date != ""`,
  );
}

/** Notes with just this number, however it is punctuated. They lead, even over newer notes that mention it. */
async function numbered(store: Store, q: string, narrowed: Filter): Promise<string[]> {
  if (!/\d/.test(q)) return [];
  // Sorting by identity makes the store walk that small index and not the records.
  const filter = where`identity ~ ${`%:${referenceKey(q)}`}`;
  const same = await store.list(CANDIDATE_SUMMARIES, { filter, sort: "identity", limit: PAGE_ROWS });
  const seen = await Promise.all(
    same.map(({ id }) => store.first(NOTE_IDS, { filter: allOf(where`id = ${id}`, narrowed) })),
  );
  return seen.flatMap((note) => note?.id ?? []);
}

function snippetOf(text: string, words: string[]): string | null {
  const word = words.find((one) => text.includes(one));
  if (!word) return null;
  const at = text.lastIndexOf(word);
  const from = at <= SNIPPET_REACH ? 0 : Math.min(at, text.indexOf(" ", at - SNIPPET_REACH) + 1 || at);
  const to = at + word.length + SNIPPET_REACH;
  return `${from > 0 ? "… " : ""}${text.slice(from, to)}${to < text.length ? " …" : ""}`;
}

/** Newest first. With nothing asked for, the latest notes that this person may see. */
export async function findNotes(
  store: Store,
  person: Person,
  search: Search,
  page = 1,
): Promise<{ hits: Hit[]; hasMore: boolean }> {
  const { q } = search;
  const directory = await loadDirectory(store);
  const narrowed = narrowing(search, person);
  const filter = allOf(narrowed, q && matching(q, directory, person));
  const [exact, texts] = await Promise.all([
    numbered(store, q, narrowed),
    store.list(NOTE_TEXTS, { filter, sort: "-@rowid", limit: PAGE_ROWS, page }),
  ]);
  const others = texts.filter(({ id }) => !exact.includes(id));
  const ids = [...(page === 1 ? exact : []), ...others.map(({ id }) => id)];
  const [notes, receiptIds] = await Promise.all([
    store.allAmong(CANDIDATE_SUMMARIES, "id", ids),
    receiptIdsOf(store, ids),
  ]);

  const hits = ids.flatMap((id) => {
    const note = notes.find((one) => one.id === id);
    if (!note || !maySeeSite(person, note.site)) return [];
    const header = [note.number, note.orderNumber, note.supplierName].join(" ").toLowerCase();
    const unseen = wordsOf(q).filter((word) => !header.includes(word));
    const text = isOffice(person) ? others.find((one) => one.id === id)?.text : undefined;
    return {
      ...note,
      receiptId: receiptIds.get(id) ?? null,
      siteName: directory.sites.find((site) => site.id === note.site)?.name ?? null,
      snippet: snippetOf(text ?? "", unseen),
    };
  });
  return { hits, hasMore: texts.length === PAGE_ROWS };
}
