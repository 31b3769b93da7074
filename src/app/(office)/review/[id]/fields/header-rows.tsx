/** The rows of the header that notes and invoices share. */
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDay } from "@/app/components/format";
import { isOpen, type HeaderField } from "@/lib/dn-pipeline/pure";
import type { DeskFinding, HeaderChoices, PageRegion, PickerOption } from "@/lib/queries";
import { FindingList } from "../findings/finding-list";
import { isReadingDoubt, resolvingInput, sectionOf, shownFindings } from "../findings/selectors";
import { useDesk, useDocument } from "../state/context";
import { wordsFor } from "../state/view-kinds";
import { AutosaveInput } from "./autosave-input";
import { day, reference } from "./formats";
import { Picker } from "./picker";
import { labelForId } from "./use-choices";
import classes from "./fields.module.css";

export function Row({
  label,
  findings = [],
  children,
}: {
  label: string;
  findings?: DeskFinding[];
  children: ReactNode;
}): ReactNode {
  return (
    <div className={classes.row}>
      <Text size="sm" c="dimmed" aria-hidden>
        {label}
      </Text>
      {children}
      <FindingList findings={findings} />
    </div>
  );
}

export function currencyChoices(base: string): PickerOption[] {
  const names = new Intl.DisplayNames("en", { type: "currency" });
  const codes = new Set([base, ...Intl.supportedValuesOf("currency")]);
  return [...codes].map((code) => ({ value: code, label: code, hint: names.of(code) }));
}

interface HeaderFieldState {
  findings: DeskFinding[];
  /** The message of the finding that only this field can answer. */
  question: string | undefined;
  input: { readOnly: boolean; region?: PageRegion | null; isFocusStop: boolean; onConfirm(): boolean };
}

export function useHeaderField(field: HeaderField): HeaderFieldState {
  const { session } = useDesk();
  const state = useDocument();
  const findings = shownFindings(state).filter((finding) => sectionOf(finding) === field);
  const asking = findings.filter((finding) => resolvingInput(finding) === "field");
  return {
    findings,
    question: asking.find(({ cure }) => cure === "mend")?.message,
    input: {
      readOnly: !isOpen(state.view),
      region: state.view.regions[field],
      isFocusStop: asking.length > 0,
      onConfirm() {
        for (const { key } of asking.filter(isReadingDoubt)) session.change([["accepted", key], ""]);
        return false;
      },
    },
  };
}

export function SupplierRow({ choices, onFocus }: { choices?: HeaderChoices; onFocus?(): void }): ReactNode {
  const { session, focusNav, openDialog } = useDesk();
  const { view, typed } = useDocument();
  const { header } = view;
  const { findings, question, input } = useHeaderField("supplier");
  const supplierOnFile = header?.supplierId ? header.supplierName : null;
  return (
    <Row label="Supplier" findings={findings}>
      <Picker
        {...input}
        name="Supplier"
        value={labelForId(choices, typed.supplierId) ?? supplierOnFile}
        placeholder={header?.supplierName ?? undefined}
        question={question}
        choices={() => choices?.suppliers}
        extraOptions={(search) => {
          const supplierName = search || (!supplierOnFile && header?.supplierName) || "";
          const label = supplierName ? `Add “${supplierName}” as a new supplier` : "Add a new supplier";
          return [{ label, run: () => openDialog({ name: "addSupplier", supplierName }) }];
        }}
        onFocusCapture={onFocus}
        onPick={(supplierId) => {
          session.change([["note", "supplierId"], supplierId]);
          focusNav.next();
        }}
      />
    </Row>
  );
}

export function DateRows(): ReactNode {
  const { view, typed } = useDocument();
  const { findings, input } = useHeaderField("date");
  const date = view.header?.date ?? null;
  return (
    <>
      <Row label="Date" findings={findings}>
        <AutosaveInput
          {...input}
          name="Date"
          spot={["note", "date"]}
          format={day}
          value={typed.date ?? date}
        />
      </Row>
      {view.countsLateOn && (
        <Row label="">
          <Text size="sm" c="orange.8" role="status">
            {formatDay(date, "MMMM yyyy")} is closed, so this {wordsFor(view).noun} will count on{" "}
            {formatDay(view.countsLateOn)}.
          </Text>
        </Row>
      )}
    </>
  );
}

export function NumberRow({ label }: { label: string }): ReactNode {
  const { view, typed } = useDocument();
  const { findings, input } = useHeaderField("number");
  return (
    <Row label={label} findings={findings}>
      <AutosaveInput
        {...input}
        name={label}
        spot={["note", "number"]}
        format={reference}
        value={typed.number ?? view.header?.number ?? null}
      />
    </Row>
  );
}
