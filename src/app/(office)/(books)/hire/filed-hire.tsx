import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import type { FiledHireRow } from "@/lib/ledger";
import { dateColumn, NOTE_COLUMN, withCaption } from "../components/columns";
import { DialogActions } from "../components/dialog-actions";
import { TableSection } from "../components/page-elements";
import { FiledForm } from "./hire-forms";

function actions({ noteId, line, version, date, quantity, description }: FiledHireRow): ReactNode {
  const form = { seen: { noteId, line, version }, day: date, items: quantity };
  return (
    <DialogActions
      of={description}
      actions={[
        {
          label: "Add to the register",
          as: "button",
          explanation:
            "It accrues from the first day that you give. If some of it was invoiced before, give the first day that was not.",
          form: <FiledForm {...form} as="on_hire" />,
        },
        { label: "It was an off-hire note", form: <FiledForm {...form} as="off_hire" /> },
      ]}
    />
  );
}

export function FiledHire({ rows }: { rows: FiledHireRow[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <TableSection
      title="Filed at no value"
      note="These are not in the register, and accrue nothing until you add them."
    >
      <DataTable
        label="Hire filed at no value"
        rows={rows}
        rowKey={({ noteId, line }) => `${noteId}/${line}`}
        columns={[
          { title: "Item", cell: ({ description, supplier }) => withCaption(description, supplier) },
          NOTE_COLUMN,
          dateColumn("Dated"),
          { title: "Site", cell: ({ site }) => site ?? "–" },
          { title: "Actions", untitled: true, right: true, cell: actions },
        ]}
      />
    </TableSection>
  );
}
