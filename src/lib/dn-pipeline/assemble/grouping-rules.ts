import { distance } from "fastest-levenshtein";
import type { PageSummary } from "./page-summary";

/**
 * Whether a page is part of a note. With `maybe` the page joins the note, and a person must confirm the
 * grouping.
 */
export type Membership = "yes" | "maybe" | "no";

export function differ<T>(
  note: PageSummary[],
  page: PageSummary,
  pick: (each: PageSummary) => T | null,
): boolean {
  const known = note.flatMap((each) => pick(each) ?? []);
  return pick(page) !== null && known.length > 0 && !known.includes(pick(page)!);
}

/** Whether most of the page's lines are on one page of the note already, as a second copy's are. */
function repeats(note: PageSummary[], page: PageSummary): boolean {
  const isAlike = (a: string, b: string): boolean => a === b || distance(a, b) <= 0.15 * a.length;
  return note.slice(-20).some((other) => {
    const shared = page.lines
      .slice(0, 10)
      .filter((line, at) =>
        other.lines.slice(Math.max(0, at - 1), at + 2).some((each) => isAlike(line, each)),
      );
    return shared.length > 0 && shared.length * 2 > Math.min(10, page.lines.length);
  });
}

/** Whether the note still has room for a page with this page number. */
export function hasRoom(note: PageSummary[], { paging }: PageSummary): boolean {
  const total = note.find((each) => each.paging.total)?.paging.total;
  if (total && (note.length >= total || (paging.total ?? total) !== total)) return false;
  if (paging.total && note.length >= paging.total) return false;
  return paging.number === null || !note.some((each) => each.paging.number === paging.number);
}

/** Whether a page with the same number as the note belongs to it, wherever it lies in the file or batch. */
export function membershipByNumber(note: PageSummary[], page: PageSummary): Membership {
  if (
    differ(note, page, (each) => each.supplierId) ||
    differ(note, page, (each) => each.kind) ||
    !hasRoom(note, page)
  )
    return "no";
  const isNumbered = page.paging.number !== null && note.every((each) => each.paging.number !== null);
  if (isNumbered) return "yes";
  if (repeats(note, page)) return "no";
  const saysSo = [...note, page].some(
    ({ paging }) => paging.continues || paging.continued || (paging.total ?? paging.number ?? 1) > 1,
  );
  const isOneSigned = [...note, page].filter((each) => each.signed).length <= 1;
  if (saysSo || (isOneSigned && page.lines.length > 0)) return "yes";
  if (page.lines.length === 0) return page.kind ? "no" : "yes";
  // Either a further page with its own signature box, or a number used twice. If they were kept apart, the
  // first page would post as a whole note.
  return differ(note, page, (each) => each.order) ? "no" : "maybe";
}

/**
 * Whether the page straight after the note belongs to it, where that page has no number or a different one.
 */
export function membershipByPosition(note: PageSummary[], page: PageSummary): Membership {
  const last = note.at(-1)!;
  const { paging } = page;
  if (
    differ(note, page, (each) => each.supplierId) ||
    differ(note, page, (each) => each.kind) ||
    !hasRoom(note, page)
  )
    return "no";
  if (paging.number === 1 || (paging.number === null && repeats(note, page))) return "no";
  const isAwaited = last.paging.continues || note.some((each) => (each.paging.total ?? 0) > note.length);
  const isNext = paging.number === (last.paging.number ?? note.length) + 1;
  if (differ(note, page, (each) => each.number)) {
    // One character apart may be a misreading, or the next note's second page.
    const isNear = note.some((each) => each.number && distance(each.number, page.number!) <= 1);
    return isNext && isAwaited && isNear && !differ(note, page, (each) => each.order) ? "maybe" : "no";
  }
  if (differ(note, page, (each) => each.order)) return isNext && isAwaited ? "maybe" : "no";
  if (paging.number !== null)
    return isNext || note.some((each) => each.paging.total && each.paging.total === paging.total)
      ? "yes"
      : "maybe";
  if (paging.continued) return "yes";
  const hasHeader = page.kind !== null || page.number !== null;
  if (hasHeader) return isAwaited && page.number === null ? "maybe" : "no";
  // Loose sheets get shuffled before they are scanned; a program's own pages do not.
  const isSurelyNext =
    page.page.reading?.source === "text_layer" ||
    page.supplierId !== null ||
    page.signed ||
    !page.lines.length;
  if (isAwaited || (page.order === null && !last.signed && isSurelyNext)) return "yes";
  return page.order !== null && page.supplierId !== null ? "no" : page.lines.length ? "maybe" : "no";
}
