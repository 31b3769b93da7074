import type { ReactNode } from "react";
import { DOUBTS_ABOUT_DEBT, type Reason } from "@/lib/dn-pipeline/pure";
import { AcceptButton, AcceptWithReason, ActionChoice, type FindingActionProps } from "../findings/controls";
import { FindingActions } from "../findings/finding-actions";
import { openFindings } from "../findings/selectors";
import { useDesk, useInvoice } from "../state/context";
import { RepeatActions } from "./repeat-actions";

const ACCEPT_LABELS: Partial<Record<Reason, string>> = {
  withdrawn_before: "Enter it again",
  rejected_before: "It is owed",
  handwritten_change: "The figures are right",
  missing_amount: "It is right",
  low_confidence: "It is right",
  ambiguous: "It is right",
  row_not_understood: "It is right",
};

/** For an invoice that lists its tickets without amounts, and prices only their total. */
function TickInstead(): ReactNode {
  const { actions } = useDesk();
  const state = useInvoice();
  if (openFindings(state).some(({ reason }) => DOUBTS_ABOUT_DEBT.includes(reason))) return null;
  return (
    <ActionChoice onClick={() => actions.leaveFor(`/invoices/new?from=${state.view.id}`)}>
      Tick its notes instead
    </ActionChoice>
  );
}

/** The actions that resolve one of an invoice's findings. Those that it shares with a note have the note's. */
export function InvoiceFindingActions({ finding }: FindingActionProps): ReactNode {
  const { openDialog } = useDesk();
  const { reason, cure, field, lineKey, repeats } = finding;
  const reject = (why: string, isFocusStop = false): ReactNode => (
    <ActionChoice isFocusStop={isFocusStop} onClick={() => openDialog({ name: "reject", reason: why })}>
      Reject it
    </ActionChoice>
  );

  if (repeats) return <RepeatActions finding={finding} />;
  if (reason === "no_lines" || (reason === "row_not_understood" && !lineKey))
    return (
      <>
        <FindingActions finding={finding} />
        <TickInstead />
      </>
    );
  if (reason === "too_many_lines") return reject("It has too many lines", true);
  if (cure === "mend" && reason !== "check_failed") return null;
  switch (reason) {
    case "wrong_sums":
      return <AcceptWithReason finding={finding} label="Why is it entered as it is?" isFocusStop />;
    case "bank_changed":
      return (
        <>
          <AcceptWithReason finding={finding} label="Who confirmed the new details?" isFocusStop />
          {reject("The bank details were not confirmed")}
        </>
      );
    case "pro_forma":
      return (
        <>
          {reject("A pro forma", true)}
          <AcceptWithReason finding={finding} label="Why does it count as an invoice?" />
        </>
      );
  }
  // A doubt about the supplier, the number or the date is answered in that field.
  const isAnsweredInField = field && (reason === "low_confidence" || reason === "ambiguous");
  const label = !isAnsweredInField && ACCEPT_LABELS[reason];
  return label ? (
    <AcceptButton finding={finding} isFocusStop>
      {label}
    </AcceptButton>
  ) : (
    <FindingActions finding={finding} />
  );
}
