import type { Supplier } from "@/lib/ledger";
import { lostRows } from "../../../extract/unexplained/lost-rows";
import { nestedLines } from "../../../extract/unexplained/nested-lines";
import { subtotalLines } from "../../../extract/unexplained/subtotal-lines";
import type { Taken } from "../../../extract/unexplained/page-context";
import { otherCustomer } from "../../../extract/header/addressee";
import { unexplainedText } from "../../../extract/unexplained/unexplained-text";
import { figureIn } from "../../../extract/lines/figure";
import { weighingsOf, type RawLine } from "../../../extract/lines/raw-line";
import { isUndeliveredCaption } from "../../../extract/table/headings";
import { hasMeaning } from "../../../layout/labels";
import type { PageLayout, Token } from "../../../layout/types";
import { isHireKind, type Doubt } from "../../../model/fields";
import { shareInside } from "../../../model/geometry";
import type { Lesson } from "../../../model/lessons";
import type { ReferenceData } from "../../../model/reference-data";
import type { ExtractedNote } from "../fields";
import { usualHireTokens, withoutReadings } from "../hire/read-hire";
import type { FoundLines } from "./find-lines";
import { usualHeadingGaps } from "./known-layouts";
import { longerName, otherDestination } from "../../../extract/header/other-parties";
import { unpassedDoubts } from "../../../extract/unexplained/leftovers";

interface ReadNote extends FoundLines, Pick<ExtractedNote, "kind" | "date" | "order" | "job"> {
  layouts: PageLayout[];
  taughtTitle?: Token[];
  printedSupplier: ExtractedNote["supplier"];
  supplier: Supplier | undefined;
  lessons: Lesson[];
  number: { field: ExtractedNote["number"] } | null;
}

/** Doubts about whatever is on a note and was not understood. What one of the `raised` doubts lights is left out. */
export function accountForNote(note: ReadNote, { masterData }: ReferenceData, raised: Doubt[]): Doubt[] {
  const { kind, layouts, supplier, lessons, printedLines } = note;
  const usual = isHireKind(kind) ? layouts.flatMap((layout) => usualHireTokens(kind, layout)) : [];
  const siteId =
    note.job?.value.id ?? masterData.orders.find(({ id }) => id === note.order?.value.id)?.siteId;
  const site = masterData.sites.find(({ id }) => id === siteId);
  const toFollow = layouts.flatMap((layout) => undeliveredTokens(layout, note));
  const taken: Taken = {
    supplier: note.printedSupplier,
    order: note.order,
    fields: [note.number?.field ?? null, note.date, note.job ?? null],
    lines: isHireKind(kind) ? note.rawLines.map(withoutReadings) : note.rawLines,
    copiedLines: printedLines.slice(note.rawLines.length),
    tokens: new Set([
      ...note.inTable,
      ...note.moneyTotals,
      ...note.rawLines.flatMap(boxedWeighings),
      ...toFollow,
      ...usual,
      ...(note.taughtTitle ?? []),
    ]),
    quantities: note.lines.flatMap(({ quantity }) => (quantity ? Number(quantity.value) : [])),
    partyNames: [
      ...masterData.firmNames,
      ...(supplier ? [supplier.name, ...supplier.aliases] : []),
      ...(site ? [site.name, site.address] : []),
    ],
    otherSites: masterData.sites.filter((other) => other !== site).map(({ name }) => name),
    lessons,
  };
  const isLit = ({ page, box }: Doubt): boolean =>
    raised.some(
      (other) =>
        other.page === page &&
        box &&
        other.box &&
        Math.max(shareInside(box, other.box), shareInside(other.box, box)) > 0.8 &&
        other.reason !== "low_confidence",
    );
  const doubts = [
    ...lostRows(note.rawLines, toFollow, usualHeadingGaps(lessons)),
    ...nestedLines(note.rawLines),
    ...subtotalLines(note.rawLines),
    ...layouts.flatMap((layout) => unexplainedText(layout, taken)),
  ];
  const addressee = otherCustomer(layouts, masterData, supplier);
  return [
    ...addressee,
    ...(addressee.length ? [] : otherParties(note, masterData)),
    ...doubts.filter((doubt) => !isLit(doubt)),
  ];
}

/** The weighings that stand too far from their captions to be understood by them. */
function boxedWeighings(line: RawLine): Token[] {
  if (!line.onTicket) return [];
  const labelled = line.layout.labels.flatMap(({ value }) => value?.tokens ?? []);
  return weighingsOf(line).filter((token) => !labelled.includes(token));
}

function otherParties(note: ReadNote, masterData: ReferenceData["masterData"]): Doubt[] {
  const { kind, layouts, supplier, printedSupplier, lessons } = note;
  const [layout] = layouts;
  if (!layout || !supplier) return [];
  const leftovers = [
    ...longerName(layout, supplier, printedSupplier),
    // Returns and hired plant do go to the supplier.
    ...(kind === "delivery_note" ? otherDestination(layout, masterData, supplier) : []),
  ];
  return unpassedDoubts(leftovers, layout, lessons);
}

/** A list of the goods that are to follow, under the last line: its caption, and its rows up to the first that is none. */
function undeliveredTokens(layout: PageLayout, { printedLines }: ReadNote): Token[] {
  const inLines = new Set(printedLines.flatMap((line) => line.tokens));
  const below = layout.rows.slice(
    layout.rows.findLastIndex((row) => row.tokens.some((token) => inLines.has(token))) + 1,
  );
  const start = below.findIndex(isUndeliveredCaption);
  if (start < 0) return [];
  const rows = below.slice(start);
  const end = rows.findIndex(
    (row, at) =>
      at > 0 &&
      (row.y - rows[at - 1]!.y > 5 * row.size ||
        layout.labels.some(
          (label) => label.cell.row === row.cells[0]!.row && hasMeaning(label, "signature"),
        )),
  );
  const list = rows.slice(0, end < 0 ? undefined : end);
  const last = list.findLastIndex(
    (row) => row.cells.length > 1 && row.cells.some((cell) => figureIn(cell.tokens)),
  );
  const isWrap = last >= 0 && list[last + 1] && list[last + 1]!.y - list[last]!.y < 1.9 * list[last]!.size;
  return list.slice(0, last + (isWrap ? 2 : 1)).flatMap((row) => row.tokens);
}
