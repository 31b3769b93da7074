"use client";

import { Box, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatMessage, formatMoney, formatQuantity } from "@/app/components/format";
import type { InvoiceLine } from "@/lib/ledger";
import { creditTotals, type TypedCredit } from "./credit-totals";
import { DateField, FieldRow, DecimalField, TextField, useLedgerForm } from "../../components/fields";
import { Caption } from "../../components/page-elements";
import { LedgerForm } from "../../components/ledger-form";
import { BLANK_VAT, VatFields, withVat } from "../vat-fields";

interface Props {
  invoiceId: string;
  currency: string;
  lines: (InvoiceLine & { line: number })[];
}

const DISMISSED =
  "This line is dismissed, so its credit is dismissed with it and nothing is paid. To pay what the credit leaves, an administrator chooses “Put it on hold again” beside the line.";

function CreditVat({ currency }: Pick<Props, "currency">): ReactNode {
  const { taxByRate } = creditTotals(useLedgerForm().values as unknown as TypedCredit);
  return <VatFields {...{ currency, taxByRate }} hasDueDate={false} />;
}

export function CreditForm({ invoiceId, currency, lines }: Props): ReactNode {
  return (
    <LedgerForm
      route="invoices/credit"
      initial={{
        invoiceId,
        number: "",
        date: "",
        ...BLANK_VAT,
        lines: lines.map(({ line, unitPrice }) => ({ line, quantity: "", unitPrice, amount: "" })),
      }}
      toBody={(values) => withVat({ ...values, vat: creditTotals(values).vat })}
      summary={(values) => {
        const { net, gross } = creditTotals(values);
        return (
          net && (
            <Text size="sm" mr="auto" role="status">
              Total {formatMoney(net, currency)}
              {gross && `, or ${formatMoney(gross, currency)} with VAT`}
            </Text>
          )
        );
      }}
      submitLabel="Enter the credit note"
      done="The credit note is entered."
    >
      <FieldRow>
        <TextField name="number" label="Credit note number" data-autofocus />
        <DateField name="date" label="Its date" />
      </FieldRow>
      {lines.map(
        ({ line, description, quantity, unitPrice, status, hold, isDifference, awaitsNotes }, at) => {
          const hasGoods = !isDifference && !awaitsNotes;
          return (
            <Group key={line} role="group" aria-label={`Line ${line}`} gap="xs" align="flex-start">
              <Box flex="1 1 14rem" miw={0}>
                <Text size="sm">
                  {line}. {description}: {hasGoods && `${formatQuantity(quantity)} at `}
                  {formatMoney(unitPrice, currency)}
                </Text>
                <Caption>{status === "dismissed" ? DISMISSED : hold && formatMessage(hold.message)}</Caption>
              </Box>
              {hasGoods && (
                <>
                  <DecimalField
                    name={`lines.${at}.quantity`}
                    label="Quantity credited"
                    placeholder="None"
                    w={135}
                  />
                  <DecimalField
                    name={`lines.${at}.unitPrice`}
                    label="Credit for each"
                    unit={currency}
                    w={135}
                  />
                </>
              )}
              <DecimalField
                name={`lines.${at}.amount`}
                label="Amount credited"
                placeholder={hasGoods ? "Or one sum" : undefined}
                unit={currency}
                w={145}
              />
            </Group>
          );
        },
      )}
      <CreditVat currency={currency} />
    </LedgerForm>
  );
}
