import { membershipByNumber, membershipByPosition, type Membership } from "./grouping-rules";
import type { Grouping, UngroupedPage, PageGroup } from "./grouping";
import { isPricedKind, kindOfPages, membershipOfPriced } from "./invoice-grouping-rules";
import type { PageSummary } from "./page-summary";

interface Note {
  pages: PageSummary[];
  doubt: string | null;
}

/** How many notes under one number are tried for a page, which keeps the work linear. */
const MAX_NOTES_PER_NUMBER = 4;

/** Groups a batch's pages into notes, with no separator sheets. */
export function assemblePages(summaries: PageSummary[]): Grouping {
  const notes: Note[] = [];
  const byNumber = new Map<string, Note[]>();
  const spare: PageSummary[] = [];
  let current: Note | undefined;

  for (const [at, summary] of summaries.entries()) {
    if (at && scopeOf(summaries[at - 1]!.page) !== scopeOf(summary.page)) current = undefined;
    // An XML document has its first page and those that follow, whatever they say about themselves.
    const isAfterXml = current?.pages[0]?.showsXml;
    if (summary.showsXml && (isAfterXml || summary.page.index === 0)) {
      if (!current) notes.push((current = { pages: [], doubt: null }));
      current.pages.push(summary);
      continue;
    }
    if (isAfterXml) current = undefined;
    if (
      summary.content === "blank" ||
      isNoNote(summary) ||
      (summary.content === "terms" && !isCounted(summary, current))
    ) {
      spare.push(summary);
      continue;
    }
    const key = summary.number && `${scopeOf(summary.page)} ${summary.number}`;
    const [matched, membership] = findNoteFor(summary, current, (key && byNumber.get(key)) || []);
    current = matched ?? { pages: [], doubt: null };
    if (!matched) notes.push(current);
    if (membership === "maybe") current.doubt = "One of its pages does not say which document it belongs to.";
    if (summary.page.isCutInDoubt)
      current.doubt =
        "It shares its sheet with another note. Check that none of it was cut off, and that it is not a copy.";
    current.pages.push(summary);
    if (key && !byNumber.get(key)?.includes(current))
      byNumber.set(key, [...(byNumber.get(key) ?? []), current].slice(-MAX_NOTES_PER_NUMBER));
  }
  return withEveryFile(notes, spare);
}

/** Pages join only within a document, except for pictures, which join any other picture of the batch. */
function scopeOf(page: UngroupedPage): string {
  return page.standsAlone ? "pictures" : `${page.fileId}/${page.document}`;
}

/** A signature's picture, a covering letter or a portfolio's cover, which was read in case it was a note. */
function isNoNote({ page, content, kind, number, order, lines }: PageSummary): boolean {
  if (!page.unlessNote || content === "failed") return false;
  if (page.unlessNote === "message_text") return lines.length === 0;
  return !kind && !number && !order && lines.length === 0;
}

/** A page of terms that says "page 2 of 2" is needed to make its note whole. */
function isCounted({ paging }: PageSummary, note: Note | undefined): boolean {
  const total = note?.pages.find((each) => each.paging.total)?.paging.total;
  return (
    note !== undefined &&
    total !== undefined &&
    paging.total === total &&
    paging.number === note.pages.length + 1
  );
}

function findNoteFor(
  page: PageSummary,
  current: Note | undefined,
  sameNumberNotes: Note[],
): [Note | undefined, Membership] {
  if (page.content === "failed" || page.content === "illegible") return [undefined, "no"];
  const nearestFirst =
    current && sameNumberNotes.includes(current) ? [current, ...sameNumberNotes] : sameNumberNotes;
  const byNumber = (note: Note): Membership =>
    isPricedKind(note.pages)
      ? membershipOfPriced(note.pages, page, note === current)
      : membershipByNumber(note.pages, page);
  for (const membership of ["yes", "maybe"] as const)
    for (const note of nearestFirst) if (byNumber(note) === membership) return [note, membership];
  if (
    !current ||
    sameNumberNotes.includes(current) ||
    current.pages.some((each) => each.content !== "print" && each.content !== "terms")
  )
    return [undefined, "no"];
  const membership = isPricedKind(current.pages)
    ? membershipOfPriced(current.pages, page, true)
    : membershipByPosition(current.pages, page);
  if (membership === "no") return [undefined, "no"];
  if (!page.page.standsAlone) return [current, membership];
  // Pictures come in any order, so following another proves little.
  const sharesOrder = page.order !== null && current.pages.some((each) => each.order === page.order);
  const saysItFollows =
    (page.paging.number ?? 1) > 1 ||
    page.paging.continued ||
    current.pages.some((each) => each.paging.continues || each.paging.total);
  return saysItFollows || page.lines.length
    ? [current, sharesOrder && saysItFollows ? membership : "maybe"]
    : [undefined, "no"];
}

/** A file that holds no note still needs an outcome that a person can see, so its pages make a group. */
function withEveryFile(notes: Note[], spare: PageSummary[]): Grouping {
  const grouped = new Set(notes.flatMap((note) => note.pages.map(({ page }) => page.fileId)));
  const noteless = new Map<string, PageGroup>();
  const setAside: Grouping["setAside"] = [];
  for (const { page, content } of spare) {
    if (grouped.has(page.fileId))
      setAside.push({ pageId: page.id, why: page.unlessNote ?? (content === "terms" ? "terms" : "blank") });
    else if (noteless.has(page.fileId)) noteless.get(page.fileId)!.pageIds.push(page.id);
    else noteless.set(page.fileId, { pageIds: [page.id], doubt: null });
  }
  const groups = notes.map(({ pages, doubt }) => ({
    pageIds: inReadingOrder(pages).map(({ page }) => page.id),
    doubt,
    kind: kindOfPages(pages),
  }));
  return { groups: [...groups, ...noteless.values()], setAside };
}

function inReadingOrder(pages: PageSummary[]): PageSummary[] {
  const isNumbered = pages.every(({ paging }) => paging.number !== null);
  const guess = ({ paging, signed }: PageSummary): number =>
    paging.number === 1 || (paging.continues && !paging.continued) ? 0 : signed && !paging.continues ? 2 : 1;
  if (isNumbered) return pages.toSorted((a, b) => a.paging.number! - b.paging.number!);
  return pages[0]!.page.standsAlone ? pages.toSorted((a, b) => guess(a) - guess(b)) : pages;
}
