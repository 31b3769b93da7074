import type { PageRow, Token } from "../../../../layout/types";
import { rowWords, type RowMarker } from "./line-words";

export type SumMarker = "carried" | "total" | "tax";

/** The longest caption of a total, as in "Subtotal delivery note no 4471 of 3 May 2026". */
const MAX_CAPTION_WORDS = 12;

export function markersAt(tokens: readonly Token[], from: number): RowMarker[] {
  return rowWords().match(tokens, from, tokens[from]?.second !== undefined)?.meanings ?? [];
}

export function mentionsMarker(tokens: readonly Token[], marker: RowMarker): boolean {
  return tokens.some((_, from) => markersAt(tokens, from).includes(marker));
}

/** Whether a cell of the row calls it a sum. Goods may be named so too, and only arithmetic tells those apart. */
export function sumMarkerOf({ cells }: PageRow): SumMarker | null {
  const found = cells.flatMap(({ tokens }) => {
    const words = tokens.filter(({ key }) => /\p{L}/u.test(key));
    if (words.length === 0 || words.length > MAX_CAPTION_WORDS) return [];
    const isTotalLast = words.length <= 5 && /^(sub)?tota+le?$|summe$/.test(words.at(-1)!.key);
    // A word or two may lead up to the VAT and its rate.
    const isRatedTax =
      words.length <= 4 &&
      tokens.at(-1)!.text.endsWith("%") &&
      !markersAt(words, 0).length &&
      mentionsMarker(words, "tax");
    if (isRatedTax) return ["tax"];
    return isTotalLast ? ["total"] : markersAt(words, 0);
  });
  return (["carried", "total", "tax"] as const).find((marker) => found.includes(marker)) ?? null;
}
