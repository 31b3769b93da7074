import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { Column } from "@/app/components/data-table";
import { counted, formatMoney } from "@/app/components/format";
import { Money } from "@/app/components/values";
import type { JobFigures } from "@/lib/ledger";
import { isZero } from "@/lib/ledger/pure";
import { moneyColumn, withCaption } from "../components/columns";

type Figures = JobFigures & { currency: string };

function remaining({ remaining, currency }: Figures): ReactNode {
  if (!remaining?.startsWith("-")) return <Money amount={remaining} currency={currency} />;
  return (
    <Text span inherit c="red.9" fw={600}>
      {formatMoney(remaining.slice(1), currency)} over
    </Text>
  );
}

export const FIGURE_COLUMNS: Column<Figures>[] = [
  {
    title: "Budget",
    right: true,
    cell: (row) => <Money amount={row.remaining && row.budget} currency={row.currency} />,
  },
  moneyColumn("Committed", "committed"),
  {
    title: "Cost",
    right: true,
    cell: ({ cost, estimated, unpricedLines, currency }) =>
      withCaption(
        <Money amount={cost} currency={currency} />,
        [
          !isZero(estimated) && `Includes ${formatMoney(estimated, currency)} estimated`,
          unpricedLines > 0 && `${counted(unpricedLines, "line has", "lines have")} no price yet`,
        ]
          .filter(Boolean)
          .join(". "),
      ),
  },
  moneyColumn("Invoiced", "invoiced"),
  { title: "Remaining", right: true, cell: remaining },
];
