"use client";

import type { ReactNode } from "react";
import { DecimalField } from "../components/fields";
import { LedgerForm } from "../components/ledger-form";
import { formatMonth } from "@/app/components/format";

interface Props {
  month: string;
  currency: string;
  baseCurrency: string;
  rate?: string;
}

export function RateForm({ month, currency, baseCurrency, rate = "" }: Props): ReactNode {
  return (
    <LedgerForm
      route="months/rates"
      initial={{ month, rates: { [currency]: rate } }}
      seen={{ [currency]: rate }}
      submitLabel="Save"
      done="The rate is saved."
    >
      <DecimalField
        name={`rates.${currency}`}
        label={`1 ${currency} is worth`}
        unit={baseCurrency}
        description={`For ${formatMonth(month)}. It cannot be changed once the month is closed.`}
        data-autofocus
      />
    </LedgerForm>
  );
}
