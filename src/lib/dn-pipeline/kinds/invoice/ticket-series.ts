import { referenceKey } from "@/lib/ledger/pure";
import { shapeOf } from "../../layout/text/fold";

/** One supplier's tickets of a few months lie within this share of one another. */
const NUMBER_SPREAD = 0.1;

/** Whether two references have the same letters, and numbers of one length that lie close together. */
export function isOfSameSeries(one: string, other: string): boolean {
  const keys = [one, other].map(referenceKey);
  const [shape, otherShape] = keys.map(shapeOf);
  const numbers = keys.map((key) => Number(key.replace(/\D/g, "")));
  return shape === otherShape && Math.min(...numbers) >= (1 - NUMBER_SPREAD) * Math.max(...numbers);
}
