import type { ReactNode } from "react";
import { TextLink } from "@/app/components/link";
import type { AccruedAgain } from "@/lib/ledger";
import { withQuery } from "./with-query";

/** Opens the note's form for a return, dated as the credit note. */
export const RecordReturnLink = ({ goods }: { goods: AccruedAgain }): ReactNode => (
  <TextLink href={withQuery(`/receipts/${goods.noteId}`, { returnedOn: goods.creditNote.date })}>
    Record the return
  </TextLink>
);
