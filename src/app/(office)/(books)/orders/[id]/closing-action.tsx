import type { DialogAction } from "../../components/dialog-actions";
import { ReasonField } from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";

/** The dialog that closes or reopens one order line, or the whole order. */
export function closingAction(orderId: string, isClosed: boolean, line?: number): DialogAction {
  const what = line ? `line ${line}` : "the order";
  const label = `${isClosed ? "Reopen" : "Close"} ${what}`;
  return {
    label,
    explanation: isClosed
      ? "Deliveries will post against it again."
      : "Nothing more is expected, and any further note will go to review. What was received stays owed.",
    form: (
      <LedgerForm
        route="orders/closing"
        initial={{ orderId, lines: line && [line], closed: !isClosed }}
        submitLabel={label}
        done={`${isClosed ? "Reopened" : "Closed"} ${what}.`}
      >
        <ReasonField label="Reason (optional)" data-autofocus />
      </LedgerForm>
    ),
  };
}
