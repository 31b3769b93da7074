"use client";

import { Alert } from "@mantine/core";
import type { ReactNode } from "react";
import { isValued } from "@/lib/ledger/pure";
import { DialogActions } from "../../components/dialog-actions";
import { ReasonField } from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";
import { ReasonForm } from "../../components/reason-form";
import { noteVersionRef, type NoteFormProps } from "./lines";
import { MisreadField } from "./misread-field";
import { CorrectionForm, ReturnForm } from "./quantity-forms";
import type { Choice } from "../../components/choices";
import { CostCodeForm, MoveForm } from "./move-form";

function PostAgain({ note }: Pick<NoteFormProps, "note">): ReactNode {
  const source = note.candidateId ? { fromCandidateId: note.candidateId } : { fromNoteId: note.id };
  const form = (
    <LedgerForm
      route="receipts/reposting"
      initial={{ ...source, reason: "" }}
      submitLabel="Open it in Review"
      done="Correct the note, and post it."
      goTo={({ id }) => `/review/${id}`}
    >
      <ReasonField data-autofocus />
    </LedgerForm>
  );
  const explanation =
    "It opens in Review as a new note, for you to correct and post. Any returns and corrections that it carries over are listed there.";
  return <DialogActions actions={[{ label: "Post it again", as: "primary", explanation, form }]} />;
}

export function NoteActions({
  isAdministrator,
  sites,
  returnedOn,
  codeLine,
  approved,
  ...forms
}: NoteFormProps & {
  isAdministrator: boolean;
  sites: Choice[];
  /** Opens the form for a return, with this date. */
  returnedOn?: string;
  /** Opens the form that gives this line a cost code. */
  codeLine: number;
  /** The numbers of the approved invoices that bill the note. */
  approved: string[];
}): ReactNode {
  const { note } = forms;
  if (note.status === "reversed") return <PostAgain note={note} />;
  const about = { noteIds: [note.id] };
  const isUnbilled = note.status !== "billed";
  const wasClearedOff = note.entries.some(
    ({ kind }) => kind === "written_off" || kind === "invoiced_elsewhere",
  );
  const uncoded = note.lines.find(({ line, costCode }) => line === codeLine && !costCode);
  const withWarning = (explanation: string): ReactNode => (
    <>
      {explanation}
      {approved.map((number) => (
        <Alert key={number} color="orange" role="note" mt="xs">
          Invoice {number} has been approved. Changing a line that it bills cancels that approval, and it must
          then be approved again by someone other than you.
        </Alert>
      ))}
    </>
  );
  return (
    <DialogActions
      open={uncoded ? "Give it a cost code" : returnedOn && "Record a return"}
      actions={[
        note.lines.some(isValued) && {
          label: "Record a return",
          as: "button",
          wide: true,
          explanation: "It lowers what is owed, at this note's prices and on its site.",
          form: <ReturnForm {...forms} today={returnedOn ?? forms.today} />,
        },
        {
          label: "Correct quantities",
          as: "button",
          wide: true,
          explanation: withWarning("The note stays as it was posted, and the difference is added to it."),
          form: <CorrectionForm {...forms} />,
        },
        {
          label: "Move to another job or cost code",
          explanation: withWarning(
            "Its cost moves, with what is invoiced and any variance. Its order and closed months do not change.",
          ),
          form: <MoveForm note={note} sites={sites} />,
        },
        !!uncoded && {
          label: "Give it a cost code",
          explanation: withWarning(`${uncoded.description}, on note ${note.number}.`),
          form: <CostCodeForm note={note} line={uncoded} />,
        },
        {
          label: "Reverse the note",
          explanation:
            "Nothing will be owed on it, its order gets the quantities back, and invoice lines that billed it go on hold. For a wrong supplier, order, number or date, reverse it and post it again.",
          form: (
            <LedgerForm
              route="receipts/reversal"
              initial={{ ...noteVersionRef(note), reason: "", isMisread: false }}
              submitLabel="Reverse it"
              done="The note is reversed."
              danger
            >
              <ReasonField data-autofocus />
              <MisreadField note={note} />
            </LedgerForm>
          ),
        },
        isUnbilled && {
          label: "Clear as invoiced elsewhere",
          explanation:
            "It leaves the accrual from today, because its invoice is in the accounts and not in goodsin.",
          form: (
            <ReasonForm
              route="receipts/invoiced-elsewhere"
              about={about}
              submitLabel="Clear it"
              done="The note is cleared."
            />
          ),
        },
        isUnbilled &&
          isAdministrator && {
            label: "Write off",
            explanation: "It leaves the accrual from today, because no invoice will ever come.",
            form: (
              <ReasonForm
                route="receipts/write-off"
                about={about}
                submitLabel="Write it off"
                done="The note is written off."
                danger
              />
            ),
          },
        !isUnbilled &&
          wasClearedOff &&
          isAdministrator && {
            label: "Put back in the accrual",
            explanation: "What was written off, or cleared as invoiced elsewhere, is owed again.",
            form: (
              <ReasonForm
                route="receipts/reinstatement"
                about={about}
                submitLabel="Put it back"
                done="The note accrues again."
              />
            ),
          },
      ]}
    />
  );
}
