import { Badge, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { Day, Money } from "@/app/components/values";
import type { NoteSummary } from "@/lib/ledger";
import { labelOf, type PartyChoices } from "../components/choices";
import { OrderLink, ReceiptLink } from "../components/links";

const STATUSES = {
  unbilled: ["Not invoiced", "blue"],
  part_billed: ["Part invoiced", "blue"],
  billed: ["Cleared", "green"],
  reversed: ["Reversed", "gray"],
  received: ["Received", "green"],
} as const;

/** Without `priced`, the status reveals nothing about prices or invoices. */
export function ReceiptStatus({ note, priced }: { note: NoteSummary; priced: boolean }): ReactNode {
  const [label, colour] = STATUSES[priced || note.status === "reversed" ? note.status : "received"];
  return (
    <Group gap={4}>
      <Badge color={colour} miw="max-content">
        {label}
      </Badge>
      {priced && note.unpricedLines > 0 && <Badge color="orange">Unpriced line</Badge>}
      {priced && note.late && <Badge color="yellow">Late</Badge>}
    </Group>
  );
}

interface Props {
  notes: NoteSummary[];
  priced: boolean;
  /** Omit it to hide the supplier, order and site columns, as on an order's own page. */
  parties?: PartyChoices;
}

export function ReceiptTable({ notes, priced, parties }: Props): ReactNode {
  const order = ({ orderId, orderNumber }: NoteSummary): ReactNode => (
    <OrderLink id={priced ? orderId : null} number={orderNumber} />
  );
  return (
    <DataTable
      label="Deliveries"
      rows={notes}
      rowKey={({ id }) => id}
      columns={[
        { title: "Note", cell: ({ id, number }) => <ReceiptLink id={id} number={number} /> },
        !!parties && { title: "Supplier", cell: ({ supplierId }) => labelOf(parties.suppliers, supplierId) },
        { title: "Delivered", cell: ({ date }) => <Day value={date} /> },
        !!parties && { title: "Order", cell: order },
        !!parties && { title: "Site", cell: ({ siteId }) => labelOf(parties.sites, siteId) },
        { title: "Status", cell: (note) => <ReceiptStatus note={note} priced={priced} /> },
        priced && {
          title: "Value",
          right: true,
          cell: ({ amount, currency }) => <Money amount={amount} currency={currency} />,
        },
      ]}
    />
  );
}
