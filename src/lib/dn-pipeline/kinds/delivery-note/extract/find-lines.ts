import type { Supplier } from "@/lib/ledger";
import type { ExtractedLine } from "../fields";
import { cellBelow, cellHolding } from "../../../layout/value-positions";
import { hasMeaning } from "../../../layout/labels";
import { countLetters, hasDigit } from "../../../layout/text/fold";
import { boxOf, isHandwritten, levelBoxOf } from "../../../layout/tokens";
import type { PageLayout, Token } from "../../../layout/types";
import type { Doubt } from "../../../model/fields";
import { moneyTotals } from "../../../extract/lines/money-totals";
import { centreOf, centreY, contains } from "../../../model/geometry";
import { decimalMark } from "../../../extract/conventions";
import { withoutCopies } from "./copies";
import { notUnderstood, weighingsOf, type RawLine, type RawLines } from "../../../extract/lines/raw-line";
import { figureIn, isCountUnit } from "../../../extract/lines/figure";
import { readList } from "./list";
import { toQuantity, figureValue } from "../../../extract/lines/quantity";
import { printedPrice } from "./printed-price";
import { readTables } from "./read-tables";
import { readTicket } from "./ticket";
import { checkTotals } from "../../../extract/table/totals";
import { missedRows } from "./missed-rows";

export interface FoundLines {
  lines: ExtractedLine[];
  /** The raw form of each of `lines`, in the same order. */
  rawLines: RawLine[];
  /** With the lines of any further copy on the same pages. */
  printedLines: RawLine[];
  doubts: Doubt[];
  /** The table's tokens, which the search for header fields skips. */
  inTable: Set<Token>;
  /** The figures that add up the lines' amounts. */
  moneyTotals: Token[];
}

export function findLines(
  layouts: PageLayout[],
  supplier: Supplier | undefined,
  taught: string[],
): FoundLines {
  const tables = readTables(layouts, taught);
  const chosen = chooseLines(layouts, tables, taught);
  const rawLines = withoutCopies(chosen, layouts);
  const figures = rawLines.lines.flatMap((line) => [
    line.figure,
    line.ordered,
    ...(line.prices ?? []),
    ...(line.sums ?? []).flatMap((each) => [...each.plus, ...each.minus]),
    ...(line.measures ?? []).map((each) => each.figure),
  ]);
  const mark = decimalMark(
    layouts,
    supplier,
    figures.flatMap((figure) => figure?.text ?? []),
  );
  const { totalled, doubts } = checkTotals(rawLines, mark.value);
  const money = moneyTotals(layouts, rawLines.lines);
  doubts.push(...rawLines.doubts.filter((doubt) => !isAboutTotal(doubt, money, layouts)));
  if (!doubts.length) doubts.push(...missedRows(layouts, chosen.lines, tables.judged));

  const lines = rawLines.lines.map((line, at): ExtractedLine => {
    const isWhole = line.figure && (line.description || line.code);
    if (!isWhole) doubts.push({ ...notUnderstood(line.layout, line.tokens), line: at });
    if (line.sentBack && figureValue(line.sentBack, mark.value) !== "0")
      doubts.push({
        reason: isHandwritten(line.sentBack.tokens) ? "handwritten_change" : "low_confidence",
        message: `The note says that ${line.sentBack.text} went back.`,
        line: at,
        page: line.layout.page,
        box: boxOf(line.sentBack.tokens),
      });
    if (isWeighedOnce(line))
      doubts.push({
        reason: "low_confidence",
        message: "No tare was taken off, so this weight may include the lorry's.",
        line: at,
        page: line.layout.page,
        box: boxOf(line.tokens),
      });
    const otherMeasures = (line.measures ?? []).map(({ figure, unit, label }) => ({
      unit,
      quantity: toQuantity({ ...line, unit, label, sums: [], rivals: [] }, figure, mark, false),
    }));
    return {
      code: line.code,
      description: line.layout.scanned ? withLetterO(line.description) : line.description,
      quantity: line.figure && toQuantity(line, line.figure, mark, totalled.has(at)),
      unit: line.unit,
      ...secondWording(line),
      ...printedPrice(line, rawLines.lines, mark.value),
      ordered: line.ordered ? figureValue(line.ordered, mark.value) : null,
      ...(otherMeasures.length ? { otherMeasures } : {}),
      page: line.layout.page,
      box: boxOf(line.tokens),
    };
  });
  return {
    lines,
    rawLines: rawLines.lines,
    printedLines: chosen.lines,
    doubts,
    inTable: chosen === tables ? tables.tokens : new Set(),
    moneyTotals: money,
  };
}

/** A reader takes a line printer's O for a nought, in a word that has no other digit. */
const withLetterO = (text: string): string =>
  text.replace(/\b[A-Z][A-Z0]{2,}[A-Z]\b/g, (word) =>
    countLetters(word) > 3 ? word.replaceAll("0", "O") : word,
  );

/** A row whose only figure adds up the lines' amounts is no missed line. Its words are still accounted for. */
function isAboutTotal({ reason, page, box }: Doubt, totals: Token[], layouts: PageLayout[]): boolean {
  if (reason !== "row_not_understood" || !box || !totals.length) return false;
  const figures = (layouts.find((layout) => layout.page === page)?.rows ?? [])
    .flatMap((row) => row.tokens)
    .filter((token) => hasDigit(token.text) && contains(box, centreOf(token.box)));
  return figures.length === 1 && totals.includes(figures[0]!);
}

/** A weighbridge prints a ticket after its first weighing too, with no tare. */
function isWeighedOnce({ sums = [], figure, label, layout }: RawLine): boolean {
  // Where the net weight is blank, the one weighing can pass for the quantity of a list's row.
  const isWeighing =
    label.length === 0 &&
    layout.labels.some(
      (each) => hasMeaning(each, "gross") && figure !== null && each.value?.tokens[0] === figure.tokens[0],
    );
  return (
    isWeighing ||
    sums.some(({ binding, minus }) => binding && minus.some((tare) => figureValue(tare, ".") === "0"))
  );
}

/** A table where there is one, else a ticket's labels, else a list. */
function chooseLines(
  layouts: PageLayout[],
  tables: RawLines & { weighed: boolean },
  taught: string[],
): RawLines {
  const tickets = layouts.flatMap((layout) => readTicket(layout, taught));
  const isNamed = tickets.length > 0 && tickets.every((line) => !line.isGuess);
  // Gross, tare and net under a heading are one load, not three lines.
  const isWeighing =
    isNamed && tables.weighed && tickets.some((line) => line.sums?.some((each) => each.binding));
  if (tables.lines.some((line) => line.figure) && !isWeighing) return tables;

  const lists = layouts.map(readList);
  const list = {
    lines: lists.flatMap((each) => each.lines),
    doubts: lists.flatMap((each) => each.doubts),
    totals: [],
  };
  const further = [
    ...list.lines.filter((line) => isFurtherLine(line, tickets)),
    ...tickets.flatMap(figureUnderLoad),
  ];
  const ticket = {
    lines: tickets,
    doubts: further.map(({ layout, tokens }) => notUnderstood(layout, tokens)),
    totals: [],
  };
  if (isNamed || tickets.some((line) => line.sums?.length)) return ticket;
  return [list, ticket, tables].find((rawLines) => rawLines.lines.length) ?? tables;
}

/** A line's wording with the second reader's digits, where it saw others in the same places. */
function secondWording({ code, description, tokens, layout }: RawLine): Pick<ExtractedLine, "secondWording"> {
  const seconds = new Map(
    layout.scanned ? tokens.map(({ word }) => [word.text, word.second ?? word.text]) : [],
  );
  const wording = [code, description].filter(Boolean).join(" ");
  const second = wording
    .split(" ")
    .map((word) => {
      const theirs = [...(seconds.get(word) ?? word)];
      return theirs.length === word.length
        ? word.replace(/\d/g, (digit, at: number) => (hasDigit(theirs[at]!) ? theirs[at]! : digit))
        : word;
    })
    .join(" ");
  return second === wording ? {} : { secondWording: second };
}

/** Whether a list line is an extra that a ticket prints under its load. */
function isFurtherLine({ layout, tokens, figure, unit }: RawLine, tickets: RawLine[]): boolean {
  const first = figure!.tokens[0]!;
  const isClaimed = layout.labels.some((label) => label.value?.tokens[0] === first && label.value.cost < 3);
  // Goods do not share a row with a weighing, and a temperature may.
  const isByWeighing = tickets.flatMap(weighingsOf).some((token) => tokens.includes(token));
  return (
    isCountUnit(unit) && !isClaimed && !isByWeighing && !tickets.some((line) => line.tokens.includes(first))
  );
}

/** A ticket's labels may be the headings of a table that was not recognised, with more lines under the first. */
function figureUnderLoad({ layout, figure, label }: RawLine): Pick<RawLine, "layout" | "tokens">[] {
  const load = levelBoxOf(figure!.tokens);
  if (!label.length || centreY(levelBoxOf(label)) > load.y) return [];
  const under = cellBelow(load, cellHolding(layout, figure!.tokens[0]!).row, layout, 4);
  return under &&
    (figureIn(under.tokens)?.rest.length === 0 || figureIn(under.tokens)?.rest.length === figure!.rest.length)
    ? [{ layout, tokens: layout.rows[under.row]!.tokens }]
    : [];
}
