import { Badge, Button, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatMoney } from "@/app/components/format";
import { Section } from "@/app/components/page-body";
import { Timestamp } from "@/app/components/values";
import { formatMessage } from "@/lib/format";
import { EVENT_NAMES } from "@/lib/ledger/pure";
import { isOffice, type Person } from "@/lib/people/pure";
import { loadApprovalView, type ApprovalView, type ShareView } from "@/lib/queries";
import { served } from "@/lib/served";
import { Caption } from "../components/page-elements";
import { ApprovalActions } from "./approval-actions";

function standingOf({ approved, approvers, hasNobody, isOverLimit }: ShareView, view: ApprovalView): string {
  if (approved) return `Approved by ${approved.by?.name}.`;
  const sentences = [
    isOverLimit && "It bills a purchase with no order that is over its limit.",
    hasNobody && "Nobody on the job may approve it, which can be because of their limit.",
    approvers.length > 0
      ? `${approvers.join(" or ")} must approve it.`
      : "Every administrator entered or changed it, so name another approver under Sites.",
    view.isOwnWork && "You entered or changed it, so you cannot.",
  ];
  return sentences.filter(Boolean).join(" ");
}

function Share({ share, view }: { share: ShareView; view: ApprovalView }): ReactNode {
  const { siteId, etag, actions, doubts, approved, query } = share;
  const subject = `${formatMoney(share.amount, view.currency)} for ${share.job}`;
  const [status, colour] = approved
    ? ["Approved", "green"]
    : query
      ? ["Queried", "orange"]
      : ["Awaiting approval", "blue"];
  return (
    <Stack gap={6} role="group" aria-label={share.job}>
      <Group gap="xs">
        <Text fw={600}>{subject}</Text>
        <Badge color={colour}>{status}</Badge>
      </Group>
      <Text size="sm">{standingOf(share, view)}</Text>
      {actions.includes("approve") &&
        doubts.map((doubt) => (
          <Text key={doubt} size="sm" fw={500}>
            {doubt}
          </Text>
        ))}
      <ApprovalActions invoiceId={view.id} share={{ siteId, etag, actions, doubts }} subject={subject} />
    </Stack>
  );
}

/** Who approved an invoice and who must, with the queries and their answers. */
export function ApprovalCard({ view, person }: { view: ApprovalView; person: Person }): ReactNode {
  const pdf = isOffice(person) && (
    <Button
      component="a"
      href={`/api/ledger/invoices/pdf?id=${view.id}`}
      download
      variant="default"
      size="xs"
    >
      PDF with its delivery notes
    </Button>
  );
  const none = view.isWithdrawn ? "It is withdrawn." : "It needs none.";
  return (
    <Section title="Approval" description={view.shares.length === 0 && none} actions={pdf}>
      {view.shares.map((share) => (
        <Share key={share.siteId} share={share} view={view} />
      ))}
      {view.events.map(({ kind, by, authority, job, comment, at }, place) => (
        <div key={place} style={{ overflowWrap: "anywhere" }}>
          <Caption>
            {[`${EVENT_NAMES[kind]}: ${by?.name ?? "goodsin"}`, authority && formatMessage(authority), job]
              .filter(Boolean)
              .join(", ")}
            , <Timestamp value={at} />
          </Caption>
          {comment && <Text size="sm">{comment}</Text>}
        </div>
      ))}
    </Section>
  );
}

export async function ApprovalSection(props: { invoiceId: string; person: Person }): Promise<ReactNode> {
  const { invoiceId, person } = props;
  return <ApprovalCard view={await loadApprovalView(served().store, person, invoiceId)} person={person} />;
}
