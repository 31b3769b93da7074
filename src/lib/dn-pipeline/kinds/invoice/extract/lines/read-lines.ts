import type { DecimalMark, HirePeriod } from "@/lib/ledger";
import { decimalMark, isDayFirst } from "../../../../extract/conventions";
import { indexMasterData, lessonsAbout } from "../../../../extract/header/master-data-index";
import { fold } from "../../../../layout/text/fold";
import { textOf } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import type { Doubt } from "../../../../model/fields";
import type { ReferenceData } from "../../../../model/reference-data";
import { classifyRows } from "./classify-rows";
import { findDiscountRows } from "./discount-rows";
import { findTables } from "./find-tables";
import type { Block } from "./group-lines";
import { headerReferences } from "./header-references";
import { periodIn } from "./hire-period";
import { lineFigures, wordsUnder } from "./line-figures";
import { referenceLines } from "./line-references";
import { goodsOf, unitOf, wordingIn } from "./line-wording";
import { openOrderDoubts, unusedNoteDoubts, withPossibleNotes } from "./open-references";
import type { PrintedLine } from "./printed-line";
import type { References } from "./printed-references";
import { unreadRows } from "./unread-rows";

export interface PrintedLines {
  layouts: PageLayout[];
  mark: DecimalMark;
  lines: PrintedLine[];
  /** What the header names, which holds for the charges among the totals too. */
  references: References;
  areNotesUnlabelled: boolean;
  /** The words that the tables account for. The total of all the lines is not among them. */
  inTable: Set<Token>;
  doubts: Doubt[];
  /** Doubts that are settled where the lines add up to the invoice's net. */
  doubtsOfSum: Doubt[];
}

/** The mark before the pence of most amounts. Codes and dates prove a mark too, and mean nothing by it. */
function markOf(layouts: PageLayout[]): DecimalMark {
  const texts = layouts.flatMap(({ rows }) => rows.flatMap(({ tokens }) => tokens.map(({ text }) => text)));
  const marks = texts.flatMap(
    (text) => /^\D{0,4}\d+(?:[.,'’]\d{3})*([.,])\d\d\D{0,4}$/.exec(text)?.[1] ?? [],
  );
  const commas = marks.filter((mark) => mark === ",").length;
  if (commas * 2 === marks.length) return decimalMark(layouts, undefined, []).value;
  return commas * 2 > marks.length ? "," : ".";
}

/** Reads the tables of an invoice's pages. `toInvoiceLines` finishes the lines, once the totals are read. */
export function readLines(
  layouts: PageLayout[],
  referenceData: ReferenceData,
  supplierId: string | null,
): PrintedLines {
  const index = indexMasterData(referenceData.masterData);
  const siteCodes = new Set(referenceData.masterData.sites.map(({ code }) => fold(code)));
  const onFile = { index, supplierId, siteCodes };
  const mark = markOf(layouts);
  const tables = findTables(layouts, mark);
  const {
    blocks,
    lines: withDiscounts,
    doubts,
    unclearColumns,
    printsEachNote,
    areNotesUnlabelled,
  } = referenceLines(classifyRows(tables), onFile);

  const discountRows = findDiscountRows(blocks);
  const folded = new Set([...discountRows.values()].flat());
  const referenced = withDiscounts.filter(({ priced }) => !folded.has(priced));
  const lineCount = withDiscounts.length;
  const isAccounted = ({ kind, rows: [row] }: Block): boolean =>
    kind === "subtotal" ? !row!.isTrailing || (row!.adds > 0 && row!.adds < lineCount) : kind !== "loose";
  const inTable = new Set([
    ...tables.flatMap(({ headingTokens }) => headingTokens),
    ...blocks.filter(isAccounted).flatMap(({ rows }) => rows.flatMap(({ row }) => row.tokens)),
  ]);
  const lessons = lessonsAbout(referenceData, supplierId);
  const { notes: inHeader, ...references } = headerReferences(layouts, inTable, onFile);
  const dayFirst = isDayFirst(layouts, index.suppliers.get(supplierId ?? ""), lessons).value;
  const isOnlyNote = referenced.every(
    ({ note }) => !note || fold(note.value) === fold(references.note?.value ?? ""),
  );

  const read = referenced.map((line): PrintedLine => {
    const further = discountRows.get(line.priced) ?? [];
    const rows = [...line.rows, ...further];
    const figures = lineFigures(rows, further.at(-1) ?? line.priced, rows.flatMap(wordingIn));
    const texts = [
      wordsUnder(line.rows, "from", "to"),
      line.rows.flatMap(wordingIn),
      ...line.rows.map(({ row }) => row.tokens),
    ];
    return {
      ...{ ...line, ...figures, ...goodsOf(line, figures) },
      note: line.note ?? (isOnlyNote && !printsEachNote ? references.note : undefined),
      order: line.order ?? references.order,
      job:
        line.job ??
        (line.order && line.order.value.id !== references.order?.value.id ? undefined : references.job),
      unit: unitOf(line, figures),
      period: texts.reduce<HirePeriod | null>(
        (found, tokens) => found ?? periodIn(textOf(tokens), dayFirst),
        null,
      ),
    };
  });
  const lines = printsEachNote ? read : withPossibleNotes(read, inHeader);
  const ownOrders = referenced.map(({ order }) => order);
  doubts.push(...unusedNoteDoubts(lines, inHeader), ...openOrderDoubts(lines, ownOrders));
  // Hire has no tickets, and its unnamed column holds fleet numbers.
  if (!lines.some(({ note, period }) => note ?? period)) doubts.push(...unclearColumns);
  const unread = unreadRows(blocks, lines);
  return {
    layouts,
    mark,
    lines,
    references,
    areNotesUnlabelled,
    inTable,
    doubts: [...doubts, ...unread.doubts],
    doubtsOfSum: unread.doubtsOfSum,
  };
}
