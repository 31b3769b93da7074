import Big from "big.js";
import { supplierNameOf } from "../matching/match-note";
import { itemWording, orderMatcher } from "@/lib/ledger/pure";
import { found, withheld } from "../../../check/define-check";
import type { Finding } from "../../../model/assessment";
import { hasNoOrder } from "../header";
import { chosenOrderLine, isPriced, measureInOrderUnit } from "../lines";
import { lineFinding, MATCHING_TRIGGERS, withUnit, defineNoteCheck, type CheckedLine } from "./context";
import { quantityIsProven } from "./evidence";

function doubtAboutQuantity(delivery: CheckedLine): Finding | null {
  const { line, read, typed, name, orderLine } = delivery;
  if (line.quantity === null)
    return lineFinding(
      "row_not_understood",
      delivery,
      "mend",
      `${name} has no quantity. Type it, or remove the line.`,
    );
  if (new Big(line.quantity).lt(0)) {
    const message = `${name} shows ${line.quantity}, which is a return. Remove the line, and enter the return as a correction.`;
    return lineFinding("impossible_quantity", delivery, "mend", message);
  }
  if (new Big(line.rejected).gt(line.quantity)) {
    const message = `${name} has ${line.rejected} rejected, of only ${line.quantity}. Change one of the two.`;
    return lineFinding("impossible_quantity", delivery, "mend", message);
  }
  if (typed?.quantity !== undefined || !read?.quantity) return null;

  const other = orderLine && measureInOrderUnit(read, orderLine);
  const quantity =
    other && line.unit === other.unit && line.unit !== read.unit ? other.quantity : read.quantity;
  const alternatives = [...quantity.alternatives];
  // A bare figure beside a weight may be a count, where the order is by weight.
  if (other && line.unit === null && !new Big(other.quantity.value).eq(line.quantity))
    alternatives.push(withUnit(other.quantity.value, other.unit));
  if (alternatives.length > 0) {
    const readings = [line.quantity, ...alternatives].join(" or ");
    const message = `The quantity of ${name} could be ${readings}. Type the right one, or accept the first.`;
    return lineFinding("ambiguous", delivery, "accept", message);
  }
  if (quantityIsProven(quantity, delivery)) return null;
  const message = `The quantity of ${name} reads as ${line.quantity}, but goodsin is not sure. Compare it with the page.`;
  return lineFinding("low_confidence", delivery, "look", message);
}

/** A zero needs evidence too: a misread zero would silently drop a delivery. */
export const quantityEvidence = defineNoteCheck({
  triggers: MATCHING_TRIGGERS,
  run: ({ rows }) => found(...rows.map(doubtAboutQuantity)),
});

/** Whether a second reading is the first with other digits, and not noise. A slashed 0 often comes out as 8. */
function isWellFormedRival(first: string, second: string): boolean {
  const [a = "", b = ""] = [first, second].map((wording) => wording.toLowerCase().replace(/\s/g, ""));
  const changes = [...a].flatMap((character, at) => (character === b[at] ? [] : character + b[at]));
  return (
    a.length === b.length &&
    changes.every((pair) => /^\d\d$/.test(pair)) &&
    changes.some((pair) => pair !== "08")
  );
}

/** A misread size or code would put the right quantity on the wrong order line. */
export const wordingEvidence = defineNoteCheck({
  triggers: MATCHING_TRIGGERS,
  run: ({ order, referenceData, deliveries }) => {
    const disputed = deliveries.filter(
      ({ read, typed, orderLine }) =>
        read?.secondWording &&
        orderLine &&
        typed?.orderLine === undefined &&
        typed?.description === undefined,
    );
    if (!order || disputed.length === 0) return found();
    const matchItem = orderMatcher(order, referenceData.lessons, supplierNameOf(order, referenceData));
    return found(
      ...disputed.map((delivery) => {
        const { line, read, name } = delivery;
        const second = read!.secondWording!;
        const [first = "", ...rest] = second.split(" ");
        const wording = line.code ? { code: first, description: rest.join(" ") } : { description: second };
        const other = matchItem({ ...line, ...wording, ordered: read!.ordered }).orderLine;

        const inDoubt =
          other === null ? isWellFormedRival(itemWording(line), second) : other !== line.orderLine;
        const message = `${name} may read “${second}”, which is another item. Compare it with the page.`;
        return inDoubt && lineFinding("low_confidence", delivery, "look", message);
      }),
    );
  },
});

export const matchedLines = defineNoteCheck({
  triggers: MATCHING_TRIGGERS,
  run: ({ order, typed, extracted, deliveries }) => {
    if (!order) return hasNoOrder({ typed, extracted }) ? found() : withheld("an order");
    return found(
      ...deliveries.map((delivery) => {
        const { line, name, orderLine } = delivery;
        // A row with no quantity may be no line at all, and has its own finding.
        const settled =
          line.quantity === null ||
          chosenOrderLine(delivery.typed, order.id) === null ||
          isPriced(line.unitPrice) ||
          // Only a standing extra at no value gives a price of nought to a row that nobody has typed on.
          (!delivery.typed && line.unitPrice !== null);
        const message = line.isAccessory
          ? `${name} is listed under a hired machine, and is on no line of ${order.number}. If such things are in the machine's rate, this supplier's later notes will not ask.`
          : `${name} could not be matched to a line of ${order.number}. Choose its order line, price it as an extra, or accept it at no value.`;
        return !orderLine && !settled && lineFinding("unmatched_line", delivery, "accept", message);
      }),
    );
  },
});
