/** Spells out one description's abbreviations in the words that the other description has and it lacks. */
import { parseDescription, type ParsedDescription } from "./parse-description";
import { abbreviates, initialsOf, isMainNoun, type Term } from "./terms";

/** "E/feed", "Q/D". A "w/" or "c/w" means with, and an "n/" denies. */
const STROKED = /(?<![\w/.])(?!c\/w\b)[a-mo-vx-z]\/[a-z]+(?![\w/])/g;
const FEWEST_INITIALS = 3;
/** Fewer consonants are found in too many pairs of words. */
const SHORTEST_FOR_TWO_WORDS = 5;

const wordsIn = (text: string): string[] => text.match(/[a-z]+/g) ?? [];
const countOf = (word: string, text: string): number => wordsIn(text).filter((each) => each === word).length;
const runsOf = (words: string[], length: number): string[][] =>
  words.slice(length - 1).map((_, at) => words.slice(at, at + length));

/** Two letters are the initials of too much, unless the two words are a known name: "quick dry". "NC" may be no charge. */
function byInitials(letters: string, other: ParsedDescription): string[][] {
  const runs =
    letters.length >= FEWEST_INITIALS
      ? runsOf(wordsIn(other.text), letters.length)
      : other.terms.map(({ spelling }) => spelling.split(" ")).filter(([first]) => !first!.startsWith("n"));
  return runs.filter((run) => initialsOf(run) === letters);
}

/** "F/rated" for "fire rated", and "D/light" for "downlight". */
function byStroke(short: string, other: ParsedDescription): string[][] {
  const [initial = "", end = ""] = short.split("/");
  if (end.length === 1) return byInitials(initial + end, other);
  const ending = new RegExp(`^${initial}[a-z]+ ?${end}(?:s|ed|ing)?$`);
  const words = wordsIn(other.text);
  return [...runsOf(words, 1), ...runsOf(words, 2)].filter(
    (run) => ending.test(run.join(" ")) && (run.length === 1 || run[1]!.startsWith(end)),
  );
}

function byLetters(short: string, other: ParsedDescription): string[][] {
  const words = wordsIn(other.text);
  const single = runsOf(words, 1).filter(([word]) => abbreviates(short, word!));
  if (single.length > 0) return single;
  const double = short.length >= SHORTEST_FOR_TWO_WORDS ? runsOf(words, 2) : [];
  return [...double.filter((run) => abbreviates(short, run.join(""))), ...byInitials(short, other)];
}

/** A known word is taken at its meaning, unless it only describes a noun: "mask tape", "frame fix". */
const mayLackEnding = ({ role, isAside }: Term, at: number, terms: Term[]): boolean =>
  role === "weak" || (!isAside && role === "thing" && terms.slice(at + 1).some(isMainNoun));

/** "Line marking" is "line marker". Alone, the two words need not be one thing: a sealing strip is no sealer. */
function byAgent({ spelling }: Term, own: ParsedDescription, other: ParsedDescription): string[][] {
  const [before] = runsOf(wordsIn(own.text), 2).find(([, word]) => word === spelling) ?? [];
  const agent = spelling.replace(/ing$/, "er");
  return runsOf(wordsIn(other.text), 2)
    .filter(([first, second]) => first === before && second!.replace(/s$/, "") === agent)
    .map((run) => run.slice(1));
}

/** Each short form of `own`, with every run of the other's words that it may stand for. */
function expansions(own: ParsedDescription, other: ParsedDescription): [string, string[][]][] {
  const isKnown = (short: string): boolean =>
    own.terms.some(({ spelling, role }) => spelling === short && role !== "unknown");
  const stroked = (own.text.match(STROKED) ?? []).filter((short) => !isKnown(short));
  const withEnding = (stem: string): string[][] =>
    runsOf(wordsIn(other.text), 1).filter(([word]) => word === `${stem}ing` || word === `${stem}ings`);
  return [
    ...stroked.map((short): [string, string[][]] => [short, byStroke(short, other)]),
    ...own.terms.flatMap((term, at): [string, string[][]][] => {
      const { spelling, role } = term;
      if (!/^[a-z]+$/.test(spelling) || other.terms.some(({ word }) => word === term.word)) return [];
      if (role === "unknown") return [[spelling, byLetters(spelling, other)]];
      if (spelling.endsWith("ing") && at < own.terms.length - 1 && !term.mayBeHead)
        return [[spelling, byAgent(term, own, other)]];
      return mayLackEnding(term, at, own.terms) ? [[spelling, withEnding(spelling)]] : [];
    }),
  ];
}

/** Gives `own` itself where there is nothing to spell out. A short form with two readings is left as it is. */
export function spelledOutLike(own: ParsedDescription, other: ParsedDescription): ParsedDescription {
  const text = expansions(own, other).reduce((text, [short, runs]) => {
    const missing = runs.filter(([first]) => countOf(first!, text) < countOf(first!, other.text));
    const readings = [...new Set(missing.map((run) => run.join(" ")))];
    const wholeWord = new RegExp(`(?<![a-z\\d/])${short}(?![a-z\\d/])\\.?`);
    return readings.length === 1 ? text.replace(wholeWord, readings[0]!) : text;
  }, own.text);
  if (text === own.text) return own;
  const parsed = parseDescription(text);
  const terms = [...parsed.optional.terms, ...own.optional.terms];
  return { ...parsed, optional: { ...parsed.optional, terms } };
}
