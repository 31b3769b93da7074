import { vocabulary } from "../../layout/languages/vocabulary";
import { mentions } from "../../layout/markers";
import { cellBelow, cellRightOf } from "../../layout/value-positions";
import { fold } from "../../layout/text/fold";
import { isHandwritten, textOf } from "../../layout/tokens";
import type { PageLayout, PageCell, Token } from "../../layout/types";
import type { Doubt } from "../../model/fields";

/** A page's printed page number and continuation marks. */
export interface Paging {
  /** The printed page number, from 1. */
  number: number | null;
  total: number | null;
  /** "Continued on next page". */
  continues: boolean;
  /** "Brought forward". */
  continued: boolean;
}

type Count = Pick<Paging, "number" | "total">;

export function findPaging(layout: PageLayout): Paging {
  const counts = layout.cells.flatMap((cell) => labelledCount(cell, layout) ?? []);
  const count = counts.find((each) => each.total) ??
    counts[0] ??
    bareCount(layout) ?? { number: null, total: null };
  const remarks = layout.cells.filter(
    (cell) => cell.tokens.length <= 8 && !isHandwritten(cell.tokens) && !mentions(cell.tokens, "terms"),
  );
  const firstRows = Math.max(3, layout.rows.length / 3);
  // "Continued" alone refers to the previous page at the top of a page, and to the next page at its foot.
  const isOnward = (cell: PageCell): boolean => cell.row >= firstRows;
  return {
    ...count,
    continues: remarks.some((cell) => mentions(cell.tokens, "continues") && isOnward(cell)),
    continued: remarks.some(
      (cell) => mentions(cell.tokens, "continued") || (mentions(cell.tokens, "continues") && !isOnward(cell)),
    ),
  };
}

function labelledCount(cell: PageCell, layout: PageLayout): Count | null {
  for (const [at, token] of cell.tokens.entries()) {
    const glued = /^(\p{L}{4,})(\d.*)$/u.exec(token.text);
    const match = vocabulary().markers.match(
      glued ? [{ key: fold(glued[1]!), text: "" }] : cell.tokens,
      glued ? 0 : at,
    );
    if (!match?.meanings.includes("page")) continue;
    const before = cell.tokens[at - 1];
    const rest = cell.tokens.slice(at + match.length).filter((each) => each.text !== ":");
    const places: (Token[] | undefined)[] =
      rest.length || glued
        ? [rest]
        : [cellRightOf(cell, layout)?.tokens, cellBelow(cell.at, cell.row, layout)?.tokens];
    for (const tokens of places) {
      const count = parseCount(`${glued?.[2] ?? ""} ${textOf(tokens ?? [])}`);
      // "Sheet 2" may be goods, and "see page 2" is no page number.
      const isPlain =
        !(before && /^\p{L}+$/u.test(before.text)) &&
        !/^(sheet|p)$/.test(token.key) &&
        (tokens?.length ?? 0) <= 1;
      if (count && (count.total || isPlain)) return count;
    }
  }
  return null;
}

function parseCount(text: string): Count | null {
  const match =
    /^[\s:]*(\d{1,3}|[lI](?=\s))(?:\s*(\/|\p{L}{2,3})\s*(\d{1,3}|[lI]))?(?![\d\p{L}/]|[.,]\d)/u.exec(text);
  if (!match) return null;
  const figure = (digits: string): number => Number(digits) || (/\d/.test(digits) ? 0 : 1);
  const hasTotal = match[2] === "/" || vocabulary().of.has(fold(match[2] ?? ""));
  const [number, total] = [figure(match[1]!), hasTotal ? figure(match[3]!) : null];
  return number >= 1 && number <= (total ?? number) ? { number, total } : null;
}

/** "1/2" alone at the very top or foot of the page. */
function bareCount(layout: PageLayout): Count | undefined {
  return layout.cells
    .filter((cell) => cell.at.y > 0.88 * layout.reading.height || cell.at.y < 0.07 * layout.reading.height)
    .map((cell) => textOf(cell.tokens))
    .flatMap((text) => (/^\d\d? ?(\/|\p{L}{2,3}) ?\d\d?$/u.test(text) ? (parseCount(text) ?? []) : []))
    .find((count) => count.total);
}

/**
 * Doubts where the page numbers or continuation marks show that a page is missing. `pageCount` includes
 * failed pages.
 */
export function missingPages(pagings: Paging[], pageCount: number, noun = "note"): Doubt[] {
  const stated = Math.max(0, ...pagings.map((paging) => paging.total ?? paging.number ?? 0));
  const numbers = pagings.flatMap((paging) => paging.number ?? []);
  const missing = (message: string): Doubt[] => [{ reason: "missing_page", message }];
  if (stated > pageCount) return missing(`The ${noun} has at least ${stated} pages, and ${pageCount} came.`);
  if (new Set(numbers).size < numbers.length)
    return [
      {
        reason: "low_confidence",
        message: "Two of its pages have the same page number, so lines may be counted twice.",
      },
    ];
  if (pagings.length < pageCount || pagings.some((paging) => paging.total)) return [];
  if (pagings.at(-1)?.continues) return missing("Its last page says that it continues on another.");
  if (pagings[0]?.continued) return missing("Its first page says that it continues from another.");
  return [];
}
