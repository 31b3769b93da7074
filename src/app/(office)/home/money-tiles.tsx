"use client";

import { Paper, SimpleGrid, Skeleton, Text } from "@mantine/core";
import type { ReactNode } from "react";
import useSWR from "swr";
import { formatMoney } from "@/app/components/format";
import { Link } from "@/app/components/link";
import { ErrorAlert } from "@/app/components/states";
import { api } from "@/app/http/api";
import type { HomeMoney } from "@/lib/queries";

const TILES: Record<keyof HomeMoney, { label: string; caption: string; href: string }> = {
  onHold: { label: "On hold", caption: "Without VAT", href: "/invoices/holds" },
  accrued: { label: "Accrued", caption: "Not yet invoiced, without VAT", href: "/month-end/accruals" },
  ready: { label: "Ready to export", caption: "With VAT", href: "/invoices/export" },
  due: { label: "Due in 30 days", caption: "Passed invoices, with VAT", href: "/invoices/due" },
  fallenDue: {
    label: "Fell due in the past 30 days",
    caption: "Paid or not, with VAT",
    href: "/invoices/due?when=past",
  },
  saved: { label: "Saved by holds", caption: "In the past year, without VAT", href: "/invoices/saved" },
};

/** Fetched after the page is shown, so that a large ledger does not hold the page up. */
export function MoneyTiles(): ReactNode {
  const { data, error } = useSWR("/api/overview/money", (path) => api<HomeMoney>(path));
  if (error) return <ErrorAlert error={error} />;
  return (
    <SimpleGrid component="nav" aria-label="Money" cols={{ base: 2, md: 3, xl: 6 }} spacing="sm">
      {Object.entries(TILES).map(([figure, { label, caption, href }]) => {
        const totals = data?.[figure as keyof HomeMoney].map(({ amount, currency }) =>
          formatMoney(amount, currency),
        );
        return (
          <Paper key={figure} component={Link} href={href} p="md" c="inherit" td="none" miw={0}>
            <Text size="sm" fw={600} c="var(--mantine-color-anchor)">
              {label}
            </Text>
            {!totals && <Skeleton h={30} />}
            {(totals?.length === 0 ? ["Nothing"] : totals)?.map((total) => (
              <Text key={total} fz={{ base: 17, sm: 22 }} fw={650} lh="30px" className="figure">
                {total}
              </Text>
            ))}
            <Text size="xs" c="dimmed">
              {caption}
            </Text>
          </Paper>
        );
      })}
    </SimpleGrid>
  );
}
