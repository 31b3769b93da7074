import { fold } from "../../../../layout/text/fold";
import type { Field } from "../../../../model/fields";
import type { ExtractedInvoice } from "../../fields";
import { isReferenceLike, toNote } from "./printed-references";
import type { PrintedLines } from "./read-lines";

/** Each is looked for among the supplier's notes. */
const MAX_REFERENCES = 40;

/** The references that no field took, on an invoice that names no ticket. They have no evidence of being one. */
export function otherReferences(
  { layouts }: PrintedLines,
  { lines, number, creditedInvoice }: ExtractedInvoice,
): Field<string>[] {
  // Hire is billed by its days, and not by a ticket.
  if (lines.some(({ noteNumber, possibleNotes, period }) => noteNumber ?? possibleNotes ?? period)) return [];
  const taken = [number?.value, creditedInvoice?.value, ...lines.map(({ order }) => order?.text)];
  const seen = new Set(taken.map((text) => fold(text ?? "")));
  return layouts
    .flatMap((layout) =>
      layout.rows
        .flatMap(({ tokens }) => tokens)
        .filter((token) => isReferenceLike(token) && !seen.has(token.key) && seen.add(token.key))
        .map((token) => ({ ...toNote(layout, [token]), support: [] })),
    )
    .slice(0, MAX_REFERENCES);
}
