/**
 * Receipts, corrections and, where they are asked for, invoices in the order of their commits, for other programs.
 *
 * A cursor names a commit by its place and by its random id. After a restore or a power cut that place
 * is empty or has another commit in it, and the cursor is refused.
 */
import { z } from "zod";
import { GoodsinError } from "@/lib/errors";
import { allOf, among, defineCollection, where, type RowOf, type Store } from "@/lib/store";
import {
  deliveredIn,
  isReceiving,
  type NoteEntry,
  type NoteEntryKind,
  type NoteHistory,
} from "../receipts/note-history";
import { groupBy } from "../model/amounts";
import { loadMasterData } from "../master-data/load";
import { rowsOfEntry, rowsOfMove } from "./receipts";
import { partyNames, type PartyNames } from "./scan";
import { INVOICES } from "../invoices/invoice-table";
import { invoiceEventOf, invoiceEventSchema } from "./invoice-feed";
import { NOTE_HISTORIES, type RevisionedTable } from "../storage/tables";

const COMMITS = defineCollection("dn_commits", { position: z.number(), created: z.string() });
const KINDS = ["posting", "import_receipts", "return", "correction", "match", "price", "reversal", "move"];
/** Hire grows with no commit, and goods with no order are valued by other documents. The feed has them as they were posted. */
const NOT_FED: NoteEntryKind[] = ["hire", "invoice_price", "estimate"];
const START = "0";
export const MAX_FEED_LIMIT = 500;

const decimal = z.string().describe("An exact decimal");

const feedEventSchema = z.object({
  id: z.string().describe("Unique to the event"),
  kind: z.enum(["receipt", "opening", "return", "correction", "match", "price", "reversal"]),
  noteId: z.string().describe("Follows from the supplier and the number, so it is the same after a restore"),
  committedAt: z.iso.datetime(),
  supplier: z.string(),
  number: z.string(),
  date: z.iso.date(),
  ledgerDate: z.iso.date().describe("The day from which it counts"),
  late: z.boolean().describe("The month of its date was closed"),
  po: z.string().nullable(),
  currency: z.string(),
  by: z.string().nullable(),
  reason: z.string().nullable(),
  lines: z.array(
    z.object({
      line: z.number().int(),
      orderLine: z.number().int().nullable(),
      description: z.string(),
      site: z.string().nullable(),
      quantity: decimal.describe("What it adds to the received quantity, in the order's unit"),
      unit: z.string().nullable(),
      unitPrice: decimal.nullable(),
      amount: decimal.describe("What it adds to what is owed, without VAT"),
    }),
  ),
});

export const feedPageSchema = z.object({
  events: z.array(feedEventSchema),
  invoices: z.array(invoiceEventSchema).optional().describe("Only with invoices=true"),
  cursor: z.string().describe("Give this next time"),
  more: z.boolean().describe("Whether to ask again at once"),
});

type Commit = RowOf<typeof COMMITS>;
type FeedEvent = z.infer<typeof feedEventSchema>;

async function positionOf(store: Store, cursor: string): Promise<number> {
  if (cursor === START) return 0;
  const [, position, id] = cursor.match(/^(\d{1,15})-([a-z0-9]{15})$/) ?? [];
  if (!id)
    throw new GoodsinError(
      "cursor_invalid",
      "That is not a cursor that the feed gave. Leave it out to start again.",
    );
  if ((await store.find(COMMITS, id))?.position === Number(position)) return Number(position);
  throw new GoodsinError(
    "cursor_lost",
    "The ledger was restored, or lost its last writes, since this cursor was given. Read the feed from the start, and compare by noteId.",
    { status: 410 },
  );
}

function eventsOf(note: NoteHistory, commit: Commit, names: PartyNames): FeedEvent[] {
  return note.entries.flatMap((entry, at) => {
    if (entry.changeId !== commit.id || !(isReceiving(entry) || entry.moves) || NOT_FED.includes(entry.kind))
      return [];
    const { date, ledgerDate, late, by, reason = null } = entry;
    const { id: noteId, number, orderNumber: po, currency } = note;
    const supplier = names.supplier(note.supplierId);
    const committedAt = new Date(commit.created).toISOString();
    const heading = {
      id: `${commit.id}-${noteId}-${at + 1}`,
      kind: entry.moves ? "correction" : entry.kind,
      noteId,
      committedAt,
      supplier,
      number,
      date,
    };
    const delivered = (each: NoteEntry): NoteEntry => ({ ...each, movements: deliveredIn(note, each) });
    const lines = entry.moves
      ? rowsOfMove(note, entry, note.entries.slice(0, at).map(delivered), names)
      : rowsOfEntry(note, at === 0 ? entry : delivered(entry), names);
    if (entry.moves && lines.length === 0) return [];
    return [feedEventSchema.parse({ ...heading, ledgerDate, late, po, currency, by, reason, lines })];
  });
}

/** What each commit stored in a table, in the commits' order. */
async function revisionsIn<Body extends { id: string }>(
  store: Store,
  table: RevisionedTable<Body>,
  commits: Commit[],
): Promise<[Body, Commit][]> {
  const ids = commits.map(({ id }) => id);
  const byCommit = groupBy(
    await store.allAmong(table.revisions, "changeId", ids),
    ({ changeId }) => changeId,
  );
  return commits.flatMap((commit) =>
    (byCommit.get(commit.id) ?? []).map(({ body }): [Body, Commit] => [body, commit]),
  );
}

/** `limit` counts commits. One commit, such as a mended price, can hold many events, and is never split. */
export async function readFeed(
  store: Store,
  { cursor = START, limit = 100, invoices }: { cursor?: string; limit?: number; invoices?: boolean } = {},
): Promise<z.infer<typeof feedPageSchema>> {
  const wanted = Math.min(Math.max(limit, 1), MAX_FEED_LIMIT);
  // Almost any kind of change can touch an invoice.
  const filter = allOf(
    where`position > ${await positionOf(store, cursor)}`,
    invoices ? null : among("kind", KINDS),
  );
  const found = await store.list(COMMITS, { filter, sort: "position", limit: wanted + 1 });
  const commits = found.slice(0, wanted);

  const masterData = await loadMasterData(store);
  const names = partyNames(masterData);
  const last = commits.at(-1);
  return {
    events: (await revisionsIn(store, NOTE_HISTORIES, commits)).flatMap(([note, commit]) =>
      eventsOf(note, commit, names),
    ),
    ...(invoices && {
      invoices: (await revisionsIn(store, INVOICES, commits)).map(([body, commit]) =>
        // Parsing gives a revision of an earlier format today's shape.
        invoiceEventOf(INVOICES.schema.parse({ id: body.id, body }).body, commit, masterData),
      ),
    }),
    cursor: last ? `${last.position}-${last.id}` : cursor,
    more: found.length > wanted,
  };
}
