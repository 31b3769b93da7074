"use client";

/** Lets a clerk tick held charges among an invoice's lines, and pass them together. */
import { Checkbox } from "@mantine/core";
import { createContext, use, useState, type ReactNode } from "react";
import { counted } from "@/app/components/format";
import type { Choice } from "../../components/choices";
import { DialogActions } from "../../components/dialog-actions";
import { ChargeForm, PASSING } from "../charge-form";

const TickedContext = createContext<{ ticked: number[]; setTicked(lines: number[]): void } | null>(null);

interface Props {
  invoiceId: string;
  currency: string;
  sites: Choice[];
  /** The places of all its held charges. */
  charges: number[];
  /** Those of them that have one job, by their note or their order. */
  withOwnJob: number[];
  children: ReactNode;
}

export function ChargeTicks({ charges, withOwnJob, children, ...form }: Props): ReactNode {
  const [ticked, setTicked] = useState<number[]>([]);
  const chosen = charges.filter((line) => ticked.includes(line));
  const lines = chosen.length > 0 ? chosen : charges;
  const which = chosen.length > 0 ? counted(chosen.length, "ticked charge") : `all ${charges.length} charges`;
  return (
    <TickedContext value={{ ticked, setTicked }}>
      <DialogActions
        actions={[
          charges.length > 1 && {
            label: "Pass charges together",
            title: `Code and pass ${which}`,
            as: "button",
            shortcut: "t",
            explanation: PASSING,
            form: (
              <ChargeForm
                {...form}
                lines={lines}
                hasOwnJob={lines.every((line) => withOwnJob.includes(line))}
              />
            ),
          },
        ]}
      />
      {children}
    </TickedContext>
  );
}

export function ChargeTick({ line }: { line: number }): ReactNode {
  const { ticked, setTicked } = use(TickedContext)!;
  return (
    <Checkbox
      aria-label={`Tick line ${line}`}
      data-shortcut="x"
      checked={ticked.includes(line)}
      onChange={() =>
        setTicked(ticked.includes(line) ? ticked.filter((other) => other !== line) : [...ticked, line])
      }
    />
  );
}
