"use client";

/** What the settings page shares with the steps of set-up. */
import type { ReactNode } from "react";
import { ACCOUNTS_PROGRAMS, PROGRAM_NAMES, type FirmSettings } from "@/lib/ledger/pure";
import { ChoiceField, TagsField, TextField } from "../components/fields";
import { LedgerForm } from "../components/ledger-form";

interface Props {
  settings: FirmSettings;
  submitLabel: string;
  children: ReactNode;
}

export function SaveSettingsForm({ settings, submitLabel, children }: Props): ReactNode {
  return (
    <LedgerForm
      // The form stays on its page after a save, and must then start again from what was stored.
      key={JSON.stringify(settings)}
      route="settings"
      initial={settings}
      seen={settings}
      submitLabel={submitLabel}
      done="The settings are saved."
    >
      {children}
    </LedgerForm>
  );
}

export function FirmNamesField(): ReactNode {
  return (
    <TagsField
      name="firmNames"
      label="Its names"
      description="As suppliers print them. A note that is addressed to another firm goes to review."
    />
  );
}

export function AccountsFields(): ReactNode {
  return (
    <>
      <ChoiceField
        name="accountsProgram"
        label="Accounts package"
        description="The one that invoices are exported for."
        none="Another, or none"
        choices={ACCOUNTS_PROGRAMS.map((value) => ({ value, label: PROGRAM_NAMES[value] }))}
      />
      <TextField
        name="costAccount"
        placeholder="Such as 5000"
        label="Default cost account"
        description="Debited where neither the order line nor the supplier has one."
      />
      <TextField
        name="accrualAccount"
        placeholder="Such as 2109"
        label="Accrual account"
        description="Credited with what is received and not invoiced."
      />
    </>
  );
}
