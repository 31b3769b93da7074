import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { DataTable } from "@/app/components/data-table";
import { TextLink } from "@/app/components/link";
import { Timestamp } from "@/app/components/values";
import type { MailAttempt } from "@/lib/channels";
import { statementPath } from "../../review/paths";
import { AttemptState, faultOf } from "./attempt-state";
import { Detail } from "../rows";

function letterPath({ kind, about }: MailAttempt): string | null {
  if (kind === "invoice_query") return `/invoices/${about}/query`;
  return kind === "copy_request" ? `${statementPath(about)}/request` : null;
}

function subjectCell(attempt: MailAttempt): ReactNode {
  const { subject, to } = attempt;
  const path = letterPath(attempt);
  return <Detail main={path ? <TextLink href={path}>{subject}</TextLink> : subject}>To {to}</Detail>;
}

/** A letter is sent again from its own page, where it can be read as it now stands. */
function actionsCell(attempt: MailAttempt): ReactNode {
  const { id, kind, to } = attempt;
  const [path, letter] = [`/api/mail/attempts/${id}`, letterPath(attempt)];
  return (
    <Group gap="xs" justify="flex-end" wrap="nowrap" style={{ whiteSpace: "nowrap" }}>
      {letter && <TextLink href={letter}>Open to send again</TextLink>}
      {kind === "digest" && (
        <ActionButton path={path} aria-label={`Send again to ${to}`}>
          Send again
        </ActionButton>
      )}
      <ActionButton path={path} method="DELETE" aria-label={`Dismiss the message to ${to}`}>
        Dismiss
      </ActionButton>
    </Group>
  );
}

interface Props {
  label: string;
  attempts: MailAttempt[];
  hasActions?: boolean;
}

export function AttemptTable({ label, attempts, hasActions = false }: Props): ReactNode {
  return (
    <DataTable
      label={label}
      rows={attempts}
      rowKey={({ id }) => id}
      columns={[
        { title: "Message", width: "32%", cell: subjectCell },
        {
          title: "When",
          width: "16%",
          cell: ({ created, sentBy }) => (
            <Detail main={<Timestamp value={created} />}>{sentBy && `By ${sentBy}`}</Detail>
          ),
        },
        {
          title: "Outcome",
          cell: (attempt) => <Detail main={<AttemptState {...attempt} />}>{faultOf(attempt)}</Detail>,
        },
        hasActions && { title: "Actions", untitled: true, right: true, cell: actionsCell },
      ]}
    />
  );
}
