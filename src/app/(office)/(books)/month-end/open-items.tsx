import type { ReactNode } from "react";
import { DataTable, type Column } from "@/app/components/data-table";
import { formatQuantity } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import type { MonthView, UnpostedNote, UnpricedRow } from "@/lib/ledger";
import { lastDayOf } from "@/lib/ledger/pure";
import { auditColumns } from "../components/audit-table";
import { dateColumn, NOTE_COLUMN, withCaption } from "../components/columns";
import { ExportMenu } from "../components/export-menu";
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
  const { month, closed, waiting, unpriced, holds, overrides } = view;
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
        rows={overrides}
        columns={auditColumns}
        rest={restAt("/month-end/audit", "the audit trail")}
      />
    </>
  );
}
