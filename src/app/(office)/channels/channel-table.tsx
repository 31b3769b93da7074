"use client";

import { Badge, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { DataTable } from "@/app/components/data-table";
import { TextLink } from "@/app/components/link";
import { StaleDataAlert } from "@/app/components/stale-data-alert";
import { Timestamp } from "@/app/components/values";
import { usePolling } from "@/app/http/use-polling";
import type { ChannelRow } from "@/lib/channels";
import { Detail } from "./rows";

const NAMES: Record<ChannelRow["kind"], string> = {
  phone: "Site phones",
  folder: "Watched folder",
  mailbox: "Mailbox",
  api: "Other programs",
  upload: "Uploads",
};

const STATES: Record<ChannelRow["state"], { color: string; children: string }> = {
  down: { color: "red", children: "Down" },
  refusing: { color: "orange", children: "Last refused" },
  working: { color: "green", children: "Working" },
  in_use: { color: "green", children: "In use" },
  unused: { color: "gray", children: "Not used yet" },
  closed: { color: "gray", children: "Revoked" },
  not_set_up: { color: "gray", children: "Not set up" },
};

function Name({ kind, health }: ChannelRow): ReactNode {
  const hint = kind === "folder" && "An administrator can have goodsin watch a scanner's folder.";
  return <Detail main={NAMES[kind]}>{health?.name ?? hint}</Detail>;
}

function LastSuccess({ health, lastBatch }: ChannelRow): ReactNode {
  const arrival = lastBatch && (
    <TextLink href={`/batches/${lastBatch.id}`}>
      <Timestamp value={lastBatch.at} ago />
    </TextLink>
  );
  if (!health?.lastSuccess) return arrival ?? "–";
  return (
    <Detail main={<Timestamp value={health.lastSuccess} ago />}>
      {arrival ? <>Last file {arrival}</> : "No file taken yet"}
    </Detail>
  );
}

function LastError({ health, lastError }: ChannelRow): ReactNode {
  if (health?.trouble)
    return (
      <Text inherit c="red.8">
        {health.trouble}
      </Text>
    );
  if (!lastError) return "–";
  const when = <Timestamp value={lastError.at} ago />;
  return (
    <Detail
      main={
        <Text inherit c="dimmed">
          {lastError.message}
        </Text>
      }
    >
      {lastError.batchId ? <TextLink href={`/batches/${lastError.batchId}`}>{when}</TextLink> : when}
    </Detail>
  );
}

export function ChannelTable({
  initial,
  mayForget,
}: {
  initial: ChannelRow[];
  mayForget: boolean;
}): ReactNode {
  const { data, error, reload } = usePolling("/api/channels", initial, () => false);
  const isForgettable = ({ kind, health }: ChannelRow): boolean =>
    mayForget && kind === "folder" && !!health?.trouble;
  return (
    <>
      <StaleDataAlert error={error} />
      <DataTable
        label="How documents arrive"
        rows={data}
        rowKey={({ kind, health }) => health?.id ?? kind}
        columns={[
          { title: "Source", width: "28%", cell: Name },
          {
            title: "Status",
            width: "12%",
            cell: (row) => <Badge miw="max-content" {...STATES[row.state]} />,
          },
          { title: "Last success", width: "18%", cell: LastSuccess },
          { title: "Last error", cell: LastError },
          data.some(isForgettable) && {
            title: "Actions",
            untitled: true,
            right: true,
            cell: (row) =>
              isForgettable(row) && (
                <ActionButton
                  path={`/api/channels/${row.health?.id}`}
                  method="DELETE"
                  onDone={reload}
                  confirm={{
                    question: "Forget this folder?",
                    consequence:
                      "Do this for a folder that is no longer used. If goodsin is still started with it, it comes back.",
                  }}
                >
                  Forget
                </ActionButton>
              ),
          },
        ]}
      />
    </>
  );
}
