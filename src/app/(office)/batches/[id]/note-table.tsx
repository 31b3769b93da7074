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
import type { PageView, VisibleBatch } from "@/lib/queries";

type Note = VisibleBatch["candidates"][number];

const FIXED_BY_REREADING: Reason[] = ["unread_page", "check_failed"];

/** Page numbers as ranges, such as "1–3, 7". */
export function formatPageRanges(pages: PageView[]): string {
  const runs: number[][] = [];
  for (const { number } of pages)
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)?.splice(1, 1, number);
    else runs.push([number]);
  return runs.map((run) => run.join("–")).join(", ");
}

interface Props {
  notes: Note[];
  /** The pages of the file that these notes came from. */
  pages: PageView[];
  invoices?: VisibleBatch["invoices"];
  mayReview: boolean;
  reload(): Promise<unknown>;
}

export function NoteTable({ notes, pages, invoices, mayReview, reload }: Props): ReactNode {
  if (notes.length === 0) return null;

  function outcomeCell({ id, outcome: status, reasons }: Note): ReactNode {
    const waitsFor = status === "needs_review" ? reasons : [];
    const mayReread = mayReview && waitsFor.some((reason) => FIXED_BY_REREADING.includes(reason));
    const held = invoices?.find((invoice) => invoice.id === id)?.lines.filter(({ hold }) => hold) ?? [];
    return (
      <Stack gap={4} align="flex-start">
        <NoteStatus status={status} />
        {held.length > 0 && <Text size="xs">{counted(held.length, "line")} on hold</Text>}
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
          cell: (note) => <NoteLink note={note} mayReview={mayReview} />,
        },
        { title: "Supplier", width: "26%", cell: ({ supplier }) => supplier ?? "–" },
        { title: "Date", width: "12%", cell: ({ date }) => <Day value={date} /> },
        { title: "Order", width: "14%", cell: ({ po }) => po ?? "–" },
        {
          title: "Pages",
          width: "8%",
          cell: ({ id }) => formatPageRanges(pages.filter((page) => page.candidateId === id)),
        },
        { title: "Outcome", cell: outcomeCell },
      ]}
    />
  );
}
