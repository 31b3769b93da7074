import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { counted } from "@/app/components/format";
import { describeCosts, sumByLine, type JobLedger } from "@/lib/ledger";
import { dateColumn, withCaption } from "../../components/columns";
import { ReceiptLink } from "../../components/links";
import { TableSection } from "../../components/page-elements";

const MAX_SHOWN = 20;

/** What the job has had that is in none of its figures. */
export async function UnpricedLines({
  job,
  isLinked,
}: {
  job: JobLedger;
  isLinked: boolean;
}): Promise<ReactNode> {
  const lines = sumByLine(job.costs.filter(({ isUnpriced }) => isUnpriced));
  if (lines.length === 0) return null;
  const shown = lines.length > MAX_SHOWN ? ` These are the newest ${MAX_SHOWN}.` : "";
  return (
    <TableSection
      title="Unpriced lines"
      note={`The cost is short by ${counted(lines.length, "line")} with no price yet. A line counts once it is priced on its note, or its invoice comes.${shown}`}
    >
      <DataTable
        label="Unpriced lines"
        rows={await describeCosts(job, lines.slice(0, MAX_SHOWN))}
        rowKey={({ id, line }) => `${id}/${line}`}
        columns={[
          {
            title: "Note",
            cell: ({ id, number, supplier }) =>
              withCaption(<ReceiptLink id={isLinked ? id : null} number={number} />, supplier),
          },
          dateColumn("Counts from"),
          { title: "Item", cell: ({ description }) => description },
        ]}
      />
    </TableSection>
  );
}
