import { isNote } from "@/lib/dn-pipeline/pure";

const upperFirst = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export interface NamedDocument {
  kind: string;
  isCreditNote: boolean;
  number: string | null;
}

/** "Invoice SI-1". A note goes by its number alone, and a statement needs none. */
export function documentName({ kind, isCreditNote, number }: NamedDocument): string {
  if (isNote({ kind })) return number || "No number";
  return `${isCreditNote ? "Credit note" : upperFirst(kind)} ${number || (kind === "statement" ? "of account" : "with no number")}`;
}

/** What to call one of these in a list's heading or count. */
export const nounForAll = (documents: { kind: string }[]): "note" | "document" =>
  documents.every(isNote) ? "note" : "document";

export const titleForAll = (documents: { kind: string }[]): string => upperFirst(nounForAll(documents));
