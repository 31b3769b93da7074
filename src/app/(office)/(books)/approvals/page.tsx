import { IconRubberStamp } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { withTitle } from "@/app/components/document-title";
import { formatDay, formatMoney } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { EmptyState } from "@/app/components/states";
import { requirePerson } from "@/app/http/guard";
import { isOffice, maySeeSite } from "@/lib/people/pure";
import { approvedBy, waitingApprovals, waitsFor, type ApprovalRow } from "@/lib/queries";
import { served } from "@/lib/served";
import { withCaption } from "../components/columns";
import { TableSection } from "../components/page-elements";

const APPROVED_SHOWN = 20;
const ROWS_SHOWN = 200;

function standingOf({ approved, query, hasNobody, approvers }: ApprovalRow): string {
  if (approved) return "Approved";
  if (query) return `${query.by?.name} asks: ${query.comment}`;
  const names = approvers.map(({ name }) => name).join(" or ") || "a new approver";
  return `${hasNobody ? "Nobody on the job may approve it. " : ""}Waits for ${names}`;
}

function ApprovalTable({ title, rows }: { title: string; rows: ApprovalRow[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <TableSection
      title={title}
      note={rows.length > ROWS_SHOWN && `The oldest ${ROWS_SHOWN} of ${rows.length}.`}
    >
      <DataTable
        label={title}
        rows={rows.slice(0, ROWS_SHOWN)}
        rowKey={({ invoiceId, siteId }) => `${invoiceId} ${siteId}`}
        columns={[
          {
            title: "Invoice",
            width: "25%",
            cell: ({ invoiceId, invoice, supplier }) =>
              withCaption(<TextLink href={`/approvals/${invoiceId}`}>{invoice}</TextLink>, supplier),
          },
          { title: "Date", width: "13%", cell: ({ date }) => formatDay(date) },
          { title: "Job", width: "17%", cell: ({ job }) => job },
          { title: "Status", cell: standingOf },
          {
            title: "Without VAT",
            width: "13%",
            right: true,
            cell: ({ amount, currency }) => formatMoney(amount, currency),
          },
        ]}
      />
    </TableSection>
  );
}

async function ApprovalsPage(): Promise<ReactNode> {
  const person = await requirePerson("costs");
  const { store } = served();
  const [all, approved] = await Promise.all([
    waitingApprovals(store),
    approvedBy(store, person, APPROVED_SHOWN),
  ]);
  const waiting = all.filter(({ siteId }) => maySeeSite(person, siteId));
  const own = waiting.filter((row) => waitsFor(row, person.id));
  const others = waiting.filter((row) => !row.query && !waitsFor(row, person.id));
  return (
    <Page
      title="Approvals"
      description="An invoice is not exported or paid until each of its jobs has approved it."
    >
      {waiting.length === 0 && (
        <EmptyState icon={<IconRubberStamp />} title="Nothing waits for approval">
          {isOffice(person) || person.siteIds.length === 0
            ? "An administrator names each job's approvers under Sites."
            : "Your jobs' invoices appear here as the office enters them."}
        </EmptyState>
      )}
      <ApprovalTable title="For you to approve" rows={own} />
      <ApprovalTable title="Queried, for the office to answer" rows={waiting.filter(({ query }) => query)} />
      <ApprovalTable title="Waiting for others" rows={others.sort((a, b) => +b.hasNobody - +a.hasNobody)} />
      <ApprovalTable title="Your latest approvals" rows={approved} />
    </Page>
  );
}

export default withTitle("Approvals", ApprovalsPage);
