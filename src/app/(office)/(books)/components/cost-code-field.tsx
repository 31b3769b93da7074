"use client";

import { useId, type ReactNode } from "react";
import useSWR from "swr";
import { api } from "@/app/http/api";
import type { JobCostCode } from "@/lib/ledger";
import { TextField, useLedgerForm } from "./fields";

interface Props {
  /** The job whose codes are offered until the form's `job` names one. Without it, every job's are. */
  siteId?: string | null;
  placeholder?: string;
  "data-autofocus"?: boolean;
}

/** Offers the cost codes of the form's job. Another can be typed, since a job need have no budget. */
export function CostCodeField({ siteId, ...field }: Props): ReactNode {
  const listId = useId();
  const { job } = useLedgerForm().values;
  const { data = [] } = useSWR("/api/ledger/jobs/cost-codes", (path) => api<JobCostCode[]>(path));
  const wanted = job && job !== "own" ? job : siteId;
  const codes = new Map(
    data.filter((each) => !wanted || each.siteId === wanted).map((each) => [each.costCode, each.name]),
  );
  return (
    <div>
      <TextField name="costCode" label="Cost code" list={listId} {...field} />
      <datalist id={listId}>
        {[...codes].map(([costCode, name]) => (
          <option key={costCode} value={costCode} label={name || undefined} />
        ))}
      </datalist>
    </div>
  );
}
