/** Which waiting documents a change to some orders may affect. Each way in which a check reads orders needs a rule here. */
import { referenceKey, type MasterData } from "@/lib/ledger/pure";
import type { ChangedOrder } from "@/lib/store";
import { jobCodesShapedLike } from "../extract/header/job";
import { isNeighbour, orderStem } from "../extract/header/printed-numbers";
import { foldLookAlikes } from "../layout/text/fold";
import { isNote } from "../model/document-status";
import type { CandidateSummary } from "../model/records";

export interface WaitingDocument extends Pick<
  CandidateSummary,
  "kind" | "edited" | "supplier" | "order" | "orderNumber"
> {
  /** Null where it was last checked by store format 11. */
  printedNumbers: string[] | null;
}

export function affectedByOrders(
  orders: ChangedOrder[],
  masterData: MasterData,
): (waiting: WaitingDocument) => boolean {
  const ids = new Set(orders.map(({ id }) => id));
  const supplierIds = new Set(orders.map(({ supplierId }) => supplierId));
  const headings = orders.filter(({ isHeadingChanged }) => isHeadingChanged);
  const numbers = headings.map(({ number }) => number);
  const stems = numbers.map(orderStem);
  const jobCodes = jobCodesShapedLike(numbers, masterData).map(foldLookAlikes);

  return (waiting) => {
    const { edited, supplier, order, orderNumber, printedNumbers } = waiting;
    if (ids.has(order)) return true;
    // An invoice may quote any of its supplier's orders, and a note with no order is valued at their prices.
    if (supplierIds.has(supplier) && (!isNote(waiting) || !orderNumber)) return true;
    if (headings.length === 0) return false;
    if (!printedNumbers) return true;

    const printed = printedNumbers.join(" ");
    const isPrinted = (text: string): boolean => printed.includes(text);
    // Even another supplier's order counts, since it helps to say whose document this is.
    if (stems.some(isPrinted)) return true;
    // A job's code stands in place of an order only while no order's number has its shape.
    if ((!order || edited) && jobCodes.some(isPrinted)) return true;
    // A number is not read surely while the supplier has another that is nearly the same.
    const key = referenceKey(orderNumber);
    return headings.some(
      ({ supplierId, number }) => supplierId === supplier && isNeighbour(referenceKey(number), key),
    );
  };
}
