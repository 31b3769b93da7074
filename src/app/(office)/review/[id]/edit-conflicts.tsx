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
import { formatDatesIn } from "../../../components/format";
import { labelForId, useChoices } from "./fields/use-choices";
import { lineRowsOf } from "./lines/rows";
import { useDesk, useNote } from "./state/context";
import { focusStopProps } from "./state/focus-navigator";
import type { NoteState } from "./state/note-session";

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
};

function nameOf({ spot }: PendingEdit, state: NoteState): string {
  if (spot[0] === "accepted") return "Reason for accepting";
  if (spot[0] === "note") return FIELD_NAMES[spot[1]];
  const row = lineRowsOf(state).find(({ key }) => key === spot[1]);
  return `${FIELD_NAMES[spot[2]]} of ${row ? `line ${row.number}` : "an added line"}`;
}

function useShowValue(): (value: EditValue) => string {
  const choices = useChoices();
  return (value) => {
    if (value === undefined) return "as it was read";
    if (typeof value === "boolean") return value ? "yes" : "no";
    return value === null || value === ""
      ? "none"
      : (labelForId(choices, value) ?? formatDatesIn(String(value)));
  };
}

/** Shows both clerks' values for a field, and asks which to keep. */
export function EditConflict({ change }: { change: PendingEdit }): ReactNode {
  const { session, focusNav } = useDesk();
  const state = useNote();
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

/** Lists the edits that were still unsaved when the note was decided. */
export function UnsavedChangesAlert(): ReactNode {
  const { session } = useDesk();
  const state = useNote();
  const show = useShowValue();
  const late = [...state.unsaved, ...state.clashing];
  if (late.length === 0) return null;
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
