"use client";

import type { ReactNode } from "react";
import { formatQuantity } from "@/app/components/format";
import { isValued, isZero, NO_CURRENCY } from "@/lib/ledger/pure";
import { DialogActions } from "../../components/dialog-actions";
import { ChoiceField, FieldRow, DecimalField, ReasonField, TextField } from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";
import { noteVersionRef, type NoteFormProps } from "./lines";
import { NotYetCountedField } from "./opening-field";

/** Matches or prices a line that was filed at no value, or mends the price of one that is not yet billed. */
export function ValueAction({
  note,
  orderLines,
  inOpening,
  line,
}: NoteFormProps & { line: number }): ReactNode {
  const terms = note.lines[line - 1]!;
  const isUnmatched = terms.kind === "unmatched";
  if (isUnmatched ? note.unpricedLines === 0 : !isValued(terms) || isZero(terms.openQuantity)) return null;

  const currency = note.currency === NO_CURRENCY ? null : note.currency;
  const form = (
    <LedgerForm
      route="receipts/valuation"
      initial={{
        ...noteVersionRef(note),
        line,
        orderLine: "",
        unitPrice: "",
        notYetCounted: false,
        reason: "",
      }}
      toBody={(typed) => ({ ...typed, orderLine: Number(typed.orderLine) || null })}
      submitLabel="Save"
      done="The line is priced."
    >
      {({ orderLine }) => (
        <>
          {isUnmatched && orderLines.length > 0 && (
            <ChoiceField
              name="orderLine"
              label="Order line"
              choices={orderLines}
              none="None: price it as an extra"
              data-autofocus
            />
          )}
          <FieldRow>
            <DecimalField
              name="unitPrice"
              label="Unit price"
              unit={currency}
              placeholder={orderLine && "The order's"}
              data-autofocus
            />
            {orderLine && (
              <DecimalField
                name="quantity"
                label="Quantity in the order's unit"
                placeholder="As accepted on site"
              />
            )}
            {!currency && <TextField name="currency" label="Currency" />}
          </FieldRow>
          {orderLine && inOpening && <NotYetCountedField name="notYetCounted" />}
          <ReasonField />
        </>
      )}
    </LedgerForm>
  );
  const explanation = `${terms.description}: ${formatQuantity(terms.printedQuantity, terms.unit)} on the note.`;
  const action = isUnmatched
    ? ({ label: "Match", title: "Match or price the line", as: "button" } as const)
    : { label: "Correct the price on this note" };
  return <DialogActions of={`line ${line}`} actions={[{ ...action, explanation, form }]} />;
}
