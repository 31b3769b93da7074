/** What the words of an invoice line say: whether it is goods at all, and whether it is these goods. */
import { compareDescriptions, isRuledOut, type Similarity } from "../items/matching/compare-descriptions";
import { parseDescription } from "../items/matching/parse-description";
import { remembered } from "../items/matching/remembered";
import { isInCentimetres, type SizeOrGrade } from "../items/matching/sizes";
import { isMainNoun, isNoun } from "../items/matching/terms";
import type { Wording } from "../items/matching/wording";
import { CHARGE_PATTERN } from "../items/words/charge-words";
import { ASIDE } from "../items/words/trade-words";

const LEAST_CENTIMETRES = 10;
const STEM_LETTERS = 4;

/** A long invoice has the same few wordings on every ticket. */
const comparisons = new Map<string, Similarity>();
export const compareWordings = (
  { description: billed }: Wording,
  { description: other }: Wording,
): Similarity =>
  remembered(comparisons, `${billed}\0${other}`, () =>
    compareDescriptions(parseDescription(billed), parseDescription(other)),
  );

export const foldWords = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Only what leads the wording counts: "Sand, delivery by tipper" and "Sand less 5% discount" are goods. */
export function headOfWording(description: string): string {
  const [head = ""] = foldWords(description).split(/[,;(]| (?:less|minus|net of) /);
  const aside = head.search(ASIDE);
  return aside > 0 ? head.slice(0, aside) : head;
}

export const namesCharge = ({ description }: Wording): boolean =>
  CHARGE_PATTERN.test(headOfWording(description));

/** Each names a thing, and none of those is the other's. */
function namesOtherThing(billed: Wording, other: Wording): boolean {
  // A name such as OSB or HEA is read as the prefix of its size.
  const stems = ({ description }: Wording): string[] => {
    const { terms, sizes } = parseDescription(description);
    const prefixes = sizes.map(({ prefix }) => prefix).filter(({ length }) => length > 1);
    return [...terms.filter(isMainNoun).map(({ word }) => word.slice(0, STEM_LETTERS)), ...prefixes];
  };
  const [own, others] = [stems(billed), stems(other)];
  const isOmitted = compareWordings(billed, other).omitted.terms.some(isNoun);
  return isOmitted && own.length > 0 && !own.some((stem) => others.includes(stem));
}

/** An order may leave off a grade's last letter, or give a block's thickness in centimetres. */
const isShortFor = (ordered: SizeOrGrade, billed: SizeOrGrade): boolean =>
  ordered.prefix
    ? ordered.prefix === billed.prefix && ordered.value === billed.value && !ordered.kind
    : ordered.value >= LEAST_CENTIMETRES && isInCentimetres(ordered, billed);

/** Stone has many names in the trade, and one grading, such as 0/32. */
const gradingOf = ({ description }: Wording): string | undefined =>
  /\b\d+\/\d+(?:[.,]\d+)?/.exec(description)?.[0].replace(",", ".");

/** Whether the invoice says all that an order's short wording does, and perhaps more. */
function spellsOut(billed: Wording, ordered: Wording): boolean {
  const { verdict, shared, added, omitted } = compareWordings(billed, ordered);
  const omitsNoWord = omitted.terms.every(({ role }) => role === "unknown");
  if (verdict === "rival")
    return (
      omitsNoWord &&
      omitted.sizes.length > 0 &&
      omitted.sizes.every((size) => added.sizes.some((its) => isShortFor(size, its)))
    );
  const hasGrading = verdict === "similar" && !!gradingOf(billed) && gradingOf(billed) === gradingOf(ordered);
  return shared > 0 && (omitsNoWord || hasGrading);
}

export interface Evidence {
  /** False for a receipt that was imported. It has only its order's short wording, which an invoice may add to. */
  hasPaper: boolean;
  isSameCode: boolean;
}

/** Whether the invoice names other goods than this wording of a receipt does, such as another size, grade or kind. */
export function namesOtherGoods(
  billed: Wording,
  received: Wording,
  { hasPaper, isSameCode }: Evidence,
): boolean {
  const fit = compareWordings(billed, received);
  if (!billed.description || (!hasPaper && spellsOut(billed, received))) return false;
  if (isSameCode) return fit.contradicts;
  return (
    fit.contradicts || isRuledOut(fit) || (hasPaper && fit.isDisplaced) || namesOtherThing(billed, received)
  );
}
