"use client";

import type { ReactNode } from "react";
import { notePath } from "../../../review/paths";
import { ReasonField } from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";

export function EnterAgainForm({ candidateId }: { candidateId: string }): ReactNode {
  return (
    <LedgerForm
      route="/api/review/keyed"
      initial={{ fromCandidateId: candidateId, reason: "" }}
      submitLabel="Open it in Review"
      done="It is waiting for review."
      goTo={({ id }) => notePath(id)}
    >
      <ReasonField data-autofocus />
    </LedgerForm>
  );
}
