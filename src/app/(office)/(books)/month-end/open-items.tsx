import type { ReactNode } from "react";
import { DataTable, type Column } from "@/app/components/data-table";
import { formatQuantity } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import type { MonthView, UnpostedNote, UnpricedRow } from "@/lib/ledger";
import { lastDayOf, type AccruedAgain } from "@/lib/ledger/pure";
import { auditColumns } from "../components/audit-table";
import { dateColumn, moneyColumn, NOTE_COLUMN, withCaption } from "../components/columns";
import { ExportMenu } from "../components/export-menu";
import { InvoiceLink } from "../components/links";
import { RecordReturnLink } from "../components/record-return-link";
import { Caption, TableSection } from "../components/page-elements";
import { HOLD_COLUMNS } from "../invoices/hold-columns";

const ROWS_SHOWN = 25;

const WAITING: Column<UnpostedNote>[] = [
  {
    title: "Note",
    cell: ({ candidateId, number }) => (
      <TextLink href={`/review/${candidateId}`} fw={600}>
        {number || "No number"}
      </TextLink>
    ),
  },
  { title: "Supplier", cell: ({ supplier }) => supplier || "–" },
  dateColumn("Delivered"),
  { title: "Order", cell: ({ po }) => po || "–" },
];

const UNPRICED: Column<UnpricedRow>[] = [
  NOTE_COLUMN,
  { title: "Supplier", cell: ({ supplier }) => supplier },
  dateColumn("Delivered"),
  {
    title: "Item",
    cell: ({ description, lineKind }) =>
      withCaption(description, lineKind === "hire" && <TextLink href="/hire">Hire</TextLink>),
  },
  { title: "Quantity", right: true, cell: ({ quantity, unit }) => formatQuantity(quantity, unit) },
];

const ACCRUED_AGAIN: Column<AccruedAgain>[] = [
  NOTE_COLUMN,
  { title: "Credit note", cell: ({ creditNote: { id, number } }) => <InvoiceLink id={id} number={number} /> },
  { title: "Item", cell: ({ description }) => description },
  { title: "Quantity", right: true, cell: ({ quantity, unit }) => formatQuantity(quantity, unit) },
  moneyColumn("Accrued", "amount"),
];

const RECORD_RETURN: Column<AccruedAgain> = {
  title: "Actions",
  untitled: true,
  right: true,
  cell: (goods) => <RecordReturnLink goods={goods} />,
};

interface ListProps<Row> {
  title: string;
  note: string;
  rows: Row[];
  columns: Column<NoInfer<Row>>[];
  /** A link to the full list, shown when rows are cut off. */
  rest: ReactNode;
  actions?: ReactNode;
}

function TruncatedTable<Row>({ title, note, rows, columns, rest, actions }: ListProps<Row>): ReactNode {
  if (rows.length === 0) return null;
  return (
    <TableSection title={`${title} (${formatQuantity(rows.length)})`} note={note} actions={actions}>
      <DataTable label={title} rows={rows.slice(0, ROWS_SHOWN)} rowKey={(_, at) => at} columns={columns} />
      {rows.length > ROWS_SHOWN && (
        <Caption size="sm">
          These are the first {ROWS_SHOWN}. The rest are in {rest}.
        </Caption>
      )}
    </TableSection>
  );
}

/**
 * The month's waiting notes, unpriced lines, holds and overrides. A closed month shows them as at its close.
 */
export function OpenItems({ view }: { view: MonthView }): ReactNode {
  const { month, closed, waiting, unpriced, holds, overrides, accruedAgain = [] } = view;
  const asOf = lastDayOf(month);
  const restAt = (href: string, name: string): ReactNode =>
    closed ? "the auditor's pack" : <TextLink href={href}>{name}</TextLink>;
  const allHolds = restAt(`/invoices/holds?asOf=${asOf}`, "the lines on hold");
  const unpricedTable = {
    columns: UNPRICED,
    rest: closed ? "the auditor's pack" : "the export",
    actions: !closed && <ExportMenu name="unpriced" query={{ asOf }} contents="Unpriced lines" />,
  };
  return (
    <>
      <TruncatedTable
        title="Notes waiting for review"
        note="Dated in or before this month, or not dated. They are not in the accrual."
        rows={waiting}
        columns={WAITING}
        rest={restAt("/review", "the queue")}
      />
      <TruncatedTable
        title="Hire that does not accrue"
        note="It is by the hour, has no rate, or was filed at no value. It is not in the accrual, so add an estimate when you close."
        rows={unpriced.filter(({ lineKind }) => lineKind === "hire")}
        {...unpricedTable}
      />
      <TruncatedTable
        title="Unpriced lines"
        note="Posted at no value, with their bill still to come. They are not in the accrual."
        rows={unpriced.filter(({ lineKind }) => lineKind !== "hire")}
        {...unpricedTable}
      />
      <TruncatedTable
        title="Credited, and accrued again"
        note="No return is recorded, so these accrue until a new invoice comes. If the goods went back, record the return."
        rows={accruedAgain}
        columns={view.isFrozen ? ACCRUED_AGAIN : [...ACCRUED_AGAIN, RECORD_RETURN]}
        rest={restAt(`/month-end/accruals?asOf=${asOf}`, "the lines not invoiced")}
      />
      <TruncatedTable
        title="Invoice lines on hold"
        note="What they bill for stays in the accrual, where it was received."
        rows={holds.filter(({ booked }) => !booked)}
        columns={HOLD_COLUMNS}
        rest={allHolds}
      />
      <TruncatedTable
        title="On hold, and already booked"
        note="These are in your accounts as invoices, so the journal leaves their deliveries out."
        rows={holds.filter(({ booked }) => booked)}
        columns={HOLD_COLUMNS}
        rest={allHolds}
      />
      <TruncatedTable
        title="Overrides"
        note="What people let through or changed, with who and why."
        rows={overrides.filter(({ isAnswer }) => !isAnswer)}
        columns={auditColumns}
        rest={restAt("/month-end/audit", "the audit trail")}
      />
      <TruncatedTable
        title="Questions answered in review"
        note="What goodsin was unsure of on a document, and a person checked."
        rows={overrides.filter(({ isAnswer }) => isAnswer)}
        columns={auditColumns}
        rest={restAt("/month-end/audit", "the audit trail")}
      />
    </>
  );
}
