/** The home page's figures. Every query is bounded, so that they cost the same in a firm's tenth year. */
import { subDays } from "date-fns/subDays";
import { z } from "zod";
import { BATCHES, CANDIDATE_SUMMARIES, FILES, IS_NOTE, REASONS, type Reason } from "@/lib/dn-pipeline";
import { loadMasterData } from "@/lib/ledger";
import { allOf, defineCollection, stored, where, withAllFields, type Store } from "@/lib/store";
import { LISTED_NOTES } from "../search/listed-notes";
import { postingTrend, type PostingTrend } from "./posting-trend";

const TOP_ROWS = 6;
const REFUSED_WITHIN_DAYS = 7;

/** Age bands for waiting notes. Each band runs up to the start of the next. */
const AGES = [
  { label: "Under a day", fromDays: 0 },
  { label: "1 to 3 days", fromDays: 1 },
  { label: "3 to 7 days", fromDays: 3 },
  { label: "Over a week", fromDays: 7 },
];

const NOTE_DAYS = defineCollection("dn_note_days", { notes: z.number(), untouched: z.number() });
const CORRECTED_NOTES = defineCollection("dn_corrected_notes", { isMisread: z.boolean() });
const HOLDS = withAllFields(
  defineCollection("dn_holds", {
    candidate: z.string(),
    details: stored<{ reasons?: Reason[] } | null>(),
    supplier: z.string(),
    supplierName: z.string(),
  }),
);

export interface LabelledCount {
  /** A reason's code, or a supplier's id. Empty where there is none. */
  key: string;
  label: string;
  count: number;
}

export interface HomeOverview {
  waiting: { count: number; urgent: number; oldest: string | null; byAge: LabelledCount[] };
  trend: PostingTrend;
  /** Of the trend's untouched notes, those that were later corrected or reversed, and the misread ones among them. */
  errors: { corrected: number; misread: number };
  /**
   * The suppliers and reasons that most often needed review, over at most 1,000 notes of the last three
   * months.
   */
  work: { notes: number; suppliers: LabelledCount[]; reasons: LabelledCount[] };
  batches: { working: number; stuck: number; refusedFiles: number };
  /** Until a note is posted, Home has no charts to show. */
  start: { orders: number; hasPosted: boolean };
}

const WAITING = where`stage = "needs_review"`;

async function loadWaiting(store: Store, now: Date): Promise<HomeOverview["waiting"]> {
  const olderThan = (days: number): Promise<number> =>
    store.count(
      CANDIDATE_SUMMARIES,
      days ? where`stage = "needs_review" && created < ${subDays(now, days)}` : WAITING,
    );
  const [oldest, urgent, ...older] = await Promise.all([
    store.first(LISTED_NOTES, { filter: WAITING, sort: "created" }),
    store.count(CANDIDATE_SUMMARIES, where`stage = "needs_review" && urgent = true`),
    ...AGES.map(({ fromDays }) => olderThan(fromDays)),
  ]);
  const byAge = AGES.map(({ label }, at) => {
    return { key: "", label, count: Math.max(0, (older[at] ?? 0) - (older[at + 1] ?? 0)) };
  });
  return { count: older[0] ?? 0, urgent, oldest: oldest?.created ?? null, byAge };
}

function mostFrequent(items: Omit<LabelledCount, "count">[]): LabelledCount[] {
  const tallies = new Map<string, LabelledCount>();
  for (const item of items) {
    const key = item.key || item.label;
    tallies.set(key, { ...item, count: (tallies.get(key)?.count ?? 0) + 1 });
  }
  return [...tallies.values()]
    .sort((one, other) => other.count - one.count || one.label.localeCompare(other.label))
    .slice(0, TOP_ROWS);
}

async function loadWork(store: Store): Promise<HomeOverview["work"]> {
  const latestFirst = await store.list(HOLDS, { sort: "-created" });
  // A note that went to review twice counts once, with its first reasons.
  const holds = [...new Map(latestFirst.map((hold) => [hold.candidate, hold])).values()];
  const reasons = holds.flatMap((hold) => hold.details?.reasons ?? []).filter((key) => key !== "edited");
  return {
    notes: holds.length,
    suppliers: mostFrequent(
      holds.map(({ supplier, supplierName }) => ({ key: supplier, label: supplierName || "Not recognised" })),
    ),
    reasons: mostFrequent(reasons.map((key) => ({ key, label: REASONS[key] ?? key }))),
  };
}

async function loadErrors(store: Store, { periods }: PostingTrend): Promise<HomeOverview["errors"]> {
  const notes = await store.all(CORRECTED_NOTES, where`created >= ${periods[0]!.from}`);
  return { corrected: notes.length, misread: notes.filter(({ isMisread }) => isMisread).length };
}

async function loadBatches(store: Store, now: Date): Promise<HomeOverview["batches"]> {
  const [working, stuck, refusedFiles] = await Promise.all([
    store.count(BATCHES, where`stage = "working"`),
    store.count(BATCHES, where`stage = "working" && error != ""`),
    store.count(FILES, where`stage = "refused" && batch.created > ${subDays(now, REFUSED_WITHIN_DAYS)}`),
  ]);
  return { working, stuck, refusedFiles };
}

async function loadStart(store: Store): Promise<HomeOverview["start"]> {
  const [{ orders }, posted] = await Promise.all([
    loadMasterData(store),
    store.first(LISTED_NOTES, { filter: allOf(IS_NOTE, where`stage = "posted"`) }),
  ]);
  return { orders: orders.length, hasPosted: posted !== null };
}

export async function loadOverview(store: Store, now = new Date()): Promise<HomeOverview> {
  const [waiting, days, work, batches, start] = await Promise.all([
    loadWaiting(store, now),
    store.list(NOTE_DAYS),
    loadWork(store),
    loadBatches(store, now),
    loadStart(store),
  ]);
  const trend = postingTrend(days, now.toISOString().slice(0, 10));
  return { waiting, trend, errors: await loadErrors(store, trend), work, batches, start };
}
