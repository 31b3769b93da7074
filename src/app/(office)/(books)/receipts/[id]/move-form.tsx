"use client";

import type { ReactNode } from "react";
import { OVERHEADS } from "@/lib/ledger/pure";
import type { Choice } from "../../components/choices";
import { CostCodeField } from "../../components/cost-code-field";
import { ChoiceField, ReasonField } from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";
import { noteVersionRef, type Line, type NoteFormProps } from "./lines";

export function MoveForm({ note, sites }: Pick<NoteFormProps, "note"> & { sites: Choice[] }): ReactNode {
  const lines = note.lines.map(({ line, description }) => ({
    value: String(line),
    label: `${line}. ${description}`,
  }));
  const [costCode, another] = new Set(note.lines.map((line) => line.costCode ?? ""));
  return (
    <LedgerForm
      route="receipts/move"
      initial={{
        ...noteVersionRef(note),
        line: "",
        job: "",
        costCode: another === undefined ? costCode : "",
        reason: "",
      }}
      toBody={(typed) => ({ ...typed, line: Number(typed.line) || null })}
      submitLabel="Move it"
      done="It is moved."
    >
      {lines.length > 1 && (
        <ChoiceField name="line" label="What moves" choices={lines} none="The whole note" />
      )}
      <ChoiceField
        name="job"
        label="To job"
        choices={[...sites, { value: OVERHEADS, label: "Overheads" }]}
        none="The job that it is on"
        data-autofocus
      />
      <CostCodeField siteId={note.siteId} placeholder="Its order line's or its supplier's" />
      <ReasonField />
    </LedgerForm>
  );
}

/** A move that changes only one line's cost code, and then returns to its job. */
export function CostCodeForm({ note, line }: Pick<NoteFormProps, "note"> & { line: Line }): ReactNode {
  return (
    <LedgerForm
      route="receipts/move"
      initial={{ ...noteVersionRef(note), line: line.line, costCode: "", reason: "It had no cost code" }}
      submitLabel="Save"
      done="It has its cost code."
      goTo={() => `/jobs/${line.siteId ?? OVERHEADS}`}
    >
      <CostCodeField siteId={line.siteId} data-autofocus />
    </LedgerForm>
  );
}
