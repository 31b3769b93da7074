"use client";

import { Button, Group, Text } from "@mantine/core";
import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "./link";

/** Moves through `?page=`, and keeps the rest of the query. */
export function Pager({ page, hasMore }: { page: number; hasMore: boolean }): ReactNode {
  const path = usePathname();
  const query = Object.fromEntries(useSearchParams());
  if (page === 1 && !hasMore) return null;

  function step(label: string, to: number, possible: boolean): ReactNode {
    const href = `${path}?${new URLSearchParams({ ...query, page: String(to) })}`;
    return (
      <Button
        component={Link}
        href={href}
        variant="default"
        size="xs"
        style={possible ? {} : { visibility: "hidden" }}
      >
        {label}
      </Button>
    );
  }
  return (
    <Group component="nav" aria-label="Pages" justify="center">
      {step("Previous", page - 1, page > 1)}
      <Text size="sm" c="dimmed">
        Page {page}
      </Text>
      {step("Next", page + 1, hasMore)}
    </Group>
  );
}
