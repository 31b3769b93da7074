import { lineName, READING_TRIGGERS } from "../../../check/common-checks";
import type { OrderLine } from "@/lib/ledger";
import { finding, defineCheck } from "../../../check/define-check";
import type { Finding } from "../../../model/assessment";
import type { Doubt } from "../../../model/fields";
import type { Reason } from "../../../model/reasons";
import type { Trigger } from "../../../model/triggers";
import type { NoteLine, CheckInput } from "../assessment";
import { delivers, unmatchedLines, type LineWithSources } from "../lines";

/** A line, with all that is known of it. */
export interface CheckedLine extends LineWithSources {
  /** The line's index in `NoteAssessment.lines`. */
  at: number;
  orderLine: OrderLine | undefined;
  /** The line's name in messages. */
  name: string;
}

export interface CheckContext extends CheckInput {
  lines: NoteLine[];
  rows: CheckedLine[];
  /** The rows that deliver something. */
  deliveries: CheckedLine[];
}

export const defineNoteCheck = defineCheck<CheckContext>;

/** What can change the lines: a match rests on the order and its balances, and a price on the date. */
export const MATCHING_TRIGGERS: Trigger[] = [
  ...READING_TRIGGERS,
  "supplier",
  "order",
  "date",
  "lines",
  "postings",
];

/** A pen change names its line, since it is also listed away from that line. */
export function doubtMessage({ reason, message, line }: Doubt, { extracted }: CheckInput): string {
  const read = extracted.lines[line ?? -1];
  return reason === "handwritten_change" && read ? `${lineName(read, line!)}: ${message}` : message;
}

export function contextOf(input: CheckInput, lines: NoteLine[]): CheckContext {
  const inputs = unmatchedLines(input);
  const orderLines = new Map(input.order?.lines.map((line) => [line.line, line]));
  const rows = lines.map((line, at) => ({
    at,
    line,
    read: inputs[at]?.read,
    typed: inputs[at]?.typed,
    orderLine: line.orderLine === null ? undefined : orderLines.get(line.orderLine),
    name: lineName(line, at),
  }));
  return { ...input, lines, rows, deliveries: rows.filter(({ line }) => delivers(line)) };
}

/** Whether the order's opening balances count this note already, as far as anyone has said. */
export function isAlreadyCounted({ order, header, typed }: CheckInput): boolean {
  return !!order?.openingDay && !!header.date && header.date <= order.openingDay && !typed.notYetCounted;
}

export function lineFinding(
  reason: Reason,
  { at, line }: CheckedLine,
  cure: Finding["cure"],
  message: string,
): Finding {
  const about = [line.source, line.description, line.quantity, line.unit, line.orderLine];
  return finding(reason, { cure, message, line: at, about });
}

export function withUnit(quantity: string, unit: string | null): string {
  return unit ? `${quantity} ${unit}` : quantity;
}
