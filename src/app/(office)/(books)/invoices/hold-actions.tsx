"use client";

import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatMessage, formatMoney, formatQuantity } from "@/app/components/format";
import type { ExceptionRow } from "@/lib/ledger";
import { DialogActions } from "../components/dialog-actions";
import { LedgerForm } from "../components/ledger-form";
import { ReasonForm } from "../components/reason-form";
import { ChooseNoteLine, ChooseNotes, MendNoteNumbers } from "./assign-forms";
import type { Choice } from "../components/choices";
import { ChargeForm, PASSING } from "./charge-form";

type Held = Omit<ExceptionRow, "supplierId" | "supplier" | "date" | "unitPrice" | "releasedOn">;

/** The ways to settle a line that is on hold. */
export function HoldActions({
  held,
  sites,
  hasOwnJob,
  isAdministrator,
}: {
  held: Held;
  sites: Choice[];
  hasOwnJob: boolean;
  isAdministrator: boolean;
}): ReactNode {
  const { invoiceId, invoice, line, number, po, description, quantity, amount, currency, message, booked } =
    held;
  const about = { invoiceId, line };
  const explained = (consequence: string): ReactNode => (
    <>
      <Text inherit c="gray.9" mb="xs">
        {formatQuantity(quantity)} × {description}, {formatMoney(amount, currency)}. {formatMessage(message)}
      </Text>
      {consequence}
    </>
  );
  const booking = (
    <LedgerForm
      route="holds/booking"
      initial={{ ...about, booked: !booked }}
      submitLabel={booked ? "Mark as not booked" : "Mark as booked"}
      done="The line is marked."
    >
      {null}
    </LedgerForm>
  );
  return (
    <DialogActions
      of={`line ${line} of ${invoice}`}
      actions={[
        held.reason === "charge" && {
          label: "Code and pass",
          as: "button",
          shortcut: "c",
          explanation: explained(PASSING),
          form: <ChargeForm {...{ invoiceId, currency, sites, hasOwnJob }} lines={[line]} />,
        },
        {
          label: "Choose its notes",
          shortcut: "o",
          as: !number && po && held.reason !== "charge" ? "button" : undefined,
          wide: true,
          explanation: explained("Tick the notes that it bills. The likeliest are ticked for you."),
          form: <ChooseNotes about={about} />,
        },
        held.reason === "not_received" && {
          label: "Correct its note numbers",
          shortcut: "m",
          explanation: explained(
            "For a number that was typed or printed wrongly. The note need not be posted yet.",
          ),
          form: <MendNoteNumbers about={about} noteNumbers={number ? number.split(", ") : []} />,
        },
        !!held.noteId && {
          label: "Choose the line of its note",
          shortcut: "l",
          explanation: explained("Use this when the invoice and the note call an item by different names."),
          form: <ChooseNoteLine about={about} noteId={held.noteId} />,
        },
        isAdministrator && {
          label: "Accept and pay it",
          shortcut: "a",
          explanation: explained(
            "It is paid as billed. It clears what was received, and the rest is a variance.",
          ),
          form: (
            <ReasonForm
              route="holds/acceptance"
              about={about}
              submitLabel="Accept it"
              done="The line is accepted."
            />
          ),
        },
        isAdministrator && {
          label: "Dismiss, and do not pay it",
          shortcut: "d",
          explanation: explained("It comes off what is to be paid on the invoice, and clears nothing."),
          form: (
            <ReasonForm
              route="holds/dismissal"
              about={about}
              submitLabel="Dismiss it"
              done="The line will not be paid."
              danger
            />
          ),
        },
        {
          label: booked ? "Mark as not booked" : "Mark as already booked",
          explanation: explained(
            booked
              ? "Its delivery will be in the accrual journal again."
              : "For a line that is in your accounts already. It stays on hold, and its delivery is left out of the accrual journal.",
          ),
          form: booking,
        },
      ]}
    />
  );
}

/** The way back for a line that was accepted or dismissed, or passed as a charge. */
export function DecisionActions({
  invoiceId,
  invoice,
  line,
  isCharge,
}: Pick<Held, "invoiceId" | "invoice" | "line"> & { isCharge: boolean }): ReactNode {
  const form = isCharge ? (
    <LedgerForm
      route="charges/reopening"
      initial={{ lines: [{ invoiceId, line }] }}
      submitLabel="Put it on hold"
      done="The charge is on hold again."
    >
      {null}
    </LedgerForm>
  ) : (
    <ReasonForm
      route="holds/reopening"
      about={{ invoiceId, line }}
      submitLabel="Put it on hold"
      done="The decision is undone, and the line is matched again."
    />
  );
  const explanation = isCharge
    ? "Its coding is taken off, so that you can pass it with another job, account or cost code. No standing rule passes this line again. Closed months do not change."
    : "The decision is undone. The line is matched again with its credits, and passes at once if they put it right. Closed months do not change.";
  return (
    <DialogActions
      of={`line ${line} of ${invoice}`}
      actions={[{ label: "Put it on hold again", shortcut: "u", explanation, form }]}
    />
  );
}
