import { preload } from "swr";
import { api } from "@/app/http/api";
import type { DeskView } from "@/lib/queries";
import { choicesPath, noteApi, picturePath } from "../../paths";
import { orderIdOf } from "./view-kinds";

const MAX_CACHED_NOTES = 4;
const IMAGES_TO_PRELOAD = 2;

interface CacheEntry {
  view: DeskView;
  /** Holding these elements keeps the images in memory, so the browser shows them without revalidating. */
  pictures: HTMLImageElement[];
}

/**
 * Prefetched notes and their first images, so that the next note shows at once. An open note refreshes
 * itself.
 */
export class PrefetchCache {
  private readonly entries = new Map<string, CacheEntry>();

  get(id: string): DeskView | undefined {
    return this.entries.get(id)?.view;
  }

  evict(id: string): void {
    this.entries.delete(id);
  }

  async fetch(id: string): Promise<DeskView> {
    const view = await api<DeskView>(noteApi(id));
    const pageImages = [view.pageImages, view.repeat?.pageImages ?? []].flatMap((some) =>
      some.slice(0, IMAGES_TO_PRELOAD),
    );
    const pictures = pageImages.map((pageImage) =>
      Object.assign(new Image(), { src: picturePath(pageImage) }),
    );
    for (const picture of pictures) picture.decode().catch(() => undefined);
    if (!orderIdOf(view)) preload(choicesPath(view), api).catch(() => undefined);

    this.entries.set(id, { view, pictures });
    for (const old of [...this.entries.keys()].slice(0, -MAX_CACHED_NOTES)) this.entries.delete(old);
    return view;
  }
}
