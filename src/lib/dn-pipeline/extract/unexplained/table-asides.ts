/** Figures, marks and places in or under a table, whose words are all known and which still change what came. */
import { measureOf } from "@/lib/ledger/pure";
import { fold, hasDigit } from "../../layout/text/fold";
import { keyOf, levelBoxOf, textOf } from "../../layout/tokens";
import type { PageLayout, PageRow, Token } from "../../layout/types";
import { isCountUnit, isUnit } from "../lines/figure";
import type { RawLine } from "../lines/raw-line";
import { addsUp, wrongTotals } from "./control-totals";
import { rowsBetween } from "./rows-between";
import { quoted, type Leftover } from "./leftovers";
import type { Taken } from "./page-context";
import type { TermReader } from "./runs";
import { rolesOf } from "./sentence-cues";
import { PASSES_IF_RISKY } from "./stationery";
import { has, is, isPackaging } from "./terms";

const MAX_CAPTION_WORDS = 4;
const MONEY = /[£€$@]/;
/** These label a figure of the mix on a load of concrete. Elsewhere they are goods. */
const CONSTITUENT = /^(cement|water|agg|admixture)$/;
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

/** A person confirms once that a supplier's figures under an unknown heading, or under none, are what came. */
function unknownHeadings(lines: RawLine[]): Leftover[] {
  const unknown = lines.filter((line) => line.unknownHeading && line.figure);
  const firstUnder = new Map(unknown.toReversed().map((line) => [textOf(line.unknownHeading!), line]));
  return [...firstUnder].map(([text, line]) => ({
    tokens: text ? line.unknownHeading! : line.figure!.tokens,
    message: `The quantities ${text ? `are headed ${quoted(line.unknownHeading!)}` : "have no heading"}. Are they what was delivered?`,
    passable: { text: text || "Quantities with no heading", passes: 1 },
  }));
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
  const isTaken = (token: Token): boolean =>
    taken.tokens.has(token) && !lines.some((line) => line.tokens.includes(token));

  const above = all.filter((line) => line.layout.page <= layout.page);
  const figures = asides.flatMap((row) =>
    captionedFigures(row).flatMap((found): Leftover[] => {
      const tokens = [...found.caption, ...found.figures];
      if (isTaken(found.caption[0]!)) return [];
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
    .filter(
      ({ tokens }) =>
        SENDS_TO.test(textOf(tokens)) && otherSites.some((name) => keyOf(tokens).includes(name)),
    )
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
  const under = asides.filter((row) => layout.rows.indexOf(row) > last);
  const found = [...wrongTotals(under, layout, above, read), ...figures, ...places, ...marks];
  const between = rowsBetween(layout, lines, taken, read).filter(
    ({ tokens }) => !found.some((other) => other.tokens.includes(tokens[0]!)),
  );
  return [...unknownHeadings(lines), ...found, ...between];
}
