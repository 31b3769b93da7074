/** Finds the order lines that a delivery note's line may be for, and lets `NOTE_RULES` choose among them. */
import type { Order, OrderLine } from "../../model/types";
import { isBarMark } from "./bar-marks";
import { compareDescriptions, isRuledOut } from "./compare-descriptions";
import { withoutHouseBrand } from "./house-brand";
import { taughtMatches } from "./item-lessons";
import { matchItem } from "./match-item";
import {
  NOTE_RULES,
  quantityAgrees,
  type ComparedLine,
  type NoteItem,
  type ParsedOrderLine,
} from "./note-rules";
import { parseDescription, type ParsedDescription } from "./parse-description";
import { buildShortlist } from "./shortlist";
import { catalogueKey, wordingKey } from "./wording";

export interface OrderLineMatch {
  /** Null where no order line fits, or two fit about as well. */
  orderLine: number | null;
  /** Likeliest first. */
  suggestions: number[];
  /** The open lines that nothing rules out and something speaks for. A higher score is likelier. */
  likely: { line: number; score: number }[];
  isBarMark: boolean;
  /** Set where the description alone made the match: a key for the item, and the weight of the words that differ. */
  byWording?: { item: string; unshared: number };
}

const MAX_SUGGESTIONS = 5;
/** A shorter code inside a description may as well be a size or a grade. */
const SHORTEST_EMBEDDED_CODE = 5;

const byFit = (a: ComparedLine, b: ComparedLine): number =>
  Number(a.verdict === "rival") - Number(b.verdict === "rival") ||
  b.shared - a.shared ||
  a.unstated - b.unstated;

/** What speaks for a line, in significant words. */
const LIKELIHOOD = { code: 3, expectedQuantity: 1.5, unstatedWord: -0.1, least: 0.5 };

function likelyLines(item: NoteItem, candidates: ComparedLine[]): OrderLineMatch["likely"] {
  const scoreOf = ({ line, shared, unstated, foundBy }: ComparedLine): number =>
    shared +
    unstated * LIKELIHOOD.unstatedWord +
    (foundBy === "description" ? 0 : LIKELIHOOD.code) +
    (quantityAgrees(item, line) ? LIKELIHOOD.expectedQuantity : 0);
  // A row that is most like a line which is ruled out is more likely its substitute than another line's goods.
  const least = Math.max(LIKELIHOOD.least, ...candidates.filter(isRuledOut).map(scoreOf));
  return candidates
    .filter((fit) => !isRuledOut(fit) && !fit.line.closed && scoreOf(fit) >= least)
    .map((fit) => ({ line: fit.line.line, score: scoreOf(fit) }));
}

/** A note may give the order's unit among its words, or an item code of letters alone, which is often a product's name. */
function parseOrderLine({ itemCode, description, unit }: OrderLine): ParsedDescription {
  const parsed = parseDescription(description);
  const names = [itemCode ?? "", unit ?? ""].filter((name) => /^\p{L}+$/u.test(name));
  const terms = [...parsed.optional.terms, ...names.flatMap((name) => parseDescription(name).terms)];
  return { ...parsed, optional: { ...parsed.optional, terms } };
}

/** Prepares an order once, for matching many lines. */
export function orderMatcher(
  order: Pick<Order, "supplierId" | "lines">,
  lessons: { kind: string }[],
  supplierName = "",
): (item: NoteItem) => OrderLineMatch {
  const entries = order.lines.map((line): ParsedOrderLine => ({
    line,
    code: catalogueKey(line.itemCode),
    parsed: parseOrderLine(line),
  }));
  const codes = new Set(entries.map((entry) => entry.code).filter(Boolean));
  const shortlist = buildShortlist(entries);
  const taught = taughtMatches(lessons, order.supplierId);

  return (item) => {
    const embedded = item.description
      .split(/[\s()[\]]+/)
      .find(
        (word) => word.length >= SHORTEST_EMBEDDED_CODE && /\d/.test(word) && codes.has(catalogueKey(word)),
      );
    const code = [item.code, embedded ?? null].map(catalogueKey).find((key) => codes.has(key));
    const description = withoutHouseBrand(item.description, supplierName, order.lines);
    const parsed = parseDescription(embedded ? description.replace(embedded, " ") : description);
    const barMark = isBarMark(parsed);
    const fitsOf = (foundBy: ComparedLine["foundBy"], some: ParsedOrderLine[]): ComparedLine[] =>
      some.map((entry) => ({ ...entry, foundBy, ...compareDescriptions(parsed, entry.parsed) })).sort(byFit);
    const isKnownAsSame = (fit: ComparedLine): boolean =>
      wordingKey(item.description) === wordingKey(fit.line.description) ||
      taught.byPair(item, fit.line) ||
      taught.byLikePair(parsed, fit) ||
      (fit.verdict !== "rival" && fit.omitted.sizes.length === 0 && taught.byCode(item, fit.line));
    const asTaught = (fit: ComparedLine): ComparedLine =>
      fit.verdict !== "same" && isKnownAsSame(fit) ? { ...fit, verdict: "same" } : fit;

    const paired = entries.filter(({ line }) => taught.byPair(item, line));
    const shortlisted = fitsOf("description", [...new Set([...shortlist(parsed), ...paired])]).map(asTaught);
    // A substitute that was accepted once does not take the place of a line that orders the thing itself.
    const isOrderedItself = (fit: ComparedLine): boolean =>
      shortlisted.some((other) => other.verdict === "same" && other.line !== fit.line);
    const byLesson = fitsOf(
      "lesson",
      entries.filter(({ line }) => taught.byWording(item, line)),
    );
    const byBarMark = fitsOf(
      "lesson",
      barMark ? entries.filter(({ line }) => taught.takesBarMarks(line)) : [],
    );
    const candidates = [
      ...byLesson.filter((fit) => !isRuledOut(fit) || !isOrderedItself(fit)),
      ...(byLesson.length > 0 ? [] : byBarMark.filter((fit) => !isRuledOut(fit) && !isOrderedItself(fit))),
      ...fitsOf(
        "code",
        entries.filter((entry) => entry.code === code),
      ).map(asTaught),
      ...shortlisted,
    ];
    const [chosen] = matchItem({ ...item, parsed, shortlisted }, candidates, NOTE_RULES);

    const suggested = [
      ...(chosen ? [chosen] : []),
      ...candidates.filter((fit) => fit.foundBy !== "description" || fit.shared > 0),
    ];
    const itemKey = [catalogueKey(item.code), ...parsed.terms.map(({ word }) => word)].join(" ");
    return {
      orderLine: chosen?.line.line ?? null,
      suggestions: [...new Set(suggested.map((fit) => fit.line.line))].slice(0, MAX_SUGGESTIONS),
      likely: likelyLines(item, candidates),
      isBarMark: barMark,
      byWording:
        chosen?.foundBy === "description" && !barMark
          ? { item: itemKey, unshared: chosen.unshared }
          : undefined,
    };
  };
}
