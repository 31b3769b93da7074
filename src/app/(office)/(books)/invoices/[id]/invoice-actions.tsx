import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { formatMoney } from "@/app/components/format";
import { isCreditable, type InvoiceSummary } from "@/lib/ledger";
import { DialogActions } from "../../components/dialog-actions";
import { LinkButton } from "../../components/page-elements";
import { ReasonForm } from "../../components/reason-form";
import { CreditForm } from "./credit-form";
import { EnterAgainForm } from "./enter-again-form";
import type { Line } from "./line-table";
import { VatForm } from "./vat-form";

const MAX_LINES_TO_RATE = 200;
const CREDITING =
  "For each line, type the quantity credited and the credit for each, or one amount. A line on hold is released once its credits together put it right.";
const WITHDRAWING = {
  invoice: "Its notes accrue again",
  credit_note: "The lines that it put right go back on hold",
};

/** What can be done to an entered invoice as a whole. */
export function InvoiceActions({ invoice, lines }: { invoice: InvoiceSummary; lines: Line[] }): ReactNode {
  const { id, type, number, currency, withdrawn, heldLines, candidateId, vat } = invoice;
  if (withdrawn)
    return (
      <DialogActions
        actions={[
          !!candidateId && {
            label: "Enter it again",
            as: "button",
            explanation: "You start from its pages and from what was typed before.",
            form: <EnterAgainForm candidateId={candidateId} />,
          },
        ]}
      />
    );

  const creditable = lines.filter(isCreditable);
  const toRate = (lines.length > MAX_LINES_TO_RATE ? [] : lines).map(
    ({ line, description, amount, vatRate }) => ({
      label: `${line}. ${description}, ${formatMoney(amount, currency)}`,
      rate: vatRate ?? "",
    }),
  );
  return (
    <Group gap="xs">
      {heldLines > 0 && (
        <LinkButton href={`/invoices/${id}/query`} data-shortcut="s">
          Query for the supplier
        </LinkButton>
      )}
      <DialogActions
        actions={[
          creditable.length > 0 && {
            label: "Enter a credit note",
            as: "button",
            shortcut: "r",
            wide: true,
            explanation: CREDITING,
            form: <CreditForm invoiceId={id} currency={currency} lines={creditable} />,
          },
          {
            label: vat ? "Correct its VAT or due date" : "Add its VAT",
            as: vat ? undefined : "button",
            shortcut: "v",
            wide: true,
            explanation: "Type the VAT as the supplier printed it. The net and the match stay as they are.",
            form: <VatForm invoice={invoice} lines={toRate} />,
          },
          {
            label: "Withdraw",
            title: `Withdraw ${number}`,
            as: "button",
            explanation: `For one that was entered wrongly. ${WITHDRAWING[type]}, and its number can be used again.`,
            form: (
              <ReasonForm
                route="invoices/withdrawal"
                about={{ invoiceId: id }}
                submitLabel="Withdraw it"
                done={`${number} is withdrawn.`}
                danger
              />
            ),
          },
        ]}
      />
    </Group>
  );
}
