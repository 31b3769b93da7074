import { Alert } from "@mantine/core";
import type { ReactNode } from "react";
import { counted } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import type { Person } from "@/lib/people";
import { waitingApprovals, waitsFor, type ApprovalRow } from "@/lib/queries";
import { served } from "@/lib/served";

/** For the office's Home. */
export async function ApprovalNotices({ person }: { person: Person }): Promise<ReactNode> {
  const rows = await waitingApprovals(served().store);
  const kinds: Record<string, (row: ApprovalRow) => unknown> = {
    "With nobody left on the job who may approve, so an administrator must": ({ hasNobody }) => hasNobody,
    "Queried by an approver, for the office to answer": ({ query }) => query,
    "For you to approve": (row) => waitsFor(row, person.id),
  };
  const notices = Object.entries(kinds).flatMap(([words, isOfKind]) => {
    const count = new Set(rows.filter(isOfKind).map(({ invoiceId }) => invoiceId)).size;
    return count > 0 ? { words, count } : [];
  });
  return (
    notices.length > 0 && (
      <Alert color="orange" role="note" title="Approvals">
        {notices.map(({ words, count }) => (
          <div key={words}>
            {words}: <TextLink href="/approvals">{counted(count, "invoice")}</TextLink>
          </div>
        ))}
      </Alert>
    )
  );
}
