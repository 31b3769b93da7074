/** The rules by which a delivery note's line is matched to an order line. Each accepts at most one. */
import Big from "big.js";
import type { Decimal, OrderLine } from "../../model/types";
import { orderBalance, orderExpects } from "../../orders/outstanding";
import { toOrderUnit } from "../units";
import { compareDescriptions, type Similarity } from "./compare-descriptions";
import type { MatchRule } from "./match-item";
import type { ParsedDescription } from "./parse-description";
import { mayLackPrefix, type SizeOrGrade } from "./sizes";
import { isNoun } from "./terms";
import { catalogueKey, type Wording } from "./wording";

/** What a note says of one item. */
export interface NoteItem extends Wording {
  quantity: Decimal | null;
  unit: string | null;
  /** The note's own "ordered" column. */
  ordered?: Decimal | null;
}

export interface ParsedOrderLine {
  line: OrderLine;
  /** As `catalogueKey` gives it. */
  code: string;
  parsed: ParsedDescription;
}

/** An order line, compared with one item. `foundBy` says why it is a candidate. */
export interface ComparedLine extends ParsedOrderLine, Similarity {
  foundBy: "lesson" | "code" | "description";
}

interface ComparedItem extends NoteItem {
  parsed: ParsedDescription;
  /** The lines whose descriptions are most like the item's. */
  shortlisted: ComparedLine[];
}

/** The weight of one significant word. */
const CLEAR_LEAD = 0.9;

/** Whether two codes are of one catalogue, and not one the supplier's and one the buyer's. */
export function sameScheme(a: string, b: string): boolean {
  const shape = (code: string): string => code.replace(/\d/g, "9").replace(/\p{L}/gu, "A");
  return a !== "" && shape(a) === shape(b) && /\d/.test(a);
}

export function quantityAgrees(item: NoteItem, line: OrderLine): boolean {
  const quantities = [item.quantity, item.ordered ?? null];
  // Ones and twos agree by chance.
  return quantities.some(
    (quantity) =>
      quantity && new Big(quantity).gt(2) && orderExpects(line, toOrderUnit(quantity, item.unit, line)),
  );
}

const isPossible = ({ verdict }: ComparedLine): boolean => verdict === "same" || verdict === "similar";

/** The order line that fits clearly best, if there is one. */
function clearBest(item: NoteItem, fits: ComparedLine[]): ComparedLine | undefined {
  const [best] = fits;
  if (!best) return undefined;
  const close = fits.filter(
    (fit) =>
      best.shared - fit.shared < CLEAR_LEAD &&
      (best.unstated >= CLEAR_LEAD || fit.unstated - best.unstated < CLEAR_LEAD),
  );
  if (close.length === 1) return best;
  // An order may list one item twice, for two dates or two prices. Only then do its balances decide.
  if (close.some((fit) => compareDescriptions(fit.parsed, best.parsed).unshared > 0)) return undefined;
  const open = close.filter(({ line }) => !line.closed && (orderBalance(line)?.gt(0) ?? true));
  const expected = open.filter(({ line }) => quantityAgrees(item, line));
  return [open, expected].find((few) => few.length === 1)?.[0];
}

function chooseByCode(item: ComparedItem, coded: ComparedLine[]): ComparedLine | undefined {
  if (coded.length > 1) return clearBest(item, coded.filter(isPossible));
  const fit = coded[0]!;
  if (fit.verdict === "same") return fit;
  // The code wins over another language or a brand's name, but not over words that name another item.
  const namesAnother = item.shortlisted.some(
    (other) => other.verdict === "same" && other.shared >= fit.shared + CLEAR_LEAD,
  );
  return fit.contradicts || namesAnother ? undefined : fit;
}

/** Whether the note is the same as one line, and names a thing or a grade that another, which is no closer, lacks. */
function outfits(same: ComparedLine, { verdict, shared, added }: ComparedLine): boolean {
  const isOwnGrade = (size: SizeOrGrade): boolean => !mayLackPrefix(size) && !same.added.sizes.includes(size);
  return (
    same.verdict === "same" &&
    verdict === "similar" &&
    shared <= same.shared &&
    (added.terms.some(isNoun) || added.sizes.some(isOwnGrade))
  );
}

/** Whether a line asks for another thing, and is like the note only in what the two imply, as HVO is like diesel. */
const isOnlyRelated = ({ parsed }: ComparedItem, { omitted, parsed: ordered }: ComparedLine): boolean =>
  omitted.terms.some(isNoun) &&
  ordered.sizes.length === 0 &&
  !ordered.terms.some(({ word }) => parsed.terms.some((term) => term.word === word));

/** Whether the best line asks for the very sizes, or the colour or the like, by which the note differs from a rival. */
function ordersTheDifference(best: ComparedLine, { added, omitted }: ComparedLine): boolean {
  const differsInSize = added.sizes.length > 0 && omitted.sizes.length > 0;
  if (differsInSize) return !added.sizes.some((size) => best.added.sizes.includes(size));
  return omitted.terms.some(({ family }) => family && best.parsed.terms.some((its) => its.family === family));
}

/** Likeness is never enough, even in just the quantity that was ordered: a substitute comes in that too. */
function chooseByDescription(item: ComparedItem, fits: ComparedLine[]): ComparedLine | undefined {
  const possible = fits.filter(
    (fit) => fit.verdict === "same" || (isPossible(fit) && !isOnlyRelated(item, fit)),
  );
  const best = clearBest(
    item,
    possible.filter((fit) => !possible.some((other) => outfits(other, fit))),
  );
  if (best?.verdict !== "same" || sameScheme(catalogueKey(item.code), best.code)) return undefined;
  // A line that is ruled out and still fits better shows that the note is about something else.
  const fitsBetter = (fit: ComparedLine): boolean =>
    fit.verdict === "rival" && fit.shared > best.shared && !ordersTheDifference(best, fit);
  return fits.some(fitsBetter) ? undefined : best;
}

function rule(
  foundBy: ComparedLine["foundBy"],
  choose: (item: ComparedItem, fits: ComparedLine[]) => ComparedLine | undefined,
): MatchRule<ComparedItem, ComparedLine> {
  return (item, candidates) => {
    const fits = candidates.filter((fit) => fit.foundBy === foundBy);
    if (fits.length === 0) return null;
    const chosen = choose(item, fits);
    return chosen ? [chosen] : [];
  };
}

/** The candidates of each rule must come best first. */
export const NOTE_RULES = [
  rule("lesson", clearBest),
  rule("code", chooseByCode),
  rule("description", chooseByDescription),
];
