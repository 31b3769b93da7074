/** Gives each line its ticket, order and job: from a column, its own words, a caption or a subtotal. */
import { notUnderstood } from "../../../../extract/lines/raw-line";
import { fold, shapeOf } from "../../../../layout/text/fold";
import { keyOf } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import type { Doubt } from "../../../../model/fields";
import { isOfSameSeries } from "../../ticket-series";
import { descriptionIn, figureIn, type ClassifiedRow } from "./classify-rows";
import { groupLines, stepBetween, type Block, type LineRows } from "./group-lines";
import {
  datedTokens,
  referencesIn,
  toNote,
  type FoundReferences,
  type OnFile,
  type References,
} from "./printed-references";
import { referenceColumns } from "./reference-columns";
import { markersAt } from "./row-markers";

export interface ReferencedLine extends LineRows, References {
  /** The words of its wording that name these. */
  referenceTokens: Token[];
}

export interface ReferencedLines {
  blocks: Block[];
  lines: ReferencedLine[];
  doubts: Doubt[];
  /** Doubts that hold only where no line has a ticket. */
  unclearColumns: Doubt[];
  /** Whether each line that has a ticket prints it in a column. */
  printsEachNote: boolean;
  areNotesUnlabelled: boolean;
}

const KINDS = ["note", "order", "job"] as const;
type Kind = (typeof KINDS)[number];

/** A row's words in reading order, without its figures. */
export function wordsOf({ row, figures, kind }: ClassifiedRow): Token[] {
  const taken = new Set(kind === "text" ? [] : [...figures.values()].flatMap(({ tokens }) => tokens));
  return row.tokens.filter((token) => !taken.has(token));
}

export function referenceLines(rows: ClassifiedRow[], onFile: OnFile): ReferencedLines {
  const doubts: Doubt[] = [];
  const columns = referenceColumns(rows, onFile);
  const scan = (some: ClassifiedRow[]): FoundReferences => {
    const layouts = new Map<Token, PageLayout>();
    for (const row of some)
      for (const token of wordsOf(row))
        if (row.kind === "text" || !columns.tokens.has(token)) layouts.set(token, row.table.layout);
    return referencesIn((token) => layouts.get(token)!, [...layouts.keys()], onFile);
  };
  const inRow = new Map(rows.map((row) => [row, scan([row])]));
  const hasLabelled = rows.some((row) => inRow.get(row)!.note);
  adoptUnlabelledNotes(rows, inRow, columns.hasNotes);

  const isAbove = {} as Record<Kind, boolean>;
  for (const kind of KINDS) {
    const side = sideOf(kind, rows, inRow, isAbove);
    isAbove[kind] = side !== "beneath";
    const first = rows.find((row) => row.kind === "text" && inRow.get(row)![kind]);
    if (side === "unclear" && kind !== "job")
      doubts.push({
        ...notUnderstood(first!.table.layout, first!.row.tokens),
        message: `It is unclear whether the ${kind === "note" ? "note number" : "order"} in this row is that of the lines above or below.`,
      });
  }
  const leadingKind = (row: ClassifiedRow): Kind | undefined => KINDS.find((kind) => inRow.get(row)![kind]);
  const isBeneath = (row: ClassifiedRow): boolean =>
    leadingKind(row) !== undefined && !isAbove[leadingKind(row)!];
  const isFooter = (row: ClassifiedRow): boolean => isBeneath(row) && pointsUp(row);
  const lastLine = rows.findLastIndex(({ kind }) => kind === "line");
  const afterLines = new Set(rows.slice(lastLine + 1));
  const blocks = groupLines(
    rows,
    (row) => !afterLines.has(row) && leadingKind(row) !== undefined && isAbove[leadingKind(row)!],
    isBeneath,
  );

  const lines: ReferencedLine[] = [];
  let scope: References = {};
  /** The kinds that the captions since the last line name. */
  let fresh = new Set<Kind>();
  let [sinceSubtotal, sinceCaption, sinceFooter] = [0, 0, 0];
  for (const block of blocks) {
    if (block.kind === "line") {
      const own = block.rows.length > 1 ? scan(block.rows) : inRow.get(block.priced)!;
      own.note ??= block.rows.map((row) => inRow.get(row)!.note).find((note) => note);
      const line: ReferencedLine = {
        ...block,
        referenceTokens: [
          ...own.tokens,
          ...block.rows.flatMap((row) => (isFooter(row) ? row.row.tokens : inRow.get(row)!.tokens)),
        ],
      };
      lines.push(
        Object.assign(line, scope, definedIn(own), definedIn(columns.of(block, lines.at(-1), doubts))),
      );
      fresh = new Set();
    } else if (block.kind === "caption") {
      const named = { ...definedIn(inRow.get(block.rows[0]!)!), ...definedIn(scan(block.rows)) };
      // Tickets stand within an order or a job, so a new one of those ends the last ticket.
      if (!named.note && !fresh.has("note")) delete scope.note;
      if (named.order && !named.job && !fresh.has("job") && scope.order?.text.includes(scope.job ?? "\n"))
        delete scope.job;
      if (named.note && !named.order && !fresh.has("order") && isSameRow(scope)) scope = {};
      scope = { ...scope, ...named };
      for (const kind of KINDS) if (named[kind]) fresh.add(kind);
      sinceCaption = lines.length;
    } else if (block.kind === "subtotal") {
      const [row] = block.rows as [ClassifiedRow];
      const named = definedIn(inRow.get(row)!);
      const added = lines.slice(row.adds ? -row.adds : sinceSubtotal);
      for (const line of added) Object.assign(line, named, definedIn(line));
      if (named.note && added.some(({ note }) => fold(note!.value) !== fold(named.note!.value)))
        doubts.push({
          ...notUnderstood(row.table.layout, row.row.tokens),
          message: "This subtotal names a different delivery note from the lines that it adds up.",
        });
      // A page's total, or a line's net, may come in the middle of a ticket's lines.
      const closesCaption =
        row.adds > 1 &&
        row.adds === lines.length - sinceCaption &&
        !row.isTrailing &&
        !figureIn(lines.at(-1)!.priced, "amount")!.isNegative;
      if (named.note || closesCaption) scope = { ...scope, note: undefined };
      sinceSubtotal = lines.length;
    }
    const footer = block.rows.findIndex(isFooter);
    if (footer < 0) continue;
    const named = {
      ...definedIn(inRow.get(block.rows[footer]!)!),
      ...definedIn(scan(block.rows.slice(footer))),
    };
    const from = named.note ? sinceFooter : 0;
    for (const line of lines.slice(from)) Object.assign(line, named, definedIn(line));
    if (named.note) sinceFooter = lines.length;
  }
  const unread = new Set([...unreadCaptions(blocks, inRow), ...rowsOfUnusedNotes(rows, inRow, lines)]);
  return {
    ...{ blocks, lines, unclearColumns: columns.unclear, printsEachNote: columns.printsEach },
    areNotesUnlabelled:
      columns.areNotesUnlabelled || (!hasLabelled && rows.some((row) => inRow.get(row)!.note)),
    doubts: [...doubts, ...[...unread].map(({ table, row }) => notUnderstood(table.layout, row.tokens))],
  };
}

/** "The above delivered on ticket 48213" is about all the lines since the last such row. */
const pointsUp = ({ kind, row }: ClassifiedRow): boolean =>
  kind === "text" && markersAt(row.tokens, 0).includes("above");

/** Rows with a ticket that no line got, or a number like the tickets. Some line may have another in its place. */
function rowsOfUnusedNotes(
  rows: ClassifiedRow[],
  inRow: Map<ClassifiedRow, FoundReferences>,
  lines: ReferencedLine[],
): ClassifiedRow[] {
  const used = new Set(
    lines.flatMap(({ note }) => (note ? [note.value, ...note.alternatives].map(fold) : [])),
  );
  const isLikeNote = (key: string): boolean =>
    !used.has(key) && [...used].some((each) => isOfSameSeries(each, key));
  return rows.filter((row) => {
    const { note, unlabelled } = inRow.get(row)!;
    // What stands loose under the table is read with the header.
    if (row.isTrailing && !used.size) return false;
    return (note && !used.has(fold(note.value))) || unlabelled.some(({ key }) => isLikeNote(key));
  });
}

function definedIn({ note, order, job }: References): References {
  return { ...(note && { note }), ...(order && { order }), ...(job && { job }) };
}

/** Whether one caption named both, so that the next ticket's caption replaces both. */
function isSameRow({ note, order }: References): boolean {
  return (
    note !== undefined && order?.page === note.page && Math.abs(order.box.y - note.box.y) < note.box.height
  );
}

/** Whether the rows of text that name this kind of reference stand above their lines, or beneath. */
function sideOf(
  kind: Kind,
  rows: ClassifiedRow[],
  inRow: Map<ClassifiedRow, FoundReferences>,
  isAbove: Partial<Record<Kind, boolean>>,
): "above" | "beneath" | "unclear" {
  const earlier = KINDS.slice(0, KINDS.indexOf(kind));
  const naming = [...rows.keys()].filter((at) => rows[at]!.kind === "text" && inRow.get(rows[at]!)![kind]);
  const own = naming.filter((at) => !earlier.some((each) => inRow.get(rows[at]!)![each]));
  const [firstLine, lastLine] = [rows.findIndex(isLine), rows.findLastIndex(isLine)];
  if (!own.length || naming[0]! < firstLine) return "above";
  // A line's wording wraps, or a reference stands under that of the kind before.
  const wraps =
    rows.some((each) => isLine(each) && inRow.get(each)![kind]) ||
    earlier.some((each) => isAbove[each] === false);
  // One under each line, and then only charges.
  const last = own.at(-1)!;
  const isUnderEach =
    own.length > 1 &&
    rows.slice(0, last).filter(isLine).length === own.length &&
    rows.slice(last).every((row) => !isLine(row) || (figureIn(row, "quantity")?.size ?? 1) === 1);
  const votes = own.map((at) => {
    const [upper, row, lower] = [rows[at - 1]!, rows[at]!, rows[at + 1]];
    if (at > lastLine || pointsUp(row)) return -1;
    if (upper.kind === "subtotal") return 1;
    if (lower?.kind === "subtotal") return -1;
    const start = descriptionIn(rows.slice(Math.max(0, at - 8), at).findLast(isLine) ?? rows[firstLine]!)[0]
      ?.at.x;
    const [up, down] = [stepBetween(upper, row), lower ? stepBetween(row, lower) : Infinity];
    if (Number.isFinite(up + down) && Math.abs(up - down) > 0.15) return Math.sign(up - down);
    if (start !== undefined && row.row.at.x < start - 2 * row.row.size) return 0;

    return wraps || isUnderEach ? -1 : 0;
  });
  const [above, beneath] = [1, -1].map((side) => votes.filter((vote) => vote === side).length) as [
    number,
    number,
  ];
  if (above === beneath) return "unclear";
  if (Math.min(above, beneath) * 4 > Math.max(above, beneath)) return "unclear";
  return above > beneath ? "above" : "beneath";
}

const isLine = ({ kind }: ClassifiedRow): boolean => kind === "line";

/**
 * A ticket whose label is unknown, or that has none: the reference beside a date, or in rows that open as a caption
 * over the first line does. The latter may as well be a contract's number, so its field has no evidence.
 */
function adoptUnlabelledNotes(
  rows: ClassifiedRow[],
  inRow: Map<ClassifiedRow, FoundReferences>,
  hasColumn: boolean,
): void {
  if (hasColumn) return;
  const known = new Set(
    rows.flatMap((row) => inRow.get(row)!.note?.value ?? []).map((value) => shapeOf(fold(value))),
  );
  const hasLabelled = known.size > 0;
  const openingOf = ({ row }: ClassifiedRow): string => shapeOf(row.tokens[0]!.key);
  const caption = rows[rows.findIndex(isLine) - 1];
  const opening =
    !hasLabelled &&
    caption?.kind === "text" &&
    caption.row.tokens.length <= 3 &&
    !figureIn(caption, "quantity") &&
    descriptionIn(rows.find(isLine)!).length > 0 &&
    inRow.get(caption)!.unlabelled.length === 1
      ? openingOf(caption)
      : null;
  for (const row of rows) {
    const found = inRow.get(row)!;
    if (found.note || row.kind === "carried") continue;
    const words = wordsOf(row);
    const dated = datedTokens(words);
    const isDated =
      findsOneDate(dated, words) && (row.kind === "text" || descriptionIn(row).includes(dated[0]!));
    const token = hasLabelled
      ? found.unlabelled.find(
          ({ key }) =>
            known.has(shapeOf(key)) && (row.kind === "subtotal" || (row.kind === "text" && isDated)),
        )
      : found.unlabelled.find((each) => isDated && !row.isTrailing && isBeside(each, dated, words));
    const guess = row.kind === "text" && openingOf(row) === opening ? found.unlabelled[0] : undefined;
    if (token) found.note = toNote(row.table.layout, [token]);
    else if (guess) found.note = { ...toNote(row.table.layout, [guess]), support: [] };
    found.tokens.push(...[token ?? guess ?? []].flat());
  }
}

/** Two dates make a period of hire. */
const findsOneDate = (dated: Token[], words: Token[]): boolean =>
  dated.length > 0 && words.indexOf(dated.at(-1)!) - words.indexOf(dated[0]!) === dated.length - 1;

function isBeside(token: Token, dated: Token[], words: Token[]): boolean {
  const at = words.indexOf(token);
  return dated.some((date) => Math.abs(words.indexOf(date) - at) <= 3);
}

/** Rows that look like the captions and name no ticket. The lines under them would pass for the last ticket's. */
function unreadCaptions(blocks: Block[], inRow: Map<ClassifiedRow, FoundReferences>): ClassifiedRow[] {
  const captions = blocks.flatMap(({ kind, rows }) =>
    kind === "caption" && inRow.get(rows[0]!)!.note ? rows[0]! : [],
  );
  const openings = new Set(captions.map(({ row }) => shapeOf(keyOf(row.tokens.slice(0, 1)))));
  const shapes = new Set(captions.map((row) => shapeOf(fold(inRow.get(row)!.note!.value))));
  return blocks
    .flatMap(({ kind, rows }) => (kind === "caption" || kind === "line" || kind === "loose" ? rows : []))
    .filter((row) => {
      const { note, lacksNote, unlabelled } = inRow.get(row)!;
      if (row.kind !== "text" || note || row.isTrailing) return false;
      const isAlike =
        openings.has(shapeOf(row.row.tokens[0]!.key)) &&
        /\d{3}/.test(keyOf(row.row.tokens)) &&
        !inRow.get(row)!.order;
      const isOutdented = !descriptionIn(row).includes(row.row.tokens[0]!);
      return (
        lacksNote ||
        isAlike ||
        (row.table.layout.scanned && isOutdented && unlabelled.some(({ key }) => shapes.has(shapeOf(key))))
      );
    });
}
