import { ADDED_LINE_PREFIX, lineKey } from "@/lib/dn-pipeline/pure";
import type { InvoiceLineView } from "@/lib/queries";
import type { InvoiceState } from "../state/desk-session";

/** A line with the clerk's latest typing over it. One that has just been added has only that typing. */
export interface ShownLine extends Partial<InvoiceLineView> {
  key: string;
  /** Its place among the lines that are not removed, from 1. */
  number: number;
  removed?: boolean;
}

export function invoiceLinesOf({ view, typed }: Pick<InvoiceState, "view" | "typed">): ShownLine[] {
  const lines = new Map<string, Omit<ShownLine, "number">>(view.lines.map((line) => [line.key, line]));
  for (const [at, change] of (typed.lines ?? []).entries()) {
    const key = lineKey(change, at);
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    const isAdded = key.startsWith(ADDED_LINE_PREFIX);
    if (isAdded && change.removed) lines.delete(key);
    else if (isAdded || lines.has(key))
      lines.set(key, { ...lines.get(key), ...Object.fromEntries(given), key });
  }
  let number = 0;
  return [...lines.values()].map((line) => ({ ...line, number: line.removed ? number + 1 : ++number }));
}
