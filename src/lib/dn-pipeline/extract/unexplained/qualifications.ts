/** Text in ordinary words that limits which of a note's lines came, or that makes it no record of a new delivery. */
import { findDates } from "../../layout/text/dates";
import { fold } from "../../layout/text/fold";
import { textOf } from "../../layout/tokens";
import type { Token } from "../../layout/types";
import { isBanner, isSmallType, type PageContext } from "./page-context";
import type { Passage } from "./runs";
import { hasCue, isWhollyCue, namesLine, rolesOf } from "./sentence-cues";
import { has, is } from "./terms";

const NAMES_NOTE = /\b(note|ticket|docket) (no\.? )?\p{L}*-?\d{4}/iu;
const DAY = /\b(mon|tues|wednes|thurs|fri|satur|sun)day\b/i;
/** "Use by 03/2027" and its like tell of the goods, and not of when they come. */
const GOODS_DATE =
  /\b(exp\w*|use by|best before|bb[de]?|m[af]\w*|batch|lot|cast|prod\w*|test\w*|cert\w*|order\w*|your)\b/i;

/** "Sent 28/10/2026", "Due Friday" or "On note 48100". */
function namesOtherDelivery(tokens: Token[]): boolean {
  const text = textOf(tokens);
  const isSending = tokens.some((token) => rolesOf(token).includes("delivered") || token.key === "delivery");
  const isDated = findDates(text).length > 0 || /\b\d\d?\/\d\d\b/.test(text) || DAY.test(text);
  return NAMES_NOTE.test(text) || (isSending && isDated && !GOODS_DATE.test(text));
}

/** Whether a heading over some lines, or a cell beside one, sets those goods apart from what came. */
export const setsGoodsApart = (tokens: Token[]): boolean =>
  hasCue(tokens, "postponed", "elsewhere") || isWhollyCue(tokens, "otherGoods") || namesOtherDelivery(tokens);

/** "Lime due Friday", or "Sign for item 2 only". */
function singlesOutGoods({ tokens, terms, runs }: Passage, page: PageContext): boolean {
  const text = textOf(tokens);
  const isGoods = (token: Token): boolean => page.namesGoods(token) && !rolesOf(token).length;
  const namesOne = namesLine(tokens) || tokens.some(isGoods);
  const isOnly = tokens.some(
    ({ key }, at) => key === "only" && at > 0 && (namesLine(tokens) || isGoods(tokens[at - 1]!)),
  );
  return (
    namesOne &&
    !page.isTicket &&
    !has(terms, "party", "street") &&
    !page.parties.has(runs[0]!) &&
    (isOnly || hasCue(tokens, "postponed", "elsewhere", "singling") || DAY.test(text))
  );
}

/** "Duplicate of 48100", where that is not the note's own number. */
function repeatsOtherNote({ tokens, terms, runs: [run] }: Passage, page: PageContext): boolean {
  const last = is(terms.at(-1), "reference") ? terms.at(-1) : run!.right?.terms[0];
  return (
    hasCue(tokens, "repeating") &&
    is(last, "reference") &&
    /\d{4}/.test(last!.text) &&
    !findDates(last!.text).length &&
    !page.values.some((value) => value.includes(fold(last!.text)))
  );
}

/** "Only 10 received", or "50% delivered". */
function limitsWhatCame({ tokens, terms }: Passage): boolean {
  const isPart = /\bonly \d|\d only\b|(?<![\d.])\d\d ?%/i.test(textOf(tokens));
  return (
    isPart &&
    !has(terms, "condition", "unknown") &&
    tokens.some((token) => rolesOf(token).some((role) => role === "delivered" || role === "received"))
  );
}

/** "Actual delivery 28/10/2026", where the note's date was taken from elsewhere. */
const givesOtherDay = ({ tokens }: Passage): boolean =>
  /^(actual|new|revised|correct) (delivery|date)/i.test(textOf(tokens)) &&
  findDates(textOf(tokens)).length > 0;

/** "Status: Open". An order's status says nothing of this delivery. */
function isUnfinished({ tokens, runs: [run] }: Passage): boolean {
  const isCaption = (caption: Token[] = []): boolean => /^(delivery )?status:?$/i.test(textOf(caption));
  return (
    isWhollyCue(tokens.slice(-1), "unfinished") &&
    (tokens.length > 1
      ? isCaption(tokens.slice(0, -1))
      : [run!.left, run!.above].some((caption) => isCaption(caption?.tokens)))
  );
}

export function qualifiesDelivery(passage: Passage, page: PageContext): boolean {
  const { tokens, runs } = passage;
  if (page.isAmongGoods(passage) && setsGoodsApart(runs[0]!.cell.tokens)) return true;
  if (isUnfinished(passage) || repeatsOtherNote(passage, page)) return true;
  if (page.isInFrame(passage)) return isBanner(passage, page) && hasCue(tokens, "otherTitle");
  return (
    !isSmallType(passage, page) &&
    (hasCue(tokens, "undoing") ||
      givesOtherDay(passage) ||
      singlesOutGoods(passage, page) ||
      limitsWhatCame(passage))
  );
}
