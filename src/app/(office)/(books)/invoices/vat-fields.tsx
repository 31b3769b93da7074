"use client";

import { Button, Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import type { InvoiceVat } from "@/lib/ledger";
import { CheckField, DateField, DecimalField, FieldRow, useLedgerForm } from "../components/fields";

export interface TypedVat {
  vat: InvoiceVat;
  dueDate: string;
}

const BLANK_BAND = { rate: "", net: "", tax: "" };

export const BLANK_VAT: TypedVat = { vat: { bands: [BLANK_BAND], isReverseCharge: false }, dueDate: "" };

/** A form's values as the ledger takes them: with no VAT where none was typed. */
export function withVat<Values extends TypedVat>({ vat, ...values }: Values): object {
  const { isReverseCharge } = vat;
  const bands = vat.bands
    .filter((band) => Object.values(band).some(Boolean))
    // The net of a single rate is the total, and its field is not shown.
    .map(({ rate, net, tax }) => ({
      rate,
      net: vat.bands[1] ? net : null,
      tax: tax || (isReverseCharge ? "0" : ""),
    }));
  return { ...values, vat: bands.length > 0 || isReverseCharge ? { bands, isReverseCharge } : null };
}

/** The supplier's own VAT at each rate, and the due date. */
export function VatFields({
  currency,
  hasDueDate = true,
  taxByRate,
}: {
  currency: string;
  hasDueDate?: boolean;
  /** What is taken where no amount is typed. */
  taxByRate?: string;
}): ReactNode {
  const form = useLedgerForm();
  const { bands } = (form.values as unknown as TypedVat).vat;
  const hasSeveral = bands.length > 1;
  return (
    <Stack gap="xs">
      {bands.map((_, at) => {
        const which = hasSeveral ? ` ${at + 1}` : "";
        return (
          <FieldRow key={at} columns={3}>
            <DecimalField name={`vat.bands.${at}.rate`} label={`VAT rate${which}`} unit="%" />
            {hasSeveral && (
              <DecimalField name={`vat.bands.${at}.net`} label={`Net at rate${which}`} unit={currency} />
            )}
            <DecimalField
              name={`vat.bands.${at}.tax`}
              label={`VAT amount${which}`}
              unit={currency}
              placeholder={taxByRate}
              description={taxByRate && "From the rate, unless you type another."}
            />
          </FieldRow>
        );
      })}
      <Group gap="md">
        <CheckField name="vat.isReverseCharge" label="Reverse charge" />
        <Button
          variant="subtle"
          size="compact-sm"
          onClick={() => form.setFieldValue("vat.bands", [...bands, BLANK_BAND])}
        >
          Add a rate
        </Button>
        {hasSeveral && (
          <Button
            variant="subtle"
            size="compact-sm"
            onClick={() => form.setFieldValue("vat.bands", bands.slice(0, -1))}
          >
            Remove the last rate
          </Button>
        )}
      </Group>
      {hasDueDate && (
        <FieldRow columns={3}>
          <DateField name="dueDate" label="Due date" description="By the supplier's terms, if left empty." />
        </FieldRow>
      )}
    </Stack>
  );
}
