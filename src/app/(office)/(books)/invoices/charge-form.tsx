"use client";

import type { ReactNode } from "react";
import { counted } from "@/app/components/format";
import { OVERHEADS } from "@/lib/ledger/pure";
import type { Choice } from "../components/choices";
import { CostCodeField } from "../components/cost-code-field";
import { CheckField, ChoiceField, DecimalField, FieldRow, TextField } from "../components/fields";
import { LedgerForm } from "../components/ledger-form";

export const PASSING =
  "A charge that is passed is paid as billed, and is a cost of the job that you give it.";

interface Props {
  invoiceId: string;
  /** Their places on the invoice. */
  lines: number[];
  currency: string;
  sites: Choice[];
  /** Each of the lines has one job, by its note or its order. */
  hasOwnJob: boolean;
}

export function ChargeForm({ invoiceId, lines, currency, sites, hasOwnJob }: Props): ReactNode {
  const jobs = [
    hasOwnJob
      ? { value: "own", label: "The job of its note or order" }
      : { value: "", label: "Choose a job" },
    { value: OVERHEADS, label: "Overheads" },
    ...sites,
  ];
  return (
    <LedgerForm
      route="charges/passing"
      initial={{ job: jobs[0]!.value, account: "", costCode: "", isStanding: false, upTo: "" }}
      toBody={({ isStanding, upTo, ...coding }) => ({
        ...coding,
        lines: lines.map((line) => ({ invoiceId, line })),
        rule: isStanding ? { upTo } : null,
      })}
      submitLabel={lines.length > 1 ? "Pass them" : "Pass it"}
      done={`${counted(lines.length, "charge is", "charges are")} passed.`}
    >
      {({ isStanding }) => (
        <>
          <FieldRow>
            <TextField
              name="account"
              label="Account"
              description="The supplier's usual one, if left empty."
              data-autofocus
            />
            <CostCodeField />
          </FieldRow>
          <ChoiceField name="job" label="Job" choices={jobs} />
          <CheckField
            name="isStanding"
            label="Always pass this"
            description="From this supplier, in these words, with this coding."
          />
          {isStanding && (
            <DecimalField
              name="upTo"
              label="Up to, for a line"
              unit={currency}
              description="The amount billed here, if left empty."
            />
          )}
        </>
      )}
    </LedgerForm>
  );
}
