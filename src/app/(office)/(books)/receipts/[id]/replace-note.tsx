"use client";

import type { ReactNode } from "react";
import { DialogActions } from "../../components/dialog-actions";
import { ReasonField } from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";
import { noteVersionRef, type NoteFormProps } from "./lines";

/** No correction changes a note's date or order, so the note is reversed and the copy is posted in its place. */
export function ReplaceNote({ note, copyId }: Pick<NoteFormProps, "note"> & { copyId: string }): ReactNode {
  const form = (
    <LedgerForm
      route="receipts/reversal"
      initial={{ ...noteVersionRef(note), reason: "Replaced by a second copy" }}
      submitLabel="Reverse it, and open the copy"
      done="The note is reversed. Post the copy."
      goTo={() => `/review/${copyId}`}
    >
      <ReasonField data-autofocus />
    </LedgerForm>
  );
  const explanation =
    "The note is reversed, and the copy opens in Review for you to post. Returns and corrections are carried over, and invoices are matched again.";
  return (
    <DialogActions actions={[{ label: "Post the copy in its place", as: "button", explanation, form }]} />
  );
}
