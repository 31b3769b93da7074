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
  if (a.role !== "unknown" && b.role !== "unknown") return false;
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
function oneWordSwapped(note: Term[], order: Term[], terms: Paired<Term>): boolean {
  const [x, y] = [telling(terms.onlyA), telling(terms.onlyB)];
  if (x.length !== 1 || y.length !== 1 || note.indexOf(x[0]!) !== order.indexOf(y[0]!)) return false;
  // Known words of different sorts, such as a material and a thing, are no alternatives to each other.
  return x[0]!.role === y[0]!.role || [x[0]!.role, y[0]!.role].includes("unknown");
}

/** The order asks for a colour or a kind that the note does not give, and the note has a word of its own. */
function mayBeSubstitute(terms: Paired<Term>): boolean {
  return (
    terms.onlyB.some((term) => term.family && !["thing", "material"].includes(term.family)) &&
    telling(terms.onlyA).some((term) => term.role === "unknown")
  );
}

/** Splits "throughbolt" where the other side writes "through bolt". */
function splitLike(terms: Term[], others: Term[]): Term[] {
  return terms.flatMap((term) => {
    const at = others.findIndex(
      (first, index) =>
        term.spelling.startsWith(first.spelling) &&
        index + 1 < others.length &&
        term.word.replace(/s$/, "") === first.spelling + others[index + 1]!.spelling.replace(/s$/, ""),
    );
    return at < 0 ? term : others.slice(at, at + 2);
  });
}

export function compareWordings(note: Wording, order: Wording): Likeness {
  const [noteTerms, orderTerms] = [splitLike(note.terms, order.terms), splitLike(order.terms, note.terms)];
  const terms = pairOff(noteTerms, orderTerms, (x, y) => x.word === y.word, spelledAlike);
  const figures = pairOff(note.figures, order.figures, sameFigure, sameSize);
  const shared = weigh(terms.both, figures.both);
  const rests = [weigh(terms.onlyA, figures.onlyA), weigh(terms.onlyB, figures.onlyB)] as const;
  const unshared = rests[0] + rests[1];
  const likeness = (verdict: Likeness["verdict"]): Likeness => ({ verdict, shared, unshared });

  if (areRivals(terms, figures)) return likeness("rival");
  const unpaired = [...terms.onlyA, ...terms.onlyB];
  // One side may well say more than the other, so what counts is how much of the shorter is shared.
  const share = shared && shared / (shared + Math.min(...rests));
  if (share < SIMILAR_SHARE || shared < 1 || unpaired.some((term) => term.role === "accessory"))
    return likeness("unlike");

  const sameThing = telling(terms.both).length > 0 || figures.both.some((figure) => figure.prefix);
  const eachHasOwnWords = telling(terms.onlyA).length > 0 && telling(terms.onlyB).length > 0;
  const doubtful =
    unpaired.some((term) => term.role === "variant") ||
    oneWordSwapped(noteTerms, orderTerms, terms) ||
    mayBeSubstitute(terms) ||
    (eachHasOwnWords && unshared > 2 * shared);
  return likeness(share >= SAME_SHARE && sameThing && !doubtful ? "same" : "similar");
}
