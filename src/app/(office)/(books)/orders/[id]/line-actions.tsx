"use client";

import type { ReactNode } from "react";
import { counted, formatMoney } from "@/app/components/format";
import type { AgreedLine, Day } from "@/lib/ledger";
import { DialogActions } from "../../components/dialog-actions";
import {
  DateField,
  FieldList,
  FieldRow,
  DecimalField,
  ReasonField,
  TextField,
} from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";
import { LineFields } from "../order-fields";
import { closingAction } from "./closing-action";

interface Props {
  orderId: string;
  currency: string;
  line: AgreedLine;
  mayRemove: boolean;
  today: Day;
}

const AMENDMENT = "orders/amendment";

function LineForm({ orderId, line }: Props): ReactNode {
  return (
    <LedgerForm
      route={AMENDMENT}
      initial={{ ...line, part: "line", orderId }}
      seen={line}
      submitLabel="Save"
      done="The line is saved."
    >
      {({ unit }) => (
        <>
          <LineFields priced={false} />
          <FieldList
            name="conversions"
            noun="unit"
            addLabel="Add another unit that notes use"
            blank={{ unit: "", factor: "" }}
          >
            {(path) => (
              <FieldRow>
                <TextField name={`${path}.unit`} label="Unit on the note" placeholder="Such as pallet" />
                <DecimalField name={`${path}.factor`} label="One of those is" unit={unit} />
              </FieldRow>
            )}
          </FieldList>
        </>
      )}
    </LedgerForm>
  );
}

function NewPriceForm({ orderId, line: { line, prices }, currency, today }: Props): ReactNode {
  return (
    <LedgerForm
      route={AMENDMENT}
      initial={{ part: "price", orderId, line, unitPrice: "", priceFrom: today }}
      seen={{ prices }}
      submitLabel="Set the price"
      done="The new price is set."
    >
      <FieldRow>
        <DecimalField name="unitPrice" label="New unit price" unit={currency} data-autofocus />
        <DateField name="priceFrom" label="For deliveries from" />
      </FieldRow>
    </LedgerForm>
  );
}

function PricesForm({ orderId, line: { line, prices }, currency }: Props): ReactNode {
  const firstPrice = prices.find(({ from }) => !from)?.unitPrice;
  return (
    <LedgerForm
      route={AMENDMENT}
      initial={{ part: "prices", orderId, line, firstPrice, laterPrices: prices.filter(({ from }) => from) }}
      seen={{ prices }}
      submitLabel="Save the prices"
      done="The prices are saved."
    >
      <DecimalField name="firstPrice" label="Original unit price" unit={currency} data-autofocus />
      <FieldList name="laterPrices" noun="price" addLabel="Add a price" blank={{ from: "", unitPrice: "" }}>
        {(path) => (
          <FieldRow>
            <DecimalField name={`${path}.unitPrice`} label="Unit price" unit={currency} />
            <DateField name={`${path}.from`} label="For deliveries from" />
          </FieldRow>
        )}
      </FieldList>
    </LedgerForm>
  );
}

function CorrectPriceForm({ orderId, line, currency }: Props): ReactNode {
  return (
    <LedgerForm
      route="orders/repricing"
      initial={{ orderId, orderLine: line.line, unitPrice: "", from: line.prices.at(-1)?.from, reason: "" }}
      submitLabel="Correct the price"
      done={({ lines, amount }: { lines: number; amount: string }) =>
        `Corrected the order and ${counted(lines, "delivery", "deliveries")}. What is owed changes by ${formatMoney(amount, currency)}.`
      }
    >
      <FieldRow>
        <DecimalField name="unitPrice" label="Correct unit price" unit={currency} data-autofocus />
        <DateField name="from" label="For deliveries from" description="The start, if left empty." />
      </FieldRow>
      <ReasonField />
    </LedgerForm>
  );
}

function OpeningBalanceForm({ orderId, line: { line, opening, unit } }: Props): ReactNode {
  return (
    <LedgerForm
      route="orders/opening-balance"
      initial={{ orderId, line, opening, delivered: "", reason: "" }}
      submitLabel="Correct the balance"
      done="The opening balance is corrected."
    >
      <FieldRow>
        <DecimalField
          name="delivered"
          label="Delivered up to the opening day"
          unit={unit ?? undefined}
          data-autofocus
        />
      </FieldRow>
      <ReasonField />
    </LedgerForm>
  );
}

export function LineActions(props: Props): ReactNode {
  const {
    orderId,
    mayRemove,
    line: { line, closed, description },
  } = props;
  const removal = (
    <LedgerForm
      route={AMENDMENT}
      initial={{ part: "removal", orderId, line }}
      seen={props.line}
      submitLabel="Remove it"
      danger
      done="The line is removed."
    >
      {description}
    </LedgerForm>
  );
  return (
    <DialogActions
      of={`line ${line}`}
      actions={[
        { label: "Edit", title: `Edit line ${line}`, wide: true, form: <LineForm {...props} /> },
        {
          label: "Set a new price from a date",
          explanation: `For ${description}. A note takes the price of its delivery date. Posted deliveries keep their prices.`,
          form: <NewPriceForm {...props} />,
        },
        props.line.prices.length > 1 && {
          label: "Move or remove a dated price",
          explanation: `For ${description}. Posted deliveries keep their prices.`,
          form: <PricesForm {...props} />,
        },
        {
          label: "Correct a wrong price",
          explanation: `For ${description}. This corrects the order, and every delivery at that price that is not yet invoiced.`,
          form: <CorrectPriceForm {...props} />,
        },
        {
          label: "Correct the opening balance",
          explanation: `For ${description}. Enter everything that had been delivered by the opening day, including any notes dated up to then.`,
          form: <OpeningBalanceForm {...props} />,
        },
        closingAction(orderId, closed, line),
        mayRemove && { label: `Remove line ${line}`, form: removal },
      ]}
    />
  );
}
