/**
 * The policy: what is enough for a value to post with no person looking at it.
 * A reader's confidence is never enough by itself, and an order may confirm a reading but never replaces one.
 */
import type { Finding } from "../model/assessment";
import type { Field, Support } from "../model/fields";
import { finding } from "./define-check";

export type Evidence =
  | Exclude<Support, "on_file">
  /** The value is on file, and no other record is within one character of it. */
  | "only_one_on_file"
  /** The value is on file, and no other record looks like it in print. */
  | "none_alike_on_file"
  /** The quantity equals what its order line asks for, or what is outstanding on it. */
  | "expected";

/** Any one kind of evidence is enough, where the reading has at least this confidence. */
const MIN_CONFIDENCE: Record<Evidence, number> = {
  text_layer: 0,
  arithmetic: 0,
  only_one_on_file: 0,
  repeated: 0.5,
  two_readers: 0.6,
  none_alike_on_file: 0.85,
  expected: 0.9,
};

export function isProven(field: Field<unknown>, fromRecords: Evidence[] = []): boolean {
  const evidence = [...field.support.filter((support) => support !== "on_file"), ...fromRecords];
  return evidence.some((kind) => field.confidence >= MIN_CONFIDENCE[kind]);
}

type HeaderValue = string | { name: string } | { number: string };

const show = (value: HeaderValue): string =>
  typeof value === "string" ? value : "name" in value ? value.name : value.number;

/** A finding for a header's value that can be read in two ways, or that lacks evidence. */
export function doubtAbout(
  field: Field<HeaderValue> | null,
  name: string,
  place: Pick<Finding, "field" | "total">,
  fromRecords: Evidence[] = [],
): Finding | null {
  if (!field) return null;
  if (field.alternatives.length > 0) {
    const readings = [field.value, ...field.alternatives].map(show).join(" or ");
    const message = `The ${name} could be ${readings}. Type the right one, or accept the first.`;
    return finding("ambiguous", { cure: "accept", ...place, message });
  }
  if (isProven(field, fromRecords)) return null;
  const message = `The ${name} reads as ${show(field.value)}, but goodsin is not sure. Compare it with the page.`;
  return finding("low_confidence", { cure: "look", ...place, message });
}
