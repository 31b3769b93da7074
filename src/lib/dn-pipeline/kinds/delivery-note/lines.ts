import Big from "big.js";

import {
  lastPriceFinder,
  measureOf,
  priceOn,
  priceText,
  sameUnit,
  toOrderUnit,
  wrongSignIn,
  type Day,
  type Decimal,
  type NoteItem,
  type OrderLine,
} from "@/lib/ledger";
import type { Field } from "../../model/fields";
import type { CheckInput, NoteLine } from "./assessment";
import type { ExtractedLine } from "./fields";
import { lineSources } from "../../check/line-source";
import { currencyOfNote, hasNoOrder, siteOfNote } from "./header";
import { hireKindOf, hireUnitFor, markAccessories, matchHired } from "./hire/hire-lines";
import { inOrderUnit, taughtUnit } from "./matching/line-unit";
import { matchNote, supplierNameOf } from "./matching/match-note";
import { earlierPriceOf, standingValues } from "./matching/standing-rows";
import { MAX_NOTE_LINES, type TypedLine } from "./typed";

export function isPriced(price: Decimal | null): price is Decimal {
  return price !== null && new Big(price).gt(0);
}

/** A row that delivers nothing needs no match and posts nothing. */
export function delivers(line: Pick<NoteLine, "quantity">): boolean {
  return line.quantity === null || !new Big(line.quantity).eq(0);
}

function agreedPriceOn(line: OrderLine, day: Day | null): Decimal | null {
  // With no date there is no telling which price held, and today is no stand-in.
  if (day === null) return line.prices.length === 1 ? line.prices[0]!.unitPrice : null;
  return priceOn(line, day);
}

/** A line, beside what was read of it and what was typed on it. */
export interface LineWithSources {
  line: NoteLine;
  read: ExtractedLine | undefined;
  typed: TypedLine | undefined;
}

export const itemOf = ({ line, read }: LineWithSources): NoteItem => ({ ...line, ordered: read?.ordered });

type OtherMeasure = { quantity: Field<Decimal>; unit: string };

/** The note's figure for the same goods in the order's unit, such as the weight beside a count of bars. */
export function measureInOrderUnit(
  read: ExtractedLine | undefined,
  line: OrderLine,
): OtherMeasure | undefined {
  if (!line.unit) return undefined;
  return read?.otherMeasures?.find(({ quantity, unit }) => toOrderUnit(quantity.value, unit, line) !== null);
}

/**
 * Uses the note's other measure where the line's own unit does not convert. The weight of bags and pallets is
 * not used, since it includes packing.
 */
function measuredAsOrdered(sources: LineWithSources, line: OrderLine | undefined): NoteItem {
  const { read, typed } = sources;
  const item = itemOf(sources);
  const other = line && measureInOrderUnit(read, line);
  if (!other || !read?.quantity || !read.unit || typed?.unit !== undefined) return item;
  const weighedPacked =
    measureOf(other.unit) === "mass" && (measureOf(read.unit) === "pack" || sameUnit(read.unit, "bag"));
  if (weighedPacked || toOrderUnit(read.quantity.value, read.unit, line) !== null) return item;
  return { ...item, quantity: typed?.quantity ?? other.quantity.value, unit: other.unit, ordered: null };
}

/** The clerk's choice of order line, unless it was made on another order. */
export function chosenOrderLine(
  typed: TypedLine | undefined,
  orderId: string | null,
): number | null | undefined {
  return typed?.orderId === undefined || typed.orderId === orderId ? typed?.orderLine : undefined;
}

function typedOverRead(
  source: string | null,
  extractedIndex: number | null,
  read?: ExtractedLine,
  typed?: TypedLine,
): LineWithSources {
  const line = {
    source,
    extractedIndex,
    code: typed?.code !== undefined ? typed.code : (read?.code ?? null),
    description: typed?.description ?? read?.description ?? "",
    quantity: typed?.quantity ?? read?.quantity?.value ?? null,
    rejected: typed?.rejected ?? "0",
    unit: typed?.unit !== undefined ? typed.unit : (read?.unit ?? null),
    orderLine: null,
    suggestions: [],
    received: null,
    unitPrice: null,
  };
  return { line, read, typed };
}

/** The lines that are not removed, not yet matched, in the order of `NoteAssessment.lines`. */
export function unmatchedLines({ extracted, typed, pageIds }: CheckInput): LineWithSources[] {
  const typedLines = typed.lines ?? [];
  const bySource = new Map(typedLines.map((line) => [line.source, line]));
  const read = extracted.lines.slice(0, MAX_NOTE_LINES + 1);
  return [
    ...lineSources(read, pageIds).map((source, at) =>
      typedOverRead(source, at, read[at], bySource.get(source)),
    ),
    ...typedLines
      .filter((line) => line.source === null)
      .map((line) => typedOverRead(null, null, undefined, line)),
  ].filter((each) => !each.typed?.removed);
}

/** The lines as they now stand: what was typed over what was read, matched, converted and priced. */
export function resolveLines(input: CheckInput): NoteLine[] {
  const { order, header, referenceData } = input;
  const unmatched = unmatchedLines(input);
  const items = unmatched.map((sources) => ({
    ...itemOf(sources),
    aside: sources.line.description === sources.read?.description ? sources.read.aside : undefined,
  }));
  const matches = order
    ? matchHired(
        items,
        matchNote(items, order, referenceData.lessons, supplierNameOf(order, referenceData)),
        input,
      )
    : [];
  const lines = unmatched.map((sources, at): NoteLine => {
    const { line, typed } = sources;
    const match = matches[at];
    const chosen = chosenOrderLine(typed, header.orderId);
    const wanted = chosen !== undefined ? chosen : match?.orderLine;
    const orderLine = order?.lines.find((each) => each.line === wanted);

    const measured = measuredAsOrdered(sources, orderLine);
    const typedUnit = chosen === orderLine?.line ? typed?.countsAs : undefined;
    const countsAs =
      order && orderLine && (typedUnit ?? taughtUnit(measured, order, orderLine, referenceData.lessons));
    const item = { ...measured, countsAs: countsAs ?? undefined };
    const proposed = chosen === undefined && !orderLine ? match?.proposed : null;
    const accepted = item.quantity === null ? null : new Big(item.quantity).minus(line.rejected).toFixed();
    const hirePer = orderLine && hireUnitFor(orderLine, typed, input);
    const agreedPrice = orderLine ? agreedPriceOn(orderLine, header.date) : null;
    const earlierPrice = order && !orderLine && earlierPriceOf(line, order, referenceData.lessons);
    return {
      ...line,
      quantity: item.quantity,
      unit: item.unit,
      orderLine: orderLine?.line ?? null,
      suggestions: match?.suggestions ?? [],
      ...(typeof proposed === "number" && { proposed }),
      ...(countsAs && { countsAs }),
      received: accepted !== null && orderLine ? inOrderUnit(accepted, item, orderLine) : accepted,
      unitPrice: isPriced(agreedPrice) ? agreedPrice : (typed?.unitPrice ?? agreedPrice),
      ...(earlierPrice && { earlierPrice }),
      ...(hirePer && { hirePer, received: null }),
      ...(order && !orderLine && !typed && standingValues(line, order, referenceData.lessons)),
    };
  });
  if (hireKindOf(input)) return markAccessories(lines, (at) => unmatched[at]!.typed, input);
  return hasNoOrder(input) ? withEstimates(lines, unmatched, input) : lines;
}

function printedPriceOf(
  { unit }: NoteLine,
  read: ExtractedLine | undefined,
  currency: string,
): Decimal | null {
  const { value, sign } = read?.price ?? {};
  return value && read!.unit === unit && !wrongSignIn(sign + value, currency) ? priceText(value) : null;
}

/** On a job, goods with no order and no price of their own are left for their invoice to price. */
function withEstimates(lines: NoteLine[], sources: LineWithSources[], input: CheckInput): NoteLine[] {
  const { header, referenceData, paidPrices = [] } = input;
  const { supplierId, supplierName } = header;
  if (!supplierId || !siteOfNote(input, { header, lines })) return lines;
  const currency = currencyOfNote(input);
  const lastPriceOf = lastPriceFinder(
    paidPrices.filter((price) => price.currency === currency),
    { id: supplierId, name: supplierName ?? "" },
    referenceData.lessons,
  );
  return lines.map((line, at) => {
    const { typed, read } = sources[at]!;
    // A price of nought, typed, says that the goods are free.
    if (typed?.unitPrice !== undefined) return line;
    const { unitPrice = null, ...standing } = typed
      ? {}
      : standingValues(line, { supplierId, currency }, referenceData.lessons);
    // A ticket may print a list price, so what was paid comes first.
    const estimate = isPriced(unitPrice)
      ? unitPrice
      : (lastPriceOf(line) ?? printedPriceOf(line, read, currency));
    return { ...line, ...standing, estimate };
  });
}
