/**
 * Which pages make an invoice, a credit note or a statement. Its later pages cite delivery notes and invoices by
 * number, so they must not be taken for those, and its rows may all look alike. What ends an invoice is its totals.
 */
import { distance } from "fastest-levenshtein";
import type { PrintedKind } from "../model/fields";
import { differ, hasRoom, type Membership } from "./grouping-rules";
import type { PageSummary } from "./page-summary";

const PRICED_KINDS: (PrintedKind | undefined)[] = ["invoice", "credit_note", "statement"];

/** What its first title says. A page with no title that asks for money starts an invoice. */
export function kindOfPages(pages: PageSummary[]): PrintedKind | undefined {
  const titled = pages.find(({ hasHeading }) => hasHeading) ?? pages.find(({ kind }) => kind);
  return titled?.kind ?? (pages.some(({ priced }) => priced?.asksForMoney) ? "invoice" : undefined);
}

export const isPricedKind = (pages: PageSummary[]): boolean => PRICED_KINDS.includes(kindOfPages(pages));

/** Whether the page starts with the same rows as one that the document has, as a copy's does. */
function repeats(pages: PageSummary[], { priced }: PageSummary): boolean {
  const rows = priced?.rows.slice(0, 3) ?? [];
  const isAlike = (a: string, b = ""): boolean => distance(a, b) <= 0.04 * a.length;
  return (
    rows.length > 0 && pages.some((other) => rows.every((row, at) => isAlike(row, other.priced?.rows[at])))
  );
}

/** Whether a page belongs to a document of a priced kind. `follows` is true for the page straight after it. */
export function membershipOfPriced(pages: PageSummary[], page: PageSummary, follows: boolean): Membership {
  const kind = kindOfPages(pages);
  const last = pages.at(-1)!;
  const { paging, priced } = page;
  if (
    (page.hasHeading && page.kind !== kind) ||
    differ(pages, page, (each) => each.supplierId) ||
    !hasRoom(pages, page)
  )
    return "no";
  const numberOf = (each: PageSummary): string | null => {
    if (kind === "statement") return each.hasHeading ? each.number : null;
    return each.priced ? each.priced.number : each.kind === kind ? each.number : null;
  };
  const number = numberOf(page);
  const isSameNumber = number !== null && pages.some((each) => numberOf(each) === number);
  const isNumbered = paging.number !== null && pages.every((each) => each.paging.number !== null);
  if (isSameNumber && isNumbered) return "yes";
  if (!follows || paging.number === 1) return "no";

  const isAwaited = last.paging.continues || pages.some((each) => (each.paging.total ?? 0) > pages.length);
  const isOpen = isAwaited || kind === "statement" || !pages.some((each) => each.priced?.hasTotals);
  const isNext = paging.number === (last.paging.number ?? pages.length) + 1;
  if (differ(pages, page, numberOf)) {
    // One character apart may be a misreading, or the next invoice's second page.
    const isNear = pages.some((each) => distance(numberOf(each) ?? "", number!) <= 1);
    return isNext && isAwaited && isNear && page.page.reading?.source !== "text_layer" ? "maybe" : "no";
  }
  // A ticket that is attached has pages of its own.
  if (paging.number !== null) return isNext ? "yes" : isOpen && priced ? "maybe" : "no";
  if (paging.continued) return "yes";
  if (repeats(pages, page)) return "no";
  if (isSameNumber) return isOpen || !priced?.hasTotals ? "yes" : "no";
  if (page.hasHeading || number !== null) return isAwaited ? "maybe" : "no";
  if (priced) return isOpen ? "yes" : priced.hasTotals && page.supplierId !== null ? "no" : "maybe";
  return page.number === null && page.lines.length === 0 ? "yes" : "no";
}
