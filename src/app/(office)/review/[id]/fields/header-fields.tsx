import { Stack } from "@mantine/core";
import { useState, type ReactNode } from "react";
import type { NoteField, EditValue } from "@/app/(office)/review/[id]/state/pending-edits";
import { isOpen } from "@/lib/dn-pipeline/pure";
import { UndoableChoice } from "../findings/finding-list";
import { resolvingInput, shownFindings } from "../findings/selectors";
import { useDesk, useNote } from "../state/context";
import { reference } from "./formats";
import { currencyChoices, DateRows, NumberRow, Row, SupplierRow, useHeaderField } from "./header-rows";
import { Picker } from "./picker";
import { labelForId, useChoices } from "./use-choices";

export function HeaderFields(): ReactNode {
  const { session, focusNav } = useDesk();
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
  const orderField = useHeaderField("order");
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
  const siteId = typed.siteId ?? (view.order ? null : header?.siteId) ?? view.batch.site;
  const lacksSite = !siteId && Boolean(choices?.sites.length);
  const order = labelOf(typed.orderId) ?? view.order?.number ?? null;
  const site = order === view.order?.number && view.orderSite;

  return (
    <Stack gap={8} component="section" aria-label="Header">
      <SupplierRow choices={choices} onFocus={() => setListEntered(true)} />
      <DateRows />
      {typed.hireKind && !readOnly && (
        <Row label="">
          <UndoableChoice spot={["note", "hireKind"]}>It is an off-hire note.</UndoableChoice>
        </Row>
      )}
      {typed.accessoriesInRate && !readOnly && (
        <Row label="">
          <UndoableChoice spot={["note", "accessoriesInRate"]}>
            Buckets, keys and the like are in their machine’s rate.
          </UndoableChoice>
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
      <NumberRow label="Note number" />
      <Row label="Order" findings={orderField.findings}>
        <Picker
          {...orderField.input}
          name="Order"
          value={hasNoOrder ? "No order" : order && [order, site].filter(Boolean).join(" · ")}
          placeholder={header?.orderNumber ?? undefined}
          question={orderField.question}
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
