import { Alert, Button, Group, Loader, Text } from "@mantine/core";
import { IconCircleCheck, IconCircleOff, IconUsers } from "@tabler/icons-react";
import { flushSync } from "react-dom";
import { Link } from "@/app/components/link";
import {
  valueAt,
  type Change,
  type LineField,
  type NoteField,
  type Value,
} from "@/lib/dn-pipeline/review/typing";
import { noteApi } from "../paths";
import { inPlainDates } from "./findings/standing";
import { rowsOf } from "./lines/rows";
import { useDesk, useNote } from "./state/context";
import { isOpen, type NoteState } from "./state/note-session";
import type { Travel } from "./state/use-standing";
import { stopIf } from "./state/walk";
import { useChoiceNames } from "./fields/use-choices";

const FIELD_NAMES: Record<NoteField | LineField, string> = {
  supplierId: "Supplier",
  number: "Note number",
  date: "Date",
  orderId: "Order",
  siteId: "Site",
  currency: "Currency",
  notYetCounted: "Left out of the opening balances",
  removed: "Removal",
  code: "Item code",
  description: "Description",
  quantity: "Quantity",
  rejected: "Rejected quantity",
  unit: "Unit",
  orderLine: "Order line",
  unitPrice: "Unit price",
};

function nameOf({ spot }: Change, state: NoteState): string {
  if (spot[0] === "accepted") return "Reason for accepting";
  if (spot[0] === "note") return FIELD_NAMES[spot[1]];
  const row = rowsOf(state).find(({ key }) => key === spot[1]);
  return `${FIELD_NAMES[spot[2]]} of ${row ? `line ${row.number}` : "an added line"}`;
}

function useShowValue(): (value: Value) => string {
  const choiceName = useChoiceNames();
  return (value) => {
    if (value === undefined) return "as it was read";
    if (typeof value === "boolean") return value ? "yes" : "no";
    return value === null || value === "" ? "none" : (choiceName(value) ?? inPlainDates(String(value)));
  };
}

/** Both clerks' values stand side by side until this one chooses. */
function Clash({ change }: { change: Change }) {
  const { session, walk } = useDesk();
  const state = useNote();
  const show = useShowValue();
  const [mine, theirs] = [show(change.value), show(valueAt(state.view.typed, change.spot))];
  function choose(isMine: boolean): void {
    flushSync(() => (isMine ? session.change([change.spot, change.value]) : session.discard([change])));
    walk.next(null);
  }
  return (
    <Alert color="orange" icon={<IconUsers aria-hidden />} title={nameOf(change, state)}>
      {state.view.changedBy ?? "Someone else"} entered {theirs} while you entered {mine}.
      <Group gap="xs" mt="xs">
        <Button size="xs" variant="default" onClick={() => choose(false)} {...stopIf(true)}>
          Keep theirs
        </Button>
        <Button size="xs" variant="default" onClick={() => choose(true)}>
          Use mine
        </Button>
      </Group>
    </Alert>
  );
}

function Settled({ travel }: { travel: Travel }) {
  const { actions } = useDesk();
  const { id, stage, decidedBy, decisionReason, copyOf, becameId } = useNote().view;
  const receiptId = stage === "posted" ? becameId : copyOf;
  const title = {
    posted: decidedBy ? `Posted by ${decidedBy}` : "Posted by goodsin, with no one's help",
    rejected: `${copyOf ? "Attached to the posted note" : "Rejected"} by ${decidedBy}`,
  }[stage as string];
  const Icon = receiptId ? IconCircleCheck : IconCircleOff;
  return (
    <Alert
      color={receiptId ? "green" : "gray"}
      role="status"
      icon={<Icon aria-hidden />}
      title={title ?? "Its pages were regrouped"}
    >
      {decisionReason && (
        <Text size="sm" mb="xs">
          {decisionReason}
        </Text>
      )}
      <Group gap="xs">
        {receiptId && (
          <Button size="xs" variant="default" component={Link} href={`/receipts/${receiptId}`}>
            Open the receipt
          </Button>
        )}
        {stage === "rejected" && (
          <Button size="xs" variant="default" onClick={() => actions.send(noteApi(id, "reopen"))}>
            Reopen
          </Button>
        )}
        {stage === "superseded" && becameId && (
          <Button size="xs" variant="default" onClick={() => travel.go(becameId)}>
            Open the note that has them
          </Button>
        )}
      </Group>
    </Alert>
  );
}

/** What has happened to the note apart from this clerk's typing. */
export function Notices({ travel }: { travel: Travel }) {
  const { session } = useDesk();
  const state = useNote();
  const show = useShowValue();
  const { view, overtaken, clashing, unsaved } = state;
  if (!isOpen(view)) {
    const late = [...unsaved, ...clashing];
    return (
      <>
        <Settled travel={travel} />
        {late.length > 0 && (
          <Alert
            color="orange"
            title="Your last changes came too late"
            withCloseButton
            closeButtonLabel="Discard them"
            onClose={() => session.discard(late)}
          >
            {late.map((change) => `${nameOf(change, state)}: ${show(change.value)}.`).join(" ")}
          </Alert>
        )}
      </>
    );
  }
  return (
    <>
      {view.stage === "pending" && (
        <Alert color="blue" role="status" p="xs" icon={<Loader size="xs" color="blue" />}>
          This note is being read and checked. What you type meanwhile is kept.
        </Alert>
      )}
      {view.failure && (
        <Alert color="red" title="Its last posting failed">
          {view.failure}
        </Alert>
      )}
      {overtaken && clashing.length === 0 && (
        <Alert key={overtaken.revision} color="blue" p="xs" icon={<IconUsers aria-hidden />}>
          {overtaken.by} changed this note while you had it open. You see their changes and yours.
        </Alert>
      )}
      {clashing.map((change) => (
        <Clash key={change.spot.join()} change={change} />
      ))}
    </>
  );
}
