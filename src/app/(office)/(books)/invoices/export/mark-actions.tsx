/** What a clerk can say about one invoice and the accounts. */
import type { ReactNode } from "react";
import { formatMessage } from "@/app/components/format";
import { disputeOf, markOf, type AccountsMark, type Invoice, type Recoding } from "@/lib/ledger";
import { DialogActions, type DialogAction } from "../../components/dialog-actions";
import { LedgerForm } from "../../components/ledger-form";
import { ReasonForm } from "../../components/reason-form";

export function markActions(invoice: Invoice): (DialogAction | false)[] {
  const now = markOf(invoice);
  const action = (mark: AccountsMark, label: string, explanation: string, as?: "button"): DialogAction => ({
    ...{ label, title: `${label}: ${invoice.number}`, explanation, as },
    form: (
      <LedgerForm
        route="invoices/mark"
        initial={{ invoiceId: invoice.id, mark }}
        seen={{ mark: now }}
        submitLabel={label}
        done={`${invoice.number} is marked.`}
      >
        {null}
      </LedgerForm>
    ),
  });
  return [
    now === "to_export" &&
      !!disputeOf(invoice) &&
      action(
        "in_full",
        "Export it in full",
        "It goes in the next export as billed, and stays on Do not pay. Its deliveries are left out of the accrual journal, so that they do not count twice.",
        "button",
      ),
    now === "in_full" && action("to_export", "Keep it back", "It is not exported while it is in dispute."),
    now !== "in_accounts" &&
      action(
        "in_accounts",
        "It is in the accounts",
        "It is never exported. The deliveries of any lines in dispute are left out of the accrual journal.",
      ),
    ["unknown", "in_accounts"].includes(now) &&
      action("to_export", "It is not in the accounts", "It is exported once it is passed and has its VAT."),
  ];
}

/** Without an invoice, it takes back all of the export. */
export function takeBackAction(number: number, invoiceId?: string): DialogAction {
  return {
    label: "Take it back",
    title: `Take back ${invoiceId ? "from " : ""}export ${number}`,
    explanation: `${invoiceId ? "The invoice is" : "Its invoices are"} then ready to export again. First delete anything that you imported from it into your accounts, or it will be there twice.`,
    form: (
      <ReasonForm
        route="exports/take-back"
        about={{ number, invoiceId }}
        submitLabel="Take it back"
        done="It is taken back."
        danger
      />
    ),
  };
}

export function RecodedAction({ recoding: { invoice, moves } }: { recoding: Recoding }): ReactNode {
  const form = (
    <LedgerForm
      route="exports/recoded"
      initial={{ invoiceId: invoice.id }}
      seen={{ moves }}
      submitLabel="It is done"
      done="The accounts and goodsin agree again."
    >
      {null}
    </LedgerForm>
  );
  return (
    <DialogActions
      of={invoice.number}
      actions={[{ label: "I have moved it", as: "button", explanation: formatMessage(moves), form }]}
    />
  );
}
