/** What the classifier of remarks sees of a text. Training and scoring share it. */
import { fold, hasDigit } from "../../../layout/text/fold";

const WORD = /[£€$]?[\p{L}\p{N}][\p{L}\p{N}'’@]*(?:[.,:/-]\d[\p{L}\p{N}]*)*(?: ?%)?|:/gu;
const DAY_OF_MONTH =
  /\b\d\d?(st|nd|rd|th)? (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b( 20\d\d)?/gi;
const NUMBER_WITH_UNIT = /^\d+(?:[.,:]\d+)?(\p{L}{1,6}\d?)$/u;
/** A word's first five letters and its last three stand in for its stem and its ending. */
const [STEM, ENDING] = [5, 3];

/** Only the kind of a number counts, since its value differs from note to note. */
function kindOfNumber(text: string): string {
  if (text.endsWith("%")) return "#%";
  if (/^[£€$]/.test(text)) return "#£";
  if (/^\d{1,3}([.,]\d+)?$/.test(text)) return "#";
  return `#${fold(NUMBER_WITH_UNIT.exec(text)?.[1] ?? "code")}`;
}

export const isWord = (word: string): boolean => /^\p{L}/u.test(word);

/** The folded words, the colons, and the kinds of number. Any date is one word. */
export const wordsIn = (text: string): string[] =>
  (text.replace(DAY_OF_MONTH, "0date").match(WORD) ?? []).map((word) =>
    hasDigit(word) ? kindOfNumber(word) : fold(word) || word,
  );

export const clausesOf = (text: string): string[] => text.split(/[.,;!] | [-–] /);

/** Each word, and each with the next. */
export const phrasesOf = (words: string[]): string[] => [
  ...words,
  ...words.slice(1).map((word, at) => `${words[at]} ${word}`),
];

/** Each word, each pair of words that are next or next but one, and the length. */
export function featuresOf(words: string[]): string[] {
  const row = ["^", ...words, "$"];
  const features = new Set([`length ${Math.min(4, Math.floor(Math.log2(words.length || 1)))}`, ...words]);
  for (const [at, word] of row.entries()) {
    if (row[at + 1]) features.add(`${word} ${row[at + 1]}`);
    if (row[at + 2]) features.add(`${word} _ ${row[at + 2]}`);
    if (isWord(word) && word.length >= STEM)
      features.add(`${word.slice(0, STEM)}-`).add(`-${word.slice(-ENDING)}`);
  }
  return [...features];
}
