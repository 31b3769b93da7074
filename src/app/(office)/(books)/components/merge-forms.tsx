"use client";

import type { ReactNode } from "react";
import { counted } from "@/app/components/format";
import type { Merge } from "@/lib/ledger";
import type { Choice } from "./choices";
import { ChoiceField } from "./fields";
import { LedgerForm } from "./ledger-form";

export type PartyNoun = "supplier" | "site";

function mergedMessage(
  noun: PartyNoun,
  { noteNumbers = [], invoiceNumbers = [] }: Partial<Merge["clashes"]>,
): string {
  const count = noteNumbers.length + invoiceNumbers.length;
  return `The ${noun}s are merged.${count > 0 ? ` ${counted(count, "number is", "numbers are")} now on file twice.` : ""}`;
}

export function MergeForm({ noun, choices }: { noun: PartyNoun; choices: Choice[] }): ReactNode {
  return (
    <LedgerForm
      route={`${noun}s/merge`}
      initial={{ id: "", intoId: "" }}
      submitLabel="Merge them"
      done={(clashes: Partial<Merge["clashes"]>) => mergedMessage(noun, clashes)}
    >
      <ChoiceField
        name="id"
        label={`The ${noun} that goes`}
        choices={choices}
        none="Choose one"
        data-autofocus
      />
      <ChoiceField name="intoId" label={`The ${noun} that stays`} choices={choices} none="Choose one" />
    </LedgerForm>
  );
}

export function UndoMergeForm({ noun, id, name }: { noun: PartyNoun; id: string; name: string }): ReactNode {
  return (
    <LedgerForm
      route={`${noun}s/merge/undo`}
      initial={{ id }}
      submitLabel="Undo the merge"
      done={`${name} is a separate ${noun} again.`}
    >
      {noun === "supplier"
        ? `${name} gets back the orders, notes and invoices that it had. Those that were entered since stay where they are, and an invoice line that bills the other supplier's note goes on hold.`
        : `${name} gets back its orders, with all of their notes.`}
    </LedgerForm>
  );
}
