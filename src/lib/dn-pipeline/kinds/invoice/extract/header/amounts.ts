/** The amounts that stand outside an invoice's lines, each with what its caption says that it is. */
import Big from "big.js";
import type { Decimal } from "@/lib/ledger";
import { hasMoney, moneyFiguresIn, type MoneyFigure } from "../../../../extract/money";
import { isHandwritten, levelBoxOf, textOf } from "../../../../layout/tokens";
import type { PageCell, PageLayout, Token } from "../../../../layout/types";
import { centreY, overlapX } from "../../../../model/geometry";
import type { Box } from "../../../../model/page-reading";
import { captionAslant, captionBefore, headingOver, isFollowedByAmount } from "./captions";
import { amountWords, meaningsIn, type AmountWord } from "./header-words";

export type AmountRole =
  | "net"
  | "tax"
  | "gross"
  /** A total that may be with VAT or without. */
  | "total"
  | "due"
  | "charge"
  | "discount"
  | "paid"
  | "withheld"
  /** A percentage without its sign, under a heading such as "Rate". */
  | "rate"
  | "aside";

export interface PrintedAmount extends MoneyFigure {
  layout: PageLayout;
  cell: PageCell;
  at: Box;
  /** Its value without the sign. */
  size: Big;
  caption: Token[];
  /** Whether the caption heads a column in which other figures come first. */
  isInColumn: boolean;
  words: Set<AmountWord>;
  role: AmountRole | null;
  /** The percentage in its caption, or before it in its row. */
  rate: Decimal | null;
}

/** A longer run of words is a sentence, and only its end says what an amount is. */
const CAPTION_WORDS = 8;

function roleOf(words: Set<AmountWord>, caption: Token[]): AmountRole | null {
  const has = (...wanted: AmountWord[]): boolean => wanted.some((word) => words.has(word));
  const isSum = has("total", "gross", "due");
  const hasRate = /\d ?%/.test(textOf(caption));
  if (has("aside")) return "aside";
  // "Total after discount" is a total.
  const isQualified = has("after", "with", "without") && (isSum || has("net"));
  if (has("withheld") && !isQualified) return "withheld";
  if (has("paid") && !isQualified) return "paid";
  if (has("base")) return "net";
  if (has("tax")) {
    if (has("without")) return "net";
    if (has("with") && (isSum || !hasRate)) return "gross";
    if (has("rate") && !hasRate && !isSum && !has("zeroRate", "reverseCharge")) return "rate";
    return has("gross") && !has("ofWhich") ? "gross" : has("net") && !has("ofWhich") ? "net" : "tax";
  }
  if (has("discount") && !isQualified) return "discount";
  if (has("charge") && !isQualified && !has("gross", "due")) return "charge";
  if (has("due")) return "due";
  if (has("net")) return "net";
  if (has("gross")) return "gross";
  if (has("total")) return "total";
  if (has("reverseCharge")) return "tax";
  return has("rate") && !hasRate ? "rate" : null;
}

function describe(figure: MoneyFigure, cell: PageCell, layout: PageLayout): PrintedAmount {
  const at = levelBoxOf(figure.tokens);
  const read = (caption: Token[]): Pick<PrintedAmount, "caption" | "words" | "role"> => {
    const end = caption.slice(-CAPTION_WORDS);
    const words = meaningsIn(amountWords(), end, layout.scanned);
    if (meaningsIn(amountWords(), caption).has("aside")) words.add("aside");
    return { caption, words, role: roleOf(words, end) };
  };
  const before = read(captionBefore(figure, cell, layout));
  const heading = headingOver(at, cell, layout);
  const over = read(heading.tokens);
  if (over.role !== "discount" && /^\D*%\W*$/.test(textOf(over.caption))) over.role = "rate";

  const isFollowed = isFollowedByAmount(figure, cell, layout);
  const isOneOfSeveral = isFollowed || hasMoney(before.caption);
  const isHeaded =
    over.role !== null && (before.role === null || (isOneOfSeveral && before.role !== "aside"));
  const aslant = read(isHeaded || before.role ? [] : captionAslant(cell, layout));
  const chosen = isHeaded ? over : aslant.role ? aslant : before.caption.length ? before : over;
  const percents = moneyFiguresIn([...over.caption, ...before.caption]).filter(
    ({ form }) => form === "percent",
  );
  return {
    ...{ ...figure, ...chosen, layout, cell, at },
    // In "VAT at 20%   100.00   20.00", the first amount is what the VAT is charged on.
    role: chosen === before && before.role === "tax" && isFollowed ? null : chosen.role,
    size: new Big(figure.value).abs(),
    isInColumn: chosen === over && heading.depth > 0,
    rate: percents.at(-1)?.value ?? null,
  };
}

/** A figure with neither pence nor a currency counts only where it stands alone, by a total's caption. */
function amountsIn(cell: PageCell, layout: PageLayout): PrintedAmount[] {
  const isAlone = /^(0|[1-9][\d.,]{0,6})$/.test(textOf(cell.tokens));
  const isOfTotal = ({ role, caption }: PrintedAmount): boolean =>
    role !== null && caption.length <= 4 && !/\b(no|nr|number|reg|id|code|date)\b|n°/i.test(textOf(caption));
  return moneyFiguresIn(cell.tokens)
    .filter(({ form, tokens }) => !isHandwritten(tokens) && (form === "money" || isAlone))
    .map((figure) => describe(figure, cell, layout))
    .filter((amount) => amount.form === "money" || isOfTotal(amount));
}

/** In reading order. */
export function findAmounts(layouts: PageLayout[], inLines: Set<Token>): PrintedAmount[] {
  return layouts.flatMap((layout) =>
    layout.cells.flatMap((cell) => (inLines.has(cell.tokens[0]!) ? [] : amountsIn(cell, layout))),
  );
}

export const isAbove = (one: PrintedAmount, other: PrintedAmount): boolean =>
  (one.layout.page - other.layout.page || one.cell.row - other.cell.row || one.at.x - other.at.x) < 0;

export const isSameRow = (one: PrintedAmount, other: PrintedAmount): boolean =>
  one.layout === other.layout && Math.abs(centreY(one.at) - centreY(other.at)) < 0.7 * one.layout.size;

export const isSameColumn = (one: PrintedAmount, other: PrintedAmount): boolean =>
  one.layout === other.layout && overlapX(one.at, other.at) > 0;
