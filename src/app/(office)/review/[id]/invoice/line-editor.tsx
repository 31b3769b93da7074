import { Button, Group } from "@mantine/core";
import { useState, type ReactNode } from "react";
import type { HirePeriod } from "@/lib/ledger";
import type { DeskFinding } from "@/lib/queries";
import { AutosaveInput } from "../fields/autosave-input";
import {
  amountIn,
  day,
  factor,
  figure,
  optional,
  percentage,
  priceIn,
  reference,
  unit,
  word,
  words,
  type Format,
} from "../fields/formats";
import { useDesk } from "../state/context";
import type { LineField } from "../state/pending-edits";
import classes from "./invoice.module.css";
import type { ShownLine } from "./rows";

type TextField = Exclude<LineField & keyof ShownLine, "removed" | "period">;

interface Props {
  line: ShownLine;
  currency: string;
  findings: DeskFinding[];
}

export function LineEditor({ line, currency, findings }: Props): ReactNode {
  const { session, focusNav } = useDesk();
  const { key, number, region, fieldRegions, period, pricePer = "1" } = line;
  // Whatever bears on the amount is in sight from the start, and so is text that was left half typed.
  const [showsAll, setShowsAll] = useState(
    () =>
      pricePer !== "1" ||
      Boolean(line.discountPercent ?? line.discountAmount ?? line.duration) ||
      session.hasTextOnLine(key),
  );
  const asksForAmount = findings.some(
    ({ reason, accepted }) => !accepted && (reason === "wrong_sums" || reason === "missing_amount"),
  );
  const labelled = (label: string) => ({ label, name: `${label} of line ${number}`, size: "xs" });

  const input = (field: TextField, label: string, format: Format): ReactNode => (
    <AutosaveInput
      {...labelled(label)}
      spot={["line", key, field]}
      format={format}
      value={line[field] ?? null}
      region={fieldRegions?.[field] ?? region}
      className={field === "description" ? classes.wide : undefined}
      isFocusStop={field === "net" && asksForAmount}
    />
  );
  /** A period cannot end before it starts, so the other day gives way. */
  const periodInput = (end: "from" | "to", label: string): ReactNode => (
    <AutosaveInput
      {...labelled(label)}
      spot={["line", key, "period", end]}
      format={day}
      value={period?.[end] ?? null}
      region={region}
      toWhole={(typed) => {
        if (!typed) return null;
        const { from = typed, to = typed } = { ...period, [end]: typed } as Partial<HirePeriod>;
        return from <= to ? { from, to } : { from: typed, to: typed };
      }}
    />
  );
  function remove(): void {
    session.change([["line", key, "removed"], true]);
    focusNav.next(null);
  }

  return (
    <>
      <div className={classes.inputs}>
        {input("description", "Description", words)}
        {input("noteNumber", "Note number", optional(reference))}
        {input("orderNumber", "Order", optional(reference))}
        {input("quantity", "Quantity", optional(figure))}
        {input("unit", "Unit", unit)}
        {input("unitPrice", "Price", optional(priceIn(currency)))}
        {input("net", "Amount", amountIn(currency))}
        {input("vatRate", "VAT rate", percentage)}
        {showsAll && (
          <>
            {input("pricePer", "Price is per", factor)}
            {input("discountPercent", "Discount %", percentage)}
            {input("discountAmount", "Discount", optional(amountIn(currency)))}
            {input("duration", "Weeks or days", optional(figure))}
            {input("code", "Item code", word)}
            {input("jobReference", "Job", optional(words))}
            {periodInput("from", "Hire from")}
            {periodInput("to", "Hire to")}
          </>
        )}
      </div>
      <Group gap={6}>
        <Button
          size="compact-xs"
          variant="subtle"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll || session.hasTextOnLine(key))}
        >
          {showsAll ? "Fewer fields" : "More fields"}
        </Button>
        <Button size="compact-xs" variant="subtle" onClick={remove}>
          Remove line {number}
        </Button>
      </Group>
    </>
  );
}
