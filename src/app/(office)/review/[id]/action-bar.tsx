import { ActionIcon, Alert, Button, Group, Menu, Text } from "@mantine/core";
import { useOs } from "@mantine/hooks";
import { IconDots } from "@tabler/icons-react";
import { memo, type ReactNode } from "react";
import { counted } from "@/app/components/format";
import { Link } from "@/app/components/link";
import { isOpen } from "@/lib/dn-pipeline/pure";
import { formatMoney } from "@/lib/format";
import classes from "./desk.module.css";
import { blocksPosting, postedOriginalId, isIdenticalDuplicate, openFindings } from "./findings/selectors";
import { useDesk, useDocument } from "./state/context";
import type { DeskState } from "./state/desk-session";
import { useObservable } from "./state/observable";
import { wordsFor } from "./state/view-kinds";

function progressOf(state: DeskState, invalidFieldCount: number): string {
  const { view, unsaved, syncError, clashing } = state;
  if (!isOpen(view)) return "";
  if (unsaved.length > 0) return syncError ? "Not saved yet" : "Saving…";
  if (view.stage === "pending") return "Being read…";
  if (isIdenticalDuplicate(state)) return "Nothing more is owed";
  // An invalid field is often the answer to an open finding, so take the larger count and not the sum.
  const open = Math.max(openFindings(state).length + clashing.length, invalidFieldCount);
  return open > 0 ? `${counted(open, "thing")} to check` : `Ready to ${wordsFor(view).post.toLowerCase()}`;
}

function finishingLabel(state: DeskState): string {
  if (!isOpen(state.view)) return state.view.handledAs === "invoice" ? "Next" : "Next note";
  if (isIdenticalDuplicate(state)) return "Attach the copy";
  if (postedOriginalId(state)) return "Correct it";
  const { post } = wordsFor(state.view);
  return state.view.failure ? `${post} it again` : post;
}

const MoreMenu = memo(function MoreMenu(): ReactNode {
  const { actions, openDialog } = useDesk();
  const { view } = useDocument();
  const hasPages = view.pageImages.length > 0;
  return (
    <Menu position="top-end" shadow="md" withinPortal={false}>
      <Menu.Target>
        <ActionIcon variant="default" size="input-sm" aria-label="More">
          <IconDots size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {isOpen(view) && hasPages && (
          <>
            <Menu.Item onClick={() => openDialog({ name: "pages" })}>Arrange the pages</Menu.Item>
            <Menu.Item onClick={() => openDialog({ name: "join" })}>
              Join it to another {wordsFor(view).noun}
            </Menu.Item>
            <Menu.Item onClick={() => actions.reread()}>Read the pages again</Menu.Item>
            {view.otherKinds.map(({ name, noun }) => (
              <Menu.Item key={name} onClick={() => actions.changeKind(name)}>
                It is really {/^[aeiou]/.test(noun) ? "an" : "a"} {noun}
              </Menu.Item>
            ))}
          </>
        )}
        {view.stage === "posted" && view.handledAs === "delivery_note" && (
          <Menu.Item onClick={() => openDialog({ name: "keyAgain" })}>
            Post it again, after a reversal
          </Menu.Item>
        )}
        {hasPages && (
          <Menu.Item component="a" href={`/api/notes/${view.id}/document`} download>
            Download the document
          </Menu.Item>
        )}
        <Menu.Item component={Link} href={`/batches/${view.batch.id}`}>
          See its batch
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
});

export function ActionBar(): ReactNode {
  const { actions, openDialog } = useDesk();
  const state = useDocument();
  const isBusy = useObservable(actions.isBusy);
  const actionError = useObservable(actions.actionError);
  const invalidFieldCount = useObservable(actions.invalidFieldCount);
  const { view, syncError, unsaved } = state;
  const command = useOs({ getValueInEffect: false }) === "macos" ? "⌘" : "Ctrl";
  const isReady =
    isIdenticalDuplicate(state) ||
    (view.stage !== "pending" && invalidFieldCount === 0 && !openFindings(state).some(blocksPosting));
  // A second copy adds nothing to what is owed.
  const value = view.handledAs === "delivery_note" && isOpen(view) && !postedOriginalId(state) && view.value;
  const kept = unsaved.length > 0 && (syncError?.retryable || syncError?.code === "signed_out");
  const problem = syncError
    ? `${syncError.message}${kept ? " Your typing is kept, and will save by itself." : ""}`
    : actionError;

  return (
    <div className={classes.bar}>
      {problem && (
        <Alert color={syncError ? "orange" : "red"} p="xs" mb="xs">
          {problem}
        </Alert>
      )}
      <Group gap="xs" justify="flex-end">
        <Text size="sm" c="dimmed" mr="auto" role="status" aria-label="Progress">
          {progressOf(state, invalidFieldCount)}
        </Text>
        {value && (
          <Text size="sm" fw={600} role="status" aria-label="Value">
            {formatMoney(value.amount, value.currency)}
          </Text>
        )}
        <MoreMenu />
        {view.stage === "needs_review" && (
          <Button variant="default" onClick={() => openDialog({ name: "reject" })}>
            Reject
          </Button>
        )}
        <Button
          data-finish
          variant={isReady ? "filled" : "light"}
          aria-busy={isBusy}
          aria-keyshortcuts="Control+Enter Meta+Enter"
          className={classes.finish}
          rightSection={<kbd aria-hidden>{command} ↵</kbd>}
          onClick={() => actions.finish()}
        >
          {finishingLabel(state)}
        </Button>
      </Group>
    </div>
  );
}
