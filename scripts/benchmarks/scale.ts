// The app's answers, and the cost of posting, in a firm's tenth year. It needs `sqlite3` 3.45 or later on the path.
// `scale [NOTES] [FOLDER]` keeps the firm in FOLDER, and a later run takes it from there.
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { subDays } from "date-fns/subDays";
import { BATCHES } from "@/lib/dn-pipeline/model/records";
import { dayOf } from "@/lib/ledger/model/days";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { loadLedgerState } from "@/lib/ledger/storage/ledger-state";
import { NOTES } from "@/lib/ledger/storage/tables";
import { where } from "@/lib/store/filter";
import { embeddedStore } from "@/lib/store/server/embedded";
import { Store } from "@/lib/store/store";
import { TRIGGERS } from "@/lib/store/triggers";
import { notesPdf } from "../../test/support/paper";
import { signIn } from "./clerk";
import { percentile, range, report, timeMs, withBench, type Bench } from "./harness";
import { FIRST_NUMBER, FIRST_PO, NOTES_PER_ORDER, RARE_WORD } from "./clone-notes";
import {
  ITEMS,
  makeNewFirm,
  makeOldFirm,
  SITES,
  STANDING_ORDERS,
  standingOrder,
  SUPPLIERS,
} from "./old-firm";

const POSTED_NOTES = Number(process.argv[2] ?? 200_000);
const DATA_FOLDER = process.argv[3];
const REQUESTS = 20;
const ROUNDS = 6;
const COMMON_WORDS = ["cement", "delivery", "concrete block", "ltd", "canal street"];
/** The newest notes wait for review, and come first for a word that all notes have. */
const A_HIT = /\/(receipts|review)\/\w{15}/;
const NO_HITS = "No note matches";

interface Firm {
  store: Store;
  fetchText(path: string, init?: RequestInit): Promise<string>;
}

async function withFirm(bench: Bench, work: (firm: Firm) => Promise<void>): Promise<void> {
  const store = new Store(embeddedStore(bench.data, console.error));
  try {
    await store.ready();
    const [{ url }, token] = await Promise.all([bench.serve("--no-backups"), signIn(store)]);
    const fetchText: Firm["fetchText"] = async (path, init) => {
      const response = await fetch(url + path, { ...init, headers: { cookie: `goodsin=${token}` } });
      if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
      return response.text();
    };
    await work({ store, fetchText });
  } finally {
    await store.close();
  }
}

/** A different index below `count` for each request, spread over all ten years. */
const spread = (request: number, count: number): number =>
  Math.floor(((request + 0.5) * count) / (REQUESTS + 1));
const dayAt = (request: number): string => dayOf(subDays(new Date(), 2 + spread(request, 3650)));
const search = (query: Record<string, string>): string => `/search?${new URLSearchParams(query)}`;

async function measureLatency({ store, fetchText }: Firm): Promise<void> {
  const { suppliers, sites } = await loadMasterData(store);
  const receipts = await store.list(NOTES, { sort: "id", limit: REQUESTS + 1 });
  const common = (at: number): string => COMMON_WORDS[at % COMMON_WORDS.length]!;
  const orders = POSTED_NOTES / NOTES_PER_ORDER;

  /** Each page's name, its path, and a text that its response must contain. */
  const pages: [string, (request: number) => string, string | RegExp][] = [
    ["The home page", () => "/", "Posted automatically"],
    ["The queue", () => "/review", "W-300000"],
    ["The queue's poll", () => "/api/review", "W-300000"],
    ["A note's page", (at) => `/receipts/${receipts[at]!.id}`, "Portland cement"],
    ["The deliveries", (at) => `/receipts?page=${1 + at}`, "DN-"],
    ["The orders", (at) => `/orders?page=${1 + at}`, "PO-"],
    ["A job's page", (at) => `/jobs/${sites[spread(at, sites.length)]!.id}`, "No cost code"],
    ["The page of a job with a tenth of the notes", () => `/jobs/${sites[0]!.id}`, "No cost code"],
    ["The batches", () => "/batches", "/batches/"],
    ...Object.entries<(request: number) => Record<string, string>>({
      number: (at) => ({ q: `dn ${FIRST_NUMBER + spread(at, POSTED_NOTES)}` }),
      order: (at) => ({ q: `PO${FIRST_PO + spread(at, orders)}` }),
      "a supplier's name": (at) => ({ q: SUPPLIERS[at ** 2 % SUPPLIERS.length]! }),
      "a chosen supplier": (at) => ({ supplier: suppliers[at ** 2 % suppliers.length]!.id }),
      site: (at) => ({ q: SITES[spread(at, SITES.length)]!.name }),
      date: (at) => ({ q: dayAt(at) }),
      "a range of days": (at) => ({ from: dayAt(at + 4), to: dayAt(at) }),
      "a common word": (at) => ({ q: common(at) }),
      "a common word within a range of days": (at) => ({ q: common(at), from: dayAt(at + 4), to: dayAt(at) }),
      "a rare word": () => ({ q: RARE_WORD }),
    }).map(([by, query]): (typeof pages)[number] => [`Search by ${by}`, (at) => search(query(at)), A_HIT]),
    ["Search by a word on no page", (at) => search({ q: `${common(at).split(" ")[0]}ing` }), NO_HITS],
  ];

  for (const [name, pathOf, expected] of pages) {
    const latenciesMs: number[] = [];
    for (const at of range(REQUESTS + 1)) {
      const check = async (): Promise<void> => {
        if (!(await fetchText(pathOf(at))).match(expected))
          throw new Error(`${pathOf(at)} lacks "${expected}".`);
      };
      latenciesMs.push(await timeMs(check));
    }
    // The first request loads the page's code, whatever the store holds, so it is not counted.
    report(`${name}, 95th percentile`, percentile(latenciesMs.slice(1), 95), 300, "ms");
  }
}

/** From the upload of a note for each standing order until the worker has nothing left. */
async function postingMs({ store, fetchText }: Firm, round: number): Promise<number> {
  const forms: FormData[] = [];
  for (const at of range(STANDING_ORDERS)) {
    // Note numbers come from the clock, so that a firm kept from an earlier run is never sent a duplicate.
    const serial = (Math.floor(Date.now() / 1000) % 1_000_000) * 1000 + round * 137 + at;
    const lines = ITEMS.map((item, line) => ({ ...item, quantity: 1 + (serial % (89 + line * 4)) }));
    const date = dayOf(subDays(new Date(), 2 + round));
    const pdf = await notesPdf({ ...standingOrder(at), number: `N-${serial}`, date, lines });
    forms[at] = new FormData();
    forms[at].append("files", new Blob([pdf as Uint8Array<ArrayBuffer>]), `${serial}.pdf`);
  }
  const posted = async (): Promise<number> => (await loadLedgerState(store)).postings;
  const before = await posted();
  const ms = await timeMs(async () => {
    for (const body of forms) await fetchText("/api/dn-batches", { method: "POST", body });
    while ((await store.count(BATCHES, where`stage = "working"`)) || (await store.count(TRIGGERS)))
      await sleep(25);
  });
  if ((await posted()) - before !== forms.length) throw new Error("Not every note was posted.");
  return ms / forms.length;
}

async function measurePosting(oldFirm: Firm, newFirm: Firm): Promise<void> {
  const rounds: { oldMs: number; newMs: number }[] = [];
  for (const round of range(ROUNDS + 1))
    rounds.push({ oldMs: await postingMs(oldFirm, round), newMs: await postingMs(newFirm, round) });
  // The first round starts the readers.
  const [oldMs, newMs] = (["oldMs", "newMs"] as const).map(
    (firm) => rounds.slice(1).reduce((sum, round) => sum + round[firm], 0) / ROUNDS,
  ) as [number, number];
  console.log(`A note posts in ${oldMs.toFixed(1)} ms, and on an empty store in ${newMs.toFixed(1)} ms`);
  report("Posting, against an empty store", oldMs / newMs, 1.2, "times");
}

await withBench(async (oldBench) => {
  if (!existsSync(oldBench.data)) await makeOldFirm(oldBench, POSTED_NOTES);
  await withFirm(oldBench, async (oldFirm) => {
    console.log(`${await oldFirm.store.count(NOTES)} posted notes`);
    await measureLatency(oldFirm);
    await withBench(async (newBench) => {
      await makeNewFirm(newBench);
      await withFirm(newBench, (newFirm) => measurePosting(oldFirm, newFirm));
    });
  });
}, DATA_FOLDER);
