import { z } from "zod";
import { BATCHES, CANDIDATE_SUMMARIES, FILES, stagesOf, type Batch } from "@/lib/dn-pipeline";
import { isOffice, type Person } from "@/lib/people/pure";
import { allOf, among, defineCollection, where, type Store } from "@/lib/store";
import { loadStatuses } from "../documents/statuses";
import { countedAs } from "./batch-part";

const PAGE_ROWS = 25;

const staged = { batch: z.string(), stage: z.string() };
const FILE_STAGES = defineCollection(FILES.name, staged);
const NOTE_STAGES = defineCollection(CANDIDATE_SUMMARIES.name, {
  ...staged,
  stage: z.enum(stagesOf("candidate")),
  kind: z.string(),
  copyOf: z.string(),
  decisionReason: z.string(),
});

export interface BatchRow extends Pick<Batch, "id" | "title" | "channel" | "senderName" | "created"> {
  status: Batch["stage"];
  error: string | null;
  counts: {
    posted: number;
    waiting: number;
    reversed: number;
    entered: number;
    filed: number;
    rejected: number;
    refused: number;
  };
}

export interface BatchList {
  rows: BatchRow[];
  hasMore: boolean;
}

export const batchQuerySchema = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  show: z.enum(["all", "working", "refused"]).default("all"),
});

/** One page of batches, newest first. Site staff get only those that they sent. */
export async function listBatches(
  store: Store,
  person: Person,
  { page, show }: z.output<typeof batchQuerySchema>,
): Promise<BatchList> {
  const paging = { limit: PAGE_ROWS, page };
  const anySender = isOffice(person);
  // Refused files are few, so find them by their own index and not by scanning each batch.
  const refusals =
    show === "refused" &&
    (await store.list(FILE_STAGES, {
      filter: allOf(where`stage = "refused"`, !anySender && where`batch.senderId = ${person.id}`),
      sort: "-@rowid",
      ...paging,
    }));
  const batches = await store.list(BATCHES, {
    sort: "-created",
    filter: allOf(
      !anySender && where`senderId = ${person.id}`,
      show === "working" && where`stage = "working"`,
      refusals &&
        among(
          "id",
          refusals.map(({ batch }) => batch),
        ),
    ),
    ...(!refusals && paging),
  });

  const ids = batches.map(({ id }) => id);
  const [files, notes] = await Promise.all([
    store.allAmong(FILE_STAGES, "batch", ids),
    store.allAmong(NOTE_STAGES, "batch", ids),
  ]);
  const statusOf = await loadStatuses(store, notes);
  const parts = [
    ...files,
    ...notes.map((note) => ({ batch: note.batch, stage: countedAs(note.kind, statusOf(note)) })),
  ];
  const rows = batches.map(({ id, title, channel, senderName, created, stage, error }) => {
    const own = parts.filter((part) => part.batch === id);
    const count = (wanted: string): number => own.filter((part) => part.stage === wanted).length;
    const counts = {
      posted: count("posted"),
      waiting: count("needs_review"),
      reversed: count("reversed") + count("withdrawn"),
      entered: count("entered_invoice"),
      filed: count("copy") + count("entered"),
      rejected: count("rejected"),
      refused: count("refused"),
    };
    return { id, title, channel, senderName, created, status: stage, error: error || null, counts };
  });
  return { rows, hasMore: (refusals || batches).length === PAGE_ROWS };
}
