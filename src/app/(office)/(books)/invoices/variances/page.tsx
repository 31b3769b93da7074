import type { ReactNode } from "react";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { varianceRows } from "@/lib/ledger";
import { withTitle } from "../../../../components/document-title";
import { INVOICE_COLUMN, moneyColumn, NOTE_COLUMN, withCaption } from "../../components/columns";
import { InvoiceReport } from "../invoice-report";

async function VariancesPage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  return (
    <InvoiceReport
      input={input}
      tab="Variances"
      report="variances"
      load={varianceRows}
      total={{ label: "Billed over what was accrued", of: ({ variance }) => variance }}
      columns={[
        INVOICE_COLUMN,
        NOTE_COLUMN,
        {
          title: "Item",
          cell: ({ description, acceptedBy, why, varianceBefore, currency }) =>
            withCaption(
              description,
              varianceBefore
                ? `Changed since a closed month reported ${currency} ${varianceBefore}`
                : acceptedBy && `Accepted by ${acceptedBy}: ${why}`,
            ),
        },
        moneyColumn("Billed", "amount"),
        moneyColumn("Accrued", "cleared"),
        moneyColumn("Variance", "variance"),
      ]}
      empty={{
        title: "There are no variances",
        children:
          "A line is listed here when it is passed at a different amount from the value of its delivery.",
      }}
    />
  );
}

export default withTitle("Variances", VariancesPage);
