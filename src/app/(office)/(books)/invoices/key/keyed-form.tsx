"use client";

import { Box, Paper, Stack } from "@mantine/core";
import Big from "big.js";
import type { ReactNode } from "react";
import { amountOf, field, INVOICE_TYPES, money, sumBy } from "@/lib/ledger/pure";
import { choicesOf, type Choice } from "../../components/choices";
import {
  CheckField,
  ChoiceField,
  DateField,
  DecimalField,
  FieldList,
  FieldRow,
  TextField,
} from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";
import { DescriptionList } from "../../components/page-elements";
import { BLANK_VAT, VatFields, withVat } from "../vat-fields";
import classes from "../../components/books.module.css";

const TYPES = choicesOf(INVOICE_TYPES);
const BLANK_LINE = {
  description: "",
  noteNumber: "",
  orderNumber: "",
  quantity: "",
  unit: "",
  unitPrice: "",
  net: "",
  vatRate: "",
};

const netOf = ({ quantity, unitPrice, net }: typeof BLANK_LINE): string =>
  field.signedMoney.safeParse(net).data ??
  money(
    amountOf(field.positive.safeParse(quantity).data ?? "1", field.price.safeParse(unitPrice).data ?? "0"),
  );

function Tally({ lines, total }: { lines: (typeof BLANK_LINE)[]; total: string }): ReactNode {
  const sum = sumBy(lines, netOf);
  const typed = field.signedMoney.safeParse(total).data;
  const differs = !!typed && !sum.eq(typed);
  return (
    <>
      <Box mr="auto" role="status" aria-label="Running total">
        <DescriptionList
          items={[
            ["The lines come to", money(sum)],
            ["Difference", differs ? money(new Big(typed).minus(sum)) : typed ? "None" : "–"],
          ]}
        />
      </Box>
      {differs && <CheckField name="holdDifference" label="Hold the difference" mr="xs" />}
    </>
  );
}

interface Props {
  supplierId: string;
  suppliers: Choice[];
  currency: string;
}

export function KeyedForm({ suppliers, ...given }: Props): ReactNode {
  return (
    <div className={classes.ticking}>
      <LedgerForm
        route="invoices/keyed"
        draftKey={`keyed invoice/${given.supplierId}`}
        initial={{
          ...{
            ...given,
            ...BLANK_VAT,
            type: "invoice",
            number: "",
            date: "",
            total: "",
            creditedInvoice: "",
          },
          ...{ lines: [BLANK_LINE], holdDifference: false },
        }}
        toBody={(typed) =>
          withVat({ ...typed, creditedInvoice: typed.type === "invoice" ? "" : typed.creditedInvoice })
        }
        summary={({ lines, total }) => <Tally lines={lines} total={total} />}
        submitLabel="Enter it"
        done="It is entered."
        goTo={({ id }) => `/invoices/${id}`}
        final
      >
        {({ type, currency, vat }) => (
          <>
            <Paper p="md">
              <FieldRow columns={3}>
                <ChoiceField name="supplierId" label="Supplier" choices={suppliers} none="Choose one" />
                <ChoiceField name="type" label="Type" choices={TYPES} />
                <TextField name="number" label="Number" />
                <DateField name="date" label="Date" />
                <DateField name="ledgerDate" label="Ledger date" description="Its own date, if left empty." />
                <TextField name="currency" label="Currency" />
                {type === "credit_note" && <TextField name="creditedInvoice" label="For invoice" />}
              </FieldRow>
            </Paper>
            <FieldList name="lines" noun="line" addLabel="Add a line" blank={BLANK_LINE}>
              {(path) => (
                <FieldRow columns={4}>
                  <TextField name={`${path}.description`} label="Description" />
                  <DecimalField name={`${path}.quantity`} label="Quantity" placeholder="1" />
                  <DecimalField name={`${path}.unitPrice`} label="Price" unit={currency} />
                  <DecimalField
                    name={`${path}.net`}
                    label="Amount"
                    placeholder="Quantity times price"
                    unit={currency}
                  />
                  <TextField name={`${path}.unit`} label="Unit" />
                  <TextField name={`${path}.noteNumber`} label="Note number" />
                  <TextField name={`${path}.orderNumber`} label="Order" />
                  {vat.bands.length > 1 && (
                    <DecimalField name={`${path}.vatRate`} label="Its VAT rate" unit="%" />
                  )}
                </FieldRow>
              )}
            </FieldList>
            <Paper p="md">
              <Stack gap="xs">
                <FieldRow columns={3}>
                  <DecimalField name="total" label="Total without VAT" unit={currency} />
                </FieldRow>
                <VatFields currency={currency} hasDueDate={type === "invoice"} />
              </Stack>
            </Paper>
          </>
        )}
      </LedgerForm>
    </div>
  );
}
