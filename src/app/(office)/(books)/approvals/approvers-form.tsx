"use client";

import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import type { JobApprover } from "@/lib/ledger";
import type { Choice } from "../components/choices";
import { ChoiceField, DateField, DecimalField, FieldList, FieldRow } from "../components/fields";
import { LedgerForm } from "../components/ledger-form";

const BLANK = { userId: "", limit: "", standInId: "", from: "", to: "" };

interface Props {
  siteId: string;
  approvers: JobApprover[] | null;
  people: Choice[];
  currency: string;
}

export function ApproversForm({ siteId, approvers, people, currency }: Props): ReactNode {
  const isActive = (id: string): boolean => people.some(({ value }) => value === id);
  const rows = approvers?.map(({ userId, limit, standIn }) => ({
    ...BLANK,
    userId: isActive(userId) ? userId : "",
    limit: limit ?? "",
    ...(standIn &&
      isActive(standIn.userId) && { standInId: standIn.userId, from: standIn.from, to: standIn.to }),
  }));
  return (
    <LedgerForm
      route="sites/approvers"
      initial={{ siteId, approvers: rows ?? [BLANK] }}
      seen={{ approvers }}
      submitLabel="Save"
      done="The approvers are saved."
    >
      <FieldList name="approvers" noun="approver" addLabel="Add an approver" blank={BLANK}>
        {(path) => (
          <Stack gap="xs">
            <FieldRow>
              <ChoiceField name={`${path}.userId`} label="Approver" choices={people} none="Choose" />
              <DecimalField
                name={`${path}.limit`}
                label="Limit"
                unit={currency}
                description="Without VAT. Empty for none."
              />
            </FieldRow>
            <FieldRow columns={3}>
              <ChoiceField name={`${path}.standInId`} label="Stand-in" choices={people} none="Nobody" />
              <DateField name={`${path}.from`} label="From" />
              <DateField name={`${path}.to`} label="To" />
            </FieldRow>
          </Stack>
        )}
      </FieldList>
    </LedgerForm>
  );
}
