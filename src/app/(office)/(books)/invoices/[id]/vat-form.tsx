"use client";

import type { ReactNode } from "react";
import type { InvoiceSummary } from "@/lib/ledger";
import { ChoiceField } from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";
import { BLANK_VAT, VatFields, withVat } from "../vat-fields";

interface Props {
  invoice: InvoiceSummary;
  /** The lines that may each be given a rate, in their order. */
  lines: { label: string; rate: string }[];
}

export function VatForm({ invoice, lines }: Props): ReactNode {
  const { id: invoiceId, currency, vat = BLANK_VAT.vat, dueDate = "", tax: replacesTax } = invoice;
  return (
    <LedgerForm
      route="invoices/vat"
      initial={{ invoiceId, vat, dueDate, replacesTax, rates: lines.map(({ rate }) => rate) }}
      toBody={({ rates, ...typed }) => {
        const { bands } = typed.vat;
        const lineRates = rates
          .map((rate, at) => ({ line: at + 1, rate }))
          .filter(({ rate }) => rate && bands[1] && bands.some((band) => band.rate === rate));
        return { ...withVat(typed), lineRates };
      }}
      submitLabel="Save"
      done="It is saved."
    >
      {({ vat: { bands } }) => {
        const rates = [...new Set(bands.flatMap(({ rate }) => rate || []))];
        const choices = rates.map((rate) => ({ value: rate, label: `${rate}%` }));
        return (
          <>
            <VatFields currency={currency} />
            {rates.length > 1 &&
              lines.map(({ label }, at) => (
                <ChoiceField key={at} name={`rates.${at}`} label={label} choices={choices} none="Not known" />
              ))}
          </>
        );
      }}
    </LedgerForm>
  );
}
