/** The buttons and prompts from which a finding's actions are built. */
import { Button, Group, TextInput } from "@mantine/core";
import { useState, type ReactNode } from "react";
import type { DeskFinding } from "@/lib/queries";
import type { EditPath } from "@/app/(office)/review/[id]/state/pending-edits";
import { words, type Format } from "../fields/formats";
import type { LineRowData, OptionalField } from "../lines/rows";
import { useDesk } from "../state/context";
import { focusStopProps } from "../state/focus-navigator";
import { stopsOnQuestion } from "./selectors";
import classes from "./findings.module.css";

export interface LineControls {
  row: LineRowData;
  showField(field: OptionalField): void;
  remove(): void;
}

export interface FindingActionProps {
  finding: DeskFinding;
  /** Given for a finding about a line. */
  line?: LineControls;
}

interface ActionChoiceProps {
  isFocusStop?: boolean;
  autoFocus?: boolean;
  onClick(): void;
  children: ReactNode;
}

export function ActionChoice({ isFocusStop, ...button }: ActionChoiceProps): ReactNode {
  return <Button size="xs" variant="default" maw="100%" {...button} {...focusStopProps(isFocusStop)} />;
}

export function AcceptButton({
  finding,
  isFocusStop,
  children,
}: {
  finding: DeskFinding;
  isFocusStop?: boolean;
  children: ReactNode;
}): ReactNode {
  const { actions } = useDesk();
  return (
    <ActionChoice
      isFocusStop={isFocusStop && !stopsOnQuestion(finding)}
      onClick={() => actions.accept(finding)}
    >
      {children}
    </ActionChoice>
  );
}

interface InlinePromptProps {
  label: string;
  button: string;
  /** Where the half-typed answer is stored, so that it survives a reload. */
  spot: EditPath;
  format: Format;
  isFocusStop?: boolean;
  onAnswer(value: string): void;
}

/** A one-line prompt. Unlike `AutosaveInput`, it submits only on Enter or its button. */
export function InlinePrompt({
  label,
  button,
  spot,
  format,
  isFocusStop,
  onAnswer,
}: InlinePromptProps): ReactNode {
  const { session, actions } = useDesk();
  const [text, setText] = useState(() => session.textAt(spot) ?? "");
  const [problem, setProblem] = useState<string>();

  function answer(): boolean {
    const parsed = text.trim() ? format.parse(text.trim(), false) : { problem: "Fill this in first." };
    if ("problem" in parsed) {
      setProblem(parsed.problem);
      return false;
    }
    session.saveRawText(spot, undefined);
    onAnswer(parsed.value);
    return true;
  }

  return (
    <Group gap={6} align="flex-start" wrap="nowrap" className={classes.fullWidth}>
      <TextInput
        size="xs"
        flex={1}
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        data-prose={format === words || undefined}
        value={text}
        error={problem}
        onChange={({ currentTarget: { value } }) => {
          setText(value);
          setProblem(undefined);
          session.saveRawText(spot, value || undefined);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          event.stopPropagation();
          if (answer() && (event.ctrlKey || event.metaKey)) void actions.finish();
        }}
        {...focusStopProps(isFocusStop)}
      />
      <ActionChoice onClick={answer}>{button}</ActionChoice>
    </Group>
  );
}

export function AcceptWithReason({
  finding,
  label,
  isFocusStop,
}: {
  finding: DeskFinding;
  label: string;
  isFocusStop?: boolean;
}): ReactNode {
  const { actions } = useDesk();
  const accept = (reason: string) => actions.accept(finding, reason);
  return (
    <InlinePrompt
      label={label}
      button="Accept"
      spot={["accepted", finding.key]}
      format={words}
      isFocusStop={isFocusStop}
      onAnswer={accept}
    />
  );
}
