import { deliveryNote } from "./delivery-note/kind";
import { invoiceKind } from "./invoice/kind";
import type { DocumentKind } from "./document-kind";
import { statementKind } from "./statement/kind";

/** A new kind of document is a folder beside `delivery-note`, and an entry here. */
export const KINDS: DocumentKind[] = [deliveryNote, invoiceKind, statementKind];

/** The delivery note also takes what no kind claims, and its checks then hold that for a person. */
export function kindNamed(name: string | undefined): DocumentKind {
  return (
    KINDS.find((kind) => [kind.name, ...(kind.otherTitles ?? [])].some((title) => title === name)) ??
    deliveryNote
  );
}
