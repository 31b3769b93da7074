import { ActionIcon, Button, Checkbox, Group, Stack } from "@mantine/core";
import { IconX } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { isOpen, MAX_VAT_BANDS } from "@/lib/dn-pipeline/pure";
import type { VatBand } from "@/lib/ledger";
import { AutosaveInput } from "../fields/autosave-input";
import { amountIn, percentage } from "../fields/formats";
import { Row } from "../fields/header-rows";
import { UndoableChoice } from "../findings/finding-list";
import { sectionOf, shownFindings } from "../findings/selectors";
import { useDesk, useInvoice } from "../state/context";
import classes from "./invoice.module.css";

const TOTALS_ID = "totals";
const BAND_LABEL = { c: "dimmed", fw: 400 };

export const focusTotals = (): void => document.querySelector<HTMLElement>(`#${TOTALS_ID} input`)?.focus();

function TotalRow({
  total,
  label,
  name,
}: {
  total: "net" | "tax" | "gross";
  label: string;
  name: string;
}): ReactNode {
  const state = useInvoice();
  const { view, typed } = state;
  const findings = shownFindings(state).filter((finding) => sectionOf(finding) === total);
  return (
    <Row label={label} findings={findings}>
      <AutosaveInput
        name={name}
        spot={["note", total]}
        format={amountIn(view.header!.currency)}
        value={typed[total] ?? view.totals?.[total] ?? null}
        region={view.regions[total]}
        readOnly={!isOpen(view)}
        inputMode="decimal"
        isFocusStop={findings.some(
          ({ accepted, cure }) => !accepted && (cure === "mend" || cure === "explain"),
        )}
      />
    </Row>
  );
}

function VatBands(): ReactNode {
  const { session } = useDesk();
  const state = useInvoice();
  const { view, typed } = state;
  const readOnly = !isOpen(view);
  const bands = typed.vatBands ?? view.totals?.vatBands ?? [];
  const findings = shownFindings(state).filter((finding) => sectionOf(finding) === "vatBands");
  const setBands = (next: VatBand[]): void => session.change([["note", "vatBands"], next]);

  const input = (at: number, part: keyof VatBand, label: string): ReactNode => (
    <AutosaveInput
      size="xs"
      label={at === 0 && label}
      labelProps={BAND_LABEL}
      name={`${label} of rate ${at + 1}`}
      spot={["note", "vatBands", `${at} ${part}`]}
      format={part === "rate" ? percentage : amountIn(view.header!.currency)}
      value={bands[at]![part]}
      region={view.regions[part === "net" ? "net" : "tax"]}
      readOnly={readOnly}
      toWhole={(value) => bands.with(at, { ...bands[at]!, [part]: value ?? "0" })}
    />
  );
  return (
    <Row label="By rate" findings={findings}>
      <Stack gap={6}>
        {bands.map((_, at) => (
          <div key={at} className={classes.band}>
            {input(at, "rate", "Per cent")}
            {input(at, "net", "Net")}
            {input(at, "tax", "VAT")}
            {!readOnly && bands.length > 1 && (
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={`Remove rate ${at + 1}`}
                onClick={() => setBands(bands.toSpliced(at, 1))}
              >
                <IconX size={14} aria-hidden />
              </ActionIcon>
            )}
          </div>
        ))}
        <Group gap="xs" justify="space-between">
          <Checkbox
            size="xs"
            label="Reverse charge"
            disabled={readOnly}
            checked={typed.isReverseCharge ?? view.totals?.isReverseCharge ?? false}
            onChange={({ currentTarget }) =>
              session.change([["note", "isReverseCharge"], currentTarget.checked])
            }
          />
          {!readOnly && bands.length < MAX_VAT_BANDS && (
            <Button
              size="compact-xs"
              variant="subtle"
              onClick={() => setBands([...bands, { rate: "0", net: "0.00", tax: "0.00" }])}
            >
              Add a rate
            </Button>
          )}
        </Group>
        {typed.vatBands && !readOnly && (
          <UndoableChoice spot={["note", "vatBands"]}>The VAT by rate is as it was typed.</UndoableChoice>
        )}
      </Stack>
    </Row>
  );
}

export function Totals(): ReactNode {
  return (
    <Stack id={TOTALS_ID} gap={8} component="section" aria-label="Totals">
      <TotalRow total="net" label="Without VAT" name="Total without VAT" />
      <TotalRow total="tax" label="VAT" name="VAT in all" />
      <TotalRow total="gross" label="With VAT" name="Total with VAT" />
      <VatBands />
    </Stack>
  );
}
