import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { counted } from "@/lib/counted";
import { STANDARD_TERMS, type HireTerms, type Supplier } from "@/lib/ledger/pure";
import { DialogActions } from "../components/dialog-actions";
import { TableSection } from "../components/page-elements";
import { TermsForm } from "./hire-forms";
import { WEEKDAYS } from "./weekdays";

const chargedOn = ({ weekdays }: HireTerms): string =>
  WEEKDAYS.flatMap(({ name, day }) => (weekdays.includes(day) ? name.slice(0, 3) : [])).join(", ");

export function HireTermsTable({ suppliers }: { suppliers: Supplier[] }): ReactNode {
  if (suppliers.length === 0) return null;
  const rows = suppliers.map(({ id, name, hireTerms }) => ({ id, name, terms: hireTerms ?? STANDARD_TERMS }));
  const edit = ({ id, name, terms }: (typeof rows)[0]): ReactNode => (
    <DialogActions
      of={name}
      actions={[
        {
          label: "Change terms",
          as: "button",
          explanation:
            "The days that you tick share a week’s rate equally. The terms apply to the whole of every hire that is not yet over and billed in full.",
          form: <TermsForm supplierId={id} terms={terms} />,
        },
      ]}
    />
  );
  return (
    <TableSection title="Hire firms’ terms">
      <DataTable
        label="Hire firms’ terms"
        rows={rows}
        rowKey={({ id }) => id}
        columns={[
          { title: "Supplier", cell: ({ name }) => name },
          { title: "Days charged", cell: ({ terms }) => chargedOn(terms) },
          {
            title: "Holidays",
            cell: ({ terms }) => (terms.holidays[0] ? counted(terms.holidays.length, "day") : "None"),
          },
          {
            title: "Minimum period",
            cell: ({ terms }) => (terms.minimumDays ? counted(terms.minimumDays, "day") : "None"),
          },
          { title: "Actions", untitled: true, right: true, cell: edit },
        ]}
      />
    </TableSection>
  );
}
