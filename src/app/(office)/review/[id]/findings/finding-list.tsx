import { Anchor } from "@mantine/core";
import { IconCheck } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { REASONS } from "@/lib/dn-pipeline/pure";
import type { DeskFinding } from "@/lib/queries";
import type { EditPath } from "@/app/(office)/review/[id]/state/pending-edits";
import { useDesk, useDocument } from "../state/context";
import { focusStopProps } from "../state/focus-navigator";
import { Snippet } from "../viewer/snippet";
import type { LineControls } from "./controls";
import { FindingActions } from "./finding-actions";
import { isReadingDoubt, stopsOnQuestion } from "./selectors";
import classes from "./findings.module.css";
import { formatMessage } from "../../../../components/format";
import { InvoiceFindingActions } from "../invoice/finding-actions";

/** A choice that the clerk has made, with a link to undo it. */
export function UndoableChoice({ spot, children }: { spot: EditPath; children: string }): ReactNode {
  const { session, focusNav } = useDesk();
  function undo(): void {
    session.change([spot, undefined]);
    // This link goes with the choice, and the focus must not go with it.
    focusNav.next(null);
  }
  return (
    <div className={classes.accepted}>
      <IconCheck size={14} aria-hidden />
      <span>{children}</span>
      <Anchor component="button" inherit underline="always" onClick={undo}>
        Undo
      </Anchor>
    </div>
  );
}

/** What accepting says, where the reason's own name would say the opposite. */
const ANSWERS: Partial<Record<DeskFinding["reason"], string>> = {
  not_a_delivery_note: "Taken as a delivery note",
  pro_forma: "Taken as an invoice",
  other_customer: "It is ours",
  unit_mismatch: "The note and the order use the same unit",
  unexplained_text: "The text has been checked",
  untrusted_sender: "Accepted from this sender",
  implausible_date: "The date is right",
  missing_amount: "The amount is right",
  impossible_quantity: "The quantity is right",
};

function AcceptedFinding({ finding }: { finding: DeskFinding }): ReactNode {
  const given = useDocument().typed.accepted?.[finding.key];
  const what = isReadingDoubt(finding)
    ? "Checked against the page"
    : (ANSWERS[finding.reason] ?? `Accepted: ${REASONS[finding.reason].toLowerCase()}`);
  return (
    <UndoableChoice spot={["accepted", finding.key]}>{given ? `${what}. “${given}”` : what}</UndoableChoice>
  );
}

function OpenFinding({ finding, line }: { finding: DeskFinding; line?: LineControls }): ReactNode {
  const { activeField, session } = useDesk();
  const Actions = session.read().view.handledAs === "invoice" ? InvoiceFindingActions : FindingActions;
  const { reason, message, region, repeats } = finding;
  const showsSnippet =
    isReadingDoubt(finding) ||
    [
      "handwritten_change",
      "row_not_understood",
      "unexplained_text",
      "other_customer",
      "over_delivery",
      "bank_changed",
    ].includes(reason);
  const tone =
    repeats && (repeats.differences.length > 0 ? "urgent" : reason === "duplicate" ? "plain" : undefined);
  return (
    <div
      className={classes.finding}
      role="group"
      aria-label={REASONS[reason]}
      data-tone={tone}
      {...(stopsOnQuestion(finding) && { tabIndex: -1, ...focusStopProps(true) })}
      onFocusCapture={() => activeField.set({ region: repeats ? null : region })}
    >
      {formatMessage(message)}
      {showsSnippet && region && <Snippet region={region} />}
      <div className={classes.actions}>
        <Actions finding={finding} line={line} />
      </div>
    </div>
  );
}

export function FindingList({ findings, line }: { findings: DeskFinding[]; line?: LineControls }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <div className={classes.findings} data-findings>
      {findings.map((finding) =>
        finding.accepted ? (
          <AcceptedFinding key={finding.key} finding={finding} />
        ) : (
          <OpenFinding key={finding.key} finding={finding} line={line} />
        ),
      )}
    </div>
  );
}
