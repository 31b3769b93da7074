import { where } from "@/lib/store/filter";
import type { Store } from "@/lib/store/store";
import type { CheckInput } from "../check/assessment";
import { PAGES, type Candidate, type Page } from "../records";

/** How far to look for a note's neighbours, past blank backs and pages of terms. */
const NEIGHBOUR_REACH = 8;

/** The nearest page on each side in its file that is, or may be, part of a note. */
export async function borderingPages(store: Store, pages: Page[]): Promise<Page[]> {
  const own = new Set(pages.map((page) => page.id));
  const bordering = new Map<string, Page>();
  for (const file of new Set(pages.map((page) => page.file))) {
    const numbers = pages.filter((page) => page.file === file).map((page) => page.number);
    const [from, to] = [Math.min(...numbers) - NEIGHBOUR_REACH, Math.max(...numbers) + NEIGHBOUR_REACH];
    const near = await store.list(PAGES, {
      filter: where`file = ${file} && number >= ${from} && number <= ${to}`,
      sort: "number",
    });
    const inUse = near.filter((page) => !page.setAside);
    for (const [at, page] of inUse.entries())
      if (!own.has(page.id) && [inUse[at - 1], inUse[at + 1]].some((next) => next && own.has(next.id)))
        bordering.set(page.id, page);
  }
  return [...bordering.values()];
}

/** A page with no reading may hold lines of any note that it belongs to or borders. */
export async function pageFaultsOf(
  store: Store,
  candidate: Candidate,
  pages: Page[],
): Promise<CheckInput["pageFaults"]> {
  const unread = (some: Page[], place: string): CheckInput["pageFaults"] =>
    some
      .filter((page) => page.stage !== "read")
      .map(({ number, stage, error }) => ({
        reason: "unread_page",
        message:
          stage === "pending"
            ? `Page ${number}, ${place}, has not been read yet.`
            : `Page ${number}, ${place}, could not be read. ${error}`.trim(),
      }));
  return [
    ...unread(pages, "part of this note"),
    ...unread(await borderingPages(store, pages), "next to this note"),
    ...(candidate.groupingDoubt
      ? [{ reason: "doubtful_grouping" as const, message: candidate.groupingDoubt }]
      : []),
  ];
}
