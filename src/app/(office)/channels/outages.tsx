"use client";

import { Alert } from "@mantine/core";
import { IconPlugConnectedX } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { TextLink } from "@/app/components/link";
import { usePolling } from "@/app/http/use-polling";
import type { ChannelHealth } from "@/lib/channels";

/** An alert on the home page for each channel that is down. */
export function Outages({ initial }: { initial: { outages: ChannelHealth[] } }): ReactNode {
  const { data } = usePolling("/api/channels/outages", initial, () => false);
  return data.outages.map(({ id, kind, name, trouble }) => (
    <Alert
      key={id}
      color="red"
      title={`No notes are arriving from the ${kind} ${name}`}
      icon={<IconPlugConnectedX aria-hidden />}
      styles={{ label: { overflowWrap: "anywhere" } }}
    >
      {trouble} <TextLink href="/channels">See what is wrong</TextLink>
    </Alert>
  ));
}
