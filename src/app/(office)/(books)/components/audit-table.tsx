import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatMessage } from "@/app/components/format";
import { DataTable, type Column } from "@/app/components/data-table";
import { Timestamp } from "@/app/components/values";
import type { AuditEntry, OverrideRow } from "@/lib/ledger";
import { Caption } from "./page-elements";

export const auditRows = (changes: AuditEntry[]): OverrideRow[] =>
  changes.map(({ created, actorName, summary, reason }) => ({
    at: created,
    by: actorName,
    what: summary,
    why: reason,
  }));

export const auditColumns: Column<OverrideRow>[] = [
  { title: "When", width: "10.5rem", cell: ({ at }) => <Timestamp value={at} /> },
  { title: "Who", width: "11rem", cell: ({ by }) => by || "goodsin" },
  {
    title: "What",
    cell: ({ what, why }) => (
      <>
        <Text inherit style={{ overflowWrap: "anywhere", whiteSpace: "pre-line" }}>
          {formatMessage(what)}
        </Text>
        <Caption>{why && `Reason: ${why}`}</Caption>
      </>
    ),
  },
];

/** Who did what, when and why. */
export function AuditTable({ label, rows }: { label: string; rows: OverrideRow[] }): ReactNode {
  return <DataTable label={label} rows={rows} rowKey={(_, at) => at} columns={auditColumns} />;
}
