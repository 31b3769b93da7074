import { Alert, Button, Group, Loader, Text } from "@mantine/core";
import { IconCircleCheck, IconCircleOff, IconUsers } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "@/app/components/link";
import { isOpen } from "@/lib/dn-pipeline/pure";
import { noteApi } from "../paths";
import { useDesk, useDocument } from "./state/context";
import type { NoteNavigation } from "./state/use-queue-position";
import { EditConflict, UnsavedChangesAlert } from "./edit-conflicts";
import { wordsFor } from "./state/view-kinds";

function DecidedNotice({ navigation }: { navigation: NoteNavigation }): ReactNode {
  const { actions } = useDesk();
  const { view } = useDocument();
  const { id, stage, status, decidedBy, decisionReason, copyOf, resultId } = view;
  const { noun, posted } = wordsFor(view);
  const isNote = view.handledAs === "delivery_note";
  const laterChanges = isNote ? view.laterChanges : [];
  const postedId = stage === "posted" ? resultId : copyOf;
  const title = {
    posted: decidedBy ? `Posted by ${decidedBy}` : "Posted automatically by goodsin",
    reversed: "Posted, and since reversed",
    copy: `Attached to the ${posted} ${noun} by ${decidedBy || "goodsin"}`,
    entered: `Entered in the books by ${decidedBy || "goodsin"}`,
    withdrawn: "Entered, and since withdrawn",
    rejected: `Rejected by ${decidedBy}`,
  }[status as string];
  const isInBooks = ["posted", "copy", "entered"].includes(status);
  const Icon = isInBooks ? IconCircleCheck : IconCircleOff;
  return (
    <Alert
      color={isInBooks ? "green" : "gray"}
      role="status"
      icon={<Icon aria-hidden />}
      title={title ?? "Its pages were regrouped"}
    >
      {decisionReason && (
        <Text size="sm" mb="xs">
          {decisionReason}
        </Text>
      )}
      {status === "posted" && laterChanges.length > 0 && (
        <Text size="sm" mb="xs">
          <b>It has been changed since, and the figures below are as they were posted.</b>{" "}
          {laterChanges.join(" ")}
        </Text>
      )}
      <Group gap="xs">
        {postedId && (
          <Button
            size="xs"
            variant="default"
            component={Link}
            href={`/${isNote ? "receipts" : "invoices"}/${postedId}`}
          >
            Open the {isNote ? "delivery" : noun}
          </Button>
        )}
        {stage === "rejected" && (
          <Button size="xs" variant="default" onClick={() => actions.send(noteApi(id, "reopen"))}>
            Reopen
          </Button>
        )}
        {stage === "superseded" && resultId && (
          <Button size="xs" variant="default" onClick={() => navigation.go(resultId)}>
            Open the {noun} that has them
          </Button>
        )}
      </Group>
    </Alert>
  );
}

/** Alerts about the note's status, a failed posting, and other clerks' edits. */
export function Notices({ navigation }: { navigation: NoteNavigation }): ReactNode {
  const { view, remoteChange, clashing } = useDocument();
  const { noun } = wordsFor(view);
  if (!isOpen(view))
    return (
      <>
        <DecidedNotice navigation={navigation} />
        <UnsavedChangesAlert />
      </>
    );
  return (
    <>
      {view.stage === "pending" && (
        <Alert color="blue" role="status" p="xs" icon={<Loader size="xs" color="blue" />}>
          This {noun} is being read and checked. What you type meanwhile is kept.
        </Alert>
      )}
      {view.failure && (
        <Alert color="red" title="The last attempt to post it failed">
          {view.failure}
        </Alert>
      )}
      {remoteChange && clashing.length === 0 && (
        <Alert key={remoteChange.revision} color="blue" p="xs" icon={<IconUsers aria-hidden />}>
          {remoteChange.by} changed this {noun} while you had it open. You see their changes and yours.
        </Alert>
      )}
      <UnsavedChangesAlert />
      {clashing.map((change) => (
        <EditConflict key={change.spot.join()} change={change} />
      ))}
    </>
  );
}
