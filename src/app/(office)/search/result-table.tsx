import { Highlight } from "@mantine/core";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { titleForAll } from "@/app/components/kind-name";
import { NoteLink } from "@/app/components/note-link";
import { NoteStatus } from "@/app/components/note-status";
import { Day } from "@/app/components/values";
import type { SearchHit } from "@/lib/queries";

interface Props {
  hits: SearchHit[];
  mayReview: boolean;
  /** Search terms to highlight in the snippets. */
  words?: string[];
}

export function SearchResultTable({ hits, mayReview, words = [] }: Props): ReactNode {
  const supplier = ({ supplierName, snippet }: SearchHit): ReactNode => (
    <>
      {supplierName || "–"}
      {snippet && (
        <Highlight highlight={words} size="xs" c="dimmed" maw={420} style={{ overflowWrap: "anywhere" }}>
          {snippet}
        </Highlight>
      )}
    </>
  );
  return (
    <DataTable
      label="Notes"
      rows={hits}
      rowKey={({ id }) => id}
      columns={[
        { title: titleForAll(hits), cell: (hit) => <NoteLink note={hit} mayReview={mayReview} /> },
        { title: "Supplier", cell: supplier },
        { title: "Date", cell: ({ date }) => <Day value={date} /> },
        { title: "Order", cell: ({ orderNumber }) => orderNumber || "–" },
        { title: "Site", cell: ({ siteName }) => siteName ?? "–" },
        { title: "Status", cell: ({ status }) => <NoteStatus status={status} /> },
      ]}
    />
  );
}
