import Big from "big.js";
import { measureOf } from "@/lib/ledger/pure";
import type { ColumnRole } from "../../../layout/languages/language";
import { countLetters, hasDigit } from "../../../layout/text/fold";
import { readNumber, subtractDecimals, sumDecimals } from "../../../layout/text/numbers";
import { isHandwritten, textOf } from "../../../layout/tokens";
import type { Token } from "../../../layout/types";
import { bestOf } from "../../../model/statistics";
import { mentions } from "../../../layout/markers";
import { choose, featuresOf, type Choice, type FeatureOf, type Proposal } from "../../../extract/chooser";
import { QUANTITY_COLUMN_WEIGHTING } from "../../../extract/weights";
import type { TableColumn } from "../../../extract/table/columns";
import { figureIn, isUnit, unitNamedIn } from "../../../extract/lines/figure";
import type { ColumnIndexes } from "../../../extract/table/table-rows";

/** The columns that may say what a note delivers. */
const DELIVERED_ROLES = [
  "thisDelivery",
  "delivered",
  "quantity",
  "received",
  "weight",
  "packs",
  "ordered",
] as const;

type ColumnFeature = FeatureOf<typeof QUANTITY_COLUMN_WEIGHTING>;

interface ColumnProposal extends Proposal<ColumnFeature> {
  at: number;
}

/** A row's words, column by column. */
type Parts = Token[][];

const hasFigure = (parts: Parts, at: number): boolean => figureIn(parts[at]!)?.rest.length === 0;

/** In letter heights: a page's footer lies further than this below a table's first lines. */
const FIRST_LINES_REACH = 20;

function isNear(parts: Parts, first: Parts): boolean {
  const [own, top] = [parts.flat()[0]!.at, first.flat()[0]!.at];
  return own.y - top.y < FIRST_LINES_REACH * top.height;
}

function indexesOf(columns: TableColumn[], ...roles: (ColumnRole | null)[]): number[] {
  return roles.flatMap((role) => columns.flatMap((column, at) => (column.role === role ? [at] : [])));
}

/**
 * Decides which column holds what, from the headings and the cells under them. Null where no column holds
 * quantities.
 */
export function assignColumns(columns: TableColumn[], body: Parts[]): ColumnIndexes | null {
  const of = (...roles: (ColumnRole | null)[]): number[] => indexesOf(columns, ...roles);
  const counted = body.filter((parts) => of(...DELIVERED_ROLES).some((at) => hasFigure(parts, at)));
  const choice = chooseQuantityColumn(columns, counted);
  if (!choice) return null;
  const quantity = choice.winner.at;
  const equals = choice.close.map(({ at }) => at);

  // The first rows are surely the table's; later ones may be what follows it.
  const first = counted.slice(0, 3);
  const near = body
    .slice(0, body.indexOf(first.at(-1)!) + 2)
    .filter((parts) => !parts.flat().length || isNear(parts, first[0]!));
  const texts = (at: number, rows: Parts[]): string[] =>
    rows.map((parts) => textOf(parts[at]!)).filter(Boolean);
  const letters = (at: number): number => countLetters(texts(at, near).join(""));
  const wordy = [of("description"), of("item"), of(null, "size", "code")].map((choices) =>
    choices.filter((at) => at !== quantity && letters(at) > (columns[at]!.role === "description" ? 0 : 2)),
  );
  // A section's size is mostly figures, and still says more than the finish beside it.
  const length = (at: number): number =>
    columns[at]!.role === "size" ? texts(at, near).join("").length : letters(at);
  const description = bestOf(wordy.find((choices) => choices.length) ?? [], length) ?? -1;

  const countsRows =
    columns[0]!.role === null && quantity > 0 && texts(0, first).every((text, at) => Number(text) === at + 1);
  const keys = [...(countsRows ? [0] : []), ...of("code", "item", "position")].filter(
    (at) => at !== description,
  );
  // A line's code may stand on the row above its quantity.
  const keyed = keys.some((at) => texts(at, first).length) ? first : near;
  const position = keys.find((at) => columns[at]!.role !== "code" && isCounting(texts(at, keyed))) ?? -1;
  const holdsCodes = (at: number): boolean =>
    texts(at, keyed).some((text) => columns[at]!.role !== "position" || (text.length > 3 && hasDigit(text)));
  const isCatalogue = (at: number): boolean => at < description && areCatalogueCodes(texts(at, first));
  const code =
    keys.find((at) => at !== position && holdsCodes(at)) ?? of("description", "size").find(isCatalogue) ?? -1;
  if (description < 0 && code < 0) return null;
  // Further from the quantities, units may be those of prices, or the packaging, which is never "each".
  const servesQuantity = (at: number): boolean =>
    Math.abs(at - quantity) === 1 ||
    (!of("price").length && texts(at, counted).some((text) => measureOf(text) === "count"));
  const holdsUnits = (at: number): boolean =>
    at !== description && first.every((parts) => isUnit(textOf(parts[at]!))) && servesQuantity(at);
  const units = of("unit").length ? of("unit") : of(null).filter(holdsUnits);
  const unit = bestOf(units, (at) => -Math.abs(at - quantity - 0.1)) ?? -1;
  return {
    quantity,
    isSure: choice.isSure,
    rivals: rivalColumns(columns, quantity, equals, first),
    description,
    code,
    position,
    unit,
    of,
  };
}

function chooseQuantityColumn(columns: TableColumn[], counted: Parts[]): Choice<ColumnProposal> | null {
  const filled = [...columns.keys()].filter((at) => counted.some((parts) => hasFigure(parts, at)));
  const isPrinted = (at: number): boolean =>
    counted.some((parts) => hasFigure(parts, at) && !isHandwritten(parts[at]!));
  const roleOf = (at: number): ColumnFeature[] =>
    DELIVERED_ROLES.filter((role) => role === columns[at]!.role);
  const isSentPrinted = filled.some((at) => roleOf(at).some((role) => role !== "ordered") && isPrinted(at));

  const total = (parts: Parts, indexes: number[]): string =>
    sumDecimals(indexes.flatMap((at) => readNumber(figureIn(parts[at]!)?.text ?? "").slice(0, 1)));
  // Later rows may be what follows the table.
  const first = counted.slice(0, 3).filter((parts) => isNear(parts, counted[0]!));
  const [ordered] = indexesOf(columns, "ordered", "quantity");
  const [toFollow, previous] = [indexesOf(columns, "toFollow"), indexesOf(columns, "previous")];
  const balances = (at: number): boolean =>
    ordered !== undefined &&
    toFollow.length > 0 &&
    first.every(
      (parts) =>
        total(parts, [at]) ===
        subtractDecimals(total(parts, [ordered]), total(parts, [...toFollow, ...previous])),
    );
  const isRunningTotal = (at: number): boolean =>
    first.some((parts) => total(parts, previous) !== "0") &&
    filled.some(
      (other) =>
        columns[other]!.role === "quantity" &&
        first.every((parts) => total(parts, [at]) === total(parts, [other, ...previous])),
    );

  const factors = [indexesOf(columns, "packs"), indexesOf(columns, "perPack")];
  const multiplies = (at: number): boolean =>
    factors.every((each) => each.length === 1) &&
    first.every((parts) =>
      new Big(total(parts, factors[0]!)).times(total(parts, factors[1]!)).eq(total(parts, [at])),
    );

  const proposals = filled.map((at) => ({
    at,
    features: [
      ...roleOf(at),
      ...featuresOf<ColumnFeature>({
        balances: columns[at]!.role === null && balances(at),
        multiplies: [null, "price"].includes(columns[at]!.role) && multiplies(at),
        runningTotal: columns[at]!.role === "delivered" && isRunningTotal(at),
        namesUnit: unitNamedIn(columns[at]!.tokens) !== null,
        handwritten: isSentPrinted && !isPrinted(at),
      }),
    ],
  }));
  return choose(proposals, QUANTITY_COLUMN_WEIGHTING);
}

function rivalColumns(columns: TableColumn[], quantity: number, equals: number[], first: Parts[]): number[] {
  const unitOf = (at: number): string | null =>
    unitNamedIn(columns[at]!.tokens) ??
    figureIn(first[0]![at]!)?.unit ??
    (columns[at + 1]?.role === "unit" ? textOf(first[0]![at + 1]!) : null);
  // One column of units may serve several of figures.
  const sharesUnit = (at: number): boolean => !unitOf(quantity) && columns[at + 1]?.role === "unit";
  const valueAt = (parts: Parts, at: number): number =>
    Number(readNumber(figureIn(parts[at]!)?.text ?? "")[0]);
  // Under an unknown heading, figures that never exceed the quantity may be what was delivered.
  const echoes = (at: number): boolean =>
    first.every((parts) => valueAt(parts, at) <= valueAt(parts, quantity)) &&
    (first.length === 1 || first.some((parts) => valueAt(parts, at) === valueAt(parts, quantity)));
  const { role } = columns[quantity]!;
  const isNamed = role === "delivered" || role === "thisDelivery";
  // "Total delivered" may count earlier loads too, and then this one's is under the unknown heading.
  const mayBeRunningTotal = role === "delivered" && mentions(columns[quantity]!.tokens, "total");
  const isAmount = (at: number): boolean =>
    indexesOf(columns, "price").some((price) =>
      first.every(
        (parts) => Math.abs(valueAt(parts, quantity) * valueAt(parts, price) - valueAt(parts, at)) < 0.006,
      ),
    );
  const unknown = indexesOf(columns, null).filter((at) => at !== quantity && !isAmount(at));
  return [
    ...equals.filter((at) => !unitOf(at) || unitOf(at) === unitOf(quantity) || sharesUnit(at)),
    ...unknown.filter(
      (at) =>
        (!isNamed && !columns[at]!.tokens.length) ||
        (mayBeRunningTotal && first.every((parts) => valueAt(parts, at) <= valueAt(parts, quantity))) ||
        (role === "quantity" && at > quantity && !unitNamedIn(columns[at]!.tokens) && echoes(at)),
    ),
  ];
}

/** Letters and then more digits than a grade or a size has, as "B500B", "S275" and "DN100" do not. */
function areCatalogueCodes(texts: string[]): boolean {
  return (
    texts.every((text) => /^\p{Lu}{1,5}-?\d{3,}$/u.test(text)) && texts.some((text) => /\d{4}/.test(text))
  );
}

/** 1, 2, 3 or 000010, 000020: not item codes. */
function isCounting(texts: string[]): boolean {
  return texts.length > 0 && texts.every((text) => /^(0*\d{1,3}(\.\d{0,2})?|[A-Z])$/.test(text));
}
