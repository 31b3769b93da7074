/** Knows what a supplier prints on every note by what the sentence speaks of, whatever its words. */
import type { ColumnRole } from "../../layout/languages/language";
import { isHandwritten, textOf } from "../../layout/tokens";
import { isCountUnit } from "../lines/figure";
import { isBanner, isSmallType, type PageContext } from "./page-context";
import type { Passage } from "./runs";
import { hasCue, isCue, isAboutOneDay, points, rolesOf } from "./sentence-cues";
import { has, is, isDayOfMonth, warns, type Term } from "./terms";

const SENTENCE_WORDS = 4;
const GOODS_ROLES: ColumnRole[] = ["item", "description", "quantity", "ordered", "price", "packs", "weight"];
const PERCENT = /\d ?%/;
const RATE = /[£€$] ?\d[\d.,]* ?(per |each|a |\/)/i;
const OFFER = /\d ?% (off|discount)\b|\borders (over|above) [£€$]\d/i;

const hasCount = ({ terms }: Passage): boolean =>
  terms.some((term, at) => is(term, "figure") && !isDayOfMonth(terms, at) && !PERCENT.test(term.text));

function speaksOfDelivery(passage: Passage, page: PageContext): boolean {
  const { tokens } = passage;
  // Goods do not travel by e-mail.
  const isMailed = /\be-?mail/i.test(textOf(tokens));
  return (
    hasCue(tokens, "subject", "number") ||
    hasCount(passage) ||
    tokens.some(
      (token, at) =>
        page.namesGoods(token) ||
        rolesOf(token).some((role) => GOODS_ROLES.includes(role) || (role === "delivered" && !isMailed)) ||
        (/^(is|are|not)$/.test(tokens[at - 1]?.key ?? "") && token.key.endsWith("ing")),
    )
  );
}

const isInSmallPrint = (passage: Passage, page: PageContext): boolean =>
  isSmallType(passage, page) || page.isAtFoot(passage);

/** In the present, and in one paragraph with another sentence that is a condition. */
const isAmongConditions = (passage: Passage): boolean =>
  !isAboutOneDay(passage) &&
  passage.paragraph.filter((term) => is(term, "condition")).length >
    passage.terms.filter((term) => is(term, "condition")).length;

/** "Returns carry a 15% fee" or "£2 a minute after the first 30", which price what may happen on any delivery. */
function isTariff(passage: Passage, page: PageContext): boolean {
  const { tokens, terms } = passage;
  const text = textOf(tokens);
  return (
    ((PERCENT.test(text) && has(terms, "charge") && !hasCount(passage)) ||
      (RATE.test(text) && hasCue(tokens, "limit"))) &&
    !terms.some(({ unit }) => isCountUnit(unit ?? null)) &&
    (isInSmallPrint(passage, page) || isAmongConditions(passage)) &&
    !points(passage)
  );
}

const isOffer = (passage: Passage): boolean =>
  OFFER.test(textOf(passage.tokens)) &&
  !points(passage) &&
  !has(passage.terms, "grammar", "narrative") &&
  passage.terms.every((term) => !is(term, "event") || /^free$/i.test(term.text));

/** Among the note's own values, "Surcharge applies" is about this load. */
const isTermOfSale = (passage: Passage, page: PageContext): boolean =>
  hasCue(passage.tokens, "legal") &&
  (isInSmallPrint(passage, page) || !warns(passage.terms)) &&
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

/** A sentence in the present that speaks of nothing that the note records. */
function isGeneralStatement(passage: Passage, page: PageContext): boolean {
  const { tokens, terms } = passage;
  const text = textOf(tokens);
  const isPlain = !warns(terms) && (/^do not /i.test(text) || !has(terms, "grammar", "nothing"));
  // A name in mid-sentence may be another site's or another firm's.
  const hasName =
    /\p{Ll}/u.test(text) &&
    tokens.some(
      (token, at) =>
        at > 0 &&
        terms.some((term) => term.text === token.text && is(term, "unknown")) &&
        /^\p{Lu}\p{Ll}/u.test(token.text) &&
        !isCue(tokens, at, "general"),
    );
  return (
    hasCue(tokens, "general") &&
    (isInSmallPrint(passage, page) || (isPlain && !hasName && /[.!]$/.test(text))) &&
    !has(terms, "narrative") &&
    !isAboutOneDay(passage) &&
    !speaksOfDelivery(passage, page)
  );
}

const KINDS = [isTariff, isOffer, isTermOfSale, isCaution, asksForEmpties, isDeclaration, isGeneralStatement];

/** Whether a printed sentence is of a kind that holds for every delivery alike. */
export function isStandingText(passage: Passage, page: PageContext): boolean {
  const { tokens } = passage;
  if (tokens.length < SENTENCE_WORDS || isHandwritten(tokens)) return false;
  return (
    !isBanner(passage, page) && !page.isAmongGoods(passage) && KINDS.some((isKind) => isKind(passage, page))
  );
}
