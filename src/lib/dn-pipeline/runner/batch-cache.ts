import { where, type Lease, type Store, type Written } from "@/lib/store";
import type { ListedDocument } from "../model/file-contents";
import { documentOf, findBordering, type SourcePages } from "../model/source-pages";
import {
  BATCHES,
  CANDIDATES,
  FILES,
  PAGES,
  PAGES_WITH_READING,
  type Batch,
  type Candidate,
  type Page,
  type PageWithReading,
  type StoredFile,
} from "../model/records";

const inOrder = <Row extends { position: number }>(rows: Map<string, Row>): Row[] =>
  [...rows.values()].sort((one, other) => one.position - other.position);

/**
 * A batch's records, as its lease's owner knows them. Nobody else can change them without ending that
 * lease, so they are read once, and then follow the owner's own commits.
 */
export class BatchCache {
  private readonly filesById = new Map<string, StoredFile>();
  private readonly pagesById = new Map<string, Page>();
  /** Readings are large, so this holds only those that this batch run has loaded or written. */
  private readonly readPagesById = new Map<string, PageWithReading>();
  private readonly candidatesById = new Map<string, Candidate>();

  private constructor(
    private readonly store: Store,
    public record: Batch,
  ) {}

  static async load(lease: Lease): Promise<BatchCache> {
    const { store, scope, newRecord } = lease;
    const [record, files] = await Promise.all([
      newRecord ? BATCHES.schema.parse(newRecord) : store.get(BATCHES, scope.id, "batch"),
      store.all(FILES, where`batch = ${scope.id}`),
    ]);
    // Intake makes only files. A note that is keyed by hand comes in a new batch too, with no pending file.
    const isFromIntake = newRecord && files.some(({ stage }) => stage === "pending");
    const [pages, candidates] = isFromIntake
      ? [[], []]
      : await Promise.all([
          store.all(PAGES, where`batch = ${scope.id}`),
          store.all(CANDIDATES, where`batch = ${scope.id} && stage = "pending"`),
        ]);
    const batch = new BatchCache(store, record);
    for (const file of files) batch.filesById.set(file.id, file);
    for (const page of pages) batch.pagesById.set(page.id, page);
    for (const candidate of candidates) batch.candidatesById.set(candidate.id, candidate);
    lease.follow((written) => batch.applyWrite(written));
    return batch;
  }

  get files(): StoredFile[] {
    return inOrder(this.filesById);
  }

  get pages(): Page[] {
    return inOrder(this.pagesById);
  }

  /** The pages that belong to no candidate, and are not set aside. */
  get ungroupedPages(): Page[] {
    return this.pages.filter((page) => !page.candidate && !page.setAside);
  }

  get pendingCandidates(): Candidate[] {
    return inOrder(this.candidatesById).filter((candidate) => candidate.stage === "pending");
  }

  /** The current state of a candidate that was pending during this batch run. */
  candidate(id: string): Candidate {
    return this.candidatesById.get(id)!;
  }

  fileOf(page: Page): StoredFile {
    return this.filesById.get(page.file)!;
  }

  documentOf(page: Page): ListedDocument | undefined {
    return documentOf(this.fileOf(page), page);
  }

  /** The pages with their readings, in the order of `pageIds`. */
  async withReadings(pageIds: string[]): Promise<PageWithReading[]> {
    const uncached = pageIds.filter((id) => !this.readPagesById.has(id));
    for (const page of await this.store.allAmong(PAGES_WITH_READING, "id", uncached))
      this.readPagesById.set(page.id, page);
    return pageIds.flatMap((id) => this.readPagesById.get(id) ?? []);
  }

  async sourcePagesOf(candidate: Candidate): Promise<SourcePages> {
    const pages = await this.withReadings(candidate.pageIds);
    const bordering = await findBordering(pages, (file, from, to) =>
      this.pages.filter((page) => page.file === file && page.number >= from && page.number <= to),
    );
    const files = [...new Set(pages.map((page) => this.fileOf(page)))];
    return { batch: this.record, pages, files, bordering };
  }

  private applyWrite({ collection, id, record }: Written): void {
    if (collection === BATCHES.name) this.record = BATCHES.schema.parse(record);
    if (collection === FILES.name) this.filesById.set(id, FILES.schema.parse(record));
    if (collection === CANDIDATES.name) this.candidatesById.set(id, CANDIDATES.schema.parse(record));
    if (collection !== PAGES.name) return;
    const page = PAGES_WITH_READING.schema.parse(record);
    this.pagesById.set(id, page);
    this.readPagesById.set(id, page);
  }
}
