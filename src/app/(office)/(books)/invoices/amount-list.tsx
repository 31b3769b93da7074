import type { ComponentProps, ReactNode } from "react";
import { DataTable, type Column } from "@/app/components/data-table";
import { Pager } from "@/app/components/pager";
import { EmptyState } from "@/app/components/states";
import type { PageInput } from "@/app/http/guard";
import { totalsByCurrency } from "@/lib/ledger/pure";
import { dateColumn, INVOICE_COLUMN } from "../components/columns";
import { listQueryOf, pageOf } from "../components/list-query";
import { Caption } from "../components/page-elements";
import { Totals } from "../components/totals";
import { InvoicesFrame } from "./invoices-frame";

type InvoiceAmount = Record<"invoiceId" | "invoice" | "supplier" | "date" | "currency" | "amount", string>;

interface Props<Row> {
  input: PageInput;
  tab: ComponentProps<typeof InvoicesFrame>["tab"];
  rows: Row[];
  total: string;
  explanation: string;
  /** Those after the invoice and its date. */
  columns: Column<NoInfer<Row>>[];
  empty: { icon: ReactNode; title: string };
  filters?: ReactNode;
}

/** The invoices behind one of the home page's figures. */
export async function AmountList<Row extends InvoiceAmount>(props: Props<Row>): Promise<ReactNode> {
  const { input, tab, rows, total, explanation, columns, empty, filters } = props;
  const paged = pageOf(rows, (await listQueryOf(input)).page);
  return (
    <InvoicesFrame tab={tab}>
      {filters}
      {rows.length === 0 ? (
        <EmptyState {...empty}>{explanation}</EmptyState>
      ) : (
        <>
          <Totals label={total} totals={totalsByCurrency(rows, ({ amount }) => amount)} />
          <Caption size="sm">{explanation}</Caption>
          <DataTable
            label={tab}
            rows={paged.rows}
            rowKey={({ invoiceId }) => invoiceId}
            columns={[INVOICE_COLUMN, dateColumn("Date"), ...columns]}
          />
          <Pager page={paged.page} hasMore={paged.hasMore} />
        </>
      )}
    </InvoicesFrame>
  );
}
