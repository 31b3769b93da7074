import { findPaging, type Paging } from "../extract/header/paging";
import { findTitle } from "../extract/header/title";
import { isLegible } from "../extract/legibility";
import { hasMoney } from "../extract/money";
import { indexPrint } from "../extract/xml/print";
import { kindNamed, KINDS } from "../kinds/registry";
import { hasMeaning } from "../layout/labels";
import { mentions } from "../layout/markers";
import { layoutOf } from "../layout/stored-layout";
import { fold, foldLookAlikes } from "../layout/text/fold";
import type { PageLayout } from "../layout/types";
import type { PrintedKind } from "../model/fields";
import type { PageReading } from "../model/page-reading";
import type { ReferenceData } from "../model/reference-data";
import type { UngroupedPage } from "./grouping";

/** What one page says about the note that it belongs to. */
export interface ReadingSummary {
  content: "print" | "blank" | "terms" | "illegible" | "failed";
  /** Null where it has no title. */
  kind: PrintedKind | null;
  supplierId: string | null;
  /** The document's number. This and `order` are folded for comparing. */
  number: string | null;
  order: string | null;
  paging: Paging;
  /** Each line's wording, folded. */
  lines: string[];
  /** Whether it has a place to sign, which a note's last page has. */
  signed: boolean;
  /** Whether its title is in large type or stands by itself. */
  hasHeading: boolean;
  /** The page as it reads if it is part of an invoice, a credit note or a statement. Null where it has no amounts, or another heading. */
  priced: { number: string | null; rows: string[]; hasTotals: boolean; asksForMoney: boolean } | null;
}

export interface PageSummary extends ReadingSummary {
  page: UngroupedPage;
  /** Whether it may be a page of what its document's XML describes. */
  showsXml?: boolean;
}

const NO_PAGING: Paging = { number: null, total: null, continues: false, continued: false };
const NOTHING_SAID = {
  kind: null,
  supplierId: null,
  number: null,
  order: null,
  paging: NO_PAGING,
  lines: [],
  signed: false,
  hasHeading: false,
  priced: null,
};

export function summarisePage(page: UngroupedPage, referenceData: ReferenceData): PageSummary {
  if (page.xml && (page.index === 0 || page.isDrawn))
    return { ...NOTHING_SAID, page, content: "print", kind: page.xml.kind, hasHeading: true, showsXml: true };
  const summary = { page, ...summariseReading(page.reading, referenceData) };
  return page.xml ? { ...summary, showsXml: !opensOtherDocument(summary) } : summary;
}

/** A PDF may go on after its e-invoice, with a title and a number that are not that invoice's. */
function opensOtherDocument({ page: { reading, xml }, kind, number, paging }: PageSummary): boolean {
  if (!reading || !kind || !number || (paging.number ?? 1) > 1) return false;
  return kind === "delivery_note" || !indexPrint([layoutOf(reading, 0)]).findReference(xml?.number ?? "");
}

export function summariseReading(reading: PageReading | null, referenceData: ReferenceData): ReadingSummary {
  if (!reading) return { ...NOTHING_SAID, content: "failed" };
  const layout = layoutOf(reading, 0);
  const paging = findPaging(layout);
  const title = findTitle([layout]);
  const recognised = KINDS.find((each) => each.recognises?.(layout, title));
  const kind = recognised?.name ?? title.kind;
  const isInvoice = kind === "invoice" || kind === "credit_note";
  const identity = kindNamed(kind).identifyPage(layout, referenceData);
  const { supplierId, number, orderNumber, lines, hasTable } = identity;
  if (!isLegible(layout) && !paging.number && !lines.length)
    return { ...NOTHING_SAID, content: isBlank(layout) ? "blank" : "illegible" };

  const keyOf = (text: string | null): string | null => (text ? foldLookAlikes(fold(text)) : null);
  const isTerms = !hasTable && readsAsTerms(layout);
  // A page that is headed as a delivery note, say, joins no invoice, so it is not read as one too.
  const mayBePriced = isInvoice || kind === "statement" || !title.isHeading;
  const isPriced = mayBePriced && layout.cells.some(({ tokens }) => tokens.length <= 4 && hasMoney(tokens));
  const asInvoice =
    isInvoice || !isPriced ? identity : kindNamed("invoice").identifyPage(layout, referenceData);
  return {
    content: isTerms ? "terms" : "print",
    kind: recognised || title.titled ? kind : null,
    supplierId,
    number: keyOf(number),
    order: keyOf(orderNumber),
    paging,
    lines: isTerms ? [] : lines.map(fold),
    signed: layout.labels.some((label) => hasMeaning(label, "signature")),
    hasHeading: recognised ? number !== null : title.isHeading,
    priced: isPriced
      ? {
          number: keyOf(asInvoice.number),
          rows: asInvoice.lines,
          hasTotals: asInvoice.hasTotals === true,
          asksForMoney: isInvoice,
        }
      : null,
  };
}

/** Specks, punch holes and what shows through from the front are not print. */
function isBlank({ reading }: PageLayout): boolean {
  const words = reading.words.filter((word) => /[\p{L}\d]{3}/u.test(word.text));
  const isSaidBlank = /blank/i.test(words.map((word) => word.text).join(" "));
  return (
    (words.length <= 2 || isSaidBlank) &&
    reading.unread.length <= 3 &&
    reading.unread.every((box) => box.height < 0.3 * reading.height)
  );
}

/** Running text from top to bottom, under a title such as "Conditions of sale" or with no note's labels at all. */
function readsAsTerms(layout: PageLayout): boolean {
  const count = (cells: PageLayout["cells"]): number =>
    cells.reduce((total, cell) => total + cell.tokens.length, 0);
  const [all, prose] = [count(layout.cells), count(layout.cells.filter((cell) => cell.tokens.length >= 7))];
  const isTitled = layout.rows
    .slice(0, 6)
    .some((row) => row.cells.some((cell) => cell.tokens.length <= 10 && mentions(cell.tokens, "terms")));
  const hasFields = layout.labels.some(
    (label) =>
      label.cell.tokens.length <= 6 &&
      label.value &&
      label.value.cost < 2 &&
      hasMeaning(
        label,
        "deliveryTitle",
        "invoiceTitle",
        "noteNumber",
        "buyerOrder",
        "deliveryDate",
        "thisLoad",
        "net",
      ),
  );
  return isTitled
    ? prose > 0.6 * all && (!hasFields || prose > 150)
    : !hasFields && prose > 100 && prose > 0.75 * all;
}
