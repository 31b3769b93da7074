import { Badge, Group, Paper, SimpleGrid, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { picturePath } from "@/app/(office)/review/paths";
import { formatMessage, formatDay, formatMoney, formatQuantity } from "@/app/components/format";
import { groupBy } from "@/lib/ledger/pure";
import { LINE_STATUSES, type ApprovalLine, type TicketView } from "@/lib/queries";
import classes from "../../components/books.module.css";
import { Caption } from "../../components/page-elements";

const COLOURS: Record<ApprovalLine["status"], string> = {
  cleared: "green",
  held: "orange",
  accepted: "yellow",
  dismissed: "gray",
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

function BilledLine({ line, currency }: { line: ApprovalLine; currency: string }): ReactNode {
  const { description, quantity, unit, unitPrice, amount, jobs, status, remark, missing } = line;
  const billed =
    quantity && unitPrice
      ? `${formatQuantity(quantity, unit)} at ${formatMoney(unitPrice, currency)}`
      : "Part of a line";
  return (
    <Stack gap={4} role="group" aria-label={`Line ${line.line}`}>
      <Group justify="space-between" gap="xs">
        <Text fw={600}>{description}</Text>
        <Text fw={600}>{formatMoney(amount, currency)}</Text>
      </Group>
      <Caption size="sm">
        {billed}, for {jobs.join(" and ")}
      </Caption>
      <Badge color={COLOURS[status]}>{LINE_STATUSES[status]}</Badge>
      {remark && <Text size="sm">{formatMessage(remark)}</Text>}
      {missing.length > 0 && <Text size="sm">Not received: {missing.join(", ")}</Text>}
    </Stack>
  );
}

function Ticket({ ticket, isAbove }: { ticket: TicketView; isAbove: boolean }): ReactNode {
  const { title, number, date, orderNumber, lines, pageIds } = ticket;
  if (isAbove) return <Text size="sm">{`${title} ${number} is shown above.`}</Text>;
  return (
    <div>
      <Text size="sm" fw={500}>
        {title} {number}, {formatDay(date)}
        {orderNumber && `, order ${orderNumber}`}
      </Text>
      {lines.map((line, at) => (
        <Caption key={at} size="sm">
          {line}
        </Caption>
      ))}
      <Pictures title={`${title.toLowerCase()} ${number}`} pageIds={pageIds} />
    </div>
  );
}

interface Props {
  lines: ApprovalLine[];
  tickets: TicketView[];
  currency: string;
}

/** The lines that bill the same tickets, with those tickets beside them, or under them on a phone. */
export function BilledLines({ lines, tickets, currency }: Props): ReactNode {
  const groups = [...groupBy(lines, ({ line, ticketIds }) => ticketIds.join() || String(line)).values()];
  return groups.map((group) => (
    <Paper key={group[0].line} p="md" style={{ overflowWrap: "anywhere" }}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg" verticalSpacing="sm">
        <Stack gap="md">
          {group.map((line) => (
            <BilledLine key={line.line} line={line} currency={currency} />
          ))}
        </Stack>
        <Stack gap="xs">
          {group[0].ticketIds.map((id) => (
            <Ticket
              key={id}
              ticket={tickets.find((ticket) => ticket.id === id)!}
              isAbove={groups.find(([{ ticketIds }]) => ticketIds.includes(id)) !== group}
            />
          ))}
        </Stack>
      </SimpleGrid>
    </Paper>
  ));
}
