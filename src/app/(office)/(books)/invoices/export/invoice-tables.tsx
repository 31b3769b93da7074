/** The export page's lists of invoices. */
import type { ReactNode } from "react";
import { DataTable, type Column } from "@/app/components/data-table";
import { formatMessage, formatMoney } from "@/app/components/format";
import { Day } from "@/app/components/values";
import {
  currentParty,
  summariseInvoice,
  type Bill,
  type ExportPlan,
  type FullMasterData,
  type Invoice,
  type Recoding,
} from "@/lib/ledger";
import { withCaption } from "../../components/columns";
import { DialogActions } from "../../components/dialog-actions";
import { InvoiceOrCreditLink } from "../../components/links";
import { Caption } from "../../components/page-elements";
import { BlockerList } from "./blocker-list";
import { markActions, RecodedAction } from "./mark-actions";

type Row = { invoice: Invoice };

interface TableProps<R> {
  label: string;
  rows: R[];
  masterData: FullMasterData;
  columns: Column<NoInfer<R>>[];
}

function InvoiceTable<R extends Row>({ masterData, columns, ...table }: TableProps<R>): ReactNode {
  const name = ({ invoice: { id, number, type, supplierId } }: R): ReactNode =>
    withCaption(
      <InvoiceOrCreditLink id={id} number={number} isCreditNote={type === "credit_note"} />,
      currentParty(masterData.suppliers, supplierId)?.name,
    );
  return (
    <DataTable
      {...table}
      rowKey={({ invoice }) => invoice.id}
      columns={[{ title: "Invoice", width: "20%", cell: name }, ...columns]}
    />
  );
}

function figure(title: string, key: "total" | "tax"): Column<Row> {
  const cell = ({ invoice }: Row): string => {
    const amount = summariseInvoice(invoice)[key];
    return amount ? formatMoney(amount, invoice.currency) : "Not entered";
  };
  return { title, right: true, cell };
}

const MARKS: Column<Row> = {
  title: "Actions",
  untitled: true,
  right: true,
  cell: ({ invoice }) => <DialogActions of={invoice.number} actions={markActions(invoice)} />,
};

const codings = ({ rows, remarks, invoice }: Bill): ReactNode => (
  <>
    {rows.map(({ account, site, costCode, taxCode, net }, at) => (
      <div key={at}>
        {[account, site?.code ?? "Overheads", costCode, taxCode].filter(Boolean).join(", ")}
        {rows.length > 1 && `: ${formatMoney(net, invoice.currency)}`}
      </div>
    ))}
    <Caption>{formatMessage(remarks.join(" "))}</Caption>
  </>
);

type Props<R> = Pick<TableProps<R>, "rows" | "masterData">;

export const ReadyTable = (props: Props<Bill>): ReactNode => (
  <InvoiceTable
    {...props}
    label="Ready"
    columns={[
      { title: "Date", cell: ({ date }) => <Day value={date} /> },
      { title: "Due", cell: ({ dueDate }) => (dueDate ? <Day value={dueDate} /> : "–") },
      { title: "Account, job and tax code", cell: codings },
      ...[figure("Net", "total"), figure("VAT", "tax"), MARKS],
    ]}
  />
);

export const BlockedTable = ({
  isAdministrator,
  ...props
}: Props<ExportPlan["blocked"][number]> & { isAdministrator: boolean }): ReactNode => (
  <InvoiceTable
    {...props}
    label="Cannot be exported yet"
    columns={[
      figure("Net", "total"),
      {
        title: "Why",
        cell: (bill) => <BlockerList {...{ bill, isAdministrator }} masterData={props.masterData} />,
      },
      MARKS,
    ]}
  />
);

export const UnknownTable = (props: Props<Row>): ReactNode => (
  <InvoiceTable
    {...props}
    label="May be in your accounts"
    columns={[
      { title: "Date", cell: ({ invoice }) => <Day value={invoice.date} /> },
      figure("Net", "total"),
      figure("VAT", "tax"),
      MARKS,
    ]}
  />
);

export const RecodedTable = (props: Props<Recoding>): ReactNode => (
  <InvoiceTable
    {...props}
    label="Recoded since they were exported"
    columns={[
      { title: "In your accounts", cell: ({ moves }) => formatMessage(moves) },
      {
        title: "Actions",
        untitled: true,
        right: true,
        cell: (recoding) => <RecodedAction recoding={recoding} />,
      },
    ]}
  />
);
