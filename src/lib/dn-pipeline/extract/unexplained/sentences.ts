/** A sentence can say anything, in any words. So it waits unless it reads as harmless, or its form is that of small print. */
import { distance } from "fastest-levenshtein";
import { findDates } from "../../layout/text/dates";
import { fold, hasDigit } from "../../layout/text/fold";
import { levelBoxOf, textOf } from "../../layout/tokens";
import { readsAsHarmless } from "./classifier/verdicts";
import { isFormula } from "./languages/formulas";
import { FOOT, isSmallType, type PageContext } from "./page-context";
import { isAddress } from "./party-blocks";
import { endsSentence, type Passage } from "./runs";
import { namesLine, points } from "./sentence-cues";
import { has, is, type Term } from "./terms";

/** A pronoun or an auxiliary verb, which no name or caption has. */
const CLAUSE = /^(we|you|it|they|them|these|those|is|are|be|has|have|will|shall|must)$/;
const PREPOSITION = /^(for|to|by|with|until|at|in|on|from|as|off)$/;
/** So many words of condition make a paragraph a block of terms. */
const BLOCK_CONDITIONS = 4;
/** These have a pointing word, and point at no goods. */
const NAMES_SERVICE = /^next[ -]day\b/i;
const ON_THIS_PAPER = /^on this (sheet|note|ticket|docket)/i;
const WEEKDAY = /^(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?$/;

/** The words that say something: not numbers, codes, dates or the names on file. */
const wordsOf = (terms: Term[]): { key: string; text: string; term: Term }[] =>
  terms
    .filter((term) => !is(term, "reference", "figure", "party"))
    .flatMap((term) => term.text.split(" ").map((text) => ({ key: fold(text), text, term })))
    .filter(({ key }) => key && !hasDigit(key));

/** "Signed by Kerry Tindle", where all that is not known is a name after its label. */
function endsInName(terms: Term[]): boolean {
  const first = terms.findIndex((term) => is(term, "unknown"));
  const name = terms.slice(first).filter((term) => !is(term, "reference", "figure"));
  return (
    has(terms.slice(0, first), "naming") &&
    name.length <= 3 &&
    name.every(({ text }) => /^\p{Lu}/u.test(text) && !PREPOSITION.test(fold(text)))
  );
}

/** Running text, as opposed to a name, an address, a caption or its value. */
function isSentence(passage: Passage, page: PageContext): boolean {
  const {
    tokens,
    terms,
    runs: [run],
  } = passage;
  const words = wordsOf(terms);
  if (words.length < 2) return false;
  if (words.length > 2 && words.some(({ key }) => CLAUSE.test(key))) return true;
  const unknown = words.filter(({ term }) => is(term, "unknown"));
  if (!unknown.length) return words.length > 3 && endsSentence(tokens.at(-1)!);
  if (endsInName(terms) || (isAddress(terms) && has(terms, "figure", "reference") && words.length <= 5))
    return false;
  // "Plot 15 first floor and landing" heads some lines.
  if (is(terms[0], "naming") && is(terms[1], "figure") && unknown.length === 1 && page.isAmongGoods(passage))
    return false;
  if (has(terms, "advice", "condition") && !isAddress(terms) && words.length > 2) return true;
  const isInParty = page.parties.has(run!);
  const isCaption = textOf(tokens).endsWith(":") || is(terms.at(-1), "reference", "figure");
  return (
    words.length >= (isInParty ? 2 : isCaption ? 5 : 4) &&
    (unknown.some(({ text }) => /^\p{Ll}{3}/u.test(text)) ||
      (words.length > 2 && words.slice(1).some(({ key }) => PREPOSITION.test(key))))
  );
}

export function isKnownFormula({ terms, tokens }: Passage, page: PageContext): boolean {
  const { layout } = page;
  const isAmong = (key: string, known: Set<string>): boolean =>
    known.has(key) ||
    (layout.scanned && key.length > 4 && [...known].some((word) => distance(word, key) <= 1));
  const text = textOf(tokens);
  // The day of a date that was taken, or of one beside it.
  const isOfDate = (key: string): boolean =>
    WEEKDAY.test(key) && (findDates(text).length > 0 || /\bdelivered on \p{L}+,?$/iu.test(text));
  const goods = tokens.filter(page.namesGoods).map(({ key }) => key);
  // A full stop after a code, as in "Terms: DAP.", is not taken for the end of a passage.
  const start = terms.findIndex((term) => term.text.endsWith(".")) + 1;
  const isAfterLabel =
    start < terms.length && start <= 3 && is(terms[0], "naming") && !has(terms.slice(0, start), "unknown");
  const words = wordsOf(isAfterLabel ? terms.slice(start) : terms).filter(({ key }) => !isOfDate(key));
  return isFormula(
    words.map(({ key }) => ({ key, namesGoods: goods.includes(key) })),
    isAmong,
  );
}

/** Set where, and as, a supplier prints the same on every note. */
export function isSmallPrint(passage: Passage, page: PageContext): boolean {
  const { tokens, size, paragraph, runs } = passage;
  if (page.isAtFoot(passage))
    return (
      size < 0.95 * page.bodySize ||
      levelBoxOf(tokens).y > FOOT * page.layout.reading.height ||
      paragraph.filter((term) => is(term, "condition")).length >= BLOCK_CONDITIONS
    );
  if (page.isInFrame(passage)) {
    const isSlogan =
      !endsSentence(tokens.at(-1)!) && (page.isInLetterhead(passage) || page.parties.has(runs[0]!));
    return isSlogan || isSmallType(passage, page);
  }
  return isSmallType(passage, page) && has(paragraph, "condition");
}

/** "These", "above", "line 1", or one of the note's own figures. */
function pointsAtDelivery(passage: Passage, page: PageContext): boolean {
  const { terms, tokens } = passage;
  const isOwn = (term: Term, at: number): boolean =>
    is(term, "reference")
      ? page.values.includes(fold(term.text))
      : is(term, "figure") &&
        !term.text.includes("%") &&
        !is(terms[at + 1], "period") &&
        !(is(terms[at - 1], "naming", "condition") && !PREPOSITION.test(fold(terms[at - 1]!.text))) &&
        term.values!.some((value) => page.quantities.includes(value));
  const others = tokens.filter(
    (_, at) =>
      !ON_THIS_PAPER.test(textOf(tokens.slice(Math.max(0, at - 1), at + 2))) &&
      !NAMES_SERVICE.test(textOf(tokens.slice(at, at + 2))),
  );
  return (
    points({ ...passage, tokens: others }) || namesLine(tokens) || (!isAddress(terms) && terms.some(isOwn))
  );
}

export function isUnknownSentence(passage: Passage, page: PageContext): boolean {
  const { scanned } = page.layout;
  if (!isSentence(passage, page)) return false;
  if (pointsAtDelivery(passage, page)) return !readsAsHarmless(passage, scanned, "surely");
  return !isSmallPrint(passage, page) && !readsAsHarmless(passage, scanned, "likely");
}
