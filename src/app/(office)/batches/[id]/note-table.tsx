import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { DataTable } from "@/app/components/data-table";
import { counted } from "@/app/components/format";
import { titleForAll } from "@/app/components/kind-name";
import { NoteLink } from "@/app/components/note-link";
import { NoteStatus } from "@/app/components/note-status";
import { Day } from "@/app/components/values";
import { REASONS, type Reason } from "@/lib/dn-pipeline/pure";
import type { DocumentRow, VisiblePart } from "@/lib/queries";

const FIXED_BY_REREADING: Reason[] = ["unread_page", "check_failed"];

/** Page numbers as ranges, such as "1–3, 7". */
export function formatPageRanges(pageNumbers: number[]): string {
  const runs: number[][] = [];
  for (const number of pageNumbers)
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)?.splice(1, 1, number);
    else runs.push([number]);
  return runs.map((run) => run.join("–")).join(", ");
}

interface Props {
  batch: VisiblePart;
  notes: DocumentRow[];
  mayReview: boolean;
  reload(): Promise<unknown>;
}

export function NoteTable({ batch, notes, mayReview, reload }: Props): ReactNode {
  if (notes.length === 0) return null;

  function outcomeCell({ id, outcome: status, reasons }: DocumentRow): ReactNode {
    const waitsFor = status === "needs_review" ? reasons : [];
    const mayReread = mayReview && waitsFor.some((reason) => FIXED_BY_REREADING.includes(reason));
    const held = batch.heldLines[id] ?? 0;
    return (
      <Stack gap={4} align="flex-start">
        <NoteStatus status={status} />
        {held > 0 && <Text size="xs">{counted(held, "line")} on hold</Text>}
        {waitsFor.length > 0 && (
          <Text size="xs" c="dimmed">
            {waitsFor.map((reason) => REASONS[reason]).join(" · ")}
          </Text>
        )}
        {mayReread && (
          <ActionButton path={`/api/notes/${id}/reread`} onDone={reload}>
            Read again
          </ActionButton>
        )}
      </Stack>
    );
  }
  return (
    <DataTable
      label="Notes"
      rows={notes}
      rowKey={({ id }) => id}
      columns={[
        {
          title: titleForAll(notes),
          width: "16%",
          cell: (note) => (
            <NoteLink
              note={{ ...note, receiptId: batch.receiptIds[note.id] ?? null }}
              mayReview={mayReview}
            />
          ),
        },
        { title: "Supplier", width: "26%", cell: ({ supplier }) => supplier ?? "–" },
        { title: "Date", width: "12%", cell: ({ date }) => <Day value={date} /> },
        { title: "Order", width: "14%", cell: ({ po }) => po ?? "–" },
        {
          title: "Pages",
          width: "8%",
          cell: ({ pageNumbers }) => formatPageRanges(pageNumbers),
        },
        { title: "Outcome", cell: outcomeCell },
      ]}
    />
  );
}
