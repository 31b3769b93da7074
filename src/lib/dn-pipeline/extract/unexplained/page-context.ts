import { hasMeaning } from "../../layout/labels";
import { opensWith } from "../../layout/markers";
import { letterHeightOf } from "../../layout/rows";
import { fold } from "../../layout/text/fold";
import { isHandwritten, keyOf, levelBoxOf } from "../../layout/tokens";
import type { PageLayout, Token } from "../../layout/types";
import type { Field } from "../../model/fields";
import {
  bottomOf,
  centreOf,
  centreX,
  centreY,
  contains,
  grown,
  overlapY,
  rightOf,
  unionOf,
} from "../../model/geometry";
import type { Lesson } from "../../model/lessons";
import type { Box } from "../../model/page-reading";
import { sum } from "../../model/statistics";
import { readNumber } from "../../layout/text/numbers";
import type { Figure } from "../lines/figure";
import type { RawLine } from "../lines/raw-line";
import { partyBlocks } from "./party-blocks";
import type { Passage, Run } from "./runs";
import { has, is, orderNamedIn, termsOfText, type Term } from "./terms";

/** All that extraction took from a document, and all that is known of its parties. */
export interface Taken {
  supplier: Field<unknown> | null;
  order: Field<unknown> | null;
  /** The other values of its header. */
  fields: (Field<unknown> | null)[];
  lines: RawLine[];
  /** The same lines again, on a second copy. */
  copiedLines: RawLine[];
  /** Other tokens that were understood, such as a table's headings. */
  tokens: Set<Token>;
  /** The quantities of the lines. */
  quantities: number[];
  /** The names and addresses of the supplier, the firm and the site. */
  partyNames: string[];
  /** The names of the firm's sites, other than the document's own. */
  otherSites: string[];
  /** The supplier's lessons. */
  lessons: Lesson[];
}

/** What the rules know of a page beyond the passage that they judge. */
export interface PageContext {
  layout: PageLayout;
  /** The height of the letters in which the goods are printed. */
  bodySize: number;
  parties: Set<Run>;
  /** The quantities that were taken. To print one again changes nothing. */
  quantities: number[];
  units: string[];
  /** The values of the header that were taken, folded. */
  values: string[];
  /** The number of lines, and the sum of their quantities. */
  totals: number[];
  /** The folded words that name a group of lines in its subtotal. */
  subtotalled: Set<string>;
  /** Whether the goods are one load, which may stand beside the balance of its order. */
  isTicket: boolean;
  /** Whether the lines show what was ordered apart from what came. */
  showsOrdered: boolean;
  /** Whether some line shows that less came than was ordered. */
  showsRest: boolean;
  /** Between a table's headings and the row under its last line, where a remark may speak of any line. */
  isAmongGoods(passage: Passage): boolean;
  /** Close under a line's description, as the rest of it would be. */
  continuesLine(passage: Passage): boolean;
  isBySignature(passage: Passage): boolean;
  /** Below the signatures, or at the foot of the page. */
  isAtFoot(passage: Passage): boolean;
  /** At the head of the page, above every value that was taken. */
  isInLetterhead(passage: Passage): boolean;
  /** Above every value that was taken, or at the foot: where a supplier prints the same on every note. */
  isInFrame(passage: Passage): boolean;
  /** Beyond the print at a picture's edge: a punch hole, or another sheet. */
  isOffSheet(passage: Passage): boolean;
  /** The sentence around the order's number, as in a letter. */
  introducesOrder(passage: Passage): boolean;
  isOtherOrder(terms: Term[]): boolean;
  /** Whether a line's description has this word, or its start. */
  namesGoods(token: Token): boolean;
}

/** Shares of the page's height, and of its width. */
const [HEAD, FRAME, EDGE] = [0.1, 0.25, 0.14];
/** Where a footer may start, as a share of the page's height. */
export const FOOT = 0.88;

/** Large letters, or stars in front. A reader's boxes vary too much for a small difference to count on a scan. */
export function isBanner(
  { tokens, size }: Pick<Passage, "tokens" | "size">,
  { layout, bodySize }: Pick<PageContext, "layout" | "bodySize">,
): boolean {
  const isLarge = size > (layout.scanned ? 1.6 : 1.25) * bodySize;
  return !isHandwritten(tokens) && (isLarge || isStarred(tokens[0]!, layout));
}

export const isSmallType = ({ size }: Passage, page: PageContext): boolean => size < 0.85 * page.bodySize;

/** A row of stars is no token, so this looks among the page's words. */
function isStarred({ box }: Token, { reading }: PageLayout): boolean {
  return reading.words.some(
    ({ text, box: stars }) =>
      /^([*!>#]{2}|[*!>]$)/.test(text) &&
      overlapY(stars, box) > 0 &&
      stars.x <= box.x &&
      rightOf(stars) > box.x - 2 * box.height,
  );
}

/** Whether the words name an order that the page's header does not. */
export function isOtherOrder(terms: Term[], layout: PageLayout, { order, lines }: Taken): boolean {
  const named = orderNamedIn(terms);
  if (!named || fold(order?.text ?? "").includes(named)) return false;
  const top = Math.min(...lines.map((line) => levelBoxOf([...line.label, ...line.tokens]).y));
  return !layout.rows.some((row) => row.y < top && keyOf(row.tokens).includes(named));
}

/** The box of each table on the page, from its headings to its last line. */
function tableBoxes(lines: RawLine[], layout: PageLayout): Box[] {
  const onPage = new Set(layout.rows.flatMap((row) => row.tokens));
  const tables = new Map<Token | undefined, Token[]>();
  for (const { label, tokens } of lines.filter((line) => !line.onTicket)) {
    if (!tables.has(label[0]))
      tables.set(
        label[0],
        label.filter((token) => onPage.has(token)),
      );
    tables.get(label[0])!.push(...tokens);
  }
  return [...tables.values()].map(levelBoxOf);
}

const valueOf = ({ text }: Figure): number => Number(readNumber(text)[0]);

/** "Rad" and "radiators", or "doors" and "doorset". */
const isSameStem = (word: string, key: string): boolean =>
  key.startsWith(word) || (key.length > 3 && word.startsWith(key.replace(/s$/, "")));

const isFunctionWord = (key: string): boolean => key.length <= 4 && has(termsOfText(key), "plain", "grammar");

const holds = (field: Field<unknown> | null, { cell }: Run, layout: PageLayout): boolean =>
  field?.page === layout.page && cell.tokens.some((token) => contains(field.box, centreOf(token.box)));

function partiesOf(
  runs: Run[],
  { supplier }: Taken,
  page: Pick<PageContext, "layout" | "bodySize">,
): Set<Run> {
  const labelled = new Set(
    page.layout.labels
      .filter((label) => label.leads && hasMeaning(label, "buyer", "supplier", "haulier"))
      .map((label) => label.cell),
  );
  const isSeed = (run: Run): boolean => {
    const unknown = run.terms.filter((term) => is(term, "unknown")).length;
    return (
      (labelled.has(run.cell) && unknown === 0) ||
      holds(supplier, run, page.layout) ||
      (has(run.terms, "party") && unknown < run.terms.length / 2)
    );
  };
  return partyBlocks(runs, isSeed, (run) => isBanner({ tokens: run.cell.tokens, size: run.size }, page));
}

export function pageContextOf(layout: PageLayout, runs: Run[], taken: Taken): PageContext {
  const { width, height } = layout.reading;
  const lines = [...taken.lines, ...taken.copiedLines].filter((line) => line.layout.page === layout.page);
  const inLines = new Set(lines.flatMap((line) => line.tokens));
  const bodySize = Math.max(
    layout.size,
    letterHeightOf([...inLines].filter(({ word }) => !word.handwritten)) || 0,
  );
  const tables = tableBoxes(lines, layout);
  const firstLine = Math.min(height, ...lines.map((line) => levelBoxOf(line.tokens).y));
  const lastLine = bottomOf(levelBoxOf([...inLines]));
  const signatures = layout.labels
    .filter((label) => hasMeaning(label, "signature", "stamp") && (!lines.length || label.at.y > firstLine))
    .map((label) => label.at);
  const scrawls = layout.cells
    .filter(
      ({ at, tokens }) =>
        layout.scanned &&
        at.y > lastLine &&
        at.height > 2 * bodySize &&
        tokens.every(({ word }) => word.confidence < 0.8),
    )
    .map(({ at }) => at);
  const foot = Math.min(FOOT * height, signatures.length ? bottomOf(unionOf(signatures)) : height);
  const fields = [taken.order, ...taken.fields].flatMap((field) =>
    field?.page === layout.page ? [field.box] : [],
  );
  const firstValue = Math.min(firstLine, ...fields.map((box) => box.y));
  const head = Math.min(HEAD * height, firstValue);
  const print = unionOf([
    ...tables,
    ...fields,
    ...layout.labels.filter((label) => label.value).map((label) => label.at),
  ]);
  const boxOf = ({ tokens }: Passage): Box => levelBoxOf(tokens);

  const isAtFoot = (passage: Passage): boolean => boxOf(passage).y > Math.max(foot, lastLine);

  const isUnderLine = ({ runs: [run], size }: Passage): boolean => {
    const { above, left, right, cell } = run!;
    const isAlone =
      [left, right].every((other) => !other || -rightOf(cell.at) + other.cell.at.x < 2 * size) && !left;
    return (
      above !== undefined &&
      isAlone &&
      above.cell.tokens.some((token) => inLines.has(token)) &&
      Math.abs(above.cell.at.x - cell.at.x) < 1.5 * size &&
      cell.at.y - bottomOf(above.cell.at) < size
    );
  };
  const tops = lines.map((line) => levelBoxOf(line.tokens).y);
  const pitch = Math.min(...tops.slice(1).map((top, at) => top - tops[at]!));
  const delivering = taken.quantities.filter((quantity) => quantity !== 0);
  const goodsWords = taken.lines
    .flatMap(({ description }) => description.match(/\p{L}{3,}/gu) ?? [])
    .map(fold);
  return {
    layout,
    bodySize,
    parties: partiesOf(runs, taken, { layout, bodySize }),
    quantities: taken.quantities,
    units: taken.lines.flatMap((line) => line.unit ?? []),
    values: [taken.order, ...taken.fields].flatMap((field) => (field ? fold(field.text) : [])),
    totals: [taken.lines.length, delivering.length, Number(sum(delivering).toFixed(6))],
    subtotalled: new Set(
      layout.cells
        .filter((cell) => opensWith(cell.tokens, "total"))
        .flatMap((cell) => cell.tokens.map(({ key }) => key)),
    ),
    isTicket: taken.lines.length === 1,
    showsOrdered: taken.lines.every((line) => line.ordered && line.ordered !== line.figure),
    showsRest: taken.lines.some(
      ({ ordered, figure }) => ordered && figure && valueOf(ordered) > valueOf(figure),
    ),
    isAmongGoods: (passage) =>
      tables.some((table) => contains(grown(table, 2 * bodySize, 0), centreOf(boxOf(passage)))) ||
      (tables.length > 0 && isUnderLine(passage)),
    continuesLine(passage) {
      const [{ above, cell }] = passage.runs as [Run];
      const isClose = above !== undefined && cell.at.y - above.cell.at.y < 0.9 * pitch;
      return isUnderLine(passage) && (isClose || /^\p{Ll}/u.test(cell.tokens[0]!.text));
    },
    isBySignature: (passage) =>
      signatures.some((at) => Math.abs(centreY(at) - centreY(boxOf(passage))) < 4 * bodySize) ||
      scrawls.some(
        (at) =>
          at !== passage.runs[0]!.cell.at && contains(grown(at, 3 * bodySize), centreOf(boxOf(passage))),
      ),
    isAtFoot,
    isInLetterhead: (passage) => bottomOf(boxOf(passage)) < head,
    isInFrame: (passage) => boxOf(passage).y < Math.min(FRAME * height, firstValue) || isAtFoot(passage),
    isOffSheet(passage) {
      const box = boxOf(passage);
      const isBeyond = rightOf(box) < print.x - 2 * bodySize || box.x > rightOf(print) + 2 * bodySize;
      return layout.scanned && isBeyond && Math.abs(centreX(box) / width - 0.5) > 0.5 - EDGE;
    },
    introducesOrder: (passage) => holds(taken.order, passage.runs[0]!, layout),
    isOtherOrder: (terms) => isOtherOrder(terms, layout, taken),
    namesGoods: ({ key }) => goodsWords.some((word) => isSameStem(word, key)) && !isFunctionWord(key),
  };
}
