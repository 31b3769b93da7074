/** Alerts for edits that could not be saved because someone else changed or decided the note. */
import { Alert, Button, Group } from "@mantine/core";
import { IconUsers } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import {
  valueAt,
  type PendingEdit,
  type LineField,
  type NoteField,
  type EditValue,
} from "@/app/(office)/review/[id]/state/pending-edits";
import { formatMessage } from "../../../components/format";
import { labelForId, useChoices } from "./fields/use-choices";
import { lineRowsOf } from "./lines/rows";
import { useDesk, useDocument } from "./state/context";
import { focusStopProps } from "./state/focus-navigator";
import type { DeskState, InvoiceState, NoteState } from "./state/desk-session";
import { isOpen } from "@/lib/dn-pipeline/pure";
import { invoiceLinesOf } from "./invoice/rows";

const FIELD_NAMES: Record<NoteField | LineField, string> = {
  supplierId: "Supplier",
  number: "Note number",
  date: "Date",
  orderId: "Order",
  siteId: "Site",
  jobId: "Job",
  currency: "Currency",
  startsAfresh: "Earlier returns and corrections left out",
  notYetCounted: "Left out of the opening balances",
  hireKind: "Off-hire note",
  accessoriesInRate: "Accessories in the rate",
  hirePer: "Hire by the",
  removed: "Removal",
  code: "Item code",
  description: "Description",
  quantity: "Quantity",
  rejected: "Rejected quantity",
  unit: "Unit",
  orderLine: "Order line",
  countsAs: "Conversion to the order's unit",
  unitPrice: "Unit price",
  type: "Type",
  dueDate: "Due date",
  creditedInvoice: "Invoice credited",
  bank: "Bank details",
  net: "Amount without VAT",
  tax: "VAT",
  gross: "Total with VAT",
  vatBands: "VAT by rate",
  isReverseCharge: "Reverse charge",
  pricePer: "Units that the price is for",
  discountPercent: "Discount in per cent",
  discountAmount: "Discount in money",
  duration: "Weeks or days charged",
  vatRate: "VAT rate",
  noteNumber: "Note number",
  orderNumber: "Order",
  jobReference: "Job",
  period: "Period of hire",
};

function nameOf({ spot }: PendingEdit, state: DeskState): string {
  if (spot[0] === "accepted") return "Reason for accepting";
  const isInvoice = state.view.handledAs === "invoice";
  if (spot[0] === "note") return isInvoice && spot[1] === "number" ? "Number" : FIELD_NAMES[spot[1]];
  const rows = isInvoice ? invoiceLinesOf(state as InvoiceState) : lineRowsOf(state as NoteState);
  const row = rows.find(({ key }) => key === spot[1]);
  return `${FIELD_NAMES[spot[2]]} of ${row ? `line ${row.number}` : "an added line"}`;
}

function useShowValue(): (value: EditValue) => string {
  const choices = useChoices();
  return function show(value): string {
    if (value === undefined) return "as it was read";
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (value && typeof value === "object")
      return Object.entries(value)
        .sort(([one], [other]) => one.localeCompare(other))
        .flatMap(([name, part]) => (part ? (name === "rate" ? `at ${part}%` : show(part)) : []))
        .join(Array.isArray(value) ? "; " : " ");
    return value === null || value === ""
      ? "none"
      : (labelForId(choices, value) ?? formatMessage(String(value)));
  };
}

/** Shows both clerks' values for a field, and asks which to keep. */
export function EditConflict({ change }: { change: PendingEdit }): ReactNode {
  const { session, focusNav } = useDesk();
  const state = useDocument();
  const show = useShowValue();
  const [mine, theirs] = [show(change.value), show(valueAt(state.view.typed, change.spot))];
  function choose(isMine: boolean): void {
    flushSync(() => (isMine ? session.change([change.spot, change.value]) : session.discard([change])));
    focusNav.next(null);
  }
  return (
    <Alert color="orange" icon={<IconUsers aria-hidden />} title={nameOf(change, state)}>
      {state.view.changedBy ?? "Someone else"} entered {theirs} while you entered {mine}.
      <Group gap="xs" mt="xs">
        <Button size="xs" variant="default" onClick={() => choose(false)} {...focusStopProps(true)}>
          Keep theirs
        </Button>
        <Button size="xs" variant="default" onClick={() => choose(true)}>
          Use mine
        </Button>
      </Group>
    </Alert>
  );
}

/** Lists the edits that were still unsaved when the document was decided, or given another kind. */
export function UnsavedChangesAlert(): ReactNode {
  const state = useDocument();
  const late = [...state.stranded, ...(isOpen(state.view) ? [] : [...state.unsaved, ...state.clashing])];
  return late.length > 0 && <LateChanges late={late} />;
}

function LateChanges({ late }: { late: PendingEdit[] }): ReactNode {
  const { session } = useDesk();
  const state = useDocument();
  const show = useShowValue();
  return (
    <Alert
      color="orange"
      title="Your last changes came too late"
      withCloseButton
      closeButtonLabel="Discard them"
      onClose={() => session.discard(late)}
    >
      {late.map((change) => `${nameOf(change, state)}: ${show(change.value)}.`).join(" ")}
    </Alert>
  );
}
