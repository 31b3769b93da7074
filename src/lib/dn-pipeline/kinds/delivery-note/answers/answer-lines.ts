import Big from "big.js";
import { distance } from "fastest-levenshtein";
import { GoodsinError } from "@/lib/errors";
import { itemWording, referenceKey, sameUnit, wordingKey, type Order } from "@/lib/ledger/pure";
import type { NoteLine } from "../assessment";
import type { CheckContext } from "../checks/context";
import { chosenOrderLine, delivers, isPriced, type LineWithSources } from "../lines";
import type { TypedLine } from "../typed";
import type { AnswerLine } from "./answer";

const MIN_LIKENESS = 0.6;
/** A wording that was cut short, or that ran into its neighbour, is still this like the whole one. */
const PART_LIKENESS = 0.7;

const hasQuantity = (line: NoteLine, { quantity }: AnswerLine): boolean =>
  line.quantity !== null && new Big(line.quantity).eq(quantity);

/** From 0 to 1. Wordings with different sizes are different items, since a pair may teach what a wording means. */
function likeness(line: NoteLine, answer: AnswerLine): number {
  const [short = "", long = ""] = [line, answer]
    .map((each) => wordingKey(itemWording(each)))
    .sort((one, other) => one.length - other.length);
  if (short === long) return 1;
  if (!(short.match(/\d+/g) ?? []).every((digits) => long.includes(digits))) return 0;
  const description = wordingKey(answer.description);
  // A note may print the code after the description.
  const isDescribed = [description, wordingKey(`${answer.description} ${answer.code ?? ""}`)].includes(
    wordingKey(line.description),
  );
  const isPart = short !== "" && (long.includes(short) || (description !== "" && isDescribed));
  return Math.max(1 - distance(short, long) / long.length, isPart ? PART_LIKENESS : 0);
}

/** The answer for each of the lines that has one. The likest pairs are made first. */
function pairLines(lines: NoteLine[], answers: AnswerLine[]): Map<NoteLine, AnswerLine> {
  const offers = lines
    .flatMap((line) =>
      answers.map((answer) => ({
        ...{ line, answer, score: likeness(line, answer) },
        agreement: Number(hasQuantity(line, answer)) + Number(line.orderLine === answer.orderLine),
      })),
    )
    .filter(({ score }) => score >= MIN_LIKENESS)
    .sort((one, other) => other.score - one.score || other.agreement - one.agreement);
  const pairs = new Map<NoteLine, AnswerLine>();
  const left = new Set(answers);
  for (const { line, answer } of offers) if (!pairs.has(line) && left.delete(answer)) pairs.set(line, answer);
  return pairs;
}

/** What a clerk would change on the line, which is only what differs. */
function changesTo(
  { line, typed }: LineWithSources,
  answer: AnswerLine,
  order: Order | null,
): Partial<TypedLine> {
  const { code, description, quantity, unit, orderLine } = answer;
  const isSameFigure = hasQuantity(line, answer) && sameUnit(line.unit ?? "", unit ?? "");
  const isExtra = line.orderLine === null && isPriced(line.unitPrice);
  const isSameMatch =
    orderLine === null && order && delivers(answer) && !isExtra
      ? chosenOrderLine(typed, order.id) === null
      : line.orderLine === orderLine;
  return {
    ...(referenceKey(line.code ?? "") !== referenceKey(code ?? "") && { code }),
    ...(wordingKey(line.description) !== wordingKey(description) && { description }),
    ...(!isSameFigure && { quantity, unit }),
    ...(!isSameMatch && order && { orderLine, orderId: order.id }),
  };
}

/** The typed lines that make the note's lines those of the answer. Null where they are already. */
export function answeredLines(
  { rows, lines, typed, order }: CheckContext,
  answers: AnswerLine[],
): TypedLine[] | null {
  const astray = answers.find(
    ({ orderLine }) => orderLine !== null && !order?.lines.some(({ line }) => line === orderLine),
  );
  if (astray)
    throw new GoodsinError(
      "unknown_order_line",
      `${order?.number ?? "A note with no order"} has no line ${astray.orderLine}.`,
    );

  const pairs = pairLines(lines, answers);
  const changes = rows.map((row): Partial<TypedLine> => {
    const answer = pairs.get(row.line);
    return answer ? changesTo(row, answer, order) : delivers(row.line) ? { removed: true } : {};
  });
  const paired = new Set(pairs.values());
  const added = answers
    .filter((answer) => !paired.has(answer))
    .map((answer): TypedLine => ({ source: null, ...answer, ...(order && { orderId: order.id }) }));
  if (added.length === 0 && changes.every((change) => Object.keys(change).length === 0)) return null;

  const changed = rows.flatMap(({ line, typed }, at) =>
    typed || Object.keys(changes[at]!).length ? { source: line.source, ...typed, ...changes[at] } : [],
  );
  const removedEarlier = (typed.lines ?? []).filter(({ removed }) => removed);
  return [...removedEarlier, ...changed, ...added].filter(
    ({ source, removed }) => source !== null || !removed,
  );
}
