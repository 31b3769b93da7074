import { Badge } from "@mantine/core";
import type { ReactNode } from "react";
import type { HireRow } from "@/lib/ledger";
import { HIRE_UNITS, today } from "@/lib/ledger/pure";
import { DataTable, type Column } from "@/app/components/data-table";
import { formatDay, formatMoney, formatQuantity } from "@/app/components/format";
import { Day } from "@/app/components/values";
import { moneyColumn, withCaption } from "../components/columns";
import { DialogActions } from "../components/dialog-actions";
import { OrderLink, ReceiptLink } from "../components/links";
import { Caption } from "../components/page-elements";
import { ReasonForm } from "../components/reason-form";
import { CorrectionForm, OffHireForm } from "./hire-forms";

function item({ description, code, supplier, noteId, number, orderId, po }: HireRow): ReactNode {
  return (
    <>
      {[description, code].filter(Boolean).join(", ")}
      <Caption>
        {supplier} · <ReceiptLink id={noteId} number={number} /> · <OrderLink id={orderId} number={po} />
      </Caption>
    </>
  );
}

function status({ offHired, onHire, items, request }: HireRow): ReactNode {
  if (offHired) return `Off-hired ${formatDay(offHired)}`;
  return (
    <>
      {formatQuantity(onHire)} {onHire !== items && `of ${formatQuantity(items)} `}on hire{" "}
      {request && <Badge color="orange">Off-hire asked for</Badge>}
      <Caption>{request && `${request.by}: last day ${formatDay(request.day)}. ${request.remark}`}</Caption>
    </>
  );
}

function actions({ noteId, line, version, from, items, returns, ...row }: HireRow): ReactNode {
  const seen = { noteId, line, version };
  const undoing = (submitLabel: string, done: string, change: object): ReactNode => (
    <ReasonForm
      route="hire/correction"
      about={{ ...seen, from, items, ...change }}
      {...{ submitLabel, done }}
      danger
    />
  );
  const undoneFrom = (first: number): object[] =>
    returns.map((each, at) => (at < first ? each : { ...each, items: "0" }));
  return (
    <DialogActions
      of={row.description}
      actions={[
        !row.offHired && {
          label: "Off-hire",
          as: "button",
          explanation: "Use this where there is no off-hire note yet.",
          form: <OffHireForm seen={seen} day={row.request?.day ?? today()} items={row.onHire} />,
        },
        {
          label: "Correct dates or quantities",
          explanation: "What this changes in a closed month counts on the first open day.",
          form: <CorrectionForm hire={{ ...seen, from, items, returns }} />,
        },
        returns.length > 0 && {
          label: "Undo the last off-hire",
          explanation: "It goes back on hire, and accrues again.",
          form: undoing("Undo it", "It is on hire again.", { returns: undoneFrom(returns.length - 1) }),
        },
        {
          label: "Undo the hire",
          explanation: "Nothing will be owed for it, and invoice lines that billed it go on hold.",
          form: undoing("Undo it", "The hire is undone.", { items: "0", returns: undoneFrom(0) }),
        },
      ]}
    />
  );
}

const COLUMNS: Column<HireRow>[] = [
  { title: "Item", width: "30%", cell: item },
  {
    title: "From",
    width: "15%",
    cell: ({ from, rate, per, currency }) =>
      withCaption(
        <Day value={from} />,
        rate
          ? `${formatMoney(rate, currency)} ${HIRE_UNITS[per]}${per === "hour" ? ", which does not accrue" : ""}`
          : "The order has no rate",
      ),
  },
  { title: "Now", width: "20%", cell: status },
  moneyColumn("Cost so far", "cost"),
  moneyColumn("Billed", "billed"),
  { title: "Actions", width: "13%", untitled: true, right: true, cell: actions },
];

export function HireTable({ label, rows }: { label: string; rows: HireRow[] }): ReactNode {
  return (
    <DataTable
      label={label}
      rows={rows}
      rowKey={({ noteId, line }) => `${noteId}/${line}`}
      columns={COLUMNS}
    />
  );
}
