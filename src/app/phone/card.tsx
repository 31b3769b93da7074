import { Badge, Group, Paper, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Timestamp } from "../components/values";

export type Status = readonly [label: string, colour: string];

interface CardProps {
  title: string;
  time?: string;
  status: Status;
  lines?: string[];
  children?: ReactNode;
}

export function Card({ title, time, status: [label, colour], lines = [], children }: CardProps): ReactNode {
  return (
    <Paper component="li" p="sm" style={{ overflowWrap: "anywhere" }}>
      <Group justify="space-between" align="flex-start" wrap="nowrap" gap="xs" mb={4}>
        <Text fw={600} miw={0}>
          {title}
        </Text>
        <Badge color={colour} size="lg" miw="max-content">
          {label}
        </Badge>
      </Group>
      {lines.filter(Boolean).map((line, at) => (
        <Text key={at} size="sm">
          {line}
        </Text>
      ))}
      {time && (
        <Text size="sm" c="dimmed">
          <Timestamp value={time} ago />
        </Text>
      )}
      {children}
    </Paper>
  );
}

export function CardList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Stack
      component="ul"
      gap="xs"
      p={0}
      m={0}
      style={{ listStyle: "none" }}
      aria-label={label}
      aria-live="polite"
    >
      {children}
    </Stack>
  );
}
