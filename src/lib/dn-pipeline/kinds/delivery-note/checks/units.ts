import { namesCarriage, readUnit, sameUnit, type UnitDoubt } from "@/lib/ledger/pure";
import { found } from "../../../check/define-check";
import type { Finding } from "../../../model/assessment";
import { hireKindOf, isHired } from "../hire/hire-lines";
import { itemOf } from "../lines";
import { defineNoteCheck, lineFinding, MATCHING_TRIGGERS, withUnit, type CheckedLine } from "./context";

const DOUBTS: Record<UnitDoubt, string> = {
  weight: "One is a weight, and the other could be kilograms, tonnes, pieces or loads.",
  pack: "One could count packs, and the other single pieces.",
  length: "One could count lengths, and the other metres.",
  thousand: "The order could count hundreds or thousands, and the note single pieces.",
  load: "The order could count loads.",
  unknown_unit: "goodsin does not know whether these are the same.",
};

function doubtAboutUnit(delivery: CheckedLine): Finding | null {
  const { line, read, typed, name, orderLine } = delivery;
  if (!orderLine || isHired(delivery) || line.quantity === null || line.countsAs !== undefined) return null;
  const came = `${name} came as ${withUnit(line.quantity, line.unit)}`;
  if (line.received === null) {
    const message = `${came}, and was ordered by the ${orderLine.unit}. Say what it counts as on this order line, or type it in that unit.`;
    return lineFinding("unit_mismatch", delivery, "mend", message);
  }
  const isTypedAsOrdered =
    typed?.unit !== undefined &&
    sameUnit(typed.unit ?? "", orderLine.unit ?? "") &&
    !(read && sameUnit(typed.unit ?? "", read.unit ?? ""));
  const { doubt } = readUnit({ ...itemOf(delivery), quantity: line.quantity }, orderLine);
  if (!doubt || isTypedAsOrdered) return null;
  const ordered = orderLine.unit ? `was ordered by the ${orderLine.unit}` : "the order names no unit";
  const message = `${came}${line.unit ? "" : " with no unit"}, and ${ordered}. ${DOUBTS[doubt]} Say what it counts as on this order line.`;
  return lineFinding("unit_mismatch", delivery, "accept", message);
}

/** Accepting a doubt says that the note and the order count alike, and posting the note teaches that. */
export const units = defineNoteCheck({
  triggers: MATCHING_TRIGGERS,
  run: (context) => {
    // A hire note counts journeys and machines singly, and an order line with no unit has a question of its own.
    const countsSingly = ({ line, orderLine }: CheckedLine): boolean =>
      !!hireKindOf(context) && !line.unit && (!orderLine?.unit || namesCarriage(orderLine));
    return found(...context.deliveries.filter((each) => !countsSingly(each)).map(doubtAboutUnit));
  },
});
