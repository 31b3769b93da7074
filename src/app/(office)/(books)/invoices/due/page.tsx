import { IconCalendarDue } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { withTitle } from "@/app/components/document-title";
import { Pager } from "@/app/components/pager";
import { EmptyState } from "@/app/components/states";
import { Day } from "@/app/components/values";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { DUE_WITHIN_DAYS, dueRows, totalsByCurrency } from "@/lib/ledger";
import { served } from "@/lib/served";
import { dateColumn, INVOICE_COLUMN, moneyColumn } from "../../components/columns";
import { listQueryOf, pageOf } from "../../components/list-query";
import { Caption } from "../../components/page-elements";
import { Totals } from "../../components/totals";
import { InvoicesFrame } from "../invoices-frame";

const WHICH =
  "Passed invoices that have their VAT, by the due date that they print or else by their supplier's terms. goodsin does not know which you have paid.";

async function DuePage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  const [{ page }, all] = await Promise.all([listQueryOf(input), dueRows(served().store)]);
  const { rows, hasMore } = pageOf(all, page);
  return (
    <InvoicesFrame tab="Due">
      {all.length === 0 ? (
        <EmptyState
          icon={<IconCalendarDue />}
          title={`Nothing falls due in the next ${DUE_WITHIN_DAYS} days`}
        >
          {WHICH}
        </EmptyState>
      ) : (
        <>
          <Totals
            label={`Due in ${DUE_WITHIN_DAYS} days`}
            totals={totalsByCurrency(all, ({ gross }) => gross)}
          />
          <Caption size="sm">{WHICH}</Caption>
          <DataTable
            label="Due"
            rows={rows}
            rowKey={({ invoiceId }) => invoiceId}
            columns={[
              INVOICE_COLUMN,
              dateColumn("Date"),
              { title: "Due", cell: ({ dueDate }) => <Day value={dueDate} /> },
              moneyColumn("With VAT", "gross"),
            ]}
          />
          <Pager page={page} hasMore={hasMore} />
        </>
      )}
    </InvoicesFrame>
  );
}

export default withTitle("Due", DuePage);
