/** What a person's earlier matches say about a wording. */
import type { OrderLine } from "../../model/types";
import { ConfirmedPairs, type ComparedPair } from "./confirmed-pairs";
import type { ParsedDescription } from "./parse-description";
import { catalogueKey, itemWording, wordingKey, type Wording } from "./wording";

/** The order line that a person chose, in any order that has its code or its description. */
interface TaughtLine {
  supplierId: string;
  itemCode: string | null;
  description: string;
}

/** A person has matched this supplier's `wording` to an order line. */
export interface ItemLesson extends TaughtLine {
  kind: "item";
  wording: string;
  /** The wording without the supplier's code, where it has one. */
  noteDescription?: string;
}

/** This supplier's bar marks go to an order line by their weight. */
export interface BarMarksLesson extends TaughtLine {
  kind: "bar_marks";
}

interface SupplierLessons {
  byWording: Map<string, ItemLesson>;
  /** By `codeAndWordsKey`. */
  byCode: Map<string, ItemLesson>;
  barMarks: BarMarksLesson[];
}

interface LessonIndex {
  suppliers: Map<string, SupplierLessons>;
  /** Every supplier's pairs of descriptions. */
  pairs: Set<string>;
  confirmed: ConfirmedPairs;
}

const noteDescriptionOf = (lesson: ItemLesson): string => lesson.noteDescription ?? lesson.wording;
const pairKey = (note: string, order: string): string => `${wordingKey(note)} ${wordingKey(order)}`;
/** From one scan to the next, a reader takes the letter O for a nought and back. */
const scannedKey = (wording: string): string => wordingKey(wording).replaceAll("O", "0");
/** A shorter code may be a row's number. */
const SHORTEST_CODE = 5;

/** An item's code and words, without the numbers that change from note to note: a batch, a bin, a weight. */
function codeAndWordsKey({ code, description }: Wording): string | undefined {
  const key = catalogueKey(code);
  if (key.length < SHORTEST_CODE || !/\d/.test(code!)) return undefined;
  return `${key} ${wordingKey(description.replace(/\S*\d\S*/g, ""))}`;
}

const indexes = new WeakMap<object, LessonIndex>();

function indexLessons(lessons: { kind: string }[]): LessonIndex {
  const index: LessonIndex = { suppliers: new Map(), pairs: new Set(), confirmed: new ConfirmedPairs() };
  for (const lesson of lessons as (ItemLesson | BarMarksLesson)[]) {
    if (lesson.kind !== "item" && lesson.kind !== "bar_marks") continue;
    const own: SupplierLessons = index.suppliers.get(lesson.supplierId) ?? {
      byWording: new Map(),
      byCode: new Map(),
      barMarks: [],
    };
    index.suppliers.set(lesson.supplierId, own);
    if (lesson.kind === "bar_marks") own.barMarks.push(lesson);
    else {
      own.byWording.set(scannedKey(lesson.wording), lesson);
      const description = noteDescriptionOf(lesson);
      const key = codeAndWordsKey({ code: lesson.wording.slice(0, -description.length), description });
      if (key) own.byCode.set(key, lesson);
      // A bare number is a code, which means nothing at another supplier.
      if (!/\p{L}{3}/u.test(description)) continue;
      index.pairs.add(pairKey(description, lesson.description));
      index.confirmed.add(lesson.supplierId, description, lesson.description);
    }
  }
  indexes.set(lessons, index);
  return index;
}

function isTaughtLine(line: OrderLine, lesson: TaughtLine): boolean {
  const code = catalogueKey(lesson.itemCode);
  return code
    ? code === catalogueKey(line.itemCode)
    : wordingKey(line.description) === wordingKey(lesson.description);
}

export interface TaughtMatches {
  /** This supplier's own wording was matched to this line. */
  byWording(item: Wording, line: OrderLine): boolean;
  /** This supplier's code was matched to this line, with the same words and perhaps other numbers. */
  byCode(item: Wording, line: OrderLine): boolean;
  /** These two descriptions were matched, for any supplier. */
  byPair(item: Wording, line: OrderLine): boolean;
  /** Other descriptions were matched that differed as these two do. */
  byLikePair(note: ParsedDescription, fit: ComparedPair): boolean;
  takesBarMarks(line: OrderLine): boolean;
}

/** Lessons of other kinds are ignored. The index is kept for as long as the list. */
export function taughtMatches(lessons: { kind: string }[], supplierId: string): TaughtMatches {
  const { suppliers, pairs, confirmed } = indexes.get(lessons) ?? indexLessons(lessons);
  const own = suppliers.get(supplierId);
  return {
    byWording(item, line) {
      const lesson =
        own?.byWording.get(scannedKey(itemWording(item))) ?? own?.byWording.get(scannedKey(item.description));
      return lesson !== undefined && isTaughtLine(line, lesson);
    },
    byCode(item, line) {
      const lesson = own?.byCode.get(codeAndWordsKey(item) ?? "");
      return lesson !== undefined && isTaughtLine(line, lesson);
    },
    byPair: (item, line) => pairs.size > 0 && pairs.has(pairKey(item.description, line.description)),
    byLikePair: (note, fit) => confirmed.cover(supplierId, note, fit),
    takesBarMarks: (line) => own?.barMarks.some((lesson) => isTaughtLine(line, lesson)) ?? false,
  };
}
