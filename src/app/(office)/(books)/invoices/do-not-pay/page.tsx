import type { ReactNode } from "react";
import { TextLink } from "@/app/components/link";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { doNotPayRows } from "@/lib/ledger";
import { withTitle } from "../../../../components/document-title";
import { dateColumn, INVOICE_COLUMN, moneyColumn } from "../../components/columns";
import { InvoiceReport } from "../invoice-report";

async function DoNotPayPage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  return (
    <InvoiceReport
      input={input}
      tab="Do not pay"
      report="do-not-pay"
      load={doNotPayRows}
      total={{
        label: "Not to be paid",
        belowZero: "Credits not to be taken yet",
        of: ({ doNotPay }) => doNotPay,
      }}
      columns={[
        INVOICE_COLUMN,
        dateColumn("Date"),
        moneyColumn("Total", "total"),
        moneyColumn("Do not pay", "doNotPay"),
        moneyColumn("Credited", "credited"),
        moneyColumn("May be paid", "toPay"),
        {
          title: "Query",
          untitled: true,
          right: true,
          cell: ({ invoiceId, heldLines, awaitsApproval }) =>
            heldLines > 0 ? (
              <TextLink href={`/invoices/${invoiceId}/query`}>Query for the supplier</TextLink>
            ) : awaitsApproval ? (
              <TextLink href={`/approvals/${invoiceId}`}>Awaiting approval</TextLink>
            ) : (
              "Dismissed"
            ),
        },
      ]}
      empty={{
        title: "No invoice is held back",
        children:
          "An invoice is listed here while it is awaiting approval, or any of its lines is on hold, or is dismissed and not yet credited. Look before each payment run.",
      }}
    />
  );
}

export default withTitle("Do not pay", DoNotPayPage);
