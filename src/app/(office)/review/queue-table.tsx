import { Anchor, Badge, Group, Text } from "@mantine/core";
import { IconEye } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { documentName, titleForAll } from "@/app/components/kind-name";
import { Link } from "@/app/components/link";
import { Day, Timestamp } from "@/app/components/values";
import { REASONS } from "@/lib/dn-pipeline/pure";
import type { QueueRow } from "@/lib/queries";
import { notePath } from "./paths";

export function OpenBy({ names }: { names: string[] }): ReactNode {
  if (names.length === 0) return null;
  return (
    <Badge color="blue" leftSection={<IconEye size={14} aria-hidden />}>
      {new Intl.ListFormat("en-GB").format(names)} {names.length === 1 ? "has" : "have"} it open
    </Badge>
  );
}

function ReasonBadges({ row: { urgent, reasons, rejection, openBy } }: { row: QueueRow }): ReactNode {
  if (rejection) return `${rejection.reason} (${rejection.by})`;
  return (
    <Group gap={4}>
      {urgent && <Badge color="red">Differs from the posted note</Badge>}
      {reasons
        .filter((reason) => !(urgent && reason === "duplicate"))
        .map((reason) => (
          <Badge key={reason} color={reason === "edited" ? "teal" : "gray"}>
            {REASONS[reason]}
          </Badge>
        ))}
      <OpenBy names={openBy} />
    </Group>
  );
}

const Subtext = ({ children }: { children: string }) => (
  <Text size="xs" c="dimmed" fw={400} maw={280} truncate>
    {children}
  </Text>
);

export function QueueTable({ rows, query }: { rows: QueueRow[]; query: string }): ReactNode {
  return (
    <DataTable
      label="Notes"
      rows={rows}
      rowKey={({ id }) => id}
      columns={[
        {
          title: titleForAll(rows),
          cell: ({ id, supplierName, ...document }) => (
            <Anchor
              component={Link}
              href={notePath(id, query)}
              display="block"
              miw={{ md: 280 }}
              inherit
              fw={600}
            >
              {supplierName || "Unknown supplier"} <Subtext>{documentName(document)}</Subtext>
            </Anchor>
          ),
        },
        { title: "Why", cell: (row) => <ReasonBadges row={row} /> },
        {
          title: "Order",
          cell: ({ orderNumber, siteName }) => (
            <>
              <span className="figure">{orderNumber || "–"}</span> <Subtext>{siteName}</Subtext>
            </>
          ),
        },
        { title: "Date", cell: ({ date }) => <Day value={date} /> },
        { title: "Came in", cell: ({ created }) => <Timestamp value={created} ago /> },
      ]}
    />
  );
}
