"use client";

import { NativeSelect, PasswordInput, SimpleGrid, Textarea, TextInput } from "@mantine/core";
import { useState, type ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { Form } from "@/app/components/form";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import type { SmtpServer } from "@/lib/channels";
import { DialogSection } from "../dialog-section";
import { RevokeButton, Row, Rows } from "../rows";

const timeOf = (hour: number): string => `${String(hour).padStart(2, "0")}:00`;

const DIGEST_HOURS = [
  { value: "", label: "Never" },
  ...Array.from({ length: 24 }, (_, hour) => ({ value: `${hour}`, label: timeOf(hour) })),
];

function ServerForm({ server, onSaved }: { server: SmtpServer | null; onSaved(): void }): ReactNode {
  const action = useAction();
  const [seen] = useState({ revision: server?.revision ?? "" });
  const saved = server?.settings;

  async function save({ digestHour, ...values }: Record<string, string>): Promise<void> {
    const body = { ...values, digestHour: digestHour ? Number(digestHour) : null, seen };
    await api("/api/mail/server", { method: "PUT", body });
    onSaved();
  }
  const field = (name: string, defaultValue?: string | number): object => ({
    name,
    defaultValue,
    autoComplete: "off",
    error: action.fields[name],
  });
  return (
    <Form action={action} send={save} submitLabel="Sign in and save">
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label="SMTP server"
          placeholder="smtp.example.com"
          data-autofocus
          {...field("host", saved?.host)}
        />
        <TextInput label="Port" inputMode="numeric" {...field("port", saved?.port ?? 587)} />
      </SimpleGrid>
      <TextInput
        label="User name"
        description="Leave it empty for a relay that needs none."
        {...field("user", saved?.user)}
      />
      <PasswordInput
        label="Password"
        description="It stays on goodsin's own machine, and is never shown again."
        placeholder={saved && "Leave it empty to keep it"}
        {...field("password")}
        autoComplete="new-password"
      />
      <TextInput
        label="Send from"
        description="Suppliers reply to this address, so someone must read it."
        placeholder="accounts@example.com"
        {...field("from", saved?.from)}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label="Send the daily summaries at"
          data={DIGEST_HOURS}
          {...field("digestHour", `${saved ? (saved.digestHour ?? "") : 7}`)}
        />
        <TextInput label="Their links lead to" {...field("appUrl", saved?.appUrl ?? location.origin)} />
      </SimpleGrid>
      <Textarea
        label="The server's certificate"
        description="Only where no public authority signed it."
        rows={2}
        {...field("certificate", saved?.certificate)}
      />
    </Form>
  );
}

interface Props {
  server: SmtpServer | null;
  /** The button that sends a test message. */
  children: ReactNode;
}

export function ServerSection({ server, children }: Props): ReactNode {
  const hour = server?.settings.digestHour ?? null;
  const rows = server && [
    <Row
      key="server"
      name={server.settings.from}
      detail={`Through ${server.settings.host}, on port ${server.settings.port}`}
    >
      <RevokeButton
        verb="Disconnect"
        name={server.settings.host}
        path={`/api/mail/server?revision=${server.revision}`}
        consequence="goodsin sends no more mail, and forgets the password."
      />
    </Row>,
    <Row
      key="digests"
      name={hour === null ? "No daily summaries are sent" : `Daily summaries go at ${timeOf(hour)}`}
      detail="To each approver and member of site staff who has something to be told, once a day."
    >
      <ActionButton path="/api/mail/digests">Send today&apos;s now</ActionButton>
    </Row>,
  ];
  return (
    <DialogSection
      title="Mail server"
      description="goodsin sends through your own mail server."
      button={server ? "Change" : "Set up a mail server"}
      dialog={{
        title: "The mail server",
        size: "lg",
        body: (close) => <ServerForm server={server} onSaved={close} />,
      }}
    >
      <Rows label="Mail server" empty="None is set up, so goodsin sends no mail.">
        {rows ?? []}
      </Rows>
      {server && <div>{children}</div>}
    </DialogSection>
  );
}
