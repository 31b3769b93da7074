import { measureOf } from "@/lib/ledger/units";
import type { LabelMeaning } from "../languages/vocabulary";
import { centreY, overlapX, overlapY, right } from "../layout/geometry";
import { means, type Label } from "../layout/labels";
import { cellHolding, cellRightOf } from "../layout/places";
import type { Sheet } from "../layout/sheet";
import { isHandwritten, keyOf, placeOf, textOf } from "../layout/tokens";
import { findDates } from "../text/dates";
import { difference } from "../text/numbers";
import type { DraftLine, Sum } from "./draft";
import { figureAt, isUnit, unitNamedIn, type Figure } from "./figure";
import { valueOf } from "./quantity";
import { findProducts, mainProduct, type Product } from "./ticket-product";

interface Labelled {
  label: Label;
  figure: Figure;
}

/** The line of a ticket that has labels in place of a table: a weighbridge's, a mixer's or a fuel meter's. */
export function readTicket(sheet: Sheet, taught: string[]): DraftLine[] {
  const [gross, tare, net] = [figuresOf(sheet, "gross"), figuresOf(sheet, "tare"), figuresOf(sheet, "net")];
  // "Vol" is a volume in English and the full weight in Dutch.
  const plain = figuresOf(sheet, "anyQuantity").filter(
    ({ label, figure }) => !means(label, "gross") || measureOf(figure.unit ?? "") === "volume",
  );
  const isWeighed = gross.length + tare.length > 0;
  const choices = [
    labelledFigures(sheet, (label) => taught.includes(keyOf(label.tokens))),
    figuresOf(sheet, "thisLoad"),
    ...(isWeighed ? [net, unlabelledNet(sheet, gross[0], tare[0]), plain] : [plain, net]),
  ];
  const loads = choices.find((choice) => choice.length) ?? [];
  const products = findProducts(sheet);
  if (loads.length > 1 && loads.length === products.length)
    return loads.map((load, at) => toLine(load, products[at]!, sheet));
  const [load, ...others] = loads;
  if (!load) return [];

  const line = toLine(load, mainProduct(products, cellHolding(sheet, load.figure.tokens[0]!), sheet), sheet);
  const weighings = [...gross, ...tare].map((each) => each.figure);
  const sums = [...weighingSums(load, gross, tare, sheet), ...meterSums(sheet)];
  const unit = line.unit ?? weighings.find((each) => sums.length && each.unit)?.unit ?? null;
  const isInOtherUnit = ({ figure }: Labelled): boolean =>
    Boolean(figure.unit && unit && figure.unit !== unit);
  const rivals = [
    ...others.filter((other) => !isInOtherUnit(other)).map((other) => other.figure),
    ...weighings.filter((other) => isCrowded(other, load.figure)),
  ];
  const measures = [...new Set([...others, ...(isWeighed ? net : []), ...plain])]
    .filter(isInOtherUnit)
    .map(({ figure, label }) => ({ figure, unit: figure.unit!, label: label.tokens }));
  return [{ ...line, unit, sums, rivals, measures, sentBack: figuresOf(sheet, "sentBack")[0]?.figure }];
}

function toLine({ label, figure }: Labelled, product: Product, sheet: Sheet): DraftLine {
  const tokens = [...product.tokens, ...label.tokens, ...figure.tokens];
  return {
    ...product,
    sheet,
    onTicket: true,
    tokens,
    figure,
    unit: figure.unit ?? unitOf(label, figure, sheet),
    label: label.tokens,
  };
}

function weighingSums({ label, figure }: Labelled, gross: Labelled[], tare: Labelled[], sheet: Sheet): Sum[] {
  if (!means(label, "net", "tare")) return [];
  const [first, second] = [...gross, ...tare].map((each) => each.figure);
  if (first && second && gross.length + tare.length === 2) {
    // "First" and "second" weights come in either order.
    const isRising = !tare.length && Number(valueOf(first, ".")) < Number(valueOf(second, "."));
    return [{ plus: [isRising ? second : first], minus: [isRising ? first : second], binding: true }];
  }
  // With the tare missing, it may be what stands by "net".
  const hasLostTare =
    sheet.scanned && gross.length === 1 && !tare.length && sheet.labels.some((each) => means(each, "tare"));
  return hasLostTare ? [{ plus: [first!], minus: [figure], binding: true }] : [];
}

function meterSums(sheet: Sheet): Sum[] {
  const [[start], [end]] = [figuresOf(sheet, "meterStart"), figuresOf(sheet, "meterEnd")];
  return start && end ? [{ plus: [end.figure], minus: [start.figure], binding: false }] : [];
}

function figuresOf(sheet: Sheet, meaning: LabelMeaning): Labelled[] {
  return labelledFigures(sheet, (label) => means(label, meaning));
}

/** The printed figures of these labels, or else the handwritten ones. */
function labelledFigures(sheet: Sheet, wanted: (label: Label) => boolean): Labelled[] {
  const found = sheet.labels.flatMap((label) => {
    const value = wanted(label) && label.leads ? (label.value?.tokens ?? []) : [];
    // The unit may stand before the figure: "Net (kg) 17800".
    const first = value.find((token) => token.key && !isUnit(token.text));
    if (!first || /^\d\d?:\d\d/.test(first.text) || findDates(textOf(value))[0]?.start === 0) return [];
    const { tokens } = cellHolding(sheet, first);
    const figure = figureAt(tokens.slice(tokens.indexOf(first)));
    return figure ? [{ label, figure }] : [];
  });
  const printed = found.filter(({ figure }) => !isHandwritten(figure.tokens));
  return printed.length ? printed : found;
}

function unitOf(label: Label, figure: Figure, sheet: Sheet): string | null {
  const beside = cellRightOf(cellHolding(sheet, figure.tokens[0]!), sheet);
  if (
    beside &&
    isUnit(textOf(beside.tokens)) &&
    beside.at.x - right(figure.tokens.at(-1)!.at) < 6 * sheet.size
  )
    return textOf(beside.tokens);
  const before = label.value?.tokens.find(
    (token) => isUnit(token.text) && token.at.x < figure.tokens[0]!.at.x,
  );
  if (before) return before.text;
  const heading = sheet.cells.find(
    (cell) => cell.tokens.length <= 4 && /^(all)?(weights?|gewichte?|poids|pesos?)/.test(keyOf(cell.tokens)),
  );
  return unitNamedIn(label.cell.tokens) ?? unitNamedIn(heading?.tokens ?? []);
}

/** Where a reader missed the word "net": the figure that is gross less tare. */
function unlabelledNet(sheet: Sheet, gross: Labelled | undefined, tare: Labelled | undefined): Labelled[] {
  if (!gross || !tare) return [];
  const net = difference(valueOf(gross.figure, "."), valueOf(tare.figure, "."));
  const figure = sheet.cells
    .flatMap((cell) => figureAt(cell.tokens) ?? [])
    .find((each) => valueOf(each, ".") === net && centreY(each.tokens[0]!.at) >= tare.figure.tokens[0]!.at.y);
  return figure ? [{ label: { ...tare.label, tokens: [] }, figure }] : [];
}

/** Gross less either of two weights gives the other, so the sum cannot tell them apart where their rows run together. */
function isCrowded(a: Figure, b: Figure): boolean {
  const [ours, theirs] = [placeOf(a.tokens), placeOf(b.tokens)];
  return (
    a !== b &&
    overlapY(ours, theirs) > 0 &&
    overlapX(ours, theirs) > -ours.height &&
    Math.abs(centreY(ours) - centreY(theirs)) < 0.8 * ours.height
  );
}
