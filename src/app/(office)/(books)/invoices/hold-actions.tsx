"use client";

import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import useSWR from "swr";
import { formatMoney, formatQuantity } from "@/app/components/format";
import { Failure, Loading } from "@/app/components/states";
import type { Offer } from "@/lib/ledger/invoices/finding";
import type { ExceptionRow } from "@/lib/ledger/reports/invoices";
import { Actions } from "../parts/actions";
import { withQuery } from "../parts/address";
import { LedgerForm } from "../parts/ledger-form";
import { NoteTicks } from "../parts/note-ticks";
import { ReasonForm } from "../parts/reason-form";

type Held = Pick<
  ExceptionRow,
  | "invoiceId"
  | "invoice"
  | "line"
  | "number"
  | "po"
  | "description"
  | "quantity"
  | "amount"
  | "currency"
  | "message"
  | "booked"
>;

function AssignForm({ about }: { about: { invoiceId: string; line: number } }): ReactNode {
  const {
    data: offers,
    error,
    isValidating,
  } = useSWR<Offer[], Error>(withQuery("/api/ledger/holds/offers", about), {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  if (error) return <Failure title="The notes could not be loaded" error={error} />;
  if (!offers || isValidating) return <Loading rows={3} />;
  if (offers.length === 0)
    return (
      <Text size="sm">
        No posted note has this item left to bill. If its note is still to come, the line is released when
        that posts.
      </Text>
    );
  return (
    <LedgerForm
      route="holds/assignment"
      initial={{ ...about, noteIds: offers.filter(({ ticked }) => ticked).map(({ id }) => id) }}
      submitLabel="Match it to these"
      done="The line has been matched again."
    >
      <NoteTicks
        notes={offers}
        column={{
          title: "Of this item",
          right: true,
          cell: ({ openQuantity }) => formatQuantity(openQuantity),
        }}
      />
    </LedgerForm>
  );
}

/** The ways to settle a line that is on hold. */
export function HoldActions({ held, mayAccept }: { held: Held; mayAccept: boolean }): ReactNode {
  const { invoiceId, invoice, line, number, po, description, quantity, amount, currency, message, booked } =
    held;
  const about = { invoiceId, line };
  const explained = (consequence: string): ReactNode => (
    <>
      <Text inherit c="gray.9" mb="xs">
        {formatQuantity(quantity)} × {description}, {formatMoney(amount, currency)}. {message}
      </Text>
      {consequence}
    </>
  );
  const booking = (
    <LedgerForm
      route="holds/booking"
      initial={{ ...about, booked: !booked }}
      submitLabel="Mark it"
      done="The line is marked."
    >
      {null}
    </LedgerForm>
  );
  return (
    <Actions
      of={`line ${line} of ${invoice}`}
      actions={[
        {
          label: "Choose its notes",
          as: !number && po ? "button" : undefined,
          wide: true,
          explanation: explained("Tick the notes that it bills. The likeliest are ticked for you."),
          form: <AssignForm about={about} />,
        },
        mayAccept && {
          label: "Accept and pay it",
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
        {
          label: "Refuse to pay it",
          explanation: explained(
            "It comes off what is to be paid, and clears nothing. If a credit note is coming, enter that instead.",
          ),
          form: (
            <ReasonForm
              route="holds/dismissal"
              about={about}
              submitLabel="Refuse it"
              done="The line will not be paid."
              danger
            />
          ),
        },
        {
          label: booked ? "Mark as not booked" : "Mark as already booked",
          explanation: explained(
            booked
              ? "Its receipt will be in the accrual journal again."
              : "For a line that is in your accounts already. It stays on hold, and its receipt is left out of the accrual journal.",
          ),
          form: booking,
        },
      ]}
    />
  );
}
