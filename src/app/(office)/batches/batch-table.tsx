"use client";

import { Badge, Button, Group, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { Link, TextLink } from "@/app/components/link";
import { Pager } from "@/app/components/pager";
import { StaleDataAlert } from "@/app/components/stale-data-alert";
import { EmptyState } from "@/app/components/states";
import { Timestamp } from "@/app/components/values";
import { usePolling } from "@/app/http/use-polling";
import type { BatchList, BatchRow } from "@/lib/queries";
import { sentBy } from "./sent-by";

const VIEWS = {
  all: { label: "All", empty: "Nothing has been sent yet" },
  working: { label: "Being read", empty: "Nothing is being read" },
  refused: { label: "With a refused file", empty: "No file has been refused" },
};

function Outcome({ status, error, counts }: BatchRow): ReactNode {
  const badges = [
    status === "working" && (error ? ["Stopped", "red"] : ["Being read", "blue"]),
    counts.posted && [`${counts.posted} posted`, "green"],
    counts.waiting && [`${counts.waiting} to review`, "orange"],
    counts.reversed && [`${counts.reversed} reversed`, "gray"],
    counts.entered && [`${counts.entered} entered`, "green"],
    counts.filed && [`${counts.filed} filed`, "green"],
    counts.rejected && [`${counts.rejected} rejected`, "gray"],
    counts.refused && [`${counts.refused} refused`, "red"],
  ].filter((badge) => Array.isArray(badge));
  return (
    <Group gap={6}>
      {(badges.length ? badges : [["No notes", "gray"]]).map(([label, colour]) => (
        <Badge key={label} color={colour}>
          {label}
        </Badge>
      ))}
    </Group>
  );
}

interface Props {
  initial: BatchList;
  page: number;
  show: keyof typeof VIEWS;
}

export function BatchTable({ initial, page, show }: Props): ReactNode {
  const { data, error } = usePolling(`/api/batch-list?page=${page}&show=${show}`, initial, ({ rows }) =>
    rows.some(({ status }) => status === "working"),
  );
  return (
    <>
      <Group justify="space-between" gap="xs" mb={-8}>
        <Title order={2}>Batches</Title>
        <Group gap={4}>
          {Object.entries(VIEWS).map(([view, { label }]) => (
            <Button
              key={view}
              component={Link}
              href={view === "all" ? "/batches" : `/batches?show=${view}`}
              size="xs"
              variant={view === show ? "light" : "subtle"}
              color={view === show ? "teal" : "gray"}
              aria-current={view === show}
            >
              {label}
            </Button>
          ))}
        </Group>
      </Group>
      <StaleDataAlert error={error} />
      {data.rows.length === 0 ? (
        <EmptyState title={page > 1 ? "There are no more batches" : VIEWS[show].empty} />
      ) : (
        <DataTable
          label="Batches"
          rows={data.rows}
          rowKey={({ id }) => id}
          columns={[
            {
              title: "Files",
              cell: ({ id, title }) => (
                <TextLink href={`/batches/${id}`} fw={600} style={{ overflowWrap: "anywhere" }}>
                  {title || "No file"}
                </TextLink>
              ),
            },
            { title: "Outcome", cell: (batch) => <Outcome {...batch} /> },
            { title: "How", cell: sentBy },
            { title: "Received", cell: ({ created }) => <Timestamp value={created} ago /> },
          ]}
        />
      )}
      <Pager page={page} hasMore={data.hasMore} />
    </>
  );
}
