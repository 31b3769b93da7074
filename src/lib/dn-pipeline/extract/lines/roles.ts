import type { ColumnRole } from "../languages/language";
import { best } from "../layout/geometry";
import { isHandwritten, textOf, type Token } from "../layout/tokens";
import { countLetters, hasDigit } from "../text/fold";
import { figureIn, isUnit, unitNamedIn } from "./figure";
import { hasRole, QUANTITY_ROLES, type Column } from "./columns";

/** Which column holds what, by its index. -1 where there is none. */
export interface Roles {
  quantity: number;
  /** Columns with as good a claim to be the quantity. */
  rivals: number[];
  description: number;
  code: number;
  position: number;
  unit: number;
  of: (role: ColumnRole) => number[];
}

/** Settles, from what stands under them, what the headings leave open. Null where no column holds quantities. */
export function settleRoles(columns: Column[], body: Token[][][]): Roles | null {
  const of = (role: ColumnRole): number[] =>
    columns.flatMap((column, at) => (column.role === role ? [at] : []));
  const counted = columns.flatMap((column, at) => (hasRole(column, QUANTITY_ROLES) ? [at] : []));
  const hasFigure = (parts: Token[][], at: number): boolean => figureIn(parts[at]!)?.rest.length === 0;
  const rows = body.filter((parts) => counted.some((at) => hasFigure(parts, at)));
  const first = rows.slice(0, 3);
  const printed = counted.filter((at) =>
    first.some((parts) => hasFigure(parts, at) && !isHandwritten(parts[at]!)),
  );
  const written = counted.filter((at) => rows.some((parts) => hasFigure(parts, at)));
  // A blank column is there for the site to fill in, but "ordered" never stands in for a "delivered" that has figures.
  const usable = printed.some((at) => columns[at]!.role !== "ordered")
    ? counted.filter(
        (at) =>
          printed.includes(at) ||
          (columns[at]!.role !== "received" &&
            rows.some((parts) => hasFigure(parts, at) && !isHandwritten(parts[at]!))),
      )
    : written;
  const role = QUANTITY_ROLES.find((each) => usable.some((at) => columns[at]!.role === each));
  if (!role) return null;
  const unitOf = (at: number): string | null =>
    unitNamedIn(columns[at]!.tokens) ??
    figureIn(first[0]![at]!)?.unit ??
    (columns[at + 1]?.role === "unit" ? `column ${at}` : null);
  // Beside "Quantity", a column that is headed by a mere unit is another measure of the same goods.
  const isMereUnit = (at: number): number => Number(isUnit(textOf(columns[at]!.tokens)));
  const [quantity, ...equals] = usable
    .filter((at) => columns[at]!.role === role)
    .sort((a, b) => isMereUnit(a) - isMereUnit(b)) as [number, ...number[]];
  const rivals = equals.filter((at) => !unitOf(at) || unitOf(at) === unitOf(quantity));

  const near = body.slice(0, body.indexOf(first.at(-1)!) + 2);
  const texts = (at: number, from = first): string[] =>
    from.map((parts) => textOf(parts[at]!)).filter(Boolean);
  const letters = (at: number): number => countLetters(texts(at, near).join(""));
  const unknown = columns.flatMap((column, at) => (column.role === null ? [at] : []));
  // A column of much the same figures under a heading that no language lists may be what was delivered.
  const echoes = (at: number): boolean =>
    first.every((parts) => hasFigure(parts, at)) &&
    first.some(
      (parts) => figureIn(parts[at]!)?.text === figureIn(parts[quantity]!)?.text || first.length === 1,
    );
  if (role === "quantity") rivals.push(...unknown.filter((at) => at > quantity && echoes(at)));
  if (role !== "delivered" && role !== "thisDelivery")
    rivals.push(...unknown.filter((at) => !columns[at]!.tokens.length));
  const description = [of("description"), of("item"), [...unknown, ...of("size"), ...of("code")]]
    .map((choices) =>
      best(
        choices.filter((at) => letters(at) > 2),
        letters,
      ),
    )
    .find((at) => at !== undefined);
  // A line's code may stand on the row above its quantity.
  const keyed = first.some((parts) =>
    [...of("code"), ...of("item"), ...of("position")].some((at) => at !== description && parts[at]!.length),
  )
    ? first
    : near;
  const spare = [...of("code"), ...of("item"), ...of("position")].filter((at) => at !== description);
  const position = spare.find((at) => columns[at]!.role !== "code" && isCounting(texts(at, keyed)));
  const code = spare.find(
    (at) =>
      at !== position &&
      texts(at, keyed).length > 0 &&
      (columns[at]!.role !== "position" || texts(at).some((text) => text.length > 3 && hasDigit(text))),
  );
  if (description === undefined && code === undefined) return null;
  const unit = best(of("unit"), (at) => -Math.abs(at - quantity - 0.1));
  return {
    quantity,
    rivals,
    description: description ?? -1,
    code: code ?? -1,
    position: position ?? -1,
    unit: unit ?? -1,
    of,
  };
}

/** 1, 2, 3 or 000010, 000020: not item codes. */
function isCounting(texts: string[]): boolean {
  return texts.length > 0 && texts.every((text) => /^0*\d{1,3}(\.\d{0,2})?$/.test(text));
}
