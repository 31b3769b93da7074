/** Figures, marks and places in or under a table, whose words are all known and which still change what came. */
import { measureOf } from "@/lib/ledger/pure";
import { opensWith } from "../../layout/markers";
import { fold, hasDigit } from "../../layout/text/fold";
import { keyOf, levelBoxOf, textOf } from "../../layout/tokens";
import type { PageLayout, PageRow, Token } from "../../layout/types";
import { overlapX } from "../../model/geometry";
import { sum } from "../../model/statistics";
import { isCountUnit, isUnit } from "../lines/figure";
import type { RawLine } from "../lines/raw-line";
import { quoted, type Leftover } from "./leftovers";
import { valuesOf } from "./line-text";
import type { Taken } from "./page-context";
import type { TermReader } from "./runs";
import { rolesOf } from "./sentence-cues";
import { PASSES_IF_RISKY } from "./stationery";
import { has, is, isPackaging, type Term } from "./terms";

const MAX_CAPTION_WORDS = 4;
const MONEY = /[£€$@]/;
/** These label a figure of the mix on a load of concrete. Elsewhere they are goods. */
const CONSTITUENT = /^(cement|water|agg|admixture)$/;
const TOTAL_WORD = /^(total|goods|no|number|of)$/;
const SENDS_TO = /^(deliver(ed|y)?|ship(ped)?|send) to\b/i;
const TAKES_BACK = /^(c|r|cr|rt|rtn|ret)$/;

/** A few words, and the figures that follow them on their row. */
interface CaptionedFigure {
  caption: Token[];
  figures: Token[];
}

function captionedFigures({ cells }: PageRow): CaptionedFigure[] {
  const isFigure = ({ text }: Token): boolean => /^[£€$@x]?\d|^[£€$@]$/.test(text);
  return cells.flatMap(({ tokens }, at) => {
    const start = tokens.findIndex(isFigure);
    const caption = start < 0 ? tokens : tokens.slice(0, start);
    const later = cells.slice(at + 1);
    const end = later.findIndex((cell) => !isFigure(cell.tokens[0]!));
    const figures = [
      ...tokens.slice(caption.length),
      ...later.slice(0, end < 0 ? undefined : end).flatMap((cell) => cell.tokens),
    ];
    return caption.length && caption.length <= MAX_CAPTION_WORDS && figures.length
      ? [{ caption, figures }]
      : [];
  });
}

const singular = (word: string): string => fold(word).replace(/s$/, "");
const isIn = (unit: string, line: RawLine): boolean => singular(line.unit ?? "") === singular(unit);

/** Whether a figure is the sum of some lines. */
function addsUp({ values }: Term, lines: RawLine[]): boolean {
  const quantities = lines.map((line) => valuesOf(line.figure)).filter(([first]) => first);
  const sums = [0, -1].map((reading) => sum(quantities.map((each) => each.at(reading)!)));
  return values!.some((value) => sums.some((total) => Math.abs(total - value) < 1e-6));
}

/** "Total received 150" or "Total bags 45", but not a total of money, of weight or of another column. */
function isWrongTotal({ caption, figures }: CaptionedFigure, lines: RawLine[], read: TermReader): boolean {
  const [figure] = read(figures);
  if (!is(figure, "figure") || MONEY.test(textOf(figures))) return false;
  const saysCame = (token: Token): boolean =>
    rolesOf(token).some((role) => ["delivered", "received", "quantity"].includes(role));
  const words = caption.filter(({ key }) => !TOTAL_WORD.test(key));
  const unit = figure!.unit ?? words.find((token) => !saysCame(token) && isUnit(token.key))?.key;
  if (caption[0]!.key !== "total" && !caption.some((token) => rolesOf(token).includes("received")))
    return false;
  if (!words.every((token) => saysCame(token) || token.key === unit)) return false;
  const counted = unit ? lines.filter((line) => isIn(unit, line)) : lines;
  if (!counted.length || (unit && isPackaging(unit))) return false;
  const isUnderOtherColumn = lines.some((line) =>
    line.layout.cells.some(
      ({ at, tokens }) =>
        line.tokens.includes(tokens[0]!) &&
        /^[£€$]?\d/.test(tokens[0]!.text) &&
        !line.figure?.tokens.includes(tokens[0]!) &&
        overlapX(at, figures[0]!.at) > 0,
    ),
  );
  const mayBeMoney = /[.,]\d\d$/.test(figures[0]!.text) || lines.some((line) => line.prices?.length);
  if (isUnderOtherColumn || (!words.length && !unit && mayBeMoney)) return false;
  const isCount = !words.some(saysCame) && figure!.values!.includes(lines.length);
  // A total may be that of the last pages alone.
  const starts = counted.flatMap((line, at) => (line.layout === counted[at - 1]?.layout ? [] : at));
  return !isCount && ![lines, ...starts.map((at) => counted.slice(at))].some((some) => addsUp(figure!, some));
}

/** "Pallets 2 @ £15", but not the tariff "Pallets £15 each". */
function chargesForPackaging({ caption, figures }: CaptionedFigure, read: TermReader): boolean {
  const terms = read(figures);
  const amounts = terms.filter((term) => is(term, "figure") && term.values![0] !== 0);
  const isPriced = MONEY.test(textOf(figures)) || (amounts.length > 1 && /\.\d\d$/.test(textOf(figures)));
  return (
    isPriced &&
    caption.some(({ key }) => isPackaging(key)) &&
    !has([...read(caption), ...terms], "condition") &&
    (amounts.length > 1 ||
      (amounts.length === 1 && terms.length === 1 && !amounts[0]!.unit && caption.length === 1))
  );
}

/** "Cement 30", where no line gives 30 of it. */
function recountsGoods({ caption, figures }: CaptionedFigure, lines: RawLine[], read: TermReader): boolean {
  const [figure, more] = read(figures);
  if (!is(figure, "figure") || (figure!.unit && !isCountUnit(figure!.unit))) return false;
  // "Cement 42.5" names a grade.
  if (!figure!.values!.some(Number.isInteger)) return false;
  if ((more && !MONEY.test(textOf(figures))) || !/^\p{Lu}/u.test(caption[0]!.text)) return false;
  if (caption.some((token) => token.key.length < 3 || isUnit(token.key) || rolesOf(token).length))
    return false;
  const named = lines.filter(
    ({ tokens, description }) =>
      !tokens.includes(caption[0]!) &&
      caption.every(({ key }) => description.split(" ").map(singular).includes(singular(key))),
  );
  // In a line's own rows, words with a figure are as a rule the end of its description.
  const isWrapped = lines.some(({ description }) => description.includes(textOf([...caption, ...figures])));
  const isConcrete = lines.some(({ unit }) => measureOf(unit ?? "") === "volume");
  // A row that was joined to a line and became no part of it would be lost.
  const isDropped =
    !isWrapped &&
    read(caption).every((term) => is(term, "unknown")) &&
    lines.some(({ tokens, code }) => tokens.includes(caption[0]!) && !code?.includes(caption[0]!.text));
  const isGoods = CONSTITUENT.test(keyOf(caption))
    ? !isConcrete
    : isDropped || (named.length > 0 && !isWrapped);
  return isGoods && !addsUp(figure!, named) && !named.some((line) => addsUp(figure!, [line]));
}

/** The "R" of "10 R". A unit or a tick beside a quantity is no mark. */
function marksBeside({ figure, spareCells, description }: RawLine): Token[] {
  const rest = (spareCells && figure?.rest) ?? [];
  if (hasDigit(textOf(rest))) return [];
  return rest.filter(
    ({ text, key }) =>
      /\p{L}/u.test(key) && !/^[vx]$/.test(key) && !isUnit(text) && !description.split(" ").includes(text),
  );
}

export function tableAsides(layout: PageLayout, taken: Taken, read: TermReader): Leftover[] {
  const all = taken.lines.filter((line) => !line.onTicket);
  const lines = all.filter((line) => line.layout.page === layout.page);
  if (!lines.length) return [];
  const holds = (row: PageRow, tokens: Token[] = []): boolean => row.tokens.some((t) => tokens.includes(t));
  const first = layout.rows.findIndex((row) => lines.some((line) => holds(row, line.tokens)));
  const last = layout.rows.findLastIndex((row) => lines.some((line) => holds(row, line.tokens)));
  const copy = taken.copiedLines.filter((line) => line.layout.page === layout.page);
  const end = Math.min(...copy.map((line) => levelBoxOf(line.tokens).y));
  const rows = layout.rows.slice(first).filter((row) => row.y < end);
  const asides = rows.filter((row) => !lines.some((line) => holds(row, line.figure?.tokens)));
  const isAmong = (row: PageRow): boolean => layout.rows.indexOf(row) <= last;
  const isTaken = (token: Token): boolean =>
    taken.tokens.has(token) && !lines.some((line) => line.tokens.includes(token));

  const above = all.filter((line) => line.layout.page <= layout.page);
  const figures = asides.flatMap((row) =>
    captionedFigures(row).flatMap((found): Leftover[] => {
      const tokens = [...found.caption, ...found.figures];
      if (isTaken(found.caption[0]!)) return [];
      const isSubtotal = layout.rows.indexOf(row) < last && opensWith(found.caption, "total");
      if (!isSubtotal && isWrongTotal(found, above, read))
        return [{ tokens, message: `The lines do not add up to ${quoted(tokens)}.` }];
      return chargesForPackaging(found, read) || recountsGoods(found, all, read)
        ? [
            {
              tokens,
              message: `${quoted(tokens)} is on no line. Does it change what was delivered, or what is owed?`,
            },
          ]
        : [];
    }),
  );

  const head = layout.rows.slice(0, first).map((row) => keyOf(row.tokens));
  const otherSites = taken.otherSites.map(fold).filter((name) => !head.some((text) => text.includes(name)));
  const places = asides
    .filter((row) => {
      const isSent = SENDS_TO.test(textOf(row.tokens));
      if (otherSites.some((name) => keyOf(row.tokens).includes(name))) return isSent || isAmong(row);
      const isInHead = head.some((text) => text.includes(keyOf(row.tokens.slice(2))));
      const place = isSent && isAmong(row) && !isInHead ? read(row.tokens.slice(2)) : [];
      return has(place, "unknown", "street") && !has(place, "party");
    })
    .map(({ tokens }) => ({
      tokens,
      message: `${quoted(tokens)} may send some of the goods to another site.`,
    }));

  const marks = lines.flatMap((line): Leftover[] => {
    const mark = marksBeside(line);
    if (!mark.length) return [];
    const tokens = [...line.figure!.tokens, ...mark];
    const passable = mark.some(({ key }) => TAKES_BACK.test(key))
      ? undefined
      : { text: textOf([...line.label, ...mark]), passes: PASSES_IF_RISKY };
    const message = `The quantity ${quoted(tokens)} has a mark that is no unit. Were these goods delivered?`;
    return [{ tokens, message, passable, about: { line: taken.lines.indexOf(line) } }];
  });
  return [...figures, ...places, ...marks];
}
