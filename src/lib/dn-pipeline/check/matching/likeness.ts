import { distance } from "fastest-levenshtein";
import { rivalFigures, sameFigure, sameSize, type Figure } from "./figures";
import type { Term, Wording } from "./wording";

/** How two descriptions compare. */
export interface Likeness {
  /**
   * `same` is enough to match. `similar` needs a figure of the order to bear it out. `rival` is another
   * size, colour or kind, however alike the words are.
   */
  verdict: "same" | "similar" | "unlike" | "rival";
  /** The weight of what both say. */
  shared: number;
  /** The weight of what only one says. */
  unshared: number;
}

const SAME_SHARE = 0.6;
const SIMILAR_SHARE = 0.3;

interface Paired<T> {
  both: T[];
  onlyA: T[];
  onlyB: T[];
}

/** Pairs off by the strictest test first, so that a loose one cannot take another's exact partner. */
function pairOff<T>(a: T[], b: T[], ...tests: ((x: T, y: T) => boolean)[]): Paired<T> {
  const paired: Paired<T> = { both: [], onlyA: a, onlyB: [...b] };
  for (const test of tests)
    paired.onlyA = paired.onlyA.filter((x) => {
      const at = paired.onlyB.findIndex((y) => test(x, y));
      if (at >= 0) paired.both.push(...paired.onlyB.splice(at, 1));
      return at < 0;
    });
  return paired;
}

function abbreviates(short: string, long: string): boolean {
  if (short.length < 3 || short.length >= long.length) return false;
  if (long.startsWith(short) || (short.length > 3 && long.endsWith(short) && !/^(un|non)/.test(long)))
    return true;
  if (short[0] !== long[0] || /[aeiou]/.test(short.slice(1))) return false;
  let from = 0;
  return [...short].every((letter) => (from = long.indexOf(letter, from) + 1) > 0);
}

function spelledAlike(a: Term, b: Term): boolean {
  if (a.role !== "plain" && b.role !== "plain") return false;
  const [x, y] = [a.spelling, b.spelling];
  if (abbreviates(x, y) || abbreviates(y, x)) return true;
  return x.length > 4 && y.length > 4 && distance(x, y) <= (x.length > 8 ? 2 : 1) && x[0] === y[0];
}

const termWeight = (term: Term): number => (term.role === "weak" || term.word.length < 2 ? 0.3 : 1);
const figureWeight = (figure: Figure): number => (figure.prefix ? 1.5 : 1);
const weigh = (terms: Term[], figures: Figure[]): number =>
  [...terms.map(termWeight), ...figures.map(figureWeight)].reduce((sum, weight) => sum + weight, 0);
const telling = (terms: Term[]): Term[] => terms.filter((term) => termWeight(term) === 1);

function areRivals(terms: Paired<Term>, figures: Paired<Figure>): boolean {
  return (
    figures.onlyA.some((a) => figures.onlyB.some((b) => rivalFigures(a, b))) ||
    terms.onlyA.some((a) => a.family && terms.onlyB.some((b) => a.family === b.family))
  );
}

/** One word swapped for another and all else equal is how a catalogue lists two products. */
function oneWordSwapped(a: Wording, b: Wording, terms: Paired<Term>): boolean {
  const [x, y] = [terms.onlyA, terms.onlyB];
  return x.length === 1 && y.length === 1 && a.terms.indexOf(x[0]!) === b.terms.indexOf(y[0]!);
}

export function compareWordings(a: Wording, b: Wording): Likeness {
  const terms = pairOff(a.terms, b.terms, (x, y) => x.word === y.word, spelledAlike);
  const figures = pairOff(a.figures, b.figures, sameFigure, sameSize);
  const shared = weigh(terms.both, figures.both);
  const [restA, restB] = [weigh(terms.onlyA, figures.onlyA), weigh(terms.onlyB, figures.onlyB)];
  const likeness = (verdict: Likeness["verdict"]): Likeness => ({ verdict, shared, unshared: restA + restB });

  if (areRivals(terms, figures)) return likeness("rival");
  const unpaired = [...terms.onlyA, ...terms.onlyB];
  const share = shared && shared / (shared + Math.min(restA, restB));
  if (share < SIMILAR_SHARE || shared < 1 || unpaired.some((term) => term.role === "accessory"))
    return likeness("unlike");

  const sameThing = telling(terms.both).length > 0 || figures.both.some((figure) => figure.prefix);
  const doubtful = unpaired.some((term) => term.role === "variant") || oneWordSwapped(a, b, terms);
  return likeness(share >= SAME_SHARE && sameThing && !doubtful ? "same" : "similar");
}
