"use client";

import type { ReactNode } from "react";
import type { SupplierDetails } from "@/lib/ledger";
import { DecimalField, FieldRow, TagsField, TextField } from "../components/fields";
import { LedgerForm } from "../components/ledger-form";

export function SupplierForm({ supplier }: { supplier?: SupplierDetails }): ReactNode {
  return (
    <LedgerForm
      route="suppliers"
      initial={supplier ?? { name: "", aliases: [] }}
      seen={supplier}
      submitLabel="Save"
      done="The supplier is saved."
    >
      <TextField name="name" label="Name" data-autofocus />
      <TagsField
        name="aliases"
        label="Other names"
        description="Trading names that its notes or invoices carry."
      />
      <FieldRow>
        <TextField name="code" label="Account reference" description="In your accounts program." />
        <TextField name="account" label="Nominal account" description="Unless an order line names one." />
        <TextField name="costCode" label="Cost code" description="Unless an order line names one." />
        <TextField name="vatNumber" label="VAT number" />
        <TextField name="country" label="Country" description="Two letters, such as GB." />
        <TextField
          name="terms"
          label="Payment terms"
          description="Such as 30 days, or 30 days from month end."
        />
        <TextField
          name="taxCode"
          label="Tax code"
          description="For what it bills with no VAT, such as T2 or Exempt Expenses."
        />
        <TextField name="email" type="email" label="E-mail address" description="Where queries go." />
        <DecimalField
          name="unorderedLimit"
          label="Limit with no order"
          description="A note that is billed above this needs approval."
          placeholder="The firm's"
        />
      </FieldRow>
    </LedgerForm>
  );
}
