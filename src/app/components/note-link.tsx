import type { ReactNode } from "react";
import { documentName, type NamedDocument } from "./kind-name";
import { TextLink } from "./link";

interface Props {
  note: NamedDocument & { id: string; receiptId: string | null };
  /** Site staff cannot use the review desk, so they get a link only for a posted note. */
  mayReview: boolean;
}

export function NoteLink({ note, mayReview }: Props): ReactNode {
  const { id, receiptId } = note;
  const name = documentName(note);
  if (!receiptId && !mayReview) return name;
  return (
    <TextLink href={receiptId ? `/receipts/${receiptId}` : `/review/${id}`} fw={600}>
      {name}
    </TextLink>
  );
}
