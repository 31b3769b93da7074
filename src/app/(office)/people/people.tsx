"use client";

import { Badge, Button, Group, Modal, Text } from "@mantine/core";
import { IconUserPlus } from "@tabler/icons-react";
import { useState, type ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { DataTable } from "@/app/components/data-table";
import { Page } from "@/app/components/page-body";
import { ErrorAlert } from "@/app/components/states";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import type { UnconfirmedAccess, UserSummary } from "@/lib/people";
import { ROLES } from "@/lib/people/pure";
import { ConfirmAccess } from "./confirm-access";
import { DisableButton } from "./disable-button";
import { PasswordLink } from "./password-link";
import { UserForm, type SiteChoice } from "./user-form";

const STATUSES = {
  active: { color: "green", children: "Active" },
  invited: { color: "blue", children: "Invited" },
  invitation_expired: { color: "orange", children: "Invitation expired" },
  disabled: { color: "gray", children: "Disabled" },
  unconfirmed: { color: "orange", children: "Not confirmed" },
};

interface Props {
  users: UserSummary[];
  unconfirmed: UnconfirmedAccess[];
  ownId: string;
  sites: SiteChoice[];
  children: ReactNode;
}

export function People({ users, unconfirmed, ownId, sites, children }: Props): ReactNode {
  const [dialog, setDialog] = useState<{ title: string; body: ReactNode } | null>(null);
  const linking = useAction();

  function showLink(name: string, { path }: { path: string }): void {
    setDialog({ title: `A link for ${name}`, body: <PasswordLink name={name} path={path} /> });
  }
  function invite(): void {
    const save = async (body: Record<string, unknown>): Promise<void> =>
      showLink(String(body.name), await api("/api/people", { body }));
    setDialog({ title: "Invite someone", body: <UserForm sites={sites} save={save} /> });
  }
  function edit(user: UserSummary): void {
    const save = (body: object): Promise<void> =>
      api(`/api/people/${user.id}`, { method: "PUT", body: { ...body, seen: user } }).then(() =>
        setDialog(null),
      );
    setDialog({ title: user.name, body: <UserForm user={user} sites={sites} save={save} /> });
  }

  function buttons(user: UserSummary): ReactNode {
    const { id, name, status } = user;
    const linkLabel = status === "active" ? "Reset password" : "New invitation";
    const newLink = async (): Promise<void> =>
      showLink(name, await api(`/api/people/${id}/link`, { method: "POST" }));
    if (status === "unconfirmed") return null;
    if (status === "disabled")
      return (
        <ActionButton
          path={`/api/people/${id}/disabled`}
          method="PUT"
          body={{ disabled: false }}
          aria-label={`Enable ${name}`}
        >
          Enable
        </ActionButton>
      );
    return (
      <Group gap={6} display="inline-flex">
        <Button variant="default" size="xs" aria-label={`Edit ${name}`} onClick={() => edit(user)}>
          Edit
        </Button>
        <Button
          variant="default"
          size="xs"
          aria-label={`${linkLabel} for ${name}`}
          disabled={linking.busy}
          onClick={() => linking.run(newLink)}
        >
          {linkLabel}
        </Button>
        <DisableButton user={user} />
      </Group>
    );
  }

  const detail = (main: string, more: string): ReactNode => (
    <>
      {main}
      <Text size="xs" c="dimmed">
        {more}
      </Text>
    </>
  );
  const sitesOf = ({ siteIds }: UserSummary): string =>
    sites.flatMap(({ value, label }) => (siteIds.includes(value) ? label : [])).join(", ");
  return (
    <Page
      title="People"
      description="Invitations and password resets are links that you hand over."
      actions={
        <Button onClick={invite} leftSection={<IconUserPlus size={16} aria-hidden />}>
          Invite someone
        </Button>
      }
    >
      <ErrorAlert error={linking.error} />
      {unconfirmed.length > 0 && <ConfirmAccess waiting={unconfirmed} />}
      <DataTable
        label="People"
        rows={users}
        rowKey={({ id }) => id}
        columns={[
          {
            title: "Name",
            cell: ({ id, name, email }) => detail(id === ownId ? `${name} (you)` : name, email),
          },
          { title: "Role", cell: (user) => detail(ROLES[user.role], sitesOf(user)) },
          { title: "Status", cell: ({ status }) => <Badge {...STATUSES[status]} /> },
          { title: "Actions", untitled: true, right: true, cell: buttons },
        ]}
      />
      {children}
      <Modal
        opened={dialog !== null}
        onClose={() => setDialog(null)}
        title={dialog?.title}
        closeOnClickOutside={false}
      >
        {dialog?.body}
      </Modal>
    </Page>
  );
}
