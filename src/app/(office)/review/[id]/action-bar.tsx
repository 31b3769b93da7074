import { ActionIcon, Alert, Button, Group, Menu, Text } from "@mantine/core";
import { useOs } from "@mantine/hooks";
import { IconDots } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { counted } from "@/app/components/format";
import { Link } from "@/app/components/link";
import { isOpen } from "@/lib/dn-pipeline/states";
import classes from "./desk.module.css";
import { blocksPosting, firstCopyId, isPlainRepeat, openFindings } from "./findings/standing";
import { useDesk, useNote } from "./state/context";
import type { NoteState } from "./state/note-session";

function progressOf(state: NoteState): string {
  const { view, unsaved, trouble, clashing } = state;
  if (!isOpen(view)) return "";
  if (unsaved.length > 0) return trouble ? "Not saved yet" : "Saving…";
  if (view.stage === "pending") return "Being read…";
  if (isPlainRepeat(state)) return "Nothing more is owed";
  const open = openFindings(state).length + clashing.length;
  return open > 0 ? `${counted(open, "thing")} to settle` : "Ready to post";
}

function MoreMenu(): ReactNode {
  const { actions, openDialog } = useDesk();
  const { view } = useNote();
  const hasPages = view.sheets.length > 0;
  return (
    <Menu position="top-end" shadow="md">
      <Menu.Target>
        <ActionIcon variant="default" size="input-sm" aria-label="More">
          <IconDots size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {isOpen(view) && hasPages && (
          <>
            <Menu.Item onClick={() => openDialog({ name: "pages" })}>Arrange the pages</Menu.Item>
            <Menu.Item onClick={() => openDialog({ name: "join" })}>Join it to another note</Menu.Item>
            <Menu.Item onClick={() => actions.reread()}>Read the pages again</Menu.Item>
          </>
        )}
        {view.stage === "posted" && (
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
}

export function ActionBar({ isBusy, refusal }: { isBusy: boolean; refusal: string | null }): ReactNode {
  const { actions, openDialog } = useDesk();
  const state = useNote();
  const { view, trouble, unsaved } = state;
  const command = useOs() === "macos" ? "⌘" : "Ctrl";
  const isRepeat = isPlainRepeat(state);
  const isReady = isRepeat || (view.stage !== "pending" && !openFindings(state).some(blocksPosting));
  const kept = unsaved.length > 0 && (trouble?.retryable || trouble?.code === "signed_out");
  const problem = trouble
    ? `${trouble.message}${kept ? " Your typing is kept, and will save by itself." : ""}`
    : refusal;

  return (
    <div className={classes.bar}>
      {problem && (
        <Alert color={trouble ? "orange" : "red"} p="xs" mb="xs">
          {problem}
        </Alert>
      )}
      <Group gap="xs" justify="flex-end">
        <Text size="sm" c="dimmed" mr="auto" role="status" aria-label="Progress">
          {progressOf(state)}
        </Text>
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
          {!isOpen(view)
            ? "Next note"
            : isRepeat
              ? "Attach the copy"
              : firstCopyId(state)
                ? "Correct it"
                : "Post"}
        </Button>
      </Group>
    </div>
  );
}
