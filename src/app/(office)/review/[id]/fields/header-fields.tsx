import { Stack, Text } from "@mantine/core";
import { useState, type ReactNode } from "react";
import { formatDay } from "@/app/components/format";
import type { NoteField, EditValue } from "@/app/(office)/review/[id]/state/pending-edits";
import { isOpen, type HeaderField } from "@/lib/dn-pipeline/pure";
import type { DeskFinding, PickerOption } from "@/lib/queries";
import { FindingList, UndoableChoice } from "../findings/finding-list";
import { resolvingInput, isReadingDoubt, sectionOf, shownFindings } from "../findings/selectors";
import { useDesk, useNote } from "../state/context";
import { AutosaveInput } from "./autosave-input";
import { day, reference } from "./formats";
import { Picker } from "./picker";
import { labelForId, useChoices } from "./use-choices";
import classes from "./fields.module.css";

function Row({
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

function currencyChoices(base: string): PickerOption[] {
  const names = new Intl.DisplayNames("en", { type: "currency" });
  const codes = new Set([base, ...Intl.supportedValuesOf("currency")]);
  return [...codes].map((code) => ({ value: code, label: code, hint: names.of(code) }));
}

export function HeaderFields(): ReactNode {
  const { session, focusNav, openDialog } = useDesk();
  const state = useNote();
  const { view, typed } = state;
  const { header } = view;
  const readOnly = !isOpen(view);
  // Ranking orders is the slowest part of opening a note, so load the options only when they are needed.
  const [wasListEntered, setListEntered] = useState(false);
  const choices = useChoices(wasListEntered || !view.order || typed.orderId === null || !!typed.jobId);
  const hasNoOrder = typed.orderId === undefined ? view.hasNoOrder : typed.orderId === null;
  const labelOf = (id: EditValue): string | undefined => labelForId(choices, id);

  const findings = shownFindings(state);
  const under = (field: HeaderField) => findings.filter((finding) => sectionOf(finding) === field);
  const asking = (field: HeaderField) =>
    under(field).filter((finding) => resolvingInput(finding) === "field");
  const question = (field: HeaderField) => asking(field).find(({ cure }) => cure === "mend")?.message;
  const common = (field: HeaderField) => ({
    readOnly,
    region: view.regions[field],
    isFocusStop: asking(field).length > 0,
    onConfirm() {
      for (const { key } of asking(field).filter(isReadingDoubt)) session.change([["accepted", key], ""]);
      return false;
    },
  });
  const pick = (field: NoteField) => (value: EditValue) => {
    session.change([["note", field], value]);
    focusNav.next();
  };
  const withoutOrder = () => {
    session.change(
      [["note", "orderId"], null],
      [["note", "currency"], typed.currency ?? choices?.baseCurrency],
    );
    focusNav.next();
  };
  const supplierOnFile = header?.supplierId ? header.supplierName : null;
  const siteId = typed.siteId ?? (view.order ? null : header?.siteId) ?? view.batch.site;
  const lacksSite = !siteId && Boolean(choices?.sites.length);
  const order = labelOf(typed.orderId) ?? view.order?.number ?? null;
  const site = order === view.order?.number && view.orderSite;

  return (
    <Stack gap={8} component="section" aria-label="Header">
      <Row label="Supplier" findings={under("supplier")}>
        <Picker
          {...common("supplier")}
          name="Supplier"
          value={labelOf(typed.supplierId) ?? supplierOnFile}
          placeholder={header?.supplierName ?? undefined}
          question={question("supplier")}
          choices={() => choices?.suppliers}
          extraOptions={(search) => {
            const supplierName = search || (!supplierOnFile && header?.supplierName) || "";
            const label = supplierName ? `Add “${supplierName}” as a new supplier` : "Add a new supplier";
            return [{ label, run: () => openDialog({ name: "addSupplier", supplierName }) }];
          }}
          onFocusCapture={() => setListEntered(true)}
          onPick={pick("supplierId")}
        />
      </Row>
      <Row label="Date" findings={under("date")}>
        <AutosaveInput
          {...common("date")}
          name="Date"
          spot={["note", "date"]}
          format={day}
          value={typed.date ?? header?.date ?? null}
        />
      </Row>
      {view.countsLateOn && (
        <Row label="">
          <Text size="sm" c="orange.8" role="status">
            {formatDay(header?.date, "MMMM yyyy")} is closed, so this note will count on{" "}
            {formatDay(view.countsLateOn)}.
          </Text>
        </Row>
      )}
      {typed.hireKind && !readOnly && (
        <Row label="">
          <UndoableChoice spot={["note", "hireKind"]}>It is an off-hire note.</UndoableChoice>
        </Row>
      )}
      {typed.startsAfresh && !readOnly && (
        <Row label="">
          <UndoableChoice spot={["note", "startsAfresh"]}>
            The reversed note’s returns and corrections are not carried over.
          </UndoableChoice>
        </Row>
      )}
      {typed.notYetCounted && !readOnly && (
        <Row label="">
          <UndoableChoice spot={["note", "notYetCounted"]}>
            Left out of the opening balances, so it posts in full
          </UndoableChoice>
        </Row>
      )}
      <Row label="Note number" findings={under("number")}>
        <AutosaveInput
          {...common("number")}
          name="Note number"
          spot={["note", "number"]}
          format={reference}
          value={typed.number ?? header?.number ?? null}
        />
      </Row>
      <Row label="Order" findings={under("order")}>
        <Picker
          {...common("order")}
          name="Order"
          value={hasNoOrder ? "No order" : order && [order, site].filter(Boolean).join(" · ")}
          placeholder={header?.orderNumber ?? undefined}
          question={question("order")}
          take={reference.take}
          choices={() => choices?.orders}
          extraOptions={() => [{ label: "It has no order", run: withoutOrder }]}
          onFocusCapture={() => setListEntered(true)}
          onPick={pick("orderId")}
        />
      </Row>
      {typed.jobId && !hasNoOrder && !readOnly && (
        <Row label="">
          <UndoableChoice
            spot={["note", "jobId"]}
          >{`Its cost goes to ${labelOf(typed.jobId) ?? "another job"}.`}</UndoableChoice>
        </Row>
      )}
      {hasNoOrder && (
        <>
          <Row label="Site">
            <Picker
              name="Site"
              readOnly={readOnly}
              value={labelOf(siteId) ?? null}
              question={lacksSite ? "Which site was it for?" : undefined}
              isFocusStop={lacksSite}
              choices={() => choices?.sites}
              onPick={pick("siteId")}
            />
          </Row>
          <Row label="Currency">
            <Picker
              name="Currency"
              readOnly={readOnly}
              value={typed.currency ?? null}
              placeholder="The supplier’s usual one"
              isFocusStop={findings.some((finding) => resolvingInput(finding) === "currency")}
              choices={() => choices && currencyChoices(choices.baseCurrency)}
              onPick={pick("currency")}
            />
          </Row>
        </>
      )}
    </Stack>
  );
}
