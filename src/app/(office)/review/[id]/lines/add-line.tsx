import { IconPlus } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import {
  newLineKey,
  type LineField,
  type EditPath,
  type EditValue,
} from "@/app/(office)/review/[id]/state/pending-edits";
import { Picker } from "../fields/picker";
import { useDesk, useNote } from "../state/context";
import { orderLineChoices } from "./order-lines";

export const ADD_LINE_ID = "add-line";

export function focusAddLine(): void {
  const input = document.getElementById(ADD_LINE_ID);
  input?.focus();
  input?.click();
}

/** Adds a line to the note. A line picked from the order is filled in except for its quantity. */
export function AddLine({ question }: { question?: string }): ReactNode {
  const { session, focusNav } = useDesk();
  const { view } = useNote();
  const { order } = view;

  function add(fields: Partial<Record<LineField, EditValue>>): void {
    const key = newLineKey();
    const changes = Object.entries(fields).map(([field, value]): [EditPath, EditValue] => [
      ["line", key, field as LineField],
      value,
    ]);
    flushSync(() => session.change(...changes));

    const field = fields.description ? "quantity" : "description";
    focusNav.jumpTo(document.querySelector(`[data-line="${key}"] [data-field="${field}"]`));
  }

  function addFromOrder(picked: string): void {
    const line = order?.lines.find((one) => String(one.line) === picked);
    if (!line) return;
    const description = line.description.slice(0, 500).trim();
    add({ description, code: line.itemCode, unit: line.unit, orderLine: line.line, orderId: order?.id });
  }

  return (
    <Picker
      id={ADD_LINE_ID}
      name="Add a line"
      placeholder="Add a line"
      value={null}
      maxLength={500}
      leftSection={<IconPlus size={16} aria-hidden />}
      question={question}
      isFocusStop={Boolean(question)}
      choices={() => orderLineChoices(view)}
      extraOptions={(description) => [
        {
          label: description ? `Add “${description}”` : "Add an empty line",
          run: () => add({ description }),
        },
      ]}
      onPick={addFromOrder}
    />
  );
}
