"use client";

import type { ReactNode } from "react";
import type { JobBudget } from "@/lib/ledger";
import { DecimalField, FieldList, FieldRow, TextField } from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";

export function BudgetForm({
  budget: { id, lines },
  currency,
}: {
  budget: JobBudget;
  currency: string;
}): ReactNode {
  const blank = { costCode: "", name: "", amount: "", currency };
  return (
    <LedgerForm
      route="jobs/budget"
      initial={{ siteId: id, lines: lines.length > 0 ? lines : [blank] }}
      seen={{ lines }}
      submitLabel="Save"
      done="The budget is saved."
    >
      <FieldList name="lines" noun="line" addLabel="Add a cost code" blank={blank}>
        {(path) => (
          <FieldRow columns={4}>
            <TextField name={`${path}.costCode`} label="Cost code" />
            <TextField name={`${path}.name`} label="Description" />
            <DecimalField name={`${path}.amount`} label="Budget" placeholder="Without VAT" />
            <TextField name={`${path}.currency`} label="Currency" />
          </FieldRow>
        )}
      </FieldList>
    </LedgerForm>
  );
}
