/** Tells which documents may quote an order, from far less than their pages. It errs only towards yes. */
import { distance } from "fastest-levenshtein";
import { layoutsOf } from "../../layout/stored-layout";
import { fold, foldLookAlikes, hasDigit } from "../../layout/text/fold";
import { textOf } from "../../layout/tokens";
import type { PageReading } from "../../model/page-reading";
import { xmlOf } from "../../model/xml-document";
import { orderTail, withoutPadding } from "./master-data-index";

/** Each cell that has a digit, as either reader read it, and the order numbers in the document's XML. All are folded. */
export function printedNumbers(pages: (PageReading | null)[]): string[] {
  const cells = layoutsOf(pages).flatMap((layout) => layout.cells);
  const xml = xmlOf(pages)?.document;
  const texts = [
    ...cells.map(({ tokens }) => textOf(tokens)),
    ...cells.map(({ tokens }) => tokens.map(({ second, text }) => second ?? text).join("")),
    ...(xml ? [xml, ...xml.lines] : []).map(({ orderNumber }) => orderNumber ?? ""),
  ];
  return [...new Set(texts.map(fold).filter(hasDigit).map(foldLookAlikes))];
}

/** What one of the `printedNumbers` contains, however it spells this order's number: 117 for PO-0117. */
export const orderStem = (number: string): string => foldLookAlikes(orderTail(withoutPadding(fold(number))));

/** Whether one order's `referenceKey` is a single misreading away from another's. */
export const isNeighbour = (one: string, other: string): boolean => distance(one, other) <= 1;
