/**
 * Brings an order up to date with its export. Only what differs from the last export is taken, so an amendment
 * that was made in goodsin stays until the export changes the same thing.
 */
import { sameUnit } from "../items/units";
import { isZero } from "../model/amounts";
import { today } from "../model/days";
import type { AgreedLine, AgreedOrder, Day, ExportedLine, ExportedOrder, OrderDetails } from "../model/types";
import { blankLine, dropEmptyCostCode, withPrice } from "../orders/amendment-rules";
import { siteOfLine } from "../orders/line-sites";
import { agreedPart } from "../orders/load-orders";
import { asExported } from "../orders/order-history";
import type { OrderField, OrderLineRow, OrderRows } from "./order-rows";
import { pairLines, type LineOnFile } from "./pair-lines";

export interface MergeOptions {
  hasColumn(field: OrderField): boolean;
  pricesFrom?: Day;
}

export interface MergedOrder {
  order: AgreedOrder & { exported: ExportedOrder };
  /** Why the export cannot be taken until a person has looked. */
  doubts: string[];
}

interface KnownLine extends LineOnFile {
  agreed?: AgreedLine;
}

const merged = <T>(current: T, last: T, next: T): T => (next === last ? current : next);

function knownLines(stored: OrderDetails): KnownLine[] {
  const details = new Map(stored.lines.map((line) => [line.line, line]));
  const agreedLines = new Map(agreedPart(stored).lines.map((line) => [line.line, line]));
  const known = (number: number | null, exported?: ExportedLine): KnownLine => {
    const agreed = agreedLines.get(number ?? 0);
    return {
      exported,
      agreed,
      current: agreed && asExported(agreed, stored),
      isOpen: !!agreed && !agreed.closed,
      isRepriced: (agreed?.prices.length ?? 0) > 1,
      isDelivered: !isZero(details.get(number ?? 0)?.received ?? "0"),
    };
  };
  const exported = stored.exported?.lines ?? [];
  const numbers = new Set(exported.map(({ line }) => line));
  return [
    ...exported.map((each) => known(each.line, each)),
    ...stored.lines.filter(({ line }) => !numbers.has(line)).map(({ line }) => known(line)),
  ];
}

/**
 * A column that the file lacks says nothing, where an empty cell says that there is none. A row with no
 * description has its code for one.
 */
function exportedTerms(
  { row, ...terms }: OrderLineRow,
  last: ExportedLine | undefined,
  { hasColumn }: MergeOptions,
): Omit<ExportedLine, "line"> {
  const lacks = (...fields: OrderField[]): boolean => !fields.some(hasColumn);
  return dropEmptyCostCode({
    ...terms,
    closed: false,
    ...(last && {
      ...(lacks("itemCode", "product") && { itemCode: last.itemCode }),
      ...(terms.description === terms.itemCode && { description: last.description }),
      ...(lacks("quantity") && { ordered: last.ordered }),
      ...(lacks("unit") && { unit: last.unit }),
      ...(lacks("unitPrice") && { prices: last.prices }),
      ...(lacks("account") && { account: last.account }),
      ...(lacks("costCode") && { costCode: last.costCode }),
      ...(lacks("site", "address") && { siteId: last.siteId }),
      delivered: terms.delivered ?? last.delivered,
    }),
  });
}

function mergePrices(
  current: AgreedLine["prices"],
  last: ExportedLine["prices"],
  next: ExportedLine["prices"],
  pricesFrom: Day | undefined,
): AgreedLine["prices"] {
  return next.reduce((prices, { from, unitPrice }) => {
    const isLatest = prices.at(-1)?.unitPrice === unitPrice;
    const isNew = !last.some((price) => price.from === from && price.unitPrice === unitPrice);
    // Importing again with an earlier day moves the day from which the export's price holds.
    if (from ? !isNew : isLatest ? !pricesFrom : !isNew) return prices;
    if (from) return withPrice(prices, unitPrice, from);
    const start = pricesFrom ?? today();
    const standing = prices.filter((price) => !price.from || price.from <= start || price.from > today());
    return withPrice(standing, unitPrice, start);
  }, current);
}

function mergeLine(
  current: AgreedLine,
  last: ExportedLine,
  next: ExportedLine,
  pricesFrom?: Day,
): AgreedLine {
  const unit = merged(current.unit, last.unit, next.unit);
  // Earlier prices and conversions were for the old unit.
  const isNewUnit = !!unit && !!current.unit && !sameUnit(unit, current.unit);
  const startsAfresh = isNewUnit || current.prices.length === 0;
  return dropEmptyCostCode({
    ...current,
    itemCode: merged(current.itemCode, last.itemCode, next.itemCode),
    description: merged(current.description, last.description, next.description),
    ordered: merged(current.ordered, last.ordered, next.ordered),
    unit,
    prices: startsAfresh
      ? mergePrices([], [], next.prices, undefined)
      : mergePrices(current.prices, last.prices, next.prices, pricesFrom),
    conversions: isNewUnit ? [] : current.conversions,
    account: merged(current.account, last.account, next.account),
    costCode: merged(current.costCode, last.costCode, next.costCode),
    closed: merged(current.closed, last.closed, next.closed),
  });
}

/** What a line that no export has had is compared with. */
const NEVER_EXPORTED: ExportedLine = {
  ...asExported(blankLine(0), { siteId: null }),
  prices: [{ from: null, unitPrice: null }],
};

const termsKey = ({ itemCode, description, ordered, unit, prices }: Omit<ExportedLine, "line">): string =>
  [itemCode, description, ordered, unit, prices.at(-1)?.unitPrice].join("\n");

/** A line keeps its number for good, since receipts name it. A new one takes the export's, if that is free. */
function numberer(stored: OrderDetails, rows: OrderLineRow[]): (wanted: number | null) => number {
  const taken = new Set(stored.lines.map(({ line }) => line));
  let last = [...taken].reduce((a, b) => Math.max(a, b), 0);
  const wantedNumbers = new Set(rows.flatMap(({ number }) => number ?? []));
  return (wanted) => {
    if (wanted !== null && !taken.has(wanted)) return wanted;
    do last++;
    while (wantedNumbers.has(last));
    return last;
  };
}

export function mergeOrder(stored: OrderDetails, file: OrderRows, options: MergeOptions): MergedOrder {
  const known = knownLines(stored);
  const { pairs, doubts } = pairLines(file.lines, known);
  const last = stored.exported ?? { siteId: null, date: null, currency: null, lines: [] };
  const sites = file.lines.flatMap(({ siteId }) => siteId ?? []);
  const siteId = sites.find((id) => id === last.siteId) ?? sites[0] ?? last.siteId;
  const heading = { siteId, date: file.date ?? last.date, currency: file.currency ?? last.currency };
  const orderSiteId = merged(stored.siteId, last.siteId, siteId);

  const lines = new Map(agreedPart(stored).lines.map((line) => [line.line, line]));
  const numberFor = numberer(
    stored,
    file.lines.filter((row) => !pairs.get(row)?.agreed),
  );
  const exported = file.lines.map((row): ExportedLine => {
    const { agreed, exported: before } = pairs.get(row) ?? {};
    const terms = exportedTerms(row, before, options);
    const staysRemoved = before && !agreed && termsKey(before) === termsKey(terms);
    if (staysRemoved) return { ...terms, line: null };

    const current = agreed ?? blankLine(numberFor(row.number));
    const next = { ...terms, line: current.line };
    const base = (agreed && before) ?? NEVER_EXPORTED;
    // While a line was out of the export it followed its order's site, so it takes the export's afresh.
    const lastSiteId = base === NEVER_EXPORTED || base.closed ? null : (base.siteId ?? last.siteId);
    const lineSiteId = merged(siteOfLine(stored, current), lastSiteId, next.siteId ?? siteId);
    lines.set(current.line, {
      ...mergeLine(current, base, next, options.pricesFrom),
      siteId: lineSiteId === orderSiteId ? null : lineSiteId,
    });
    return next;
  });

  // A line that was added in goodsin to an exported order is an amendment, and goes only with the whole order.
  const keepsAddedLines = !!stored.exported && file.lines.length > 0;
  const paired = new Set(pairs.values());
  for (const line of known) {
    const { agreed, exported: before } = line;
    if (!agreed || paired.has(line) || (!before && keepsAddedLines)) continue;
    if (!before?.closed) lines.set(agreed.line, { ...agreed, closed: true });
    exported.push({ ...(before ?? asExported(agreed, stored)), number: null, closed: true });
  }

  const order = {
    ...agreedPart(stored),
    siteId: orderSiteId,
    date: merged(stored.date, last.date, heading.date) ?? stored.date,
    ...(file.date && { isDated: true as const }),
    currency: merged(stored.currency, last.currency, heading.currency) ?? stored.currency,
    lines: [...lines.values()].sort((a, b) => a.line - b.line),
    exported: { ...heading, lines: exported },
  };
  return {
    order,
    doubts: doubts
      .filter(({ line }) => line.exported || !keepsAddedLines)
      .map(
        ({ row, line: { agreed } }) =>
          `Row ${row.row.number} (${row.description}) may be line ${agreed!.line} (${agreed!.description}), which has deliveries, or a new line. If it is that line, edit the line to read as the row does. If not, close the line.`,
      ),
  };
}
