/** A batch as its page shows it. The counts and the faults are of the whole batch, and the rows come in parts. */
import { z } from "zod";
import type { DocumentStatus, Reason } from "@/lib/dn-pipeline";
import { groupBy } from "@/lib/ledger/pure";
import type { BatchOutline, CandidateView, FileView, PageView } from "./batch-view";

const ROWS_IN_PART = 50;

export const partQuerySchema = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  show: z.enum(["all", "waiting"]).default("all"),
});
export type PartQuery = z.output<typeof partQuerySchema>;

export interface BatchDocument extends Pick<
  CandidateView,
  "id" | "outcome" | "reasons" | "supplier" | "number" | "date" | "po"
> {
  kind: string;
  isCreditNote: boolean;
}

export interface DocumentRow extends BatchDocument {
  /** The numbers of its pages in the file that it is listed under. */
  pageNumbers: number[];
}

export interface FilePart extends Pick<FileView, "id" | "name" | "status" | "error" | "stored" | "skipped"> {
  pageCount: number;
  pagesToRead: number;
  unreadable: { message: string; pageNumbers: number[] }[];
  documents: DocumentRow[];
  setAsidePages: Pick<PageView, "id" | "number" | "setAside">[];
  setAsideMembers: Extract<FileView["setAside"][number], { name: string }>[];
}

type CountedStatus = DocumentStatus | "entered_invoice";

/** Entered invoices are counted apart from the returns notes and statements, which are only filed. */
export const countedAs = (kind: string, status: DocumentStatus): CountedStatus =>
  kind === "invoice" && status === "entered" ? "entered_invoice" : status;

export interface BatchPart extends Omit<BatchOutline, "files"> {
  counts: Partial<Record<CountedStatus | "refused", number>>;
  kinds: string[];
  waiting: { firstId: string | null; kinds: string[]; reasons: { reason: Reason; count: number }[] };
  goodsPhotoIds: string[];
  /** The files that have a row in this part, and every file that has a fault. */
  files: FilePart[];
  /** The documents of this part that have no paper. */
  keyed: DocumentRow[];
  /** Whether the whole batch is too long for one part. */
  isLong: boolean;
  page: number;
  hasMore: boolean;
}

/** A document, a page that is set aside, or a file that has neither. A keyed document has no file. */
interface Row {
  file?: FileView;
  document?: DocumentRow;
  setAside?: PageView;
}

const numbersOf = (pages: PageView[]): number[] => pages.map(({ number }) => number);
const kindsOf = (documents: BatchDocument[]): string[] => [...new Set(documents.map(({ kind }) => kind))];
const isWaiting = (document?: BatchDocument): boolean => document?.outcome === "needs_review";
const isUnreadable = ({ status, error }: PageView): boolean => status === "failed" && error !== null;

const hasFault = ({ error, skipped, pages }: FileView): boolean =>
  error !== null || skipped.length > 0 || pages.some(isUnreadable);

function countEach<Key extends string>(keys: Key[]): [Key, number][] {
  return [...groupBy(keys, (key) => key).values()].map((same) => [same[0]!, same.length]);
}

function rowsOf(files: FileView[], documents: BatchDocument[]): Row[] {
  const byId = new Map(documents.map((document) => [document.id, document]));
  const onPaper = files.flatMap((file): Row[] => {
    const groups = [...groupBy(file.pages, (page) => page.candidateId ?? page.id)];
    const rows = groups.flatMap(([id, pages]): Row[] => {
      const document = byId.get(id);
      if (document) return [{ file, document: { ...document, pageNumbers: numbersOf(pages) } }];
      return pages.flatMap((page) => (page.setAside ? { file, setAside: page } : []));
    });
    return rows.length > 0 ? rows : [{ file }];
  });
  const listedIds = new Set(onPaper.map(({ document }) => document?.id));
  const keyed = documents.filter(({ id }) => !listedIds.has(id));
  return [...onPaper, ...keyed.map((document) => ({ document: { ...document, pageNumbers: [] } }))];
}

function filePart(
  { id, name, status, error, stored, skipped, pages, setAside }: FileView,
  rows: Row[],
): FilePart {
  return {
    ...{ id, name, status, error, stored, skipped },
    pageCount: new Set(numbersOf(pages)).size,
    pagesToRead: pages.filter((page) => page.status === "pending").length,
    unreadable: [...groupBy(pages.filter(isUnreadable), (page) => page.error!)].map(([message, same]) => ({
      message,
      pageNumbers: numbersOf(same),
    })),
    documents: rows.flatMap(({ document }) => document ?? []),
    setAsidePages: rows.flatMap((row) => row.setAside ?? []),
    setAsideMembers: setAside.filter((item) => "name" in item),
  };
}

/** `documents` are in the batch's order. A page past the last gives the last, since a list shrinks as notes post. */
export function partOfBatch(
  { files, ...heading }: BatchOutline,
  documents: BatchDocument[],
  query: PartQuery,
): BatchPart {
  const all = rowsOf(files, documents);
  const listed = query.show === "waiting" ? all.filter(({ document }) => isWaiting(document)) : all;
  const pageCount = Math.max(1, Math.ceil(listed.length / ROWS_IN_PART));
  const page = Math.min(query.page, pageCount);
  const shown = groupBy(
    listed.slice((page - 1) * ROWS_IN_PART, page * ROWS_IN_PART),
    ({ file }) => file?.id ?? "",
  );
  const waiting = documents.filter(isWaiting);
  const outcomes = [
    ...documents.map(({ kind, outcome }) => countedAs(kind, outcome)),
    ...files.flatMap(({ status }) => (status === "refused" ? status : [])),
  ];
  return {
    ...heading,
    counts: Object.fromEntries(countEach(outcomes)),
    kinds: kindsOf(documents),
    waiting: {
      firstId: waiting[0]?.id ?? null,
      kinds: kindsOf(waiting),
      reasons: countEach(waiting.flatMap(({ reasons }) => reasons))
        .map(([reason, count]) => ({ reason, count }))
        .sort((one, other) => other.count - one.count),
    },
    goodsPhotoIds: files.flatMap(({ pages }) =>
      pages.flatMap(({ id, setAside }) => (setAside === "goods" ? id : [])),
    ),
    files: files
      .filter((file) => shown.has(file.id) || hasFault(file))
      .map((file) => filePart(file, shown.get(file.id) ?? [])),
    keyed: (shown.get("") ?? []).flatMap(({ document }) => document ?? []),
    ...{ page, hasMore: page < pageCount, isLong: all.length > ROWS_IN_PART },
  };
}
