/**
 * Decides whether a posted note's pages are known to show no price. It does not look for prices, which can be headed
 * in any language: every figure must be shown to be something else. A price that is spelt out in words is not seen.
 */
import { measureOf, type MasterData, type Order } from "@/lib/ledger/pure";
import { FOOT } from "../../extract/unexplained/page-context";
import { isAddress } from "../../extract/unexplained/party-blocks";
import { runsOf, type Run } from "../../extract/unexplained/runs";
import { has, is, termsOf, warns, type Term } from "../../extract/unexplained/terms";
import { hasMeaning } from "../../layout/labels";
import { layoutOf } from "../../layout/stored-layout";
import { findDates } from "../../layout/text/dates";
import { textOf, tokensBetween } from "../../layout/tokens";
import type { PageLayout, Token } from "../../layout/types";
import { bottomOf, centreY } from "../../model/geometry";
import type { Box, PageReading } from "../../model/page-reading";
import { sum } from "../../model/statistics";
import type { NoteAssessment } from "./assessment";
import type { ExtractedNote } from "./fields";

export interface PostedPages {
  readings: (PageReading | null)[];
  extracted: ExtractedNote;
  assessment: NoteAssessment;
  order: Order | null;
  masterData: MasterData;
}

interface Known {
  /** The words of the note's numbers and codes, and of its order and site. */
  words: Set<string>;
  descriptionWords: Set<string>;
  delivered: number[];
  quantities: number[];
  /** Each line's price and amount, by the order. */
  money: number[];
  total: number;
}

/** A letterhead, as a share of the page's height. */
const HEAD = 0.12;
/** How far, in letter heights, a signature may reach from its label. */
const SIGNATURE_REACH = 8;
const MAX_CAPTION_TERMS = 6;
/** How much more than the goods' value a total with VAT may be. */
const MAX_VAT_RATIO = 1.3;

const MEASURES: ReturnType<typeof measureOf>[] = ["mass", "length", "area", "volume"];

const DIGIT = /\p{Nd}/u;
const FRACTION = /\d[.,'’·]\s?[\d-]/;
const TIME = /^[012]?\d:[0-5]\d(:\d\d)?([ap]m|h)?$/i;
/** Such as "47x100x4.8m". One with two decimals, as in "60x1.50", may be a quantity times a price. */
const SIZE = /^(?!.*[.,]\d\d(?:[x×]|$))[\d.,]+\p{L}{0,2}([x×][\d.,]+\p{L}{0,2})+$/iu;
/** Two runs of digits, as in "YD72-4" or "26/0117". Rates such as "90/m3", and numbers with spaces, are none. */
const CODE = /^(?!\d+\p{L}*\/\p{L}|[\d ]+$).*\d\D+\d/u;
const CURRENCY = new RegExp(
  String.raw`\p{Sc}|(?<!\p{L})(${Intl.supportedValuesOf("currency").join("|")})(?!\p{L})`,
  "u",
);

const bare = (word: string): string => word.toLowerCase().replace(/^[(["']+|[)\]"'.,;:]+$/g, "");
const wordsOf = (texts: (string | null | undefined)[]): Set<string> =>
  new Set(texts.flatMap((text) => text?.split(/\s+/).map(bare) ?? []));
const isNear = (one: number, other: number): boolean => Math.abs(one - other) < 1e-6;

function knownOf({ extracted, assessment: { header, lines }, order, masterData }: PostedPages): Known {
  const site = masterData.sites.find(({ id }) => id === order?.siteId);
  const wordings = [
    ...[header.number, header.orderNumber, header.supplierName, site?.name, site?.address],
    ...[extracted.number?.text, extracted.order?.text, ...lines.map(({ code }) => code)].filter(
      (text) => !/^\d+[.,]\d\d?$/.test(text ?? ""),
    ),
    ...(order?.lines.flatMap(({ itemCode, description }) => [itemCode, description]) ?? []),
  ];
  const delivered = lines.map(({ quantity }) => Number(quantity));
  const others = extracted.lines.flatMap(({ quantity, ordered, otherMeasures = [] }) => [
    ...(ordered ? [Number(ordered), Number(ordered) - Number(quantity?.value)] : []),
    ...otherMeasures.map((measure) => Number(measure.quantity.value)),
  ]);
  const prices = lines.map(({ unitPrice }) => Number(unitPrice));
  const amounts = lines.map(({ received, unitPrice }) => Number(received) * Number(unitPrice));
  return {
    words: wordsOf(wordings),
    descriptionWords: wordsOf(lines.map(({ description }) => description)),
    money: [...prices, ...amounts],
    total: sum(amounts),
    delivered,
    quantities: [
      0,
      lines.length,
      sum(delivered),
      ...delivered,
      ...others,
      ...(order?.lines.map(({ ordered }) => Number(ordered)) ?? []),
    ],
  };
}

function isLikeMoney(text: string, { money, total }: Known): boolean {
  const value = Number(text.replace(",", ".").replace(/[^\d.]/g, ""));
  return (
    money.some((amount) => Math.abs(amount - value) < 1) ||
    (value > total - 1 && value <= total * MAX_VAT_RATIO)
  );
}

const isValueOnly = ({ terms }: Run): boolean => terms.every((term) => is(term, "figure", "reference"));

/** Whether the words before a number, or the head of its column, say that it names something: "Tel", "Account no". */
function isCaptioned(run: Run, at: number): boolean {
  const names = (terms: Term[]): boolean =>
    terms.length <= MAX_CAPTION_TERMS &&
    has(terms, "naming") &&
    !has(terms, "measure", "unknown") &&
    !warns(terms);
  const before = run.terms.slice(0, at).filter((term) => !is(term, "figure", "reference"));
  if (before.length > 0) return names(before.slice(-2));
  let { above } = run;
  while (above && isValueOnly(above)) above = above.above;
  return [run.left, above].some((caption) => caption && names(caption.terms));
}

/** A weighing's gross and tare, which differ by what was delivered, in its unit or in kilograms to its tonnes. */
function isWeighing(value: number, figures: number[], { delivered }: Known): boolean {
  const nets = delivered.flatMap((quantity) => [quantity, quantity * 1000, quantity / 1000]);
  return nets.some((net) => figures.some((other) => other > 0 && isNear(Math.abs(other - value), net)));
}

function figuresInDoubt(layout: PageLayout, known: Known, goodsTop: number): string[] {
  const dated = new Set(
    layout.cells.flatMap(({ tokens }) =>
      findDates(textOf(tokens)).flatMap(({ start, end }) => tokensBetween(tokens, start, end)),
    ),
  );
  const isTaken = (token: Token): boolean =>
    dated.has(token) ||
    TIME.test(token.text) ||
    (DIGIT.test(token.text) && known.words.has(bare(token.text)));
  const runs = runsOf(layout, isTaken, (tokens) => termsOf(tokens, layout.scanned));
  const isTicket = layout.labels.some((label) => hasMeaning(label, "tare"));
  const weights = isTicket ? runs.flatMap(({ terms }) => terms.flatMap(({ values }) => values ?? [])) : [];

  function isNoMoney(term: Term, at: number, run: Run): boolean {
    const { text, values, unit } = term;
    if (values?.some((value) => known.quantities.some((quantity) => isNear(value, quantity)))) return true;
    if (values?.some((value) => isWeighing(value, weights, known))) return true;
    if (/[^\P{Nd}0-9]/u.test(text)) return false;
    if (SIZE.test(text) || /[%°]/.test(text) || run.terms[at + 1]?.text === "%") return true;
    const isInDescription = known.descriptionWords.has(bare(text));
    // A unit alone is not enough: "Ft" is also the forint, and "45 week" may be a rate of hire.
    const isMeasure =
      MEASURES.includes(measureOf(unit ?? text)) || (is(run.terms[at + 1], "period") && !FRACTION.test(text));
    if (isMeasure && !values?.some((value) => isLikeMoney(String(value), known))) return true;
    // A size such as "87.5" may stand in a description with no unit.
    if (FRACTION.test(text)) return isInDescription && /^\d+[.,]\d$/.test(text) && !isLikeMoney(text, known);
    if (CODE.test(text) || /^\(?(0\d|\+.{8})/.test(text)) return true;
    if (isCaptioned(run, at)) return !isLikeMoney(text, known);

    // A whole number with no known caption. Beside or under the goods it may be a column of prices, or their total.
    const isAwayFromGoods = bottomOf(run.cell.at) < goodsTop || run.cell.at.y > FOOT * layout.reading.height;
    if (isAwayFromGoods && isAddress(run.terms)) return true;
    return (isAwayFromGoods || isInDescription || /^\p{Lu}+-?\d/u.test(text)) && !isLikeMoney(text, known);
  }
  return runs.flatMap((run) => {
    const text = textOf(run.cell.tokens);
    const isMisread = run.tokens.some(({ text, second = "" }) => !DIGIT.test(text) && FRACTION.test(second));
    if (isMisread || (DIGIT.test(text) && CURRENCY.test(text))) return [text];
    return run.terms
      .filter((term, at) => DIGIT.test(term.text) && !isNoMoney(term, at, run))
      .map(({ text }) => text);
  });
}

/** Whether there is ink that was not read, other than a logo at the head and a signature by its label. */
function hasUnreadInk({ reading, labels, size }: PageLayout): boolean {
  const signatures = labels.filter((label) => hasMeaning(label, "signature", "stamp"));
  const isPlaced = (box: Box): boolean =>
    bottomOf(box) < HEAD * reading.height ||
    signatures.some(
      ({ at }) => Math.abs(centreY(at) - centreY(box)) + box.height / 2 < SIGNATURE_REACH * size,
    );
  const writing = reading.penMarks.filter(({ shape }) => shape === "writing").map(({ box }) => box);
  return ![...reading.unread, ...writing].every(isPlaced);
}

/** Whatever on the pages could be a price, as text for a person. Empty where they are known to have none. */
export function possiblePrices(note: PostedPages): string[] {
  const known = knownOf(note);
  return note.readings.flatMap((reading, page) => {
    if (!reading) return "a page that was not read";
    const layout = layoutOf(reading, page);
    const tops = note.extracted.lines.filter((line) => line.page === page).map(({ box }) => box.y);
    return [
      ...(hasUnreadInk(layout) ? ["ink that was not read"] : []),
      ...(reading.comments ?? []).map(({ text }) => text).filter((text) => DIGIT.test(text)),
      ...figuresInDoubt(layout, known, Math.min(reading.height / 2, ...tops)),
    ];
  });
}
