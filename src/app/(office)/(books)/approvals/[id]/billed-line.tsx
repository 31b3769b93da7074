import { Badge, Group, Paper, SimpleGrid, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { picturePath } from "@/app/(office)/review/paths";
import { formatMessage, formatDay, formatMoney, formatQuantity } from "@/app/components/format";
import type { ApprovalLine } from "@/lib/queries";
import classes from "../../components/books.module.css";
import { Caption } from "../../components/page-elements";

const STATUSES: Record<ApprovalLine["status"], [label: string, colour: string]> = {
  cleared: ["Agrees", "green"],
  held: ["On hold", "orange"],
  accepted: ["Passed by the office", "yellow"],
  dismissed: ["Not to be paid", "gray"],
};

/** Closed at first, so that a phone fetches only the pictures that are looked at. */
export function Pictures({ title, pageIds }: { title: string; pageIds: string[] }): ReactNode {
  if (pageIds.length === 0) return null;
  return (
    <details>
      <Text component="summary" size="sm" fw={500} py={6} style={{ cursor: "pointer" }}>
        Show {title}
      </Text>
      {pageIds.map((id, at) => (
        <a key={id} href={picturePath({ id })} target="_blank" className={classes.sheet}>
          <img src={picturePath({ id })} alt={`Page ${at + 1} of ${title}`} loading="lazy" />
        </a>
      ))}
    </details>
  );
}

/** A line of the invoice, with its tickets beside it, or under it on a phone. */
export function BilledLine({ line, currency }: { line: ApprovalLine; currency: string }): ReactNode {
  const { description, quantity, unit, unitPrice, amount, jobs, remark, missing, tickets } = line;
  const billed =
    quantity && unitPrice
      ? `${formatQuantity(quantity, unit)} at ${formatMoney(unitPrice, currency)}`
      : "Part of a line";
  const [status, colour] = STATUSES[line.status];
  return (
    <Paper p="md" role="group" aria-label={`Line ${line.line}`} style={{ overflowWrap: "anywhere" }}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg" verticalSpacing="sm">
        <Stack gap={4}>
          <Group justify="space-between" gap="xs">
            <Text fw={600}>{description}</Text>
            <Text fw={600}>{formatMoney(amount, currency)}</Text>
          </Group>
          <Caption size="sm">
            {billed}, for {jobs.join(" and ")}
          </Caption>
          <Badge color={colour}>{status}</Badge>
          {remark && <Text size="sm">{formatMessage(remark)}</Text>}
        </Stack>
        <Stack gap="xs">
          {tickets.map(({ id, number, date, orderNumber, lines, pageIds }) => (
            <div key={id}>
              <Text size="sm" fw={500}>
                Ticket {number}, {formatDay(date)}
                {orderNumber && `, order ${orderNumber}`}
              </Text>
              {lines.map((received, at) => (
                <Caption key={at} size="sm">
                  {formatQuantity(received.quantity, received.unit)} {received.description}
                </Caption>
              ))}
              <Pictures title={`ticket ${number}`} pageIds={pageIds} />
            </div>
          ))}
          {missing.length > 0 && <Text size="sm">Not received: {missing.join(", ")}</Text>}
        </Stack>
      </SimpleGrid>
    </Paper>
  );
}
