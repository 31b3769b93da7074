import { measureOf } from "@/lib/ledger/pure";
import { hasMeaning } from "../../../layout/labels";
import type { LabelMeaning } from "../../../layout/languages/vocabulary";
import { cellHolding, cellRightOf } from "../../../layout/value-positions";
import { findDates } from "../../../layout/text/dates";
import { subtractDecimals } from "../../../layout/text/numbers";
import { isHandwritten, keyOf, levelBoxOf, textOf } from "../../../layout/tokens";
import type { Label, PageCell, PageLayout, Token } from "../../../layout/types";
import { centreY, overlapX, overlapY, rightOf } from "../../../model/geometry";
import type { RawLine, CrossCheck } from "../../../extract/lines/raw-line";
import { figureAt, isUnit, unitNamedIn, type Figure } from "../../../extract/lines/figure";
import { figureValue } from "../../../extract/lines/quantity";
import { findProducts, mainProduct, type TicketProduct } from "./ticket-product";

interface Labelled {
  label: Label;
  figure: Figure;
}

/** The line of a ticket that has labels in place of a table: a weighbridge's, a mixer's or a fuel meter's. */
export function readTicket(layout: PageLayout, taught: string[]): RawLine[] {
  const [gross, tare, net] = [
    figuresOf(layout, "gross"),
    figuresOf(layout, "tare"),
    figuresOf(layout, "net"),
  ];
  // "Vol" is a volume in English and the full weight in Dutch.
  const plain = figuresOf(layout, "anyQuantity").filter(
    ({ label, figure }) => !hasMeaning(label, "gross") || measureOf(figure.unit ?? "") === "volume",
  );
  const isWeighed = gross.length + tare.length > 0;
  const choices = [
    labelledFigures(layout, (label) => taught.includes(keyOf(label.tokens))),
    figuresOf(layout, "thisLoad"),
    ...(isWeighed ? [net, unlabelledNet(layout, gross[0], tare[0]), plain] : [plain, net]),
  ];
  const loads = choices.find((choice) => choice.length) ?? [];
  const products = findProducts(layout);
  if (loads.length > 1 && loads.length === products.length)
    return loads.map((load, at) => toLine(load, products[at]!, layout));
  const [load, ...others] = loads;
  if (!load) return [];

  const line = toLine(
    load,
    mainProduct(products, cellHolding(layout, load.figure.tokens[0]!), layout),
    layout,
  );
  const weighings = [...gross, ...tare].map((each) => each.figure);
  const sums = [...weighingSums(load, gross, tare, layout), ...meterSums(layout)];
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
  return [{ ...line, unit, sums, rivals, measures, sentBack: figuresOf(layout, "sentBack")[0]?.figure }];
}

function toLine({ label, figure }: Labelled, product: TicketProduct, layout: PageLayout): RawLine {
  const tokens = [...product.tokens, ...label.tokens, ...figure.tokens];
  return {
    ...product,
    layout,
    onTicket: true,
    tokens,
    figure,
    unit: figure.unit ?? unitOf(label, figure, layout),
    label: label.tokens,
  };
}

function weighingSums(
  { label, figure }: Labelled,
  gross: Labelled[],
  tare: Labelled[],
  layout: PageLayout,
): CrossCheck[] {
  if (!hasMeaning(label, "net", "tare")) return [];
  const [first, second] = [...gross, ...tare].map((each) => each.figure);
  if (first && second && gross.length + tare.length === 2) {
    // "First" and "second" weights come in either order.
    const isRising = !tare.length && Number(figureValue(first, ".")) < Number(figureValue(second, "."));
    return [{ plus: [isRising ? second : first], minus: [isRising ? first : second], binding: true }];
  }
  if (gross.length === 1 && !tare.length && first!.text === figure.text)
    return [{ plus: [first!], minus: [{ ...figure, text: "0" }], binding: true }];
  // With the tare missing, it may be what stands by "net".
  const hasLostTare =
    layout.scanned &&
    gross.length === 1 &&
    !tare.length &&
    layout.labels.some((each) => hasMeaning(each, "tare"));
  return hasLostTare ? [{ plus: [first!], minus: [figure], binding: true }] : [];
}

function meterSums(layout: PageLayout): CrossCheck[] {
  const [[start], [end]] = [figuresOf(layout, "meterStart"), figuresOf(layout, "meterEnd")];
  return start && end ? [{ plus: [end.figure], minus: [start.figure], binding: false }] : [];
}

function figuresOf(layout: PageLayout, meaning: LabelMeaning): Labelled[] {
  return labelledFigures(layout, (label) => hasMeaning(label, meaning));
}

/** The printed figures of these labels, or else the handwritten ones. */
function labelledFigures(layout: PageLayout, wanted: (label: Label) => boolean): Labelled[] {
  const found = layout.labels.flatMap((label) => {
    const value = wanted(label) && label.leads ? (label.value?.tokens ?? boxedWeight(label, layout)) : [];
    // The unit may stand before the figure: "Net (kg) 17800".
    const first = value.find((token) => token.key && !isUnit(token.text));
    if (!first || /^\d\d?:\d\d/.test(first.text) || findDates(textOf(value))[0]?.start === 0) return [];
    const { tokens } = cellHolding(layout, first);
    const figure = figureAt(tokens.slice(tokens.indexOf(first)));
    // "1 1/2" and "2 x 25" are no plain figures.
    const goesOn = !figure?.unit && /^(\d\/\d|[¼½¾]|[x×] \d)/i.test(textOf(figure?.rest ?? []));
    return figure && !goesOn ? [{ label, figure }] : [];
  });
  const printed = found.filter(({ figure }) => !isHandwritten(figure.tokens));
  return printed.length ? printed : found;
}

/** A weighbridge's row of boxes has each caption at the top left of its box, and its weight at the bottom right. */
function boxedWeight({ cell }: Label, layout: PageLayout): Token[] {
  const [captions, under] = [layout.rows[cell.row]!, layout.rows[cell.row + 1]];
  const isWeighing = (one: PageCell): boolean =>
    layout.labels.some((label) => label.cell === one && hasMeaning(label, "gross", "tare", "net"));
  if (captions.cells.length !== 3 || !captions.cells.every(isWeighing) || under?.cells.length !== 3)
    return [];
  const isInBoxes = under.cells.every(
    ({ at }, box) => at.x >= captions.cells[box]!.at.x && at.x < (captions.cells[box + 1]?.at.x ?? Infinity),
  );
  return isInBoxes && under.y - captions.y < 5 * layout.size
    ? under.cells[captions.cells.indexOf(cell)]!.tokens
    : [];
}

function unitOf(label: Label, figure: Figure, layout: PageLayout): string | null {
  const beside = cellRightOf(cellHolding(layout, figure.tokens[0]!), layout);
  if (
    beside &&
    isUnit(textOf(beside.tokens)) &&
    beside.at.x - rightOf(figure.tokens.at(-1)!.at) < 6 * layout.size
  )
    return textOf(beside.tokens);
  const before = label.value?.tokens.find(
    (token) => isUnit(token.text) && token.at.x < figure.tokens[0]!.at.x,
  );
  if (before) return before.text;
  const heading = layout.cells.find(
    (cell) => cell.tokens.length <= 4 && /^(all)?(weights?|gewichte?|poids|pesos?)/.test(keyOf(cell.tokens)),
  );
  return unitNamedIn(label.cell.tokens) ?? unitNamedIn(heading?.tokens ?? []);
}

/** Where a reader missed the word "net": the figure that is gross less tare. */
function unlabelledNet(
  layout: PageLayout,
  gross: Labelled | undefined,
  tare: Labelled | undefined,
): Labelled[] {
  if (!gross || !tare) return [];
  const net = subtractDecimals(figureValue(gross.figure, "."), figureValue(tare.figure, "."));
  const figure = layout.cells
    .flatMap((cell) => figureAt(cell.tokens) ?? [])
    .find(
      (each) => figureValue(each, ".") === net && centreY(each.tokens[0]!.at) >= tare.figure.tokens[0]!.at.y,
    );
  return figure ? [{ label: { ...tare.label, tokens: [] }, figure }] : [];
}

/** Gross less either of two weights gives the other, so the sum cannot tell them apart where their rows run together. */
function isCrowded(a: Figure, b: Figure): boolean {
  const [ours, theirs] = [levelBoxOf(a.tokens), levelBoxOf(b.tokens)];
  return (
    a !== b &&
    overlapY(ours, theirs) > 0 &&
    overlapX(ours, theirs) > -ours.height &&
    Math.abs(centreY(ours) - centreY(theirs)) < 0.8 * ours.height
  );
}
