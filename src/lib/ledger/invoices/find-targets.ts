/** Finds which lines of its notes an invoice line is for: by code, by wording, or else by quantity and price. */
import Big from "big.js";
import { exactRules } from "../items/matching/exact-rules";
import { matchItem, type MatchRule } from "../items/matching/match-item";
import { sameScheme } from "../items/matching/note-rules";
import { catalogueKey, itemWording, wordingKey, type Wording } from "../items/matching/wording";
import { wordingsOf, type NoteHistoryLine } from "../receipts/note-history";
import { compareWordings, namesCharge, namesOtherGoods } from "./billed-wording";
import { isDiscount, type InvoiceLine } from "./invoice";
import {
  areUnordered,
  claimOf,
  isAtAgreedPrice,
  isOrderedCarriage,
  type MatchTarget,
} from "./three-way-match";

/** Whether a person has said that a wording of this supplier's is that item. */
export type IsConfirmed = (billed: Wording, item: Wording) => boolean;

/** What a note's line is called on its order, or else on the note. */
export const itemNamed = (terms: NoteHistoryLine): Wording => terms.item ?? terms;

/** Equal for the deliveries of one item. */
export const itemKey = ({ terms }: MatchTarget): string =>
  `${terms.orderLine ?? wordingKey(itemWording(terms))}`;

const sharedWith = (line: Wording, { terms }: MatchTarget): number =>
  Math.max(...wordingsOf(terms).map((its) => compareWordings(line, its).shared));

const isSubstitute = (line: Wording, { note, terms }: MatchTarget, isSameCode: boolean): boolean =>
  wordingsOf(terms).every((its) => namesOtherGoods(line, its, { hasPaper: !!note.candidateId, isSameCode }));

/** Two codes that differ name two items, unless one may be the supplier's and the other the buyer's. */
function hasOtherCode(line: Wording, target: MatchTarget): boolean {
  const own = catalogueKey(line.code);
  const codes = wordingsOf(target.terms).map(({ code }) => catalogueKey(code));
  if (!own || !codes[0] || codes.includes(own)) return false;
  return sameScheme(own, codes[0]) || sharedWith(line, target) === 0;
}

export const hasQuantity = (line: InvoiceLine, target: MatchTarget): boolean =>
  new Big(line.quantity).abs().eq(target.terms.printedQuantity) ||
  claimOf(line, "", [target]).quantity.abs().eq(target.terms.receivedQuantity);

const hasPrice = (line: InvoiceLine, target: MatchTarget): boolean =>
  isAtAgreedPrice(claimOf(line, "", [target]), target);

/** It may be these goods in another size, grade or kind. */
export const isLikeSubstitute = (line: InvoiceLine, target: MatchTarget): boolean =>
  hasQuantity(line, target) && (sharedWith(line, target) > 0 || hasPrice(line, target));

/** A levy may have its goods' quantity, and a discount their price. */
function mayBe(line: InvoiceLine, target: MatchTarget): boolean {
  const isPlainlyGoods = (): boolean =>
    sharedWith(line, target) > 0 && hasQuantity(line, target) && hasPrice(line, target);
  if (wordingsOf(target.terms).some(namesCharge)) return true;
  return !line.isAmongTotals && (!namesCharge(line) || (!line.isDeduction && isPlainlyGoods()));
}

/** Those with the most words in common with the line. */
function likest(line: InvoiceLine, targets: MatchTarget[]): MatchTarget[] {
  const most = targets.reduce((best, target) => Math.max(best, sharedWith(line, target)), 0);
  return targets.filter((target) => sharedWith(line, target) === most);
}

const isOneItem = (targets: MatchTarget[]): boolean => new Set(targets.map(itemKey)).size === 1;

type Rule = MatchRule<InvoiceLine, MatchTarget>;

/** A rule that applies where `fits` leaves some targets that the line's words and code do not rule out. */
function rule(
  fits: (line: InvoiceLine, target: MatchTarget, all: MatchTarget[]) => boolean,
  ofOneItem = true,
): Rule {
  return (line, all) => {
    const found = all.filter(
      (target) =>
        fits(line, target, all) &&
        mayBe(line, target) &&
        !hasOtherCode(line, target) &&
        !isSubstitute(line, target, false),
    );
    const best = likest(line, found);
    return best.length > 0 && (!ofOneItem || isOneItem(best)) ? best : null;
  };
}

const EXACT_RULES = exactRules((target: MatchTarget) => wordingsOf(target.terms)).map(
  (exact): Rule =>
    (line, all) => {
      const isSameWords = ({ terms }: MatchTarget): boolean =>
        wordingsOf(terms).some(({ description }) => wordingKey(description) === wordingKey(line.description));
      const isItself = (target: MatchTarget): boolean =>
        isSameWords(target) ||
        (!isSubstitute(line, target, true) && (!line.isDeduction || mayBe(line, target)));
      return exact(line, all)?.filter(isItself) ?? null;
    },
);

/** With no note to go by, a quantity and a word in common are not enough. */
export const isPlainly = (line: InvoiceLine, target: MatchTarget): boolean =>
  matchItem(line, [target], EXACT_RULES).length > 0 ||
  hasPrice(line, target) ||
  wordingsOf(target.terms).some((its) => compareWordings(line, its).verdict === "same");

/** Where the words have nothing in common, one of something at the price of the goods may be anything. */
const mayBePart = (line: InvoiceLine, target: MatchTarget): boolean =>
  line.quantity !== "1" || !line.description || sharedWith(line, target) > 0;

/** Carriage is the order's in any words that name no other size or kind. Those at its price come first. */
const carriageRule: Rule = (line, all) => {
  const isAtPrice = (target: MatchTarget): number => Number(hasPrice(line, target));
  const found = all.filter(
    (target) =>
      isOrderedCarriage(line, target) && !compareWordings(line, itemNamed(target.terms)).contradicts,
  );
  return found.length > 0 ? found.sort((a, b) => isAtPrice(b) - isAtPrice(a)) : null;
};

const OTHER_RULES = [
  rule((line, target) => !isDiscount(line) && hasQuantity(line, target) && hasPrice(line, target), false),
  rule((line, { terms }) => wordingsOf(terms).some((its) => compareWordings(line, its).verdict === "same")),
  rule((line, target) => !isDiscount(line) && hasPrice(line, target) && mayBePart(line, target)),
  rule(
    (line, target, all) =>
      !isDiscount(line) &&
      hasQuantity(line, target) &&
      // Goods with no order would pass at any price, so the quantity alone is not enough for them.
      ((all.length === 1 && !areUnordered(all)) || sharedWith(line, target) > 0),
  ),
  carriageRule,
];

export function targetsOf(line: InvoiceLine, all: MatchTarget[], isConfirmed?: IsConfirmed): MatchTarget[] {
  const chosen = line.deliveries ?? (line.assigned ? undefined : line.hires);
  if (chosen)
    return all.filter(({ note, line: at }) =>
      chosen.some((each) => each.number === note.number && each.line === at),
    );
  if (line.assigned?.line) return all.filter((target) => target.line === line.assigned?.line);
  const found = matchItem(line, all, EXACT_RULES);
  if (found.length > 0) return found;
  const confirmed = all.filter(({ terms }) => isConfirmed?.(line, itemNamed(terms)));
  return confirmed.length > 0 ? confirmed : matchItem(line, all, OTHER_RULES);
}
