"use client";

import { AreaChart } from "@mantine/charts";
import type { ReactNode } from "react";
import { formatDay, formatMoney } from "@/app/components/format";
import type { JobRow } from "@/lib/ledger";

type Props = Pick<JobRow, "months" | "currency"> & { budget: string | null };

export function CostChart({ months, currency, budget }: Props): ReactNode {
  const rows = months.map(({ month, cost }) => ({
    label: formatDay(`${month}-01`, "MMM yyyy"),
    cost: Number(cost),
  }));
  // The line starts from nothing, so that a job's first month is a line too.
  const points = [{ label: "Start", cost: 0 }, ...rows];
  const short = new Intl.NumberFormat("en-GB", {
    style: "currency",
    currency,
    notation: "compact",
    maximumFractionDigits: 1,
  });
  return (
    <div>
      <AreaChart
        aria-hidden
        h={220}
        data={points}
        dataKey="label"
        series={[{ name: "cost", label: "Cost so far", color: "teal.6" }]}
        curveType="linear"
        withDots={rows.length <= 24}
        tickLine="none"
        strokeDasharray={0}
        gridColor="gray.1"
        valueFormatter={(cost) => formatMoney(cost.toFixed(2), currency)}
        referenceLines={
          budget
            ? [
                {
                  y: Number(budget),
                  label: "Budget",
                  color: "gray.7",
                  strokeDasharray: "4 4",
                  ifOverflow: "extendDomain",
                  labelPosition: "insideTopLeft",
                },
              ]
            : []
        }
        yAxisProps={{ width: 64, tickFormatter: (cost) => short.format(cost) }}
        xAxisProps={{ minTickGap: 24, padding: { left: 24, right: 24 } }}
        areaChartProps={{ accessibilityLayer: false, margin: { top: 8, right: 8 } }}
      />
      <ul className="visually-hidden">
        {months.map(({ month, cost }, at) => (
          <li key={month}>{`${rows[at]!.label}: ${formatMoney(cost, currency)}`}</li>
        ))}
      </ul>
    </div>
  );
}
