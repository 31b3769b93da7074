/** A count of the lines or a total of the goods, under a table, must agree with the lines that were read. */
import { measureOf, sameUnit } from "@/lib/ledger/pure";
import { opensWith } from "../../layout/markers";
import { textOf } from "../../layout/tokens";
import type { PageLayout, PageRow, Token } from "../../layout/types";
import { cellBelow } from "../../layout/value-positions";
import { overlapX } from "../../model/geometry";
import { sum } from "../../model/statistics";
import { isUnit } from "../lines/figure";
import type { RawLine } from "../lines/raw-line";
import { quoted, type Leftover } from "./leftovers";
import { deliversNothing, valuesOf } from "./line-text";
import type { TermReader } from "./runs";
import { rolesOf } from "./sentence-cues";
import { has, is, isPackaging, type Term } from "./terms";

const MAX_CAPTION_WORDS = 8;
const LINES =
  /\b(lines|rows|entries|positions|positionen|lignes|l[ií]neas|righe|regels|line (count|items))\b/i;
const ITEMS = /\b(items|products|articles|item count)\b/i;
const TOTAL_WORD = /^(totals?|goods)$/i;

/** A figure with its unit, and the words before, after or over it. */
interface Captioned {
  caption: Token[];
  figure: Token[];
}

const isNumber = ({ text }: Token): boolean => /^\d/.test(text);

function captionedIn({ cells }: PageRow, layout: PageLayout): Captioned[] {
  return cells.flatMap((cell, at): Captioned[] => {
    const { tokens } = cell;
    if (!tokens.some(isNumber)) {
      const under = cellBelow(cell.at, cell.row, layout, 2);
      const value = [cells[at + 1], under].find((other) => other && isNumber(other.tokens[0]!));
      return value ? [{ caption: tokens, figure: value.tokens }] : [];
    }
    if (isNumber(tokens[0]!) && tokens.filter(isNumber).length === 1)
      return [{ caption: tokens.slice(1), figure: tokens.slice(0, 1) }];
    return tokens.flatMap((token, index) => {
      const start = tokens.slice(0, index).findLastIndex(isNumber) + 1;
      return isNumber(token)
        ? [{ caption: tokens.slice(start, index), figure: tokens.slice(index, index + 2) }]
        : [];
    });
  });
}

/** Whether a figure is the sum of some lines. */
export function addsUp({ values }: Term, lines: RawLine[]): boolean {
  const quantities = lines.map((line) => valuesOf(line.figure)).filter(([first]) => first);
  const sums = [0, -1].map((reading) => sum(quantities.map((each) => each.at(reading)!)));
  return values!.some((value) => sums.some((total) => Math.abs(total - value) < 1e-6));
}

const isUnderOtherColumn = (token: Token, lines: RawLine[]): boolean =>
  lines.some((line) =>
    line.layout.cells.some(
      ({ at, tokens }) =>
        line.tokens.includes(tokens[0]!) &&
        /^[£€$]?\d/.test(tokens[0]!.text) &&
        !line.figure?.tokens.includes(tokens[0]!) &&
        tokens[0]!.text !== line.code &&
        !line.position?.includes(tokens[0]!) &&
        !line.description.startsWith(tokens[0]!.text) &&
        overlapX(at, token.at) > 0,
    ),
  );

/** Only a total that is known to be of something else, such as money, weight or the order, need not agree. */
function disagrees({ caption, figure: printed }: Captioned, lines: RawLine[], read: TermReader): boolean {
  const [[figure, next], words, text] = [read(printed), read(caption), textOf(caption)];
  if (!is(figure, "figure") || is(next, "period") || caption.length > MAX_CAPTION_WORDS) return false;
  // The day of a date that was written in by hand.
  if (printed[0]!.text.endsWith("/")) return false;
  const saysCame = caption.some((token) =>
    rolesOf(token).some((role) => ["delivered", "received", "quantity"].includes(role)),
  );
  const [ofLines, ofItems] = [LINES.test(text), ITEMS.test(text)];
  const isReceived = caption.some((token) => rolesOf(token).includes("received")) && !has(words, "unknown");
  if (!ofLines && !ofItems && !isReceived && !caption.some((token) => opensWith([token], "total")))
    return false;
  if (/[£€$%]/.test(text + textOf(printed)) || has(words, "condition", "period", "remainder")) return false;

  const unit = figure!.unit ?? caption.find(({ key }) => key.length > 1 && isUnit(key) && !isVague(key))?.key;
  const counted = unit && !isVague(unit) ? lines.filter((line) => sameUnit(line.unit ?? "", unit)) : lines;
  const isOtherMeasure = caption.some(
    (token) => token.key !== unit && !TOTAL_WORD.test(token.key) && has(read([token]), "measure"),
  );
  if (!counted.length || (unit && isPackaging(unit)) || (isOtherMeasure && !ofLines)) return false;
  const mayBeMoney = /[.,]\d\d$/.test(printed[0]!.text) || lines.some((line) => line.prices?.length);
  if (!ofLines && !ofItems && (isUnderOtherColumn(printed[0]!, lines) || (mayBeMoney && !saysCame && !unit)))
    return false;

  // A total may be that of the last pages alone.
  const starts = counted.flatMap((line, at) => (line.layout === counted[at - 1]?.layout ? [] : at));
  return ![lines, ...starts.map((at) => counted.slice(at))].some((some) => {
    const counts = [some.length, some.filter((line) => !deliversNothing(line)).length];
    const isCount = (ofLines || ofItems || !saysCame) && counts.some((n) => figure!.values!.includes(n));
    return isCount || (!ofLines && addsUp(figure!, some));
  });
}

/** "Items" and "load" name no one line's unit. */
const isVague = (unit: string): boolean =>
  sameUnit(unit, "load") || unit === "to" || measureOf(unit) === "count";

/** `lines` are those of this page and the pages before it. */
export function wrongTotals(
  rows: PageRow[],
  layout: PageLayout,
  lines: RawLine[],
  read: TermReader,
): Leftover[] {
  return rows
    .flatMap((row) => captionedIn(row, layout))
    .filter((found) => disagrees(found, lines, read))
    .map(({ caption, figure }) => {
      const tokens = layout.rows
        .flatMap((row) => row.tokens)
        .filter((t) => caption.includes(t) || t === figure[0]);
      return { tokens, message: `The lines do not add up to ${quoted(tokens)}.` };
    });
}
