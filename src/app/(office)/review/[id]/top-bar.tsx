import { ActionIcon, Anchor, Group, Text, Title, Tooltip } from "@mantine/core";
import {
  IconArrowLeft,
  IconCheck,
  IconChevronLeft,
  IconChevronRight,
  IconKeyboard,
} from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "@/app/components/link";
import type { Standing } from "@/lib/dn-pipeline/review/queue";
import { notePath, queuePath } from "../paths";
import { OpenBy } from "../queue-table";
import classes from "./desk.module.css";
import { useDesk, useNote } from "./state/context";
import type { Outcome } from "./state/note-actions";
import type { Travel } from "./state/use-standing";

interface ToolProps {
  label: string;
  shortcut?: string;
  onClick?(): void;
  children: ReactNode;
}

/** A button that is an icon. Without `onClick` it is disabled. */
export function Tool({ label, shortcut, onClick, children }: ToolProps): ReactNode {
  return (
    <Tooltip label={shortcut ? `${label} (${shortcut})` : label} openDelay={300}>
      <ActionIcon variant="default" aria-label={label} onClick={onClick} disabled={!onClick}>
        {children}
      </ActionIcon>
    </Tooltip>
  );
}

export function TopBar({
  standing,
  travel,
  outcome,
}: {
  standing?: Standing;
  travel: Travel;
  outcome?: Outcome;
}): ReactNode {
  const { openDialog } = useDesk();
  const { id, header } = useNote().view;
  const goTo = (other?: string | null) => (other ? () => travel.go(other) : undefined);
  return (
    <div className={classes.top}>
      <Anchor component={Link} href={queuePath(travel.query)} size="sm" className={classes.back}>
        <IconArrowLeft size={16} aria-hidden /> Queue
      </Anchor>
      <Title order={1} className={classes.title}>
        {header?.supplierName ?? "Unknown supplier"} <span>{header?.number}</span>
      </Title>
      <OpenBy names={standing?.openBy ?? []} />
      <Group gap={6} ml="auto" wrap="nowrap">
        <Text size="sm" role="status" mr="sm" visibleFrom="sm">
          {outcome && outcome.noteId !== id && (
            <Anchor
              component={Link}
              href={notePath(outcome.noteId, travel.query)}
              inherit
              c="green.7"
              className={classes.back}
            >
              <IconCheck size={16} aria-hidden /> {outcome.news}
            </Anchor>
          )}
        </Text>
        {standing && (
          <Text size="sm" c="dimmed" className="figure" mr={4}>
            {standing.place ? `${standing.place} of ${standing.waiting}` : `${standing.waiting} waiting`}
          </Text>
        )}
        <Tool label="Previous note" shortcut="Alt+B" onClick={goTo(standing?.previousId)}>
          <IconChevronLeft size={16} />
        </Tool>
        <Tool label="Skip to the next note" shortcut="Alt+N" onClick={goTo(standing?.nextId)}>
          <IconChevronRight size={16} />
        </Tool>
        <Tool label="Keys" shortcut="?" onClick={() => openDialog({ name: "keys" })}>
          <IconKeyboard size={16} />
        </Tool>
      </Group>
    </div>
  );
}
