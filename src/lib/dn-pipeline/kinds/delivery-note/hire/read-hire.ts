/** An on-hire or off-hire note is read as a delivery note is, with labels and remarks of its own. */
import { referenceIn, referenceText } from "../../../extract/header/references";
import type { DocumentTitle } from "../../../extract/header/title";
import type { RawLine } from "../../../extract/lines/raw-line";
import { hasMeaning } from "../../../layout/labels";
import type { Phrases } from "../../../layout/languages/language";
import type { LabelMeaning } from "../../../layout/languages/vocabulary";
import { findDates } from "../../../layout/text/dates";
import { lazyPhraseIndex } from "../../../layout/text/phrase-index";
import { boxOf, keyOf, textOf, tokensBetween } from "../../../layout/tokens";
import type { Label, PageLayout, Token } from "../../../layout/types";
import type { Doubt, Field, HireKind, PrintedKind } from "../../../model/fields";
import type { Lesson } from "../../../model/lessons";
import { withTaughtLabels } from "../extract/taught-labels";
import type { ExtractedLine } from "../fields";
import * as words from "./words";

type Meanings = [Phrases, ...LabelMeaning[]][];

const CONTRACT: Meanings[0] = [words.CONTRACT_NUMBERS, "otherReference", "contractNumber"];
const EITHER: Meanings = [CONTRACT, [words.PLANNED_DATES, "otherDate", "otherHireDate"]];

/** An off-hire note may repeat when the hire began. An on-hire note that says when it ended is not understood. */
const LABELS: Record<HireKind, Meanings> = {
  on_hire: [
    ...EITHER,
    [words.ON_HIRE.date, "hireDate"],
    [words.ON_HIRE.number, "onHireTitle", "numbered"],
    [words.OFF_HIRE.date, "otherDate"],
  ],
  off_hire: [
    ...EITHER,
    [words.OFF_HIRE.date, "hireDate"],
    [words.OFF_HIRE.number, "offHireTitle", "numbered"],
    [words.ON_HIRE.date, "otherDate", "otherHireDate"],
    [words.ON_HIRE.number, "onHireTitle", "numbered"],
  ],
};

/** Its own titles become a delivery note's, so that the same finders serve. An off-hire note cites the others. */
const RETITLED: Record<HireKind, Partial<Record<LabelMeaning, LabelMeaning[]>>> = {
  on_hire: { onHireTitle: ["deliveryTitle", "hireTitle"] },
  off_hire: {
    offHireTitle: ["deliveryTitle", "hireTitle"],
    returnsTitle: ["deliveryTitle", "hireTitle"],
    onHireTitle: ["otherReference", "hireTitle"],
    deliveryTitle: ["otherReference"],
  },
};

const REMARKS = {
  on_hire: lazyPhraseIndex({ own: words.ON_HIRE.remarks, either: words.EITHER_REMARKS }),
  off_hire: lazyPhraseIndex({ own: words.OFF_HIRE.remarks, either: words.EITHER_REMARKS }),
};

const headingWords = lazyPhraseIndex({
  reading: words.READINGS,
  fleetNumber: words.FLEET_NUMBERS,
  otherDate: `${words.PLANNED_DATES}, ${words.ON_HIRE.date}`,
});

const meaningsOf = (heading: Token[]): string[] => headingWords().get(keyOf(heading));

function labelledAs(kind: HireKind, layouts: PageLayout[], lessons: Lesson[]): PageLayout[] {
  const retitled = (label: Label): Label => ({
    ...label,
    meanings: label.meanings.flatMap((meaning) => RETITLED[kind][meaning] ?? [meaning]),
  });
  return withTaughtLabels(layouts, lessons, LABELS[kind]).map((layout) => ({
    ...layout,
    labels: layout.labels.map(retitled),
  }));
}

const dateAfter = ({ value }: Label): Token[] => {
  const [date] = findDates(textOf(value?.tokens ?? []));
  return date ? tokensBetween(value!.tokens, date.start, date.end) : [];
};

const KINDS: Partial<Record<PrintedKind, HireKind>> = {
  on_hire: "on_hire",
  off_hire: "off_hire",
  delivery_note: "on_hire",
  returns_note: "off_hire",
};

/**
 * The pages as a hire note's, or null where they are none. A delivery or a collection note is one where it gives
 * the day on which hire starts, or ends.
 */
export function asHireNote(
  title: DocumentTitle,
  pages: PageLayout[],
  lessons: Lesson[],
): { kind: HireKind; layouts: PageLayout[] } | null {
  const kind = KINDS[title.kind];
  const isHireWord = ({ key }: Token): boolean => words.SPEAKS_OF_HIRE.test(key);
  if (!kind || !pages.some(({ rows }) => rows.some(({ tokens }) => tokens.some(isHireWord)))) return null;
  const layouts = labelledAs(kind, pages, lessons);
  const givesDay = (label: Label): boolean =>
    hasMeaning(label, "hireDate") && label.tokens.some(isHireWord) && dateAfter(label).length > 0;
  return kind === title.kind || layouts.some(({ labels }) => labels.some(givesDay))
    ? { kind, layouts }
    : null;
}

export function findContract(layouts: PageLayout[]): string | undefined {
  const labels = layouts.flatMap((layout) =>
    layout.labels.filter((label) => hasMeaning(label, "contractNumber")),
  );
  return labels.map(({ value }) => referenceText(referenceIn(value?.tokens ?? []))).find(Boolean);
}

function sentencesOf(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  for (const token of tokens) {
    sentences.at(-1)!.push(token);
    if (/[.;]$/.test(token.text)) sentences.push([]);
  }
  return sentences;
}

/** The words that a hire note is known to have: its labels, and whole sentences that any such note might print. */
export function usualHireTokens(kind: HireKind, layout: PageLayout): Token[] {
  const known = layout.labels.filter((label) =>
    hasMeaning(label, "hireTitle", "contractNumber", "hireDate", "otherHireDate"),
  );
  const labelled = new Set(known.flatMap((label) => [...label.tokens, ...dateAfter(label)]));
  const isUsual = (sentence: Token[]): boolean => {
    for (let at = 0; at < sentence.length;) {
      const isKnown = labelled.has(sentence[at]!) || !sentence[at]!.key;
      const length = isKnown ? 1 : REMARKS[kind]().match(sentence, at, layout.scanned)?.length;
      if (!length) return false;
      at += length;
    }
    return true;
  };
  return [
    ...known.filter((label) => label.leads).flatMap((label) => label.tokens),
    ...layout.cells.flatMap(({ tokens }) => sentencesOf(tokens).filter(isUsual).flat()),
  ];
}

/** A line without its machine's hours and fuel, which change nothing that is owed for the hire. */
export function withoutReadings(line: RawLine): RawLine {
  const isReading = ({ heading, tokens }: NonNullable<RawLine["spareCells"]>[number]): boolean =>
    meaningsOf(heading).includes("reading") && tokens.length <= 2;
  return { ...line, spareCells: line.spareCells?.filter((cell) => !isReading(cell)) };
}

/** A machine's fleet number serves as its code, by which its off-hire and its invoices find it. */
export function withFleetNumber(line: ExtractedLine, { spareCells = [] }: RawLine): ExtractedLine {
  const cell = spareCells.find(({ heading }) => meaningsOf(heading).includes("fleetNumber"));
  return line.code || !cell ? line : { ...line, code: textOf(cell.tokens) };
}

/** A note has one day. A line that gives another may start or end then. */
export function otherDaysOfLines(lines: RawLine[], date: Field<string> | null, kind: HireKind): Doubt[] {
  return lines.flatMap(({ tokens, spareCells = [], layout }, line) => {
    const isOtherSide = (heading: Token[]): boolean =>
      kind === "off_hire" && meaningsOf(heading).includes("otherDate");
    const ignored = new Set(spareCells.flatMap((cell) => (isOtherSide(cell.heading) ? cell.tokens : [])));
    const own = tokens.filter((token) => !ignored.has(token));
    const other = findDates(textOf(own)).find(
      (each) => ![each.dayFirst, each.monthFirst].includes(date?.value ?? ""),
    );
    if (!other) return [];
    const printed = tokensBetween(own, other.start, other.end);
    const message = `A line has a day of its own, “${textOf(printed)}”. Once it is posted, correct its day under Hire.`;
    return [{ reason: "unexplained_text", message, line, page: layout.page, box: boxOf(printed) }];
  });
}
