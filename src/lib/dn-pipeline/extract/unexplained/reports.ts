/** Remarks on this delivery that have no word of warning, and that would pass for a name, an address or a slogan. */
import { mentions } from "../../layout/markers";
import { textOf } from "../../layout/tokens";
import type { Token } from "../../layout/types";
import { isCountUnit } from "../lines/figure";
import type { PageContext } from "./page-context";
import { isAddress } from "./party-blocks";
import { qualifiesDelivery } from "./qualifications";
import type { Passage } from "./runs";
import { hasCue, isCue, isPast, rolesOf } from "./sentence-cues";
import { has, is, termsOf, warns, type TermSense } from "./terms";

/** A complaint is brief. In a longer sentence, "wet" or "split" as a rule describes a product. */
const COMPLAINT_TERMS = 6;

/** "Two bags" or "half the lintels", but not "at least three packs" or "Four Oaks Road". */
export function countsGoods({ tokens, terms }: Passage, page: PageContext): boolean {
  return tokens.some((_, at) => {
    const next = tokens.slice(at + 1, at + 4).find(({ key }) => !/^(of|the|a)$/.test(key));
    const isGoods = next && (isCountUnit(next.key) || (page.namesGoods(next) && !has(terms, "street")));
    if (!isGoods || !isCue(tokens, at, "number")) return false;
    const before = tokens.slice(0, at);
    return !hasCue(before.slice(-2), "limit") && !has(termsOf(before, false), "condition", "advice");
  });
}

/** "Left with the neighbour", but not "Goods left at the kerb are at your risk". */
function saysWhereLeft({ tokens, terms }: Passage): boolean {
  const at = tokens.findIndex((_, each) => isCue(tokens, each, "whereabouts"));
  if (at < 0 || !has(terms, "unknown", "naming", "grammar")) return false;
  const rule = isPast(tokens, at) ? terms : termsOf(tokens.slice(0, at), false);
  return !has(rule, "condition", "advice");
}

/** "The driver kept the sand", or "took it back". */
function tellsOfHandling({ tokens, terms }: Passage, page: PageContext): boolean {
  const isGoodsAt = (at: number): boolean =>
    /^(it|them)$/.test(tokens[at]?.key ?? "") ||
    (tokens[at]?.key === "the" && at + 1 < tokens.length && page.namesGoods(tokens[at + 1]!));
  return (
    !has(terms, "condition") &&
    tokens.some((token, at) => at > 0 && isPast(tokens, at) && !saysCame(token) && isGoodsAt(at + 1))
  );
}

const saysCame = (token: Token): boolean =>
  rolesOf(token).some((role) => role === "delivered" || role === "received");

/** "Bags burst", "Pallet toppled", "No sand" or "Sand mouldy". */
function isBriefComplaint(passage: Passage, page: PageContext): boolean {
  const { tokens, terms } = passage;
  if (terms.length > COMPLAINT_TERMS || has(terms, "condition", "advice") || isAddress(terms)) return false;
  const isSensed = ({ text }: Token, sense: TermSense): boolean =>
    terms.some((term) => is(term, sense) && term.text === text);
  const isStrange = (token: Token): boolean => isSensed(token, "unknown") && !page.namesGoods(token);
  if (
    tokens.some(
      (token, at) => isStrange(token) && (mentions([token], "complaint") || isCue(tokens, at, "absence")),
    )
  )
    return true;
  // These have a rule of their own, by which the caption of an empty box changes nothing.
  if (warns(terms)) return false;

  const isGoods = (token: Token): boolean => page.namesGoods(token) && !isSensed(token, "party");
  const goods = tokens.findIndex((token) => isGoods(token) || (isCountUnit(token.key) && token.key !== "no"));
  if (goods < 0) return false;
  const after = tokens.slice(goods + 1);
  if (after.some((token, at) => isStrange(token) && isPast(after, at))) return true;
  if (!isGoods(tokens[goods]!) || has(terms, "figure", "reference") || /:/.test(textOf(tokens))) return false;
  // In the letterhead or the footer the goods are the supplier's trade.
  const isSubject = goods === 0 && !page.isInFrame(passage) && !page.isAmongGoods(passage);
  return (
    (goods === 1 && /^no$/i.test(tokens[0]!.text) && tokens.length <= 3) ||
    (isSubject && after.some((token) => isStrange(token) || token.key === "only"))
  );
}

/** Whether the words tell what became of the goods, or how they are counted. No place on the page makes that harmless. */
export const reportsOnGoods = (passage: Passage, page: PageContext): boolean =>
  countsGoods(passage, page) ||
  hasCue(passage.tokens, "reckoning") ||
  qualifiesDelivery(passage, page) ||
  saysWhereLeft(passage) ||
  tellsOfHandling(passage, page) ||
  isBriefComplaint(passage, page);
