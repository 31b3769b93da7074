import { BarChart } from "@mantine/charts";
import { Paper, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { counted, formatDay } from "@/app/components/format";
import type { PostingTrend } from "@/lib/queries";

/** The percentage of notes posted with no review. Rounded down, so that 100% means all of them. */
export const percentUntouched = ({
  notes,
  untouched,
}: Pick<PostingTrend, "notes" | "untouched">): number | null =>
  notes ? Math.floor((100 * untouched) / notes) : null;

export function TrendChart({ trend }: { trend: PostingTrend }): ReactNode {
  const rows = trend.periods.map((period) => ({
    label: formatDay(period.from, "d MMM"),
    share: percentUntouched(period),
    words: `${period.untouched} of ${counted(period.notes, "note")} posted automatically`,
  }));
  const heading = (label: unknown): string => `${trend.unit === "week" ? "Week of " : ""}${label}`;
  return (
    <div>
      <BarChart
        aria-hidden
        h={196}
        data={rows}
        dataKey="label"
        series={[{ name: "share", color: "teal.5" }]}
        maxBarWidth={28}
        tickLine="none"
        strokeDasharray={0}
        gridColor="gray.1"
        yAxisProps={{
          domain: [0, 100],
          ticks: [0, 50, 100],
          width: 52,
          tickFormatter: (share) => `${share}%`,
        }}
        xAxisProps={{ minTickGap: 24 }}
        barProps={{ radius: [3, 3, 0, 0] }}
        barChartProps={{ accessibilityLayer: false, margin: { top: 8, right: 8 } }}
        tooltipProps={{
          content: ({ label }) => (
            <Paper px="sm" py={6} shadow="sm">
              <Text size="sm" fw={600}>
                {heading(label)}
              </Text>
              <Text size="sm">{rows.find((row) => row.label === label)?.words}</Text>
            </Paper>
          ),
        }}
      />
      <ul className="visually-hidden">
        {rows.map(
          ({ label, share, words }) => share !== null && <li key={label}>{`${heading(label)}: ${words}`}</li>,
        )}
      </ul>
    </div>
  );
}
