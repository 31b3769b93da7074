"use client";

import type { ReactNode } from "react";
import { counted } from "@/app/components/format";
import { ChoiceField, DateField } from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";

interface ExportProps {
  program: string;
  invoiceIds: string[];
  etag: string;
  label: string;
}

export function ExportForm({ program, label, ...shown }: ExportProps): ReactNode {
  return (
    <LedgerForm<object, { number: number }>
      // A form keeps its first values, and this one must send what the page shows now.
      key={shown.etag}
      route="exports"
      initial={{ program, shown }}
      submitLabel={label}
      done={({ number }) => `Export ${number} is made. Download its file.`}
    >
      {null}
    </LedgerForm>
  );
}

const ANSWERS = [
  { value: "in_accounts", label: "In the accounts already" },
  { value: "to_export", label: "Not in the accounts, and to be exported" },
];

export function MarkUnknownForm({ unknown, upTo }: { unknown: number; upTo: string }): ReactNode {
  return (
    <LedgerForm<object, { count: number }>
      route="invoices/mark-unknown"
      initial={{ upTo, mark: "in_accounts" }}
      seen={{ unknown }}
      submitLabel="Mark them"
      done={({ count }) => `${counted(count, "invoice is", "invoices are")} marked.`}
    >
      <DateField name="upTo" label="Those dated up to" data-autofocus />
      <ChoiceField name="mark" label="Are" choices={ANSWERS} />
    </LedgerForm>
  );
}
