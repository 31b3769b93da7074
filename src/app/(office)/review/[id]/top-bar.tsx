import { Anchor, Group, Text, Title } from "@mantine/core";
import {
  IconAlertTriangle,
  IconArrowLeft,
  IconCheck,
  IconChevronLeft,
  IconChevronRight,
  IconClock,
  IconKeyboard,
} from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "@/app/components/link";
import type { QueuePosition } from "@/lib/queries";
import { notePath, queuePath } from "../paths";
import { OpenBy } from "../queue-table";
import classes from "./desk.module.css";
import { useDesk, useDocument } from "./state/context";
import { decisionTracker } from "./state/decision-tracker";
import type { NoteNavigation } from "./state/use-queue-position";
import { useObservable } from "./state/observable";
import { IconButton } from "./icon-button";

const OUTCOME_LOOKS = {
  sent: { Icon: IconClock, color: "dimmed" },
  done: { Icon: IconCheck, color: "green.7" },
  failed: { Icon: IconAlertTriangle, color: "red.7" },
};

/** The outcome of the clerk's decision on the previous note. */
function LastOutcome({ query }: { query: string }): ReactNode {
  const { id } = useDocument().view;
  const outcome = useObservable(decisionTracker.latest);
  if (!outcome || outcome.noteId === id) return null;
  const { Icon, color } = OUTCOME_LOOKS[outcome.stage];
  return (
    <Anchor
      component={Link}
      href={notePath(outcome.noteId, query)}
      inherit
      c={color}
      className={classes.back}
    >
      <Icon size={16} aria-hidden /> {outcome.summary}
    </Anchor>
  );
}

export function TopBar({
  queuePosition,
  navigation,
}: {
  queuePosition?: QueuePosition;
  navigation: NoteNavigation;
}): ReactNode {
  const { openDialog } = useDesk();
  const { header } = useDocument().view;
  const goTo = (other?: string | null) => (other ? () => navigation.go(other) : undefined);
  return (
    <div className={classes.top}>
      <Anchor component={Link} href={queuePath(navigation.query)} size="sm" className={classes.back}>
        <IconArrowLeft size={16} aria-hidden /> Queue
      </Anchor>
      <Title order={1} className={classes.title}>
        {header?.supplierName ?? "Unknown supplier"} <span>{header?.number}</span>
      </Title>
      <OpenBy names={queuePosition?.openBy ?? []} />
      <Group gap={6} ml="auto" wrap="nowrap">
        <Text size="sm" role="status" aria-label="The note before" mr="sm" visibleFrom="sm">
          <LastOutcome query={navigation.query} />
        </Text>
        {queuePosition && (
          <Text size="sm" c="dimmed" className="figure" mr={4}>
            {queuePosition.place
              ? `${queuePosition.place} of ${queuePosition.waiting}`
              : `${queuePosition.waiting} waiting`}
          </Text>
        )}
        <IconButton label="Previous note" shortcut="Alt+B" onClick={goTo(queuePosition?.previousId)}>
          <IconChevronLeft size={16} />
        </IconButton>
        <IconButton label="Skip to the next note" shortcut="Alt+N" onClick={goTo(queuePosition?.nextId)}>
          <IconChevronRight size={16} />
        </IconButton>
        <IconButton label="Keyboard shortcuts" shortcut="?" onClick={() => openDialog({ name: "keys" })}>
          <IconKeyboard size={16} />
        </IconButton>
      </Group>
    </div>
  );
}
