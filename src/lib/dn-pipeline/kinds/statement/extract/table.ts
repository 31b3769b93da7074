/** Finds the rows that are a statement's entries, through all of its pages. */
import type { EntryType } from "@/lib/ledger";
import { keyOf, levelBoxOf, textOf } from "../../../layout/tokens";
import type { PageLayout } from "../../../layout/types";
import { bottomOf, overlapX } from "../../../model/geometry";
import type { Box } from "../../../model/page-reading";
import { bestOf } from "../../../model/statistics";
import { headingsAt, type Heading } from "./headings";
import { isReference, type ParsedRow, type PrintedAmount } from "./parse-row";
import { rowsBesideSlip, startsSlip } from "./slip";
import { sumPhrases, typePhrases, type HeadingRole } from "./words";

export interface EntryRow extends ParsedRow {
  /** Its place among all of the statement's rows. */
  place: number;
  headings: Heading[];
  /** What a line above it, such as "Credit notes", says that the rows below are. */
  sectionType: EntryType | null;
}

export interface Table {
  /** Every row of every page. */
  rows: ParsedRow[];
  entries: EntryRow[];
  /** The place of the first row under the headings. */
  start: number;
}

/** The rows under one row of headings, or at the top of a page. */
interface Section {
  headings: Heading[];
  start: number;
  entries: EntryRow[];
}

const boxOfRow = ({ cells }: ParsedRow): Box => levelBoxOf(cells.flatMap(({ tokens }) => tokens));

/** A sum may have a date, and an entry's text may have a word such as "balance". */
function isSum({ words, dates }: ParsedRow): boolean {
  const sums = sumPhrases(words);
  if (sums.length === 0) return false;
  if (dates.length === 0) return true;
  const typeAt = words.indexOf(typePhrases(words)[0]?.tokens[0] ?? words.at(-1)!);
  if (typeAt < words.indexOf(sums[0]!.tokens[0]!)) return false;
  return sums[0]!.meaning === "opening" || !words.some(isReference);
}

/** An entry may run over two lines, with its amounts on either. */
function withSecondLine(row: ParsedRow, next: ParsedRow | undefined): ParsedRow {
  if (!next || !row.dates.length || row.amounts.length > 0 === next.amounts.length > 0) return row;
  const isClose = boxOfRow(next).y - bottomOf(boxOfRow(row)) < 0.7 * row.layout.size;
  const isUnderDate = next.cells.some(({ at }) => overlapX(at, levelBoxOf(row.dates[0]!.tokens)) > 0);
  const isWanted = row.amounts.length === 0 || !row.words.some(isReference);
  if (!isClose || isUnderDate || !isWanted || isSum(next)) return row;
  const [cells, amounts, words] = [
    [...row.cells, ...next.cells],
    [...row.amounts, ...next.amounts],
    [...row.words, ...next.words],
  ];
  return { ...row, cells, amounts, words };
}

/** A date such as 13.11, or a number such as 2026.04, only looks like an amount. */
function underHeadings(row: ParsedRow, headings: Heading[]): ParsedRow {
  const under = (role: HeadingRole): PrintedAmount[] =>
    row.amounts
      .slice(0, -1)
      .filter(({ at }) => headings.some((each) => each.role === role && overlapX(each.at, at) > 0));
  const days = under("date").filter(({ tokens }) => /^[0-3]\d\.[01]\d$/.test(textOf(tokens)));
  const names = [...days, ...(days.length || row.dates.length ? under("number") : [])];
  return {
    ...row,
    amounts: row.amounts.filter((amount) => !names.includes(amount)),
    dates: [...days.map(({ tokens }) => ({ dayFirst: null, monthFirst: null, tokens })), ...row.dates],
    words: [...names.filter((name) => !days.includes(name)).flatMap(({ tokens }) => tokens), ...row.words],
  };
}

/** "Unpaid invoices" heads a section, and "Credit control" does not. */
function sectionTypeOf({ cells, words, amounts }: ParsedRow): EntryType | undefined {
  const last = typePhrases(words).find(({ tokens }) => tokens.at(-1) === words.at(-1));
  const isAlone = cells.length === 1 && words.length <= 3 && !amounts.length && !words.some(isReference);
  return isAlone && last && keyOf(last.tokens).length > 5 ? last.meaning : undefined;
}

/** A box of details has a single row, and a slip may follow it at the top of the page. */
const isTable = ({ entries }: Section): boolean =>
  entries.length > 1 || entries.some(({ words }) => typePhrases(words).length > 0);

function sectionsOf(rows: ParsedRow[], offset: number): Section[] {
  const sections: Section[] = [{ headings: [], start: offset, entries: [] }];
  let sectionType: EntryType | null = null;
  for (let at = 0; at < rows.length; at++) {
    const section = sections.at(-1)!;
    if (startsSlip(rows[at]!) && sections.some(isTable)) break;
    const headings = headingsAt(rows, at);
    if (headings) {
      sections.push({ headings, start: offset + at + 1, entries: [] });
      continue;
    }
    sectionType = sectionTypeOf(rows[at]!) ?? sectionType;
    const joined = withSecondLine(rows[at]!, rows[at + 1]);
    const row = underHeadings(joined, section.headings);
    const isNamed = row.dates.length > 0 || row.words.some(isReference) || typePhrases(row.words).length > 0;
    if (!row.amounts.length || !isNamed || isSum(row)) continue;
    section.entries.push({ ...row, place: offset + at, headings: section.headings, sectionType });
    if (joined !== rows[at]) at++;
  }
  return sections;
}

const rolesOf = ({ headings }: Section): string => headings.map(({ role }) => role).join();
const referencesOf = ({ words }: ParsedRow): string[] => words.filter(isReference).map(({ key }) => key);

/** Leaves out boxes of the account's details, which also have headings, a date and an amount, and lists that repeat. */
function tablesAmong(sections: Section[]): Section[] {
  const headed = sections.filter(({ headings, entries }) => headings.length && entries.length);
  const main = bestOf(headed, ({ headings, entries }) => entries.length + headings.length);
  if (!main) return sections;
  const listed = new Set(main.entries.flatMap(referencesOf));
  const isFurther = ({ entries }: Section): boolean =>
    entries.every((row) => row.sectionType ?? typePhrases(row.words).length) &&
    !entries.some((row) => referencesOf(row).some((key) => listed.has(key)));
  return sections.filter((section) =>
    section.headings.length
      ? rolesOf(section) === rolesOf(main) || isFurther(section)
      : section.entries.length > 1 && section.start < main.start && isFurther(section),
  );
}

/** Entries have their dates in one column. A row without a date must at least have its words under another entry's. */
function inLine(entries: EntryRow[]): EntryRow[] {
  const dateBoxes = (row: EntryRow): Box[] => row.dates.map(({ tokens }) => levelBoxOf(tokens));
  const dated = entries.filter(({ dates }) => dates.length);
  const sharing = (box: Box, rows: EntryRow[]): number =>
    rows.filter((row) => dateBoxes(row).some((other) => overlapX(other, box) > 0.5 * box.width)).length;
  const column = bestOf(dated.flatMap(dateBoxes), (box) => sharing(box, dated));
  if (!column) return entries.filter((row) => referencesOf(row).length);
  const sure = dated.filter((row) => sharing(column, [row]));
  const isAligned = ({ words }: EntryRow): boolean =>
    words.some(
      (word) =>
        (isReference(word) || typePhrases([word]).length > 0) &&
        sure.some((row) => row.words.some(({ at }) => Math.abs(at.x - word.at.x) < 0.5 * at.height)),
    );
  const lastSure = sure.at(-1)!.place;
  // Below the last dated entry stand the totals, so only an unbroken run of rows with references goes on there.
  const goesOn = (row: EntryRow, at: number): boolean =>
    referencesOf(row).length > 0 && row.place - entries[at - 1]!.place <= 2;
  return entries.filter(
    (row, at) =>
      sure.includes(row) ||
      ((row.place > sure[0]!.place || row.headings.length > 0) &&
        isAligned(row) &&
        (row.place < lastSure || goesOn(row, at))),
  );
}

export function findTable(layouts: PageLayout[]): Table {
  const table: Table = { rows: [], entries: [], start: 0 };
  for (const layout of layouts) {
    const rows = rowsBesideSlip(layout);
    const sections = tablesAmong(sectionsOf(rows, table.rows.length));
    const entries = sections.flatMap((section) => inLine(section.entries));
    const headings = table.entries.at(-1)?.headings ?? [];
    if (table.entries.length === 0 && entries[0]) {
      const first = sections.find((section) => section.entries.includes(entries[0]!))!;
      table.start = first.headings.length ? first.start : Math.max(0, entries[0].place - 1);
    }
    table.entries.push(...entries.map((row) => (row.headings.length ? row : { ...row, headings })));
    table.rows.push(...rows);
  }
  return table;
}
