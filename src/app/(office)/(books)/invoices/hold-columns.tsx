import { Badge, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { formatMessage } from "@/app/components/format";
import type { Column } from "@/app/components/data-table";
import type { ExceptionRow, Hold, HoldReason } from "@/lib/ledger";
import { INVOICE_COLUMN, moneyColumn, NOTE_COLUMN, withCaption } from "../components/columns";

const HOLDS: Record<HoldReason, string> = {
  not_received: "Not received",
  charge: "Charge to code",
  billed_twice: "Billed twice",
  quantity: "Quantity differs",
  price: "Price differs",
};

export function holdLabels(hold: Hold): string[] {
  if (hold.isForWithdrawnBill) return ["Invoice withdrawn"];
  return hold.secondReason ? [HOLDS[hold.reason], HOLDS[hold.secondReason]] : [HOLDS[hold.reason]];
}

export function holdCell({ booked, ...hold }: Hold & { booked: boolean }): ReactNode {
  const badges = (
    <Group gap={4} mb={2}>
      {holdLabels(hold).map((label) => (
        <Badge key={label} color="orange">
          {label}
        </Badge>
      ))}
      {booked && <Badge color="blue">Already booked</Badge>}
    </Group>
  );
  return withCaption(badges, formatMessage(hold.message));
}

export const HOLD_COLUMNS: Column<ExceptionRow>[] = [
  INVOICE_COLUMN,
  NOTE_COLUMN,
  { title: "Item", cell: ({ description }) => description },
  { title: "Why", width: "30%", cell: holdCell },
  moneyColumn("Billed", "amount"),
];
