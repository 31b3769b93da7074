/** Finds which line on file each row of an export is. A row's place and its line number play no part. */
import { sameUnit } from "../items/units";
import { groupBy } from "../model/amounts";
import type { ExportedLine } from "../model/types";
import { codeKey, codesClash, isRewording, shareWords, sizesClash, wordsKey } from "../orders/line-likeness";

export type LineTerms = Omit<
  ExportedLine,
  "line" | "closed" | "number" | "delivered" | "account" | "costCode"
>;

export interface LineOnFile {
  /** As the last export had it, and as it is now. */
  exported?: ExportedLine;
  current?: LineTerms;
  isOpen: boolean;
  isDelivered: boolean;
  isRepriced: boolean;
}

export interface Pairing<Row, Line> {
  pairs: Map<Row, Line>;
  /** A line with deliveries that would close, and a row that may be that line. */
  doubts: { row: Row; line: Line }[];
}

type KeyOf = (terms: LineTerms) => string;

const price: KeyOf = ({ prices }) => String(prices.at(-1)?.unitPrice);
const quantity: KeyOf = ({ ordered }) => String(ordered);
const site: KeyOf = ({ siteId }) => String(siteId);
const unit: KeyOf = (terms) => String(terms.unit?.toLowerCase());
const item: KeyOf = (terms) => `${codeKey(terms)}/${wordsKey(terms)}`;

/** What tells lines of one item apart, the most telling first. */
const DETAILS = [[site, unit], [site], []].flatMap((place) =>
  [[price, quantity], [price], [quantity], []].map((figures) => [...place, ...figures]),
);

/** Each is an item's key, and the details that must agree as well. */
const KEYS = [item, codeKey, wordsKey].flatMap((name) => DETAILS.map((details) => [name, ...details]));

const unitsClash = (a: LineTerms, b: LineTerms): boolean => !!a.unit && !!b.unit && !sameUnit(a.unit, b.unit);

/** Whether the line's deliveries could be of the row's goods, as far as a shared key leaves that open. */
function mayTake(line: LineOnFile, terms: LineTerms, row: LineTerms): boolean {
  if (!line.isDelivered) return true;
  if (unitsClash(terms, row) && !line.isOpen) return false;
  if (codesClash(terms, row)) return wordsKey(terms) === wordsKey(row) && price(terms) === price(row);
  return !sizesClash(terms, row);
}

const isReworded = (terms: LineTerms, row: LineTerms): boolean =>
  isRewording(terms, row) && !unitsClash(terms, row) && price(terms) === price(row);

function resembles(terms: LineTerms, row: LineTerms): boolean {
  if (codesClash(terms, row)) return wordsKey(terms) === wordsKey(row);
  if (codeKey(terms) && codeKey(row)) return true;
  return shareWords(terms, row) || price(terms) === price(row) || quantity(terms) === quantity(row);
}

class Pairer<Row extends LineTerms, Line extends LineOnFile> {
  readonly pairs = new Map<Row, Line>();
  readonly paired = new Set<Line>();

  constructor(private readonly rows: Row[]) {}

  get rowsLeft(): Row[] {
    return this.rows.filter((row) => !this.pairs.has(row));
  }

  pairAll(lines: Line[], version: "exported" | "current"): void {
    const left = (): Line[] => lines.filter((line) => line[version] && !this.paired.has(line));
    const byId: KeyOf[] = [({ id }) => id ?? ""];
    for (const parts of [byId, ...KEYS]) {
      if (this.pairs.size === this.rows.length || left().length === 0) return;
      const keyOf: KeyOf = (terms) => (parts[0]!(terms) ? parts.map((part) => part(terms)).join("|") : "");
      const groups = groupBy(left(), (line) => keyOf(line[version]!));
      for (const [key, rows] of groupBy(this.rowsLeft, keyOf)) {
        const alike = key ? (groups.get(key) ?? []) : [];
        const fitting = alike.filter((line) => mayTake(line, line[version]!, rows[0]));
        if (parts === KEYS[0]) this.pairIdentical(rows, fitting);
        else if (rows.length === 1) this.pairOnly(rows[0], fitting);
      }
    }
  }

  /** Pairs a row with the one line that it rewords, where no other row rewords that line. */
  pairReworded(lines: Line[]): void {
    const left = lines.filter((line) => !this.paired.has(line));
    const termsOf = (line: Line): LineTerms => (line.exported ?? line.current)!;
    const byPrice = groupBy(left, (line) => price(termsOf(line)));
    const fits = this.rowsLeft.map((row) => ({
      row,
      lines: byPrice.get(price(row))?.filter((line) => isReworded(termsOf(line), row)) ?? [],
    }));
    for (const { row, lines: own } of fits)
      if (
        own.length > 0 &&
        !fits.some((other) => other.row !== row && other.lines.some((line) => own.includes(line)))
      )
        this.pairOnly(row, own);
  }

  /** Where there are fewer rows than lines, those stay that are open, have deliveries, and have had no other price. */
  private pairIdentical(rows: Row[], lines: Line[]): void {
    const claim = (line: Line): number =>
      Number(line.isOpen) * 4 + Number(line.isDelivered) * 2 + Number(!line.isRepriced);
    const staying = new Set(lines.toSorted((a, b) => claim(b) - claim(a)).slice(0, rows.length));
    for (const [at, line] of lines.filter((each) => staying.has(each)).entries()) this.pair(rows[at]!, line);
  }

  private pairOnly(row: Row, lines: Line[]): void {
    const only = [lines, lines.filter((line) => line.isOpen)].find((few) => few.length === 1)?.[0];
    if (only) this.pair(row, only);
  }

  private pair(row: Row, line: Line): void {
    this.pairs.set(row, line);
    this.paired.add(line);
  }
}

/**
 * A row that is left over is a new line, and a line that is left over has gone. That guess costs nothing until
 * the line has deliveries: closing it beside a new line would then order its goods twice.
 */
export function pairLines<Row extends LineTerms, Line extends LineOnFile>(
  rows: Row[],
  lines: Line[],
): Pairing<Row, Line> {
  const pairer = new Pairer<Row, Line>(rows);
  const present = lines.filter(({ exported }) => !exported?.closed);
  // A line that left an earlier export comes back only for a row that no present line takes.
  for (const some of [present, lines.filter(({ exported }) => exported?.closed)]) {
    pairer.pairAll(some, "exported");
    pairer.pairAll(some, "current");
  }
  pairer.pairReworded(present);

  const { pairs, paired, rowsLeft } = pairer;
  const doubts = present
    .filter((line) => line.isOpen && line.isDelivered && !paired.has(line))
    .flatMap((line) => {
      const row = rowsLeft.find((each) => resembles(line.current!, each));
      return row ? [{ row, line }] : [];
    });
  return { pairs, doubts };
}
