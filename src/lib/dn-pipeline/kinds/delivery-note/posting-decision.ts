import Big from "big.js";
import { isValued, NO_CURRENCY, type ReceiptLine } from "@/lib/ledger/pure";
import { blockersAmong } from "../../model/assessment";
import type { CheckInput, PostingDecision, NoteAssessment } from "./assessment";
import { contextOf, isAlreadyCounted, type CheckedLine } from "./checks/context";
import { registerEntries } from "./checks/hire";
import { isHired } from "./hire/hire-lines";
import { currencyOfNote, siteOfNote } from "./header";
import { isPriced, itemOf } from "./lines";
import { inOrderUnit } from "./matching/line-unit";

function kindOf(delivery: CheckedLine, alreadyCounted: boolean): ReceiptLine["kind"] {
  const { line, orderLine } = delivery;
  if (line.estimate !== undefined) return "unordered";
  if (!orderLine) return isPriced(line.unitPrice) ? "extra" : "unmatched";
  return isHired(delivery) ? "hire" : alreadyCounted ? "already_counted" : "ordered";
}

function receiptLine(delivery: CheckedLine, alreadyCounted: boolean): ReceiptLine {
  const { line, orderLine } = delivery;
  const kind = kindOf(delivery, alreadyCounted);
  const valued = isValued({ kind });
  const rejected =
    orderLine && kind !== "hire"
      ? inOrderUnit(line.rejected, { ...itemOf(delivery), countsAs: line.countsAs }, orderLine)
      : line.rejected;
  return {
    code: line.code,
    description: line.description,
    printedQuantity: new Big(line.quantity!).toFixed(),
    unit: line.unit,
    orderLine: line.orderLine,
    receivedQuantity: valued ? line.received! : "0",
    rejectedQuantity: rejected ?? "0",
    unitPrice: valued ? (line.estimate ?? line.unitPrice) : null,
    kind,
  };
}

/** Whether the note may post, and as what. */
export function decidePosting(
  input: CheckInput,
  assessment: NoteAssessment,
  by: "goodsin" | "person",
): PostingDecision {
  const blocking = blockersAmong(assessment, by);
  const { supplierId, number, date, orderId } = assessment.header;
  if (blocking || !supplierId || !number || !date) return { post: false, blocking: blocking ?? [] };

  const context = contextOf(input, assessment.lines);
  const entries = registerEntries(context);
  const siteId = siteOfNote(input, assessment);
  const hasCurrency =
    input.order ||
    input.typed.currency ||
    input.extracted.job ||
    assessment.lines.some((line) => line.estimate !== undefined);
  return {
    post: true,
    receipt: {
      supplierId,
      number,
      date,
      orderId,
      siteId,
      currency: hasCurrency ? currencyOfNote(input) : NO_CURRENCY,
      lines: context.deliveries.map((delivery) => ({
        ...receiptLine(delivery, isAlreadyCounted(input)),
        ...entries.get(delivery),
        ...(input.order && input.typed.jobId && { siteId }),
      })),
    },
  };
}
