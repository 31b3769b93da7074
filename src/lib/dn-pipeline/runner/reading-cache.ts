import { isCurrent, type WorkItem } from "../model/generation";
import type { ReadPage } from "../read/reader";
import type { Page } from "../model/records";

/** Another worker may finish the page, so nothing is kept for ever. */
const KEEP_MS = 10 * 60_000;

interface KeptReading {
  work: WorkItem;
  result: Promise<ReadPage>;
  expiry: NodeJS.Timeout;
  /** Its OCR, which other pages with the same key may share. */
  ocr?: { key: string; result: Promise<ReadPage> };
}

/** Readings that are under way or not yet stored. They outlive a lease, so a takeover wastes none. */
export class ReadingCache {
  private readonly kept = new Map<string, KeptReading>();

  /** The kept reading where it is of this generation, or else a new one. */
  of(page: Page, read: () => Promise<ReadPage>): Promise<ReadPage> {
    const earlier = this.kept.get(page.id);
    if (earlier && isCurrent(earlier.work, page)) return earlier.result;
    this.forget(page.id);

    const result = read();
    const expiry = setTimeout(() => this.forget(page.id), KEEP_MS).unref();
    this.kept.set(page.id, { work: { id: page.id, generation: page.generation }, result, expiry });
    return result;
  }

  /** The result of a kept page's OCR where it has this key, or else a new one. For use during `of`'s `read`. */
  shareOcr(page: Page, key: string, read: () => Promise<ReadPage>): Promise<ReadPage> {
    const result = [...this.kept.values()].find(({ ocr }) => ocr?.key === key)?.ocr?.result ?? read();
    const own = this.kept.get(page.id);
    if (!own) return result;
    own.ocr = { key, result };
    // A retry after a reader's crash must read again.
    return result.catch((error: unknown) => {
      delete own.ocr;
      throw error;
    });
  }

  forget(pageId: string): void {
    clearTimeout(this.kept.get(pageId)?.expiry);
    this.kept.delete(pageId);
  }
}
