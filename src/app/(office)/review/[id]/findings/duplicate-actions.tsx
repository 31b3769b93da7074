import { Text } from "@mantine/core";
import { useState, type ReactNode } from "react";
import { formatDay, formatQuantity, formatMessage } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import type { PostedReceipt } from "@/lib/ledger";
import { correctionPath, latePagePath, notePath } from "../../paths";
import { useDesk, useNote } from "../state/context";
import { AcceptButton, ActionChoice, type FindingActionProps } from "./controls";
import { openFindings } from "./selectors";
import classes from "./findings.module.css";

const LINES_NAMED = 3;

export function contentsOf({ lines, laterChanges }: PostedReceipt): string {
  const named = lines
    .slice(0, LINES_NAMED)
    .map((line) => `${formatQuantity(line.printedQuantity, line.unit)} ${line.description}`);
  const printed = [...named, ...(lines.length > LINES_NAMED ? [`${lines.length - LINES_NAMED} more`] : [])];
  return [`${printed.join("; ")}.`, ...laterChanges].join(" ");
}

/**
 * Offers a free number, after listing the supplier's other notes of that day, since this note may duplicate
 * one.
 */
export function GiveNumber({ isAsked }: { isAsked?: boolean }): ReactNode {
  const { session, focusNav } = useDesk();
  const { sameDay, header } = useNote().view;
  if (!sameDay)
    return (
      <Text inherit c="dimmed">
        With its supplier and date, you will see their other notes of that day.
      </Text>
    );
  const { posted, waiting, freeNumber } = sameDay;
  function give(number: string): void {
    session.change([["note", "number"], number]);
    focusNav.next(null);
  }
  const day = formatDay(header?.date);
  return (
    <>
      <div className={classes.fullWidth}>
        {posted.length + waiting.length === 0
          ? `They have no other note of ${day}.`
          : `Their other notes of ${day}:`}
        <ul className={classes.list}>
          {posted.map((note) => (
            <li key={note.id}>
              <TextLink href={`/receipts/${note.id}`}>{note.number}</TextLink>: {contentsOf(note)}
            </li>
          ))}
          {waiting.map((note) => (
            <li key={note.id}>
              <TextLink href={notePath(note.id)}>{note.number || "One with no number"}</TextLink>, which is
              also in review
            </li>
          ))}
        </ul>
      </div>
      {freeNumber && (
        <ActionChoice autoFocus={isAsked} onClick={() => give(freeNumber)}>
          Number it {freeNumber}
        </ActionChoice>
      )}
    </>
  );
}

function Renumber(): ReactNode {
  const [isAsked, setAsked] = useState(false);
  return isAsked ? (
    <GiveNumber isAsked />
  ) : (
    <ActionChoice onClick={() => setAsked(true)}>It is another delivery</ActionChoice>
  );
}

/** Actions for a note that duplicates a posted one, or seems to. */
export function PostedDuplicateActions({ finding }: FindingActionProps): ReactNode {
  const { actions } = useDesk();
  const state = useNote();
  const { id, repeat } = state.view;
  const { noteId = "", differences = [] } = finding.repeats ?? {};
  const isSure = finding.reason === "duplicate";
  // Handwritten changes are resolved first, so that the correction form opens with them filled in.
  const isLastToSettle = openFindings(state).length === 1;
  return (
    <>
      {differences.length > 0 && (
        <ul className={`${classes.list} ${classes.fullWidth}`} aria-label="Differences">
          {differences.map((difference, at) => (
            <li key={at}>{formatMessage(difference)}</li>
          ))}
        </ul>
      )}
      {repeat && (
        <Text inherit c="dimmed" className={classes.fullWidth}>
          Posted as <TextLink href={`/receipts/${noteId}`}>{repeat.posted.number}</TextLink> of{" "}
          {formatDay(repeat.posted.date)}: {contentsOf(repeat.posted)}
        </Text>
      )}
      {isSure && differences.length > 0 && (
        <>
          <ActionChoice isFocusStop={isLastToSettle} onClick={() => actions.finish()}>
            Correct the posted note
          </ActionChoice>
          <ActionChoice onClick={() => actions.attach()}>Attach it, and change nothing</ActionChoice>
          <ActionChoice onClick={() => actions.leaveFor(latePagePath(noteId, id))}>
            It is a further page
          </ActionChoice>
        </>
      )}
      {isSure ? (
        <Renumber />
      ) : (
        <>
          <ActionChoice isFocusStop onClick={() => actions.attach()}>
            It is the same note: attach it
          </ActionChoice>
          {differences.length > 0 && (
            <ActionChoice onClick={() => actions.leaveFor(correctionPath(noteId, id))}>
              It is the same note: correct it
            </ActionChoice>
          )}
          <AcceptButton finding={finding}>It is another delivery</AcceptButton>
        </>
      )}
    </>
  );
}

/** Actions for a note with the same number as another that waits for review. */
export function WaitingDuplicateActions({ finding }: FindingActionProps): ReactNode {
  const { actions, openDialog } = useDesk();
  const twin = useNote().view.waitingDuplicates.at(-1);
  return (
    <>
      {twin && (
        <ActionChoice
          isFocusStop
          onClick={() => actions.leaveFor(notePath(twin.id, location.search.slice(1)))}
        >
          Deal with the other copy first
        </ActionChoice>
      )}
      <AcceptButton finding={finding} isFocusStop={!twin}>
        Go on with this one
      </AcceptButton>
      <ActionChoice onClick={() => openDialog({ name: "join" })}>It is a further page</ActionChoice>
      <Renumber />
    </>
  );
}
