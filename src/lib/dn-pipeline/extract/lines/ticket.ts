import { measureOf } from "@/lib/ledger/units";
import type { LabelMeaning } from "../languages/vocabulary";
import { best, centreY, overlapX, overlapY, right } from "../layout/geometry";
import { cellBelow, cellRightOf, means, type Label } from "../layout/labels";
import type { Sheet } from "../layout/sheet";
import { isHandwritten, keyOf, placeOf, textOf, type Token } from "../layout/tokens";
import { cellHolding } from "../header/parties";
import { countLetters, hasDigit } from "../text/fold";
import { findDates } from "../text/dates";
import { difference } from "../text/numbers";
import { valueOf } from "./quantity";
import { splitCode, type DraftLine, type Sum } from "./draft";
import { figureAt, isUnit, unitNamedIn, type Figure } from "./figure";

interface Labelled {
  label: Label;
  figure: Figure;
}

/** The line of a ticket that has labels in place of a table: a weighbridge's, a mixer's or a fuel meter's. */
export function readTicket(sheet: Sheet, taught: string[]): DraftLine[] {
  const figures = (...meanings: LabelMeaning[]): Labelled[] =>
    labelledFigures(sheet, (label) => means(label, ...meanings));
  const [net, gross, tare, start, end] = (["net", "gross", "tare", "meterStart", "meterEnd"] as const).map(
    (meaning) => figures(meaning),
  );
  const isWeighed = net!.length > 0 && tare!.length + gross!.length > 1;
  const plain = figures("anyQuantity").filter(
    ({ label, figure }) => !means(label, "gross") || measureOf(figure.unit ?? "") === "volume",
  );
  const choices = [
    labelledFigures(sheet, (label) => taught.includes(keyOf(label.tokens))),
    figures("thisLoad"),
    ...(isWeighed ? [net!, plain] : [plain, net!]),
  ];
  const quantities = choices.find((choice) => choice.length) ?? unlabelledNet(sheet, gross![0], tare![0]);
  const products = sheet.labels
    .filter((label) => means(label, "product") && label.leads)
    .flatMap((label) => productOf(label, sheet) ?? []);
  const isSeveral = quantities.length > 1 && quantities.length === products.length;

  return (isSeveral ? quantities : quantities.slice(0, 1)).map(({ label, figure }, at) => {
    const sums: Sum[] = [];
    const weighings = [...gross!, ...tare!].map((each) => each.figure);
    if (means(label, "net", "tare") && weighings.length === 2) {
      const [heavy, light] = weighings.toSorted(
        (a, b) => Number(b.text.replace(/\D/g, "")) - Number(a.text.replace(/\D/g, "")),
      );
      sums.push({
        plus: [tare!.length ? weighings[0]! : heavy!],
        minus: [tare!.length ? weighings[1]! : light!],
        binding: true,
      });
    }
    // With a weight missing, the others may have slipped to the wrong labels.
    const hasBothLabels = (["gross", "tare"] as const).every((meaning) =>
      sheet.labels.some((each) => means(each, meaning)),
    );
    if (means(label, "net") && hasBothLabels && gross!.length === 1 && !tare!.length && sheet.scanned)
      sums.push({ plus: [weighings[0]!], minus: [figure], binding: true });
    if (start![0] && end![0] && !isSeveral)
      sums.push({ plus: [end![0].figure], minus: [start![0].figure], binding: false });
    const product = isSeveral
      ? products[at]
      : best(products, (each) => Math.min(12, countLetters(each.description)));
    const code = sheet.labels.find((each) => means(each, "productCode") && each.places.length && !isSeveral);
    const codeTokens = (code?.value ?? code?.places.toSorted((a, b) => a.cost - b.cost)[0])?.tokens.slice(
      0,
      1,
    );
    const unit =
      figure.unit ??
      unitOf(label, figure, sheet) ??
      weighings.find((each) => sums.length && each.unit)?.unit ??
      null;
    const rivals = isSeveral
      ? []
      : quantities.slice(1).filter((other) => !other.figure.unit || !unit || other.figure.unit === unit);
    const measures = [...quantities, ...(isWeighed ? net! : []), ...plain].flatMap((other) =>
      !isSeveral && other.figure.unit && unit && other.figure.unit !== unit
        ? [{ figure: other.figure, unit: other.figure.unit, label: other.label.tokens }]
        : [],
    );
    return {
      sheet,
      onTicket: true,
      tokens: [...(product?.tokens ?? []), ...label.tokens, ...figure.tokens],
      code: product?.code ?? (codeTokens ? textOf(codeTokens) : null),
      description: product?.description ?? "",
      figure,
      unit,
      label: label.tokens,
      sums,
      rivals: [
        ...rivals.map((other) => other.figure),
        ...weighings.filter((other) => isCrowded(other, figure)),
      ],
      sentBack: figures("sentBack")[0]?.figure,
      measures,
    };
  });
}

function labelledFigures(sheet: Sheet, wanted: (label: Label) => boolean): Labelled[] {
  const found = sheet.labels.flatMap((label) => {
    if (
      !wanted(label) ||
      !label.leads ||
      !label.value ||
      findDates(textOf(label.value.tokens))[0]?.start === 0
    )
      return [];
    const { tokens } = label.value;
    // The unit may stand before the figure, "Net (kg) 17800", and is a label too where it follows: "940 litres".
    const first = tokens.findIndex((token) => !isUnit(token.text) && token.key);
    const { tokens: inCell } = cellHolding(sheet, tokens[0]!);
    const figure = first < 0 ? null : figureAt(inCell.slice(inCell.indexOf(tokens[first]!)));
    return figure && !/^\d\d?:\d\d/.test(tokens[first]!.text) ? [{ label, figure }] : [];
  });
  const units = new Set(
    found.flatMap(({ figure }) =>
      cellHolding(sheet, figure.tokens[0]!)
        .tokens.filter((token) => token.at.x > figure.tokens[0]!.at.x)
        .slice(0, 1),
    ),
  );
  const own = found.filter(({ label }) => !units.has(label.tokens[0]!));
  const printed = own.filter(({ figure }) => !isHandwritten(figure.tokens));
  return printed.length ? printed : own;
}

function unitOf(label: Label, figure: Figure, sheet: Sheet): string | null {
  const beside = cellRightOf(cellHolding(sheet, figure.tokens[0]!), sheet);
  if (
    beside &&
    isUnit(textOf(beside.tokens)) &&
    beside.at.x - right(figure.tokens.at(-1)!.at) < 6 * sheet.size
  )
    return textOf(beside.tokens);
  const heading = sheet.cells.find(
    (cell) => cell.tokens.length <= 4 && /^(all)?(weights?|gewichte?|poids|pesos?)/.test(keyOf(cell.tokens)),
  );
  return unitNamedIn(label.cell.tokens) ?? unitNamedIn(heading?.tokens ?? []);
}

/** The words after or under a "product" label, with a code before them and a second line under them. */
function productOf(
  label: Label,
  sheet: Sheet,
): (Pick<DraftLine, "code" | "description"> & { tokens: Token[] }) | null {
  const isLabel = (token: Token): boolean =>
    sheet.labels.some(
      (other) =>
        other.tokens[0] === token &&
        (other.tokens.length === other.cell.tokens.length ||
          other.value?.side === "inline" ||
          textOf(other.tokens).endsWith(":")),
    );
  const rest = label.cell.tokens.slice(label.cell.tokens.indexOf(label.tokens.at(-1)!) + 1);
  const beside = cellRightOf(label.cell, sheet);
  const under = cellBelow(label.cell.at, label.cell.row, sheet);
  const isAside = /^[(/&]/.test(rest[0]?.text ?? "");
  const places = [
    { tokens: isAside ? [] : rest.filter((token, at) => at || token.key), cost: 0 },
    {
      tokens: beside?.tokens ?? [],
      cost: 1 + ((beside?.at.x ?? 0) - right(label.cell.at)) / (20 * sheet.size),
    },
    { tokens: under?.tokens ?? [], cost: 1.5 },
  ];
  const place = places
    .filter(({ tokens }) => tokens.some((token) => token.key) && !isLabel(tokens[0]!))
    .sort((a, b) => a.cost - b.cost)[0];
  if (!place) return null;

  const cell = cellHolding(sheet, place.tokens[0]!);
  const next = cellRightOf(cell, sheet);
  const hasCode =
    place.tokens.length === 1 &&
    next !== undefined &&
    !isLabel(next.tokens[0]!) &&
    next.at.x - right(cell.at) < 5 * sheet.size &&
    countLetters(textOf(next.tokens)) > 2;
  const first = hasCode ? next.tokens : place.tokens.filter((token) => token.text !== ":");
  const below =
    cellBelow(cell.at, cell.row, sheet, 0.8) ??
    (hasCode ? cellBelow(next.at, next.row, sheet, 0.8) : undefined);
  const startsOwnRow =
    below &&
    sheet.labels.some(
      (other) => other.cell === below && other.tokens[0] === below.tokens[0] && !means(other, "buyer"),
    );
  const isValue =
    below &&
    sheet.labels.some(
      (other) =>
        other !== label &&
        other.places.some((each) => each.side === "right" && each.tokens[0] === below.tokens[0]),
    );
  const isOwn =
    below &&
    !startsOwnRow &&
    !isValue &&
    cell !== label.cell &&
    centreY(below.at) > centreY(cell.at) &&
    !isHandwritten(below.tokens);
  const tokens = [...first, ...(isOwn ? below.tokens : [])];
  if (countLetters(textOf(tokens)) < 2 && !hasDigit(textOf(tokens))) return null;
  const wording = hasCode
    ? { code: textOf(place.tokens), description: textOf(tokens) }
    : splitCode(textOf(tokens));
  return { ...wording, tokens: [...new Set([...place.tokens, ...tokens])] };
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
