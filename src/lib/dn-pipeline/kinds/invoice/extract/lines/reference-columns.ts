/** The tickets, orders and jobs that stand in columns of their own. */
import { groupBy } from "@/lib/ledger/pure";
import { referenceText } from "../../../../extract/header/references";
import { notUnderstood } from "../../../../extract/lines/raw-line";
import { hasDigit } from "../../../../layout/text/fold";
import { keyOf, textOf } from "../../../../layout/tokens";
import type { Token } from "../../../../layout/types";
import type { Doubt } from "../../../../model/fields";
import { descriptionIn, figureIn, type ClassifiedRow } from "./classify-rows";
import type { ColumnHeading } from "./column-headings";
import type { LineRows } from "./group-lines";
import { wordsUnder } from "./line-figures";
import {
  datedTokens,
  expectedOrder,
  isReferenceLike,
  orderAt,
  toNote,
  type OnFile,
  type References,
} from "./printed-references";

export interface ReferenceColumns {
  hasNotes: boolean;
  /** Whether a ticket is printed again on each of its lines, so that a blank means none. */
  printsEach: boolean;
  /** Whether no heading says that the tickets are tickets. */
  areNotesUnlabelled: boolean;
  /** All that the lines have in columns that hold no wording. */
  tokens: Set<Token>;
  of(line: LineRows, previous: (LineRows & References) | undefined, doubts: Doubt[]): References;
  /** About columns that may hold tickets, which matter where the lines have none. */
  unclear: Doubt[];
}

const cellUnder = ({ table, parts }: ClassifiedRow, heading: ColumnHeading): Token[] =>
  parts[table.headings.indexOf(heading)]!.filter(({ key }) => key);

/** Gives a role to each column whose heading does not say what it holds, and returns those that stay unclear. */
function settleRoles(lines: ClassifiedRow[], onFile: OnFile): ClassifiedRow[] {
  const unclear: ClassifiedRow[] = [];
  const cells = lines.flatMap((row) =>
    row.table.headings.flatMap((heading, at) => {
      const isOpen =
        (heading.role === null || heading.role === "reference") && !row.table.described.includes(heading);
      const tokens = isOpen ? cellUnder(row, heading) : [];
      return tokens.length ? { row, heading, tokens, column: `${at}` } : [];
    }),
  );
  const columns = [...groupBy(cells, ({ column }) => column).values()];
  const isMostly = (column: typeof cells, holds: (cell: (typeof cells)[0]) => unknown): boolean =>
    column.filter(holds).length > 0.6 * column.length;
  const give = (column: typeof cells, role: ColumnHeading["role"]): void =>
    column.forEach(({ heading }) => (heading.role = role));
  for (const column of columns)
    if (isMostly(column, ({ tokens }) => datedTokens(tokens).length === tokens.length)) give(column, "date");
    else if (isMostly(column, ({ row, tokens }) => orderAt(row.table.layout, tokens, onFile)))
      give(column, "order");
  const has = (role: ColumnHeading["role"]): boolean =>
    lines.some(({ table }) => table.headings.some((each) => each.role === role));
  for (const column of columns) {
    const isOpen = column[0].heading.role === null || column[0].heading.role === "reference";
    if (!isOpen || !isMostly(column, ({ tokens }) => tokens.length <= 2 && isReferenceLike(tokens.at(-1)!)))
      continue;
    // A code goes with its goods, and a ticket does not.
    const countOf = (keyFor: (cell: (typeof cells)[0]) => string): number => new Set(column.map(keyFor)).size;
    const goods = ({ row }: (typeof cells)[0]): string => keyOf(descriptionIn(row));
    const pairs = countOf((cell) => `${keyOf(cell.tokens)} ${goods(cell)}`);
    const variesFreely =
      pairs >
      Math.min(
        countOf(goods),
        countOf(({ tokens }) => keyOf(tokens)),
      );
    const repeatsWithGoods = pairs < column.length && !variesFreely;
    if (has("note") || repeatsWithGoods) give(column, has("code") ? "other" : "code");
    else if (variesFreely || has("date")) give(column, "note");
    else unclear.push(column[0].row);
  }
  return unclear;
}

/** "Order" or "Pedido" beside the quantities, over plain figures that are no orders, heads what was ordered. */
function findOrderedQuantities(lines: ClassifiedRow[], onFile: OnFile): void {
  const rows = lines.filter((row) => wordsUnder([row], "order").length > 0);
  const isQuantity = (row: ClassifiedRow): boolean => {
    const { headings, roles, layout } = row.table;
    const at = headings.findIndex(({ role }) => role === "order");
    const words = wordsUnder([row], "order");
    return (
      [headings[at - 1], headings[at + 1]].includes(roles.quantity?.heading ?? headings[at]) &&
      /^[\d.,]+$/.test(words.at(-1)!.text) &&
      !orderAt(layout, words.slice(-1), onFile)
    );
  };
  if (rows.filter(isQuantity).length * 2 <= rows.length) return;
  for (const heading of new Set(lines.flatMap(({ table }) => table.headings)))
    if (heading.role === "order") heading.role = "otherQuantity";
}

export function referenceColumns(rows: ClassifiedRow[], onFile: OnFile): ReferenceColumns {
  const priced = rows.filter(({ kind }) => kind === "line");
  findOrderedQuantities(priced, onFile);
  const isHeaded = wordsUnder(priced, "note").length > 0;
  const unclear = settleRoles(priced, onFile);
  const notes = priced.map((row) => keyOf(wordsUnder([row], "note")));
  // Some print a ticket on the first of its lines only.
  const printsEach = notes.some((note, at) => note && note === notes[at - 1]);
  const hasNotes = notes.some(hasDigit);
  const hasDates = wordsUnder(priced, "date").length > 0;

  const of: ReferenceColumns["of"] = ({ rows: own, priced: row }, previous, doubts) => {
    const { layout } = row.table;
    const under = (role: "note" | "order" | "job" | "date"): Token[] => {
      const first = [row, ...own].find(
        (each) => wordsUnder([each], role).some(({ key }) => key) && (each === row || !isSpanning(each)),
      );
      const tokens = first ? wordsUnder([first], role).filter(({ key }) => key) : [];
      // A narrow column breaks a long reference at its stroke.
      const next = own[own.indexOf(first!) + 1];
      return next && /[-/]$/.test(textOf(tokens)) ? [...tokens, ...wordsUnder([next], role)] : tokens;
    };
    const dated = datedTokens(under("note"));
    const noted = under("note").filter((token) => !dated.includes(token));
    const numbers = noted.filter(({ text }) => /\d{3}/.test(text));
    const ticket = noted.slice(
      /^\p{Lu}{1,4}$/u.test(noted[0]?.text ?? "") ? 0 : noted.indexOf(numbers[0]!),
      noted.indexOf(numbers[0]!) + 1,
    );
    const named: References = under("order").length ? expectedOrder(layout, under("order"), onFile) : {};
    if (hasDigit(keyOf(noted)))
      named.note = toNote(
        layout,
        numbers.length && !noted.at(-1)!.glued ? ticket : noted,
        row.table.headings.find(({ role }) => role === "note")?.tokens,
      );
    if (numbers.length > 1)
      named.note!.alternatives.push(...numbers.slice(1).map((token) => referenceText([token])));
    if (under("job").length) named.job = textOf(under("job"));
    if (!hasNotes || named.note || !previous?.note) return named;

    // Where the first line has none, a ticket may stand by the last of its lines, or the middle one.
    const isDitto = !printsEach && notes[0] !== "" && !noted.length && !under("date").length;
    // A reader may lose one cell of a row, and hardly loses both its date and its ticket.
    const isSurelyBlank = !layout.scanned || (isDitto && hasDates);
    if (!isSurelyBlank && (figureIn(row, "quantity")?.size ?? 1) !== 1)
      doubts.push({
        ...notUnderstood(layout, row.row.tokens),
        message: "No ticket could be read in this line.",
      });
    return isDitto ? { note: previous.note, order: previous.order, job: previous.job, ...named } : named;
  };

  return {
    hasNotes,
    printsEach,
    areNotesUnlabelled: hasNotes && !isHeaded,
    tokens: new Set(
      wordsUnder(priced, "note", "order", "job", "code", "date", "position", "other", "vat", "unit", "per"),
    ),
    of,
    unclear: unclear.map(({ table, row }) => ({
      ...notUnderstood(table.layout, row.tokens),
      message: "It is unclear whether a column holds tickets or the codes of goods.",
    })),
  };
}

/** Whether a row's words run across the columns, as a remark's do. */
const isSpanning = ({ row }: ClassifiedRow): boolean => row.cells[0]!.tokens.length > 2;
