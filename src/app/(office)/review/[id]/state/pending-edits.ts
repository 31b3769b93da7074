/**
 * A clerk's typing as separate changes, each to one field of a document. They can be laid over whatever is
 * stored by then, so neither a second clerk nor a lost reply loses anything.
 */
import type { TypedInvoice, TypedInvoiceLine } from "@/lib/dn-pipeline";
import { ADDED_LINE_PREFIX, lineKey, type TypedLine, type TypedNote } from "@/lib/dn-pipeline/pure";
import { isDeepEqual, sortedJson } from "./deep-equal";

export type NoteField = Exclude<keyof TypedNote | keyof TypedInvoice, "lines" | "accepted">;
export type LineField = Exclude<keyof TypedLine | keyof TypedInvoiceLine, "source" | "addedId">;

/** A last element names an input that holds a part of the field, such as one rate's VAT. The field is saved whole. */
export type EditPath =
  ["note", NoteField, string?] | ["accepted", string] | ["line", string, LineField, string?];

/** Undefined follows the reading. */
export type EditValue = string | number | boolean | object | null | undefined;

type Typed = Partial<Record<NoteField, EditValue>> & {
  accepted?: Record<string, string>;
  lines?: (Pick<TypedLine, "source" | "addedId"> & Partial<Record<LineField, EditValue>>)[];
};

export interface PendingEdit {
  spot: EditPath;
  value: EditValue;
  /** The serialised values that this clerk has seen or typed there. Any other value is someone else's. */
  known: string[];
}

export const pathKey = (spot: EditPath): string => spot.join(" ");
export const wholeField = (spot: EditPath): EditPath => spot.slice(0, spot[0] === "line" ? 3 : 2) as EditPath;
export const serialiseValue = (value: EditValue): string => sortedJson(value) ?? "";
export const newLineKey = (): string => ADDED_LINE_PREFIX + Math.random().toString(36).slice(2);
/** The key of the line that answers a finding, so that removing the line can ask the question again. */
export const answeringLineKey = (findingKey: string): string => ADDED_LINE_PREFIX + findingKey;

export function valueAt(typed: Typed, spot: EditPath): EditValue {
  if (spot[0] === "note") return typed[spot[1]];
  if (spot[0] === "accepted") return typed.accepted?.[spot[1]];
  return typed.lines?.find((line, at) => lineKey(line, at) === spot[1])?.[spot[2]];
}

function withValue<T extends Typed>(typed: T, spot: EditPath, value: EditValue): T {
  if (valueAt(typed, spot) === value) return typed;
  if (spot[0] === "note") return { ...typed, [spot[1]]: value };
  if (spot[0] === "accepted") {
    const { [spot[1]]: before, ...others } = typed.accepted ?? {};
    return { ...typed, accepted: value === undefined ? others : { ...others, [spot[1]]: String(value) } };
  }
  const [, key, field] = spot;
  const lines = [...(typed.lines ?? [])];
  const at = lines.findIndex((line, index) => lineKey(line, index) === key);
  const fresh = key.startsWith(ADDED_LINE_PREFIX) ? { source: null, addedId: key } : { source: key };
  lines[at < 0 ? lines.length : at] = { ...(lines[at] ?? fresh), [field]: value };
  return { ...typed, lines };
}

export function withEdits<T extends Typed>(typed: T, changes: PendingEdit[]): T {
  return changes.reduce((sofar, { spot, value }) => withValue(sofar, spot, value), typed);
}

/** Sorts changes against what is stored now. Those that are stored already drop out. */
export function reconcile(
  stored: Typed,
  changes: PendingEdit[],
): { unsaved: PendingEdit[]; clashing: PendingEdit[] } {
  const differing = changes.filter(({ spot, value }) => !isDeepEqual(valueAt(stored, spot), value));
  const isOwn = ({ spot, known }: PendingEdit): boolean =>
    known.includes(serialiseValue(valueAt(stored, spot)));
  return { unsaved: differing.filter(isOwn), clashing: differing.filter((change) => !isOwn(change)) };
}
