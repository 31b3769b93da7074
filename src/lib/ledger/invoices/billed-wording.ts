/** What the words of an invoice line say: whether it is goods at all, and whether it is these goods. */
import { compareDescriptions, isRuledOut, type Similarity } from "../items/matching/compare-descriptions";
import { parseDescription, type ParsedDescription } from "../items/matching/parse-description";
import { isMainNoun, isNoun } from "../items/matching/terms";
import type { Wording } from "../items/matching/wording";
import { CHARGE_WORDS } from "../items/words/charge-words";
import { ASIDE } from "../items/words/trade-words";

const MAX_REMEMBERED = 10_000;
const STEM_LETTERS = 4;

/** A long invoice has the same few wordings on every ticket. */
function remembered<T>(known: Map<string, T>, key: string, make: () => T): T {
  if (known.size >= MAX_REMEMBERED) known.clear();
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}

const parses = new Map<string, ParsedDescription>();
const parsed = (text: string): ParsedDescription => remembered(parses, text, () => parseDescription(text));

const comparisons = new Map<string, Similarity>();
export const compareWordings = (
  { description: billed }: Wording,
  { description: other }: Wording,
): Similarity =>
  remembered(comparisons, `${billed}\0${other}`, () => compareDescriptions(parsed(billed), parsed(other)));

export const foldWords = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Only what leads the wording counts: "Sand, delivery by tipper" and "Sand including delivery" are goods. */
export function namesCharge({ description }: Wording): boolean {
  const [head = ""] = foldWords(description).split(/[,;(]/);
  const aside = head.search(ASIDE);
  return CHARGE_WORDS.test(aside > 0 ? head.slice(0, aside) : head);
}

/** Each names a thing, and none of those is the other's. */
function namesOtherThing(billed: Wording, other: Wording): boolean {
  // A name such as OSB or HEA is read as the prefix of its size.
  const stems = ({ description }: Wording): string[] => {
    const { terms, sizes } = parsed(description);
    const prefixes = sizes.map(({ prefix }) => prefix).filter(({ length }) => length > 1);
    return [...terms.filter(isMainNoun).map(({ word }) => word.slice(0, STEM_LETTERS)), ...prefixes];
  };
  const [own, others] = [stems(billed), stems(other)];
  const isOmitted = compareWordings(billed, other).omitted.terms.some(isNoun);
  return isOmitted && own.length > 0 && !own.some((stem) => others.includes(stem));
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
  const onlyAdds =
    fit.verdict !== "rival" && fit.shared > 0 && fit.omitted.terms.every(({ role }) => role === "unknown");
  if (!billed.description || (!hasPaper && onlyAdds)) return false;
  if (isSameCode) return fit.contradicts;
  return (
    fit.contradicts || isRuledOut(fit) || (hasPaper && fit.isDisplaced) || namesOtherThing(billed, received)
  );
}
