import { spelledOutLike } from "./abbreviations";
import {
  addsUnusualVoltage,
  namesAnotherKind,
  unexplainedTerms,
  withoutUsualDetails,
} from "./one-sided-words";
import { pairSizes, pairTerms, weigh, type Paired } from "./pairing";
import { givesOnlyFeatures, type ParsedDescription, type TermsAndSizes } from "./parse-description";
import { sizesConflict, type SizeOrGrade } from "./sizes";
import { isNoun, type Term } from "./terms";

/** How a note's description compares with an order's. */
export interface Similarity {
  /**
   * `same` is enough to match, and `similar` to propose. `other` has an accessory or a variant that one side
   * lacks. `rival` is another size, grade, colour or kind, however alike the words are.
   */
  verdict: "same" | "similar" | "unlike" | "other" | "rival";
  /** The weight of what both say. */
  shared: number;
  /** The weight of what only one says. */
  unshared: number;
  /** The weight of what only the order says. */
  unstated: number;
  /** Whether the words show two different items, even under one item code. */
  contradicts: boolean;
  /** Whether the note names one kind or make of the goods, and the order another. */
  isDisplaced: boolean;
  /** The note's own sizes, and its own words that are not known to be harmless. */
  added: TermsAndSizes;
  /** The same for the order. */
  omitted: TermsAndSizes;
}

export const isRuledOut = ({ verdict }: Similarity): boolean => verdict === "rival" || verdict === "other";

const SIMILAR_SHARE = 0.3;
/** Of sizes and features, where no word names the thing on both sides. */
const LEAST_IN_COMMON = 3;
/** Things whose sizes are given in a fixed order: a radiator of 600 x 1000 is not one of 1000 x 600. */
const ORIENTED = new Set(["radiator", "window", "junction"]);

/** A colour or a finish is shared by many things. */
const namesAThing = (term: Term): boolean =>
  isNoun(term) || term.role === "unknown" || ["material", "wood", "stone"].includes(term.family ?? "");

function sidesSwapped(note: ParsedDescription, order: ParsedDescription, shared: Term[]): boolean {
  if (!shared.some(({ word }) => ORIENTED.has(word))) return false;
  const sides = ({ sizes }: ParsedDescription, other: ParsedDescription): string =>
    sizes
      .filter(({ prefix, value }) => !prefix && other.sizes.some((size) => size.value === value))
      .filter(({ axis, kind }) => !axis && (kind === "" || kind === "length"))
      .map(({ value }) => value)
      .join();
  const [a, b] = [sides(note, order), sides(order, note)];
  return a !== b && a.split(",").sort().join() === b.split(",").sort().join();
}

/** M12x10 has both numbers of M10x12. */
function diametersDiffer(note: ParsedDescription, order: ParsedDescription): boolean {
  const [a, b] = [note, order].map(({ sizes }) => sizes.find(({ prefix }) => prefix === "m")?.value);
  return a !== undefined && b !== undefined && a !== b;
}

/** Either side may leave the maker out, but another maker's goods are for a person to accept. */
const makersDiffer = ({ makers: a }: ParsedDescription, { makers: b }: ParsedDescription): boolean =>
  a.length > 0 && b.length > 0 && !a.some((maker) => b.includes(maker));

/** German, Dutch, French, Spanish and Italian each have one word for zinc plated and galvanised. */
const EITHER_COATING = /^(?:verzinkte?|zinguee?|[cz]incad[oa]|zincat[oa])$/;
const mayTranslate = (a: Term, b: Term): boolean =>
  EITHER_COATING.test(a.spelling) && b.word === "galvanised";

const areOpposed = (a: Term, b: Term): boolean =>
  Boolean(a.family) && a.family === b.family && !a.isAside && !mayTranslate(a, b) && !mayTranslate(b, a);

function areRivals(
  note: ParsedDescription,
  order: ParsedDescription,
  terms: Paired<Term>,
  sizes: Paired<SizeOrGrade>,
): boolean {
  return (
    terms.onlyA.some((a) => terms.onlyB.some((b) => areOpposed(a, b))) ||
    sizes.onlyA.some((a) => sizes.onlyB.some((b) => sizesConflict(a, b))) ||
    (note.packSize !== null && order.packSize !== null && note.packSize !== order.packSize) ||
    diametersDiffer(note, order) ||
    sidesSwapped(note, order, terms.both)
  );
}

function compare(note: ParsedDescription, order: ParsedDescription): Similarity {
  const terms = pairTerms(note, order);
  const sizes = pairSizes(note, order);
  const shared = weigh(terms.both, sizes.both);
  const rests = [weigh(terms.onlyA, sizes.onlyA), weigh(terms.onlyB, sizes.onlyB)] as const;

  const { added, omitted } = unexplainedTerms(note, order, withoutUsualDetails(terms, note, order), sizes);
  const unexplained = [...added, ...omitted];
  const isDisplaced = namesAnotherKind(terms, sizes.both) || makersDiffer(note, order);
  const isRival = areRivals(note, order, terms, sizes);
  // "C16/C24" gives the ordered grade, and another beside it.
  const hasSecondGrade = sizes.onlyA.some(
    (a) => a.prefix && sizes.both.some((b) => a.prefix === b.prefix && a.value !== b.value),
  );
  const hasOrderedSizes = sizes.onlyB.length === 0 && !hasSecondGrade;

  function verdict(): Similarity["verdict"] {
    if (isRival) return "rival";
    // Where both sides have words of their own, one's accessory may be the other's by another name.
    // An order that names no goods may well be for an accessory.
    const isOneSided = (added.length === 0 || omitted.length === 0) && !givesOnlyFeatures(order);
    if (unexplained.some(({ role }) => role === "variant" || (role === "accessory" && isOneSided)))
      return "other";
    const sameThing = terms.both.some(namesAThing) || sizes.both.some(({ prefix }) => prefix);
    const isAccountedFor =
      unexplained.length === 0 && hasOrderedSizes && !isDisplaced && !addsUnusualVoltage(terms, sizes);
    if (isAccountedFor && shared > 0 && (sameThing || rests[1] < 1 || shared >= LEAST_IN_COMMON))
      return "same";
    // One side may well say more than the other, so what counts is how much of the shorter is shared.
    return shared > 0 && shared / (shared + Math.min(...rests)) >= SIMILAR_SHARE ? "similar" : "unlike";
  }

  const namesOtherThing =
    !terms.both.some(namesAThing) && shared < 1 && added.some(isNoun) && omitted.some(isNoun);
  // A word that is not known may be the variant, in another language or under a brand's name.
  const lacksVariant = (own: Term[], others: Term[]): boolean =>
    own.some(({ role }) => role === "variant") && !others.some(({ role }) => role === "unknown");
  // A buyer shortens a catalogue's wording. One that is whole, with a variant added, was changed.
  const onlyAddsVariant = lacksVariant(added, omitted) && rests[1] === 0 && rests[0] === weigh(added, []);
  return {
    verdict: verdict(),
    shared,
    unshared: rests[0] + rests[1],
    unstated: rests[1],
    contradicts: isRival || namesOtherThing || lacksVariant(omitted, added) || onlyAddsVariant,
    isDisplaced,
    added: { terms: added, sizes: sizes.onlyA },
    omitted: { terms: omitted, sizes: sizes.onlyB },
  };
}

/** A note that has every word of the order as it was written need not have what the order's shorthand stands for. */
function compareEitherWay(note: ParsedDescription, order: ParsedDescription): Similarity {
  const spelledOut = compare(note, order);
  if (spelledOut.verdict === "same" || isRuledOut(spelledOut) || !order.asWritten) return spelledOut;
  const optional = { terms: order.terms, sizes: order.sizes };
  const asWritten = compare(note, { ...order, ...order.asWritten, optional });
  return asWritten.verdict === "same" && asWritten.unstated === 0 ? asWritten : spelledOut;
}

export function compareDescriptions(note: ParsedDescription, order: ParsedDescription): Similarity {
  const plain = compareEitherWay(note, order);
  if (plain.verdict === "same" || plain.verdict === "rival") return plain;
  const [fullNote, fullOrder] = [spelledOutLike(note, order), spelledOutLike(order, note)];
  if (fullNote === note && fullOrder === order) return plain;
  const full = compareEitherWay(fullNote, fullOrder);
  return full.verdict === "same" || full.shared > plain.shared ? full : plain;
}
