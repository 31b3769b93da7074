import { isHandwritten, textOf } from "../../layout/tokens";
import { vocabulary } from "../../layout/languages/vocabulary";
import { fold } from "../../layout/text/fold";
import { readsAsRemark } from "./classifier/verdicts";
import { deniesDelivery, isTicked, isZero, negates, opensWithReport } from "./hidden-remarks";
import { isBanner, isSmallType, type PageContext } from "./page-context";
import { overlapY, rightOf } from "../../model/geometry";
import { isCountUnit } from "../lines/figure";
import { isAddress, isNameLike } from "./party-blocks";
import { gapX, isStacked, type Passage, type Run } from "./runs";
import { reportsOnGoods } from "./reports";
import { isFlourish, isPageNumber, isScrawl, isSignatory, isSpeck } from "./scraps";
import { isKnownFormula, isSmallPrint, isUnknownSentence } from "./sentences";
import { isStandingText } from "./standing-text";
import { has, is, isDayOfMonth, isPackaging, isPlainPhrase, namesRemarks, warns, type Term } from "./terms";

const MAX_VALUE_TERMS = 6;
const LONG_RULE_TERMS = 12;

const isValueOnly = ({ terms }: Run): boolean =>
  has(terms, "figure", "reference") && terms.every((term) => is(term, "figure", "reference", "plain"));

/** The captions that a value may belong to: the run on its left, and the one at the head of its column. */
function captionsOf(run: Run): Term[][] {
  let [left, above] = [run.left, run.above];
  for (let step = 0; left && isValueOnly(left) && step < 3; step++) left = left.left;
  for (let step = 0; above && isValueOnly(above) && step < 20; step++) above = above.above;
  return [left, above].flatMap((caption) => (caption && caption.terms.length <= 6 ? [caption.terms] : []));
}

/** The figures that nothing shows to be something other than an amount of the goods. */
export function looseFigures({ terms, runs: [run] }: Passage, page: PageContext): Term[] {
  const isLabelled = (figure: Term, caption: Term[]): boolean =>
    has(caption, "measure") ||
    (!figure.unit && figure.values!.some(Number.isInteger) && has(caption, "naming", "street", "party"));
  return terms.filter((figure, at) => {
    if (!is(figure, "figure") || isZero(figure)) return false;
    const [before, next] = [terms.slice(Math.max(0, at - 3), at), terms[at + 1]];
    if (/[%]/.test(figure.text + (next?.text ?? ""))) return false;
    if (/^years\b/i.test(next?.text ?? "") || (isDayOfMonth(terms, at) && warns(terms))) return false;
    if (is(next, "period"))
      return has(terms, "unknown", "event") && !has(terms, "condition", "advice", "naming");
    if (is(terms[at - 1], "condition", "naming") && !figure.unit && !warns(terms)) return false;
    const captions = before.every((term) => is(term, "figure", "reference", "plain")) ? captionsOf(run!) : [];
    const isCount =
      is(terms[at - 1], "count") || (terms.length === 1 && is(run!.left?.terms.at(-1), "count"));
    if (isCount && !figure.unit) return !figure.values!.some((value) => page.totals.includes(value));
    if (warns(terms)) return !is(terms[at - 1], "naming") || figure.unit !== undefined;
    // In "Driver dropped 3 bags" the first word labels nothing.
    if (isCountUnit(figure.unit ?? null) && is(terms[at - 1], "unknown")) return true;
    if (isLabelled(figure, before) || (!figure.unit && isAddress(terms))) return false;
    if (!figure.unit && page.parties.has(run!)) return false;
    if (has(terms, "unknown"))
      return (
        figure.unit !== undefined ||
        !captionsOf(run!).some((caption) => is(caption.at(-1), "naming", "measure"))
      );
    return (
      !figure.values!.some((value) => page.quantities.includes(value) || page.totals.includes(value)) &&
      !is(next, "measure") &&
      !(figure.unit && isPackaging(figure.unit) && !page.units.some((unit) => isPackaging(unit))) &&
      !captions.some((caption) => isLabelled(figure, caption))
    );
  });
}

/** What may stand in a caption's box. A sentence there is judged by itself. */
const valuesBy = ({ right, below }: Run): Term[][] =>
  [right, below].flatMap((other) =>
    other?.terms.length && other.terms.length <= MAX_VALUE_TERMS ? [other.terms] : [],
  );

/** Whether a figure or a "yes" stands beside or under a caption. */
export const isFilledIn = (caption: Run): boolean =>
  valuesBy(caption).some(
    ([first]) => (is(first, "figure") && !isZero(first!)) || /^(yes|y|x|ja|oui|s[ií])$/i.test(first!.text),
  );

/** The caption of a box that is empty, or that says "0" or "none". */
function isEmptyBox({ terms, tokens, size, runs: [run] }: Passage, page: PageContext): boolean {
  const { left, right, cell } = run!;
  const saysNothing = (some: Term[]): boolean => isZero(some.at(-1)!) || is(some.at(-1), "nothing");
  if (
    terms.length > 7 ||
    has(terms, "reference") ||
    terms.some((term) => is(term, "figure") && !isZero(term))
  )
    return false;
  if (saysNothing(terms) || is(terms[0], "nothing")) return true;
  if (isFilledIn(run!)) return false;
  if (valuesBy(run!).some((value) => value.length <= 2 && saysNothing(value))) return true;
  const isRuled = page.layout.reading.words.some(
    ({ text, box }) =>
      /[._…]{3}$/.test(text) &&
      overlapY(box, tokens.at(-1)!.box) > 0 &&
      rightOf(box) > rightOf(cell.at) - size &&
      box.x < rightOf(cell.at) + 3 * size,
  );
  const captions = [left, left?.left, right, right?.right].filter(
    (other) => other && !has(other.terms, "figure", "reference") && Math.abs(other.size - size) < 0.25 * size,
  );
  return isRuled || textOf(tokens).endsWith(":") || captions.length >= (size < 0.9 * page.bodySize ? 1 : 2);
}

/** On a ticket, "Balance 12.5" or "Previously delivered 8" is the state of the order. */
function isOrderBalance({ terms }: Passage, { isTicket }: PageContext): boolean {
  return (
    isTicket &&
    is(terms[0], "measure") &&
    terms.slice(1).every((term) => is(term, "figure", "plain") && !is(term, "event"))
  );
}

/** Whether a caption has its value on its own row, so that what stands alone under it is not that value. */
function isAnswered(caption: Run): boolean {
  const { right } = caption;
  const holdsValue = ({ cell, tokens, terms }: Run): boolean =>
    tokens.length < cell.tokens.length || has(terms, "reference");
  return (
    holdsValue(caption) ||
    (right !== undefined && holdsValue(right) && right.terms.every((term) => is(term, "reference", "plain")))
  );
}

/** A name or a code after a label that takes any: "Served by: Orla". */
function isNamed({ terms, runs: [run] }: Pick<Passage, "terms" | "runs">, wraps = 0): boolean {
  if (!isNameLike(terms)) return false;
  const first = terms.findIndex((term) => is(term, "unknown"));
  const isCaption = ({ terms: caption, tokens }: Run): boolean =>
    has(caption, "naming") &&
    !has(caption, "figure") &&
    !is(caption.at(-1), "unknown") &&
    !namesRemarks(tokens);
  const { left, above } = run!;
  // A long value wraps onto rows that have no label of their own.
  const isWrapped = above && !left && above.terms.length > 2 && wraps < 2 && isStacked(above, run!);
  const colon = terms.findLastIndex((term, at) => at < first && term.text.endsWith(":"));
  if (colon >= 0) return has(terms.slice(Math.max(0, colon - 1), colon + 1), "naming");
  if (terms.at(-1)!.text.endsWith(":")) return false;
  return (
    has(terms.slice(0, first), "naming") ||
    [left, above && !isAnswered(above) ? above : undefined].some(
      (caption) => caption && caption.terms.length <= 5 && isCaption(caption),
    ) ||
    Boolean(
      isWrapped && has(above.terms, "unknown") && isNamed({ terms: above.terms, runs: [above] }, wraps + 1),
    )
  );
}

/** An unknown label changes nothing where its value is a code, a date or a time, or where it has none. */
function labelsReference({ terms, tokens, runs: [run] }: Passage): boolean {
  const words = terms.filter((term) => !is(term, "reference", "figure"));
  if (words.filter((term) => is(term, "unknown")).length > 2 || words.length > 7) return false;
  if (is(terms.at(-1), "reference")) return true;
  if (has(terms, "figure")) return has(terms, "measure", "naming");
  const isReference = (other: Run | undefined): boolean =>
    other !== undefined && (is(other.terms[0], "reference") || !other.tokens.length);
  const { left, right, below } = run!;
  const beside = right && gapX(run!, right) < 15 * run!.size ? right : undefined;
  const labelsTaken =
    !run!.tokens.includes(run!.cell.tokens.at(-1)!) &&
    vocabulary().labels.get(fold(terms.at(-1)!.text)).length > 0;
  const isInForm = Boolean(left ?? right) || (below !== undefined && isStacked(run!, below));
  return (
    textOf(tokens).endsWith(":") ||
    (labelsTaken && words.length <= 3) ||
    (has(terms, "measure", "naming") && isInForm) ||
    isReference(beside) ||
    // Alone over a value that was taken, it may be a status. In a row of captions it is that value's.
    (isReference(below) &&
      (below!.tokens.length > 0 || (words.length <= 3 && Boolean(left?.below && right?.below))))
  );
}

/** Words after a label that is not known may say anything, although each is harmless: "Ownership: Supplier". */
function labelsWords(passage: Passage, page: PageContext): boolean {
  const {
    terms,
    runs: [run],
  } = passage;
  const end = terms.findIndex(({ text }) => text.endsWith(":")) + 1;
  const label = terms.slice(0, end);
  if (!has(label, "unknown", "condition") || has(label, "naming", "measure") || isSmallPrint(passage, page))
    return false;
  const { right, below } = run!;
  const next =
    right && gapX(run!, right) < 15 * run!.size ? right : below && isStacked(run!, below) ? below : undefined;
  const value = end < terms.length ? terms.slice(end) : next && !isAmountInWords(next) ? next.terms : [];
  return (
    value.length > 0 &&
    value.length <= MAX_VALUE_TERMS &&
    !value.at(-1)!.text.endsWith(":") &&
    !has(value, "reference", "figure", "party", "nothing")
  );
}

const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));
const MAX_AMOUNT_ROWS = 4;

/** "GBP Seven Hundred And Six only.", which differs on every note and so never becomes stationery. */
function isAmountInWords(run: Run, row = 1): boolean {
  const { terms, above, left } = run;
  if (warns(terms) || has(terms, "figure", "reference", "grammar") || row > MAX_AMOUNT_ROWS) return false;
  if (left && CURRENCIES.has(run.tokens[0]?.text ?? "") && textOf(left.cell.tokens).endsWith(":"))
    return true;
  const goesOn = above && !left && isStacked(above, run) && !textOf(above.cell.tokens).endsWith(".");
  return goesOn === true && isAmountInWords(above, row + 1);
}

/** "Sent separately" or "to be delivered", and not "sent back". */
function namesSending({ text }: Term): boolean {
  const { columns, labels } = vocabulary();
  const isReturn = labels.get(fold(text)).includes("sentBack");
  return !isReturn && text.split(" ").some((word) => columns.get(fold(word)).includes("delivered"));
}

function isHarmlessEvent(passage: Passage, page: PageContext, isLoose: boolean): boolean {
  const { terms } = passage;
  const events = terms.filter((term) => is(term, "event"));
  // "The rest will be sent separately" says no more than the table, where that shows a rest.
  const isSending = (term: Term): boolean =>
    page.showsRest && is(events[0], "remainder") && namesSending(term);
  const isAboutRest = page.showsOrdered && events.every((term) => is(term, "remainder") || isSending(term));
  return (
    events.every((term) => is(terms[terms.indexOf(term) + 1], "street")) ||
    isOrderBalance(passage, page) ||
    (!isLoose && (isRule(passage) || isAboutRest)) ||
    (isEmptyBox(passage, page) && !isTicked(passage, page.layout))
  );
}

const isRule = ({ terms, paragraph }: Passage): boolean => has(terms, "condition") && paragraph.length >= 4;

/** Nothing is typed into a paragraph of conditions in small type, so its "no" or "not" is about no one delivery. */
const isInConditions = ({ size, paragraph }: Passage, page: PageContext): boolean =>
  size < 0.9 * page.bodySize && paragraph.filter((term) => is(term, "condition")).length > 2;

/** A rule, or a sentence that warns of nothing in small type, at the foot of the page or in a paragraph of rules. */
function isRuleOrAside(passage: Passage, page: PageContext): boolean {
  const { terms, paragraph } = passage;
  const isAside =
    isSmallType(passage, page) ||
    page.isAtFoot(passage) ||
    (paragraph.length >= 12 && has(paragraph, "condition"));
  // A word or two by themselves are a mark on the note, however small.
  return (
    isRule(passage) ||
    (isAside &&
      paragraph.length > 2 &&
      !terms.some(({ text }) => text.endsWith(":")) &&
      (isInConditions(passage, page) || has(terms, "advice") || !has(terms, "grammar")))
  );
}

/** Among the goods, only a place's name, a group that has a subtotal, and the end of a description change nothing. */
function isHarmlessAmongGoods(passage: Passage, page: PageContext): boolean {
  const { terms } = passage;
  const unknown = terms.filter((term) => is(term, "unknown"));
  return (
    (is(terms[0], "naming") && (isNamed(passage) || is(terms[1], "figure", "reference"))) ||
    unknown.every(({ text }) => page.subtotalled.has(fold(text))) ||
    page.continuesLine(passage)
  );
}

const isHarmlessWriting = (passage: Passage, page: PageContext): boolean =>
  isScrawl(passage, page) ||
  isSignatory(passage, page) ||
  isNamed(passage) ||
  page.parties.has(passage.runs[0]!);

/** Whether a passage is known to change nothing about what was delivered, or about who owes for it. */
export function isHarmless(passage: Passage, page: PageContext): boolean {
  if (!seemsHarmless(passage, page) || labelsWords(passage, page)) return false;
  return (
    page.isOffSheet(passage) ||
    page.continuesLine(passage) ||
    passage.runs.every((run) => isAmountInWords(run)) ||
    !(isUnknownSentence(passage, page) || isDisguisedRemark(passage, page)) ||
    isKnownFormula(passage, page)
  );
}

/** Words that would pass for a name, a caption or small print, and that read as a remark. */
function isDisguisedRemark(passage: Passage, page: PageContext): boolean {
  const {
    terms,
    tokens,
    runs: [run],
  } = passage;
  const { scanned } = page.layout;
  if (terms.length < 2) return false;
  // On a row of their own in the body of a note, a few words are no caption of anything.
  const isAlone =
    terms.length <= MAX_VALUE_TERMS &&
    !run!.left &&
    !run!.right &&
    tokens.length === run!.cell.tokens.length &&
    !(run!.below && isStacked(run!, run!.below)) &&
    !page.parties.has(run!) &&
    !page.isInFrame(passage) &&
    !page.isBySignature(passage);
  if (isAlone && !isEmptyBox(passage, page)) return readsAsRemark(passage, scanned, "likely");
  const isCaption = is(terms[0], "measure") || (terms.length <= 3 && labelsReference(passage));
  const isLabelled = textOf(tokens).includes(":") || has(terms, "figure", "reference");
  return (
    !isCaption &&
    (has(terms, "unknown", "grammar") || !(isLabelled || warns(terms))) &&
    readsAsRemark(passage, scanned, "surely")
  );
}

/** Whether its place and its words show nothing amiss. For a sentence, that is not enough. */
export function seemsHarmless(passage: Passage, page: PageContext): boolean {
  const { terms, runs } = passage;
  const [banner, amongGoods] = [isBanner(passage, page), page.isAmongGoods(passage)];
  if (has(terms, "status"))
    return [runs[0]!.left, runs[0]!.above].some(
      (caption) => caption && isPlainPhrase([...caption.terms, ...terms]),
    );
  const isLoose = looseFigures(passage, page).length > 0;
  const isAmount = runs.every((run) => isAmountInWords(run));
  if (!isAmount && reportsOnGoods(passage, page) && !page.isOffSheet(passage)) return false;
  // Nobody writes small print, advice or a slogan by hand, and a margin is where a pen finds room.
  if (
    isHandwritten(passage.tokens) &&
    terms.filter((term) => term.text.length > 2).length > 2 &&
    has(terms, "unknown")
  )
    return !isLoose && !warns(terms) && isHarmlessWriting(passage, page);
  if (page.isOffSheet(passage)) return true;
  if (deniesDelivery(passage) || opensWithReport(passage)) return false;
  if (isStandingText(passage, page)) return true;
  const isSlogan = page.isInLetterhead(passage) && passage.paragraph.length > 2 && !banner && !isLoose;
  if (has(terms, "event"))
    return !banner && !amongGoods && !has(terms, "narrative") && isHarmlessEvent(passage, page, isLoose);
  if (isSlogan && !has(terms, "grammar")) return true;
  if (negates(passage) && !isRule(passage) && !page.isAtFoot(passage) && !isInConditions(passage, page))
    return false;
  // "Against your order 4711 these goods were delivered:" tells of the lines under it.
  const opensGoods = page.introducesOrder(passage) && textOf(passage.tokens).endsWith(":");
  if (opensGoods && terms.some(namesSending) && !isLoose && !amongGoods && !has(terms, "grammar"))
    return true;
  if (has(terms, "narrative") || (amongGoods && page.isOtherOrder(terms) && !page.introducesOrder(passage)))
    return false;
  // A code by itself may be all that is left of a row.
  if (
    amongGoods &&
    page.layout.scanned &&
    is(terms[0], "reference") &&
    runs[0]!.above?.cell.tokens.length === 1 &&
    !runs[0]!.left
  )
    return false;
  if (isLoose) {
    if (amongGoods) return page.continuesLine(passage) && !has(terms, "grammar");
    if (isSpeck(passage, page) || isPageNumber(passage, page) || isFlourish(passage, page)) return true;
    const isInPrint =
      page.isAtFoot(passage) || (isSmallType(passage, page) && terms.length >= LONG_RULE_TERMS);
    return isRule(passage) && isInPrint && !terms.some((term) => term.unit);
  }
  if (!has(terms, "unknown", "grammar") || isScrawl(passage, page)) return true;
  if (has(terms, "grammar")) return !banner && !amongGoods && isRuleOrAside(passage, page);
  if (has(terms, "advice") || page.parties.has(runs[0]!)) return true;
  if (amongGoods) return isHarmlessAmongGoods(passage, page) || page.introducesOrder(passage);
  if (isSignatory(passage, page)) return true;
  if (banner) return false;
  return (
    isRuleOrAside(passage, page) ||
    isNamed(passage) ||
    isAmount ||
    labelsReference(passage) ||
    page.introducesOrder(passage)
  );
}
