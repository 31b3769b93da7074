"use client";

import type { ReactNode } from "react";
import { ADDED, type KeyedEntry, type StatementDraft, type TypedStatement } from "@/lib/dn-pipeline/pure";
import { choicesOf, type Choice } from "../../../components/choices";
import { ChoiceField, DateField, DecimalField, FieldRow, TextField } from "../../../components/fields";
import { LedgerForm } from "../../../components/ledger-form";
import { ENTRY_TYPES } from "./entry-types";

/** The statement as the clerk sees it. */
export interface Seen {
  id: string;
  revision: number;
  typed: TypedStatement;
}

/** The changes so far, with this one in place of any to the same entry. */
function withChange<Entry>(
  { entries = [] }: TypedStatement,
  key: string,
  entry: Entry | null,
): { key: string; entry: unknown }[] {
  const isChanged = entries.some((each) => each.key === key);
  return isChanged
    ? entries.map((each) => (each.key === key ? { key, entry } : each))
    : [...entries, { key, entry }];
}

interface HeadingProps {
  seen: Seen;
  values: Pick<StatementDraft, "supplierId" | "date" | "currency" | "broughtForward" | "balance">;
  suppliers: Choice[];
}

export function HeadingForm({ seen, values, suppliers }: HeadingProps): ReactNode {
  return (
    <LedgerForm
      route="statements"
      initial={{ ...seen, typed: { ...seen.typed, ...values } }}
      toBody={({ typed, ...rest }) => ({
        ...rest,
        typed: {
          ...typed,
          supplierId: typed.supplierId || undefined,
          date: typed.date || undefined,
          broughtForward: typed.broughtForward || null,
          balance: typed.balance || null,
        },
      })}
      submitLabel="Save"
      done="The statement is changed."
    >
      <ChoiceField
        name="typed.supplierId"
        label="Supplier"
        choices={suppliers}
        none="Choose a supplier"
        data-autofocus
      />
      <FieldRow>
        <DateField name="typed.date" label="Date" />
        <TextField name="typed.currency" label="Currency" />
        <DecimalField
          name="typed.broughtForward"
          label="Brought forward"
          description="Empty where it lists only what is unpaid."
        />
        <DecimalField name="typed.balance" label="Balance" />
      </FieldRow>
    </LedgerForm>
  );
}

const NEW_ENTRY = { type: "invoice", number: null, date: null, amount: "", outstanding: null };

/** Without `entry`, it adds one. */
export function EntryForm({ seen, entry }: { seen: Seen; entry?: KeyedEntry }): ReactNode {
  const key = entry?.key ?? `${ADDED}${seen.revision}`;
  const entries = withChange(seen.typed, key, entry ?? NEW_ENTRY);
  const path = `typed.entries.${entries.findIndex((each) => each.key === key)}.entry`;
  return (
    <LedgerForm
      route="statements"
      initial={{ ...seen, typed: { ...seen.typed, entries } }}
      submitLabel="Save"
      done={entry ? "The entry is changed." : "The entry is added."}
    >
      <FieldRow>
        <TextField name={`${path}.number`} label="Number" data-autofocus />
        <ChoiceField name={`${path}.type`} label="Type" choices={choicesOf(ENTRY_TYPES)} />
        <DecimalField name={`${path}.amount`} label="Amount with VAT" />
        <DecimalField
          name={`${path}.outstanding`}
          label="Outstanding"
          description="Only where a part is settled."
        />
        <DateField name={`${path}.date`} label="Date" />
      </FieldRow>
    </LedgerForm>
  );
}

export function DropEntryForm({ seen, entryKey }: { seen: Seen; entryKey: string }): ReactNode {
  return (
    <LedgerForm
      route="statements"
      initial={{ ...seen, typed: { ...seen.typed, entries: withChange(seen.typed, entryKey, null) } }}
      submitLabel="Take it out"
      done="The entry is taken out."
      danger
    >
      {null}
    </LedgerForm>
  );
}
