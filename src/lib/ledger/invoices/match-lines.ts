/** Matches invoice lines whose notes, orders and rules are all loaded. */
import type { NoteHistory } from "../receipts/note-history";
import type { UnitOfWork } from "../storage/unit-of-work";
import { passByRules } from "./charge-rules";
import { takeGoods } from "./find-goods";
import type { MatchContext } from "./match-context";
import { placeOrderLines } from "./order-deliveries";
import type { LineOfInvoice } from "./positions";
import { positionLinesIn, settleLines } from "./settle-lines";

const MAX_ROUNDS = 3;

/**
 * `searched` are the orders and jobs whose unbilled notes `work` holds, and `unbilled` the notes that a standing rule
 * must look at too. Doing it again changes nothing.
 */
export function matchLines(
  work: UnitOfWork,
  lines: LineOfInvoice[],
  searched: Set<string>,
  context: MatchContext,
  unbilled: NoteHistory[] = [],
): void {
  const place = (): boolean =>
    searched.size > 0 && placeOrderLines(work, positionLinesIn(work, lines, context), searched, context);
  place();
  let settled = settleLines(work, lines, context);
  if (takeGoods(work, settled)) settled = settleLines(work, lines, context);
  // Settling may have freed deliveries, as where a credit cancelled the bill that named them.
  for (let round = 0; round < MAX_ROUNDS && place(); round++) settled = settleLines(work, lines, context);
  if (!passByRules(work, settled, context, unbilled)) return;
  // Carriage that has passed takes what the tickets show of it.
  place();
  settleLines(work, lines, context);
}
