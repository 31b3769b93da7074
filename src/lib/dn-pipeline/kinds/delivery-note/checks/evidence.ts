/** The evidence that the firm's records give for what was read on a note. */
import Big from "big.js";
import { measureOf, orderExpects, referenceKey } from "@/lib/ledger/pure";
import { isProven, type Evidence } from "../../../check/evidence";
import { isNeighbour } from "../../../extract/header/printed-numbers";
import type { Field, HeaderField } from "../../../model/fields";
import { inOrderUnit } from "../matching/line-unit";
import type { CheckContext, CheckedLine } from "./context";
import { looksLike } from "./misread-number";

function orderEvidence({ header, referenceData }: CheckContext): Evidence[] {
  const key = referenceKey(header.orderNumber ?? "");
  const neighbours = referenceData.masterData.orders
    .filter(({ id, supplierId }) => supplierId === header.supplierId && id !== header.orderId)
    .map(({ number }) => referenceKey(number))
    .filter((other) => isNeighbour(other, key));
  if (neighbours.length === 0) return ["only_one_on_file"];
  return neighbours.some((other) => other.length !== key.length || looksLike(other, key))
    ? []
    : ["none_alike_on_file"];
}

export function evidenceOnFile(name: HeaderField, context: CheckContext): Evidence[] {
  // A name on file and an order on file with that very supplier do not meet by a misreading.
  if (name === "supplier") return context.header.orderId ? ["only_one_on_file"] : [];
  return name === "order" ? orderEvidence(context) : [];
}

export function quantityIsProven(quantity: Field<string>, { line, orderLine }: CheckedLine): boolean {
  const expected = !!orderLine && orderExpects(orderLine, inOrderUnit(quantity.value, line, orderLine));
  // Two readers can both take a speck for a decimal point, and nobody delivers 0.3 of a sheet.
  const counted = ["count", "piece", "pack"].includes(measureOf(line.unit ?? orderLine?.unit ?? "") ?? "");
  const implausible = /^[.,]/.test(quantity.text) || (counted && !new Big(quantity.value).mod(1).eq(0));
  const support = quantity.support.filter((kind) => !implausible || kind !== "two_readers");
  return isProven({ ...quantity, support }, expected ? ["expected"] : []);
}
