/** The lines of goods that the page leaves without a ticket or an order, although it names some. */
import { fold } from "../../../../layout/text/fold";
import { boxOf } from "../../../../layout/tokens";
import type { Doubt, Field } from "../../../../model/fields";
import { amountWords, meaningsIn } from "../header/header-words";
import { wordingIn } from "./line-wording";
import type { PrintedLine } from "./printed-line";

type Note = Field<string>;

/** Each line stores its own. */
const MAX_POSSIBLE_NOTES = 40;

function mayBeGoods({ quantity, amount, period, priced }: PrintedLine): boolean {
  if (!quantity || period || !amount.size) return false;
  const words = meaningsIn(amountWords(), wordingIn(priced));
  return quantity.size !== 1 || !(words.has("charge") || words.has("discount"));
}

/** Gives those with no ticket the nearest one above, the nearest below, and those that only the header names. */
export function withPossibleNotes(lines: PrintedLine[], inHeader: Note[]): PrintedLine[] {
  const unused = unusedNotes(lines, inHeader).slice(0, MAX_POSSIBLE_NOTES);
  const noted = lines.flatMap(({ note }, at) => (note ? { note, at } : []));
  return lines.map((line, at) => {
    if (line.note || !mayBeGoods(line)) return line;
    const near = [noted.findLast((each) => each.at < at), noted.find((each) => each.at > at)];
    const notes = [...near.flatMap((each) => each?.note ?? []), ...unused];
    const possibleNotes = [...new Map(notes.map((note) => [fold(note.value), note])).values()];
    return possibleNotes.length ? { ...line, possibleNotes } : line;
  });
}

function unusedNotes(lines: PrintedLine[], inHeader: Note[]): Note[] {
  const used = new Set(
    lines.flatMap(({ note, possibleNotes = [] }) => note ?? possibleNotes).map(({ value }) => fold(value)),
  );
  return inHeader.filter(({ value }) => !used.has(fold(value)));
}

/** A ticket outside the table that no line can have. */
export function unusedNoteDoubts(lines: PrintedLine[], inHeader: Note[]): Doubt[] {
  const [note] = lines.some(mayBeGoods) ? unusedNotes(lines, inHeader) : [];
  if (!note) return [];
  const message = `It names ticket ${note.value}, and no line was found for that.`;
  return [{ reason: "low_confidence", message, page: note.page, box: note.box }];
}

/** A line with no ticket is matched by its order, which may be printed once for several. `own` is each line's. */
export function openOrderDoubts(lines: PrintedLine[], own: PrintedLine["order"][]): Doubt[] {
  const open = lines.find((line, at) => !own[at] && !line.note && !line.possibleNotes && mayBeGoods(line));
  if (!open || own.every((order) => !order || order.value.number === open.order?.value.number)) return [];
  const { table, row } = open.priced;
  const message = "Other lines name their order, and it is unclear which order this line is for.";
  return [{ reason: "low_confidence", message, page: table.layout.page, box: boxOf(row.tokens) }];
}
