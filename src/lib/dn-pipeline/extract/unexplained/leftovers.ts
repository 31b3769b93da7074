import { shorten } from "@/lib/text";
import { boxOf, textOf } from "../../layout/tokens";
import type { PageLayout, Token } from "../../layout/types";
import type { Doubt } from "../../model/fields";
import type { Lesson } from "../../model/lessons";
import { findStationery, stationeryKey } from "./stationery";

/** Text that nothing accounts for. */
export interface Leftover {
  tokens: Token[];
  message: string;
  about?: Pick<Doubt, "line" | "warnings">;
  /** The words that a person can pass as stationery, and on how many documents they must do so. */
  passable?: Passable;
}

interface Passable {
  text: string;
  passes: number;
  /** Whether one document is enough where its figures are the same too. */
  isFixed?: boolean;
}

/** More would bury the document's other findings. */
const MAX_DOUBTS_PER_PAGE = 12;
/** Room for the longest note on one page. The limits bound the steps that compare one word or run with all others. */
const [MAX_CELLS, MAX_CELL_WORDS] = [5000, 100];
const MAX_QUOTED = 160;

const digitsOf = (text: string): string => text.replace(/\D/g, "");
export const quoted = (tokens: Token[]): string => `“${shorten(textOf(tokens), MAX_QUOTED)}”`;

export const hasTooMuchText = ({ cells }: PageLayout): boolean =>
  cells.length > MAX_CELLS || cells.some(({ tokens }) => tokens.length > MAX_CELL_WORDS);

export const tooMuchText = ({ page }: PageLayout): Doubt => ({
  reason: "unexplained_text",
  message: "The page has too much text to account for. Read all of it.",
  page,
});

/** Doubts about a page's comments, and about the leftovers that the supplier's `lessons` do not pass as stationery. */
export function leftoverDoubts(leftovers: Leftover[], layout: PageLayout, lessons: Lesson[]): Doubt[] {
  const comments = (layout.reading.comments ?? [])
    .slice(0, MAX_DOUBTS_PER_PAGE)
    .map(({ text, box }): Doubt => ({
      reason: "unexplained_text",
      message: `Somebody has attached a comment: “${shorten(text, MAX_QUOTED)}”.`,
      page: layout.page,
      box,
    }));
  return [...comments, ...unpassedDoubts(leftovers, layout, lessons)];
}

export function unpassedDoubts(leftovers: Leftover[], layout: PageLayout, lessons: Lesson[]): Doubt[] {
  const isPassed = ({ text, passes, isFixed }: Passable): boolean => {
    const known = findStationery(text, lessons, layout.scanned);
    if (!known) return false;
    return known.passes >= passes || (isFixed === true && digitsOf(known.text) === digitsOf(text));
  };
  const open = leftovers.filter(({ passable }) => !passable || !isPassed(passable));
  return withRestAsOne(open).map(({ tokens, message, about, passable }): Doubt => ({
    reason: "unexplained_text",
    message,
    page: layout.page,
    box: boxOf(tokens),
    ...about,
    ...(passable && stationeryKey(passable.text)
      ? { stationery: { text: passable.text, mayBeMisread: layout.scanned } }
      : {}),
  }));
}

function withRestAsOne(leftovers: Leftover[]): Leftover[] {
  if (leftovers.length <= MAX_DOUBTS_PER_PAGE) return leftovers;
  const rest = leftovers.slice(MAX_DOUBTS_PER_PAGE - 1);
  const message = `${rest.length} more pieces of text were not understood. Read the whole page.`;
  return [
    ...leftovers.slice(0, MAX_DOUBTS_PER_PAGE - 1),
    { tokens: rest.flatMap(({ tokens }) => tokens), message },
  ];
}
