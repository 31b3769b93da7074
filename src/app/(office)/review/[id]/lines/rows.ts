import Big from "big.js";
import { isOpen, lineKey, type NoteLine, type TypedLine } from "@/lib/dn-pipeline/pure";
import type { Decimal, OrderLine } from "@/lib/ledger";
import type { DeskFinding, ExtractedLineView } from "@/lib/queries";
import { postedOriginalId, shownFindings } from "../findings/selectors";
import type { NoteState } from "../state/desk-session";

export type OptionalField = "rejected" | "unitPrice" | "code";

/** All that one line on the screen depends on, as plain data. */
export interface LineRowData {
  key: string;
  /** The line's position, counted from 1. */
  number: number;
  read: ExtractedLineView | undefined;
  typed: TypedLine | undefined;
  checked: NoteLine | undefined;
  orderId: string | null;
  orderLine: OrderLine | undefined;
  /**
   * The total that this note's lines deliver against the order line, with what is carried over from a reversed
   * note. Null where the note adds nothing to it.
   */
  quantityOnNote: Decimal | null;
  /** The order's balances may not yet include the clerk's last posting. */
  isBalanceStale: boolean;
  currency: string | undefined;
  findings: DeskFinding[];
  readOnly: boolean;
  /** The site or a handwritten remark reports damage, so the field for the rejected quantity is shown. */
  asksForRejected: boolean;
}

export function lineRowsOf(state: NoteState): LineRowData[] {
  const { view, typed, isBalanceStale } = state;
  const findings = shownFindings(state);
  const typedLines = new Map(typed.lines?.map((line, at) => [lineKey(line, at), line]));
  const extractedLines = new Map(view.extractedLines.map((line) => [line.key, line]));
  const added = [...typedLines].flatMap(([key, line]) => (line.source || line.removed ? [] : key));
  const orderLines = new Map(view.order?.lines.map((line) => [line.line, line]));
  const addsToOrder = isOpen(view) && !postedOriginalId(state);
  const asksForRejected = findings.some(
    ({ reason, lineKey, accepted }) =>
      !accepted && (reason === "damage_reported" || (reason === "handwritten_change" && !lineKey)),
  );

  const { carried = {} } = findings.find((finding) => finding.carried) ?? {};
  const brought = new Map<number | null, Big>(
    Object.entries(carried).map(([line, quantity]) => [Number(line), Big(quantity)]),
  );
  for (const { orderLine, received } of Object.values(view.lines))
    if (received !== null) brought.set(orderLine, Big(received).plus(brought.get(orderLine) ?? 0));

  return [...extractedLines.keys(), ...added].map((key, at) => {
    const [own, checked] = [typedLines.get(key), view.lines[key]];
    const picked = own?.orderId === view.order?.id ? own?.orderLine : undefined;
    const orderLine = orderLines.get((picked === undefined ? checked?.orderLine : picked) ?? NaN);
    return {
      ...{ key, checked, orderLine, asksForRejected, isBalanceStale },
      number: at + 1,
      read: extractedLines.get(key),
      typed: own,
      orderId: view.order?.id ?? null,
      quantityOnNote: (addsToOrder && orderLine && brought.get(orderLine.line)?.toFixed()) || null,
      currency: view.order?.currency ?? typed.currency,
      findings: findings.filter((finding) => finding.lineKey === key),
      readOnly: !isOpen(view),
    };
  });
}

export const quantityOf = ({ typed, checked, read }: LineRowData): Decimal | null =>
  typed?.quantity ?? checked?.quantity ?? read?.quantity ?? null;

/** What is still to come after this note. It is below zero for an over-delivery, and null on a call-off. */
export function leftAfter({ orderLine, quantityOnNote }: LineRowData): Big | null {
  return orderLine?.ordered && quantityOnNote !== null
    ? Big(orderLine.ordered).minus(orderLine.received).minus(quantityOnNote)
    : null;
}
