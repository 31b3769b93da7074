"use client";

import { Box, Paper, Text } from "@mantine/core";
import Big from "big.js";
import type { ReactNode } from "react";
import { counted, formatMoney } from "@/app/components/format";
import type { UnbilledNote } from "@/lib/ledger";
import { isZero, money, signedMoney, sumBy } from "@/lib/ledger/pure";
import type { SourceDocument } from "@/lib/queries";
import {
  CheckField,
  ChoiceField,
  DateField,
  FieldRow,
  DecimalField,
  TagsField,
  TextField,
} from "../../components/fields";
import { DescriptionList } from "../../components/page-elements";
import { LedgerForm } from "../../components/ledger-form";
import { NoteChecklist, selectedNotes } from "../../components/note-checklist";
import { PartFields, tickedWorth, type TypedPart } from "./part-fields";
import classes from "../../components/books.module.css";
import { BLANK_VAT, VatFields, withVat } from "../vat-fields";

interface Props {
  supplierId: string;
  notes: UnbilledNote[];
  source?: SourceDocument;
  /** The currencies that the supplier may bill in, likeliest first. */
  usualCurrencies: string[];
}

type Typed = {
  total: string;
  currency: string;
  noteIds: string[];
  awaitedNotes: string[];
  parts: TypedPart[];
};

function RunningTotal({
  ticked,
  typed: { total, currency, awaitedNotes, parts },
}: {
  ticked: UnbilledNote[];
  typed: Typed;
}): ReactNode {
  const worth = sumBy(ticked, (note) => tickedWorth(note, parts));
  const billed = signedMoney.safeParse(total).data;
  const awaits = awaitedNotes.length > 0;
  const difference = billed && (ticked.length > 0 || awaits) ? money(new Big(billed).minus(worth)) : null;
  const agrees = difference !== null && isZero(difference);
  const verdict = difference && (
    <Text span inherit c={agrees ? "green" : "orange"}>
      {agrees ? "None" : formatMoney(difference, currency)}
    </Text>
  );
  return (
    <>
      <Box mr="auto" role="status" aria-label="Running total">
        <DescriptionList
          large
          items={[
            [`${counted(ticked.length, "note")} ticked`, formatMoney(money(worth), currency)],
            [awaits ? "Held until its notes arrive" : "Difference", verdict ?? "–"],
          ]}
        />
      </Box>
      {difference && !agrees && !awaits && (
        <CheckField name="holdDifference" label="Hold the difference" mr="xs" />
      )}
    </>
  );
}

export function InvoiceForm({ supplierId, notes, source, usualCurrencies }: Props): ReactNode {
  const valued = notes.filter(({ openAmount }) => !isZero(openAmount));
  const currencies = [...new Set([...valued.map(({ currency }) => currency), ...usualCurrencies])];
  const currency = valued.find(({ ticked }) => ticked)?.currency ?? currencies[0]!;
  const inCurrency = (typed: Typed): UnbilledNote[] =>
    notes.filter((note) => note.currency === typed.currency || isZero(note.openAmount));
  const ticked = (typed: Typed): UnbilledNote[] => selectedNotes(inCurrency(typed), typed.noteIds);
  const { id: candidateId, number = "", date = "" } = source ?? {};
  const noteIds = notes.filter((note) => note.ticked).map(({ id }) => id);
  return (
    <div className={classes.ticking}>
      <LedgerForm
        route="invoices"
        draftKey={`invoice/${supplierId}/${candidateId ?? ""}`}
        initial={{
          supplierId,
          candidateId,
          number,
          date,
          currency,
          total: "",
          noteIds,
          awaitedNotes: [] as string[],
          parts: [] as TypedPart[],
          holdDifference: false,
          ...BLANK_VAT,
        }}
        toBody={(typed) => ({ ...withVat(typed), noteIds: ticked(typed).map(({ id }) => id) })}
        summary={(typed) => <RunningTotal ticked={ticked(typed)} typed={typed} />}
        submitLabel="Enter it"
        done="It is entered."
        goTo={({ id }) => `/invoices/${id}`}
      >
        {(typed) => (
          <>
            <Paper p="md">
              <FieldRow columns={source ? 2 : 4}>
                <TextField name="number" label="Invoice number" />
                <DateField name="date" label="Invoice date" />
                <DecimalField
                  name="total"
                  label="Total without VAT"
                  unit={typed.currency}
                  description="With a minus sign for a credit note."
                />
                <DateField
                  name="ledgerDate"
                  label="Ledger date"
                  description="The invoice's date, if left empty."
                />
                {currencies.length > 1 && (
                  <ChoiceField
                    name="currency"
                    label="Currency"
                    choices={currencies.map((value) => ({ value, label: value }))}
                  />
                )}
              </FieldRow>
              <Box mt="sm">
                <VatFields currency={typed.currency} />
              </Box>
              <TagsField
                name="awaitedNotes"
                label="Notes that it bills and that have not arrived"
                placeholder="Type a note's number and press Enter"
                description="The rest of the total is held, and is matched by itself when they are posted."
                splitChars={[","]}
                mt="sm"
              />
            </Paper>
            {notes.length > 0 && <NoteChecklist notes={inCurrency(typed)} />}
            <PartFields ticked={ticked(typed)} parts={typed.parts} />
          </>
        )}
      </LedgerForm>
    </div>
  );
}
