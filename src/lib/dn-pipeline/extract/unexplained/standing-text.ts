/** Knows what a supplier prints on every note by what the sentence speaks of, whatever its words. */
import { isHandwritten, textOf } from "../../layout/tokens";
import { isCountUnit } from "../lines/figure";
import { isBanner, type PageContext } from "./page-context";
import type { Passage } from "./runs";
import { hasCue, isCue, points, rolesOf } from "./sentence-cues";
import { isSmallPrint } from "./sentences";
import { has, is, isDayOfMonth, warns, type Term } from "./terms";

const SENTENCE_WORDS = 4;
const PERCENT = /\d ?%/;
const RATE = /[£€$] ?\d[\d.,]* ?(per |each|a |\/)/i;

const hasCount = ({ terms }: Passage): boolean =>
  terms.some((term, at) => is(term, "figure") && !isDayOfMonth(terms, at) && !PERCENT.test(term.text));

/** "Returns carry a 15% fee" or "£2 a minute after the first 30", which price what may happen on any delivery. */
function isTariff(passage: Passage, page: PageContext): boolean {
  const { tokens, terms } = passage;
  const text = textOf(tokens);
  return (
    ((PERCENT.test(text) && has(terms, "charge") && !hasCount(passage)) ||
      (RATE.test(text) && hasCue(tokens, "limit"))) &&
    !terms.some(({ unit }) => isCountUnit(unit ?? null)) &&
    isSmallPrint(passage, page) &&
    !points(passage)
  );
}

/** Among the note's own values, "Surcharge applies" is about this load. */
const isTermOfSale = (passage: Passage, page: PageContext): boolean =>
  hasCue(passage.tokens, "legal") &&
  isSmallPrint(passage, page) &&
  !has(passage.terms, "narrative") &&
  !hasCount(passage) &&
  !points(passage);

/** "Do not stack more than 2 high". */
const isCaution = ({ tokens, terms }: Passage): boolean =>
  /^(do not|never) /i.test(textOf(tokens)) &&
  terms.some((term) => is(term, "advice") && /^(stack|store|lift|handle|wash)$/i.test(term.text)) &&
  !warns(terms);

/** "Please return the empty drums" or "Sign and return the top copy". */
function asksForEmpties(passage: Passage, page: PageContext): boolean {
  const { tokens, terms } = passage;
  const events = terms.filter((term) => is(term, "event"));
  const isAsked = /\b(please|to|and|recycle:?) return\b|\bbe (signed and )?returned\b/i.test(textOf(tokens));
  return (
    isAsked &&
    events.length === 1 &&
    hasCue(tokens, "returnable") &&
    !has(terms, "figure", "narrative", "grammar") &&
    !tokens.some((token) => page.namesGoods(token) || rolesOf(token).includes("item"))
  );
}

/** "I confirm that the goods were received", with no word that could qualify it. */
function isDeclaration({ tokens, terms }: Passage): boolean {
  const isOwn = ({ text }: Term): boolean =>
    /^(that|were|been)$/i.test(text) ||
    tokens.some((token, at) => token.text === text && isCue(tokens, at, "declaration"));
  return (
    hasCue(tokens, "declaration") &&
    tokens.some(({ key }) => /^(received|checked|accepted)$/.test(key)) &&
    terms.every(
      (term) => isOwn(term) || !(warns([term]) || is(term, "unknown", "grammar", "nothing", "figure")),
    )
  );
}

const KINDS = [isTariff, isTermOfSale, isCaution, asksForEmpties, isDeclaration];

/** Whether a printed sentence is of a kind that holds for every delivery alike. */
export function isStandingText(passage: Passage, page: PageContext): boolean {
  const { tokens } = passage;
  if (tokens.length < SENTENCE_WORDS || isHandwritten(tokens)) return false;
  return (
    !isBanner(passage, page) && !page.isAmongGoods(passage) && KINDS.some((isKind) => isKind(passage, page))
  );
}
