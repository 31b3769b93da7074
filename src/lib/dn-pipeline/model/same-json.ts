import { isDeepStrictEqual } from "node:util";
import { wellFormedJson } from "@/lib/text";

const asStored = (value: unknown): unknown => JSON.parse(wellFormedJson(JSON.stringify({ value })));

/** Compares as the store would keep them, where an undefined property is no property. */
export const sameJson = (one: unknown, other: unknown): boolean =>
  one === other || isDeepStrictEqual(asStored(one), asStored(other));
