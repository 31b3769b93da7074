"use client";

import { Alert, Text } from "@mantine/core";
import { format } from "date-fns/format";
import { parseISO } from "date-fns/parseISO";
import { subMonths } from "date-fns/subMonths";
import type { ReactNode } from "react";
import { counted, formatMonth } from "@/app/components/format";
import type { PartyChoices } from "../components/choices";
import { ChoiceField, FieldList, FieldRow, DecimalField, TextField } from "../components/fields";
import { LedgerForm } from "../components/ledger-form";

interface Props {
  month: string;
  parties: PartyChoices;
  currency: string;
  /** How many lines have no price, and how many notes are not posted. */
  unpriced: number;
  waiting: number;
  /** The month that is next to close. */
  due: string;
  /** The earliest open month that has a note. */
  firstOpen: string | null;
  figures: ReactNode;
}

function monthsBefore(month: string, first: string): string {
  const last = format(subMonths(parseISO(month), 1), "yyyy-MM");
  return first === last
    ? formatMonth(last)
    : `every month from ${formatMonth(first)} to ${formatMonth(last)}`;
}

export function CloseForm({
  month,
  parties,
  currency,
  unpriced,
  waiting,
  due,
  firstOpen,
  figures,
}: Props): ReactNode {
  const name = formatMonth(month);
  const left = [
    waiting && counted(waiting, "note waiting for review", "notes waiting for review"),
    unpriced && counted(unpriced, "unpriced line"),
  ].filter(Boolean);
  return (
    <LedgerForm
      route="months/close"
      initial={{ month, estimates: [] }}
      submitLabel="Close it for good"
      final
      done={`${name} is closed.`}
      goTo={() => `/month-end?month=${month}`}
    >
      {figures}
      {firstOpen && firstOpen < month && (
        <Alert color={due < month ? "red" : "orange"} role="note">
          This also closes {monthsBefore(month, firstOpen)}, which will have no auditor&apos;s pack of its
          own.
          {due < month && ` ${formatMonth(due)} has deliveries: close it first to give it one.`}
        </Alert>
      )}
      <Text size="sm">
        {name} and all before it will be frozen, and this cannot be undone. A note or a correction that comes
        later goes into the next open month, marked as late.
      </Text>
      {left.length > 0 && (
        <Alert color="orange" role="note">
          The accrual leaves out {left.join(" and ")}. An estimate goes into this month&apos;s journal as a
          line of its own.
        </Alert>
      )}
      <FieldList
        name="estimates"
        noun="estimate"
        addLabel="Add an estimate"
        blank={{ description: "", amount: "", currency }}
      >
        {(path) => (
          <FieldRow columns={3}>
            <TextField name={`${path}.description`} label="What it is for" />
            <DecimalField name={`${path}.amount`} label="Amount without VAT" />
            <TextField name={`${path}.currency`} label="Currency" />
            <ChoiceField
              name={`${path}.siteId`}
              label="Site"
              choices={parties.sites}
              none="No particular site"
            />
            <ChoiceField
              name={`${path}.supplierId`}
              label="Supplier"
              choices={parties.suppliers}
              none="No particular supplier"
            />
            <TextField name={`${path}.account`} label="Nominal account" placeholder="The usual one" />
          </FieldRow>
        )}
      </FieldList>
    </LedgerForm>
  );
}
