import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { counted, formatDay, formatMoney } from "@/app/components/format";
import { exportTotals, PROGRAM_NAMES, type InvoiceExport } from "@/lib/ledger";
import { withCaption } from "../../components/columns";
import { DialogActions } from "../../components/dialog-actions";
import { DownloadButton } from "../../month-end/download-button";
import { takeBackAction } from "./mark-actions";

export const ExportDownload = ({ number }: { number: number }): ReactNode => (
  <DownloadButton path={`/api/ledger/exports/file?number=${number}`} refresh>
    Download export {number}
  </DownloadButton>
);

function standing({ invoices, savedBy }: InvoiceExport): ReactNode {
  const back = invoices.flatMap(({ takenBack }) => takenBack ?? []);
  if (back.length === 0) return savedBy ? `Saved by ${savedBy}` : "Not yet saved";
  const whoAndWhy = new Set(back.map(({ by, on, reason }) => `${by}, ${formatDay(on)}: ${reason}.`));
  const what =
    back.length === invoices.length ? "Taken back" : `${counted(back.length, "invoice")} taken back`;
  return withCaption(`${what}. Do not import its file.`, [...whoAndWhy].join(" "));
}

const totals = (made: InvoiceExport, figure: "net" | "tax"): ReactNode =>
  exportTotals(made).map((total) => (
    <div key={total.currency}>{formatMoney(total[figure], total.currency)}</div>
  ));

const actions = ({ number, invoices }: InvoiceExport): ReactNode => (
  <Group gap="xs" justify="flex-end" wrap="nowrap">
    <ExportDownload number={number} />
    <DialogActions
      of={`export ${number}`}
      actions={[invoices.some(({ takenBack }) => !takenBack) && takeBackAction(number)]}
    />
  </Group>
);

export function ExportList({ exports }: { exports: InvoiceExport[] }): ReactNode {
  return (
    <DataTable
      label="Exports"
      rows={exports}
      rowKey={({ id }) => id}
      columns={[
        {
          title: "Export",
          cell: ({ number, program, by, on }) =>
            withCaption(`${number}, for ${PROGRAM_NAMES[program]}`, `${by}, ${formatDay(on)}`),
        },
        { title: "Invoices", right: true, cell: ({ invoices }) => invoices.length },
        { title: "Net", right: true, cell: (made) => totals(made, "net") },
        { title: "VAT", right: true, cell: (made) => totals(made, "tax") },
        { title: "Status", cell: standing },
        { title: "Actions", untitled: true, right: true, cell: actions },
      ]}
    />
  );
}
