/** Finds which words and sizes of two descriptions answer each other. */
import { distance } from "fastest-levenshtein";
import type { ParsedDescription } from "./parse-description";
import {
  isInCentimetres,
  isMisreadGrade,
  mayLackPrefix,
  restates,
  sameByTrade,
  sameSize,
  sameValue,
  type SizeOrGrade,
} from "./sizes";
import {
  abbreviates,
  asModifier,
  distinctTerms,
  isMainNoun,
  isNoun,
  meaningOf,
  termsOf,
  type Term,
} from "./terms";

export interface Paired<T> {
  both: T[];
  onlyA: T[];
  onlyB: T[];
}

const termWeight = ({ role, family }: Term): number =>
  role === "weak" || family === "form" || family === "packing" ? 0.3 : 1;
const sizeWeight = (size: SizeOrGrade): number => (size.prefix ? 1.5 : 1);

/** How much some words and sizes say, counted in significant words. */
export const weigh = (terms: Term[], sizes: SizeOrGrade[]): number =>
  [...terms.map(termWeight), ...sizes.map(sizeWeight)].reduce((sum, weight) => sum + weight, 0);

type Test<T> = (x: T, y: T) => boolean;

/** Pairs off by the strictest test first, so that a loose one cannot take another's exact partner. */
function pairOff<T>(a: T[], b: T[], ...tests: Test<T>[]): Paired<T> {
  const paired: Paired<T> = { both: [], onlyA: a, onlyB: [...b] };
  for (const test of tests)
    paired.onlyA = paired.onlyA.filter((x) => {
      const at = paired.onlyB.findIndex((y) => test(x, y));
      if (at >= 0) paired.both.push(...paired.onlyB.splice(at, 1));
      return at < 0;
    });
  return paired;
}

/** Lets what is left of each side be answered by the other side's optional part. */
function withOptional<T>(paired: Paired<T>, optionalA: T[], optionalB: T[], ...tests: Test<T>[]): Paired<T> {
  const a = pairOff(paired.onlyA, optionalB, ...tests);
  const b = pairOff(optionalA, paired.onlyB, ...tests);
  return { both: [...paired.both, ...a.both, ...b.both], onlyA: a.onlyA, onlyB: b.onlyB };
}

/** In a shorter word, one other letter too often makes another word. */
const SHORTEST_MISSPELLING = 7;

function spelledAlike(a: Term, b: Term): boolean {
  const shortens = (short: Term, long: Term): boolean =>
    short.role === "unknown" && abbreviates(short.spelling, long.spelling);
  if (shortens(a, b) || shortens(b, a)) return true;
  return (a.role === "unknown" || b.role === "unknown") && isMisspelling(a.spelling, b.spelling);
}

/** Letters that a scan confuses are made one. */
const asScanned = (word: string): string => singular(word).replace(/i/g, "l").replace(/rn/g, "m");

function isMisspelling(x: string, y: string): boolean {
  if (asScanned(x) === asScanned(y)) return true;
  return (
    Math.min(x.length, y.length) >= SHORTEST_MISSPELLING &&
    x[0] === y[0] &&
    x.at(-1) === y.at(-1) &&
    distance(x, y) <= 1
  );
}

const SHORTEST_PART = 3;
const singular = (word: string): string => word.replace(/s$/, "");

/** The words of a thing or a feature, where the other side has them all, apart or in another order: "closer, cavity". */
function scatteredWords({ role, family, spelling }: Term, others: Term[]): Term[] | undefined {
  if (!["thing", "accessory", "feature"].includes(role) || !spelling.includes(" ")) return undefined;
  // A weak word says how goods come: mortar in a tub is no mortar tub.
  const telling = others.filter((other) => !other.isAside && other.role !== "weak");
  const find = (parts: string[]): Term[] | undefined => {
    const words = parts.map((part) => telling.find(({ word }) => word === meaningOf(part)));
    return words.length > 0 && words.every((word) => word !== undefined) ? words : undefined;
  };
  const parts = spelling.split(" ");
  const whole = find(parts);
  // The order of two nouns tells a door panel from a panel door.
  if (role === "accessory") return isNoun(whole?.[0]) ? undefined : whole;
  if (whole || role !== "feature" || family) return whole;
  // A wall cabinet is wall mounted, but a primer brush is not brush applied.
  const strong = find(parts.filter((part) => termsOf(part)[0]?.role !== "weak"));
  return strong?.some((term) => isNoun(term) || term.mayBeHead) ? undefined : strong;
}

/** The words within the names that both sides have: "pipe lubricant" is also "lubricant, pipe". */
function wordsWithinShared(own: Term[], unpaired: Term[]): Term[] {
  return own
    .filter((term) => isMainNoun(term) && term.spelling.includes(" ") && !unpaired.includes(term))
    .flatMap(({ spelling, word }) => `${spelling} ${word}`.split(" ").flatMap(termsOf))
    .filter(({ role }) => role !== "accessory" && role !== "variant");
}

/** Splits "throughbolt" where the other side writes "bolt". */
function splitLike(terms: Term[], others: Term[]): Term[] {
  const split = terms.flatMap((term) => {
    const { spelling, isAside } = term;
    if (others.some(({ word }) => word === term.word)) return term;
    for (const [at, other] of others.entries()) {
      const next = others[at + 1];
      if (next && singular(spelling) === singular(other.spelling + next.spelling)) return [other, next];
      if (term.role !== "unknown") continue;
      if (next && isMisspelling(singular(spelling), singular(other.spelling + next.spelling)))
        return [other, next];
      const head = singular(other.spelling);
      const modifier = singular(spelling).slice(0, -head.length);
      if (
        head.length >= SHORTEST_PART &&
        modifier.length >= SHORTEST_PART &&
        singular(spelling).endsWith(head)
      )
        return [...termsOf(modifier).map(asModifier), other].map((part) => ({ ...part, isAside }));
    }
    return (!isAside && scatteredWords(term, others)) || term;
  });
  return distinctTerms(split);
}

const MADE_OF = ["material", "metal"];
const areAlternatives = (stated: string | undefined, implied: string): boolean =>
  stated === implied || (implied === "metal" && MADE_OF.includes(stated ?? ""));

export function pairTerms(note: ParsedDescription, order: ParsedDescription): Paired<Term> {
  const tests = [(x: Term, y: Term): boolean => x.word === y.word, spelledAlike];
  const noteTerms = splitLike(note.terms, order.terms);
  const paired = pairOff(noteTerms, splitLike(order.terms, noteTerms), ...tests);
  // What one side implies cannot outvote what it states: a "square nut" is no hexagon.
  const unopposed = (optional: Term[], stated: Term[]): Term[] =>
    optional.filter(({ family }) => !family || !stated.some((term) => areAlternatives(term.family, family)));
  return withOptional(
    paired,
    unopposed([...note.optional.terms, ...wordsWithinShared(note.terms, paired.onlyA)], paired.onlyA),
    unopposed([...order.optional.terms, ...wordsWithinShared(order.terms, paired.onlyB)], paired.onlyB),
    ...tests,
  );
}

export function pairSizes(note: ParsedDescription, order: ParsedDescription): Paired<SizeOrGrade> {
  const givesOrdered = (given: SizeOrGrade, ordered: SizeOrGrade): boolean =>
    sameValue(given, ordered) &&
    (given.prefix !== "" ||
      mayLackPrefix(ordered) ||
      note.terms.some(({ spelling }) => spelling === ordered.prefix));
  const plain = pairOff(note.sizes, order.sizes, givesOrdered, sameSize, sameByTrade, isMisreadGrade);
  // Sizes in centimetres and in millimetres pair only two at a time: a 5x50 screw is no 5x500.
  const scaled = [isInCentimetres, (a: SizeOrGrade, b: SizeOrGrade) => isInCentimetres(b, a)]
    .map((test) => pairOff(plain.onlyA, plain.onlyB, test))
    .find(({ both }) => both.length >= 2);
  const paired = scaled ? { ...scaled, both: [...plain.both, ...scaled.both] } : plain;
  const isNew = (size: SizeOrGrade): boolean => !paired.both.some((other) => restates(size, other));
  const [onlyA, onlyB] = [paired.onlyA.filter(isNew), paired.onlyB.filter(isNew)];
  // An elbow is of 90 degrees only where it gives no other angle, and a helmet is to EN 397 only where it gives no other standard.
  const unopposed = (optional: SizeOrGrade[], stated: SizeOrGrade[]): SizeOrGrade[] =>
    optional.filter(({ prefix, kind, value }) =>
      prefix
        ? !stated.some((size) => size.prefix === prefix && size.value !== value)
        : kind || stated.length === 0,
    );
  return withOptional(
    { both: paired.both, onlyA, onlyB },
    unopposed(note.optional.sizes, onlyA),
    unopposed(order.optional.sizes, onlyB),
    givesOrdered,
  );
}
