import Big from "big.js";
import type { Choice } from "@/lib/dn-pipeline/review/choices";
import type { Order, OrderLine } from "@/lib/ledger/model";

export const orderLineLabel = ({ line, description }: OrderLine): string => `${line}. ${description}`;

function balanceOf({ closed, ordered, received, unit }: OrderLine): string {
  if (closed) return "Closed";
  if (ordered === null) return "Call-off";
  const left = Big(ordered).minus(received);
  return left.gt(0) ? `${left.toFixed()} ${unit ?? ""} to come` : "All received";
}

/** The suggested lines first. */
export function orderLineChoices(order: Order | null, suggested: number[] = []): Choice[] {
  const rank = ({ line }: OrderLine): number =>
    suggested.includes(line) ? suggested.indexOf(line) : suggested.length;
  return [...(order?.lines ?? [])]
    .sort((one, other) => rank(one) - rank(other))
    .map((line) => ({
      value: String(line.line),
      label: orderLineLabel(line),
      hint: balanceOf(line),
      keywords: line.itemCode ?? "",
    }));
}
