"use client";

import { Alert } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDay } from "@/app/components/format";
import type { LastAuthentication, MailboxSettings } from "@/lib/channels";
import { DialogSection } from "./dialog-section";
import { MailboxForm } from "./mailbox-form";
import { RevokeButton, Row, Rows } from "./rows";

interface Props {
  settings: MailboxSettings | null;
  /** Of the saved settings, or empty where there are none. */
  revision: string;
  lastStamp: LastAuthentication | null;
}

function describeStamp({ server, authenticated }: LastAuthentication): string {
  if (!server) return "The latest message had no server's stamp that could be read.";
  return `The latest message was stamped ${server}, and its sender was ${authenticated ? "" : "not "}confirmed.`;
}

export function MailboxSection({ settings, revision, lastStamp }: Props): ReactNode {
  const rows = settings && [
    <Row
      key="box"
      name={settings.user}
      detail={`${settings.folder} on ${settings.host}, from ${formatDay(settings.since)}, by ${settings.oauth ? "OAuth 2" : "password"}`}
    >
      <RevokeButton
        verb="Disconnect"
        name={settings.user}
        path={`/api/channels/mailbox?revision=${revision}`}
        consequence="goodsin stops collecting, and forgets the password. The mail stays where it is."
      />
    </Row>,
    <Row
      key="stamp"
      name={
        settings.stampedBy ? `Senders are confirmed by ${settings.stampedBy}` : "No sender can be confirmed"
      }
      detail={lastStamp && describeStamp(lastStamp)}
    />,
  ];
  return (
    <DialogSection
      title="Mailbox"
      description="goodsin takes each message once. It marks, moves and deletes nothing."
      button={settings ? "Change" : "Connect a mailbox"}
      dialog={{
        title: "The mailbox",
        size: "lg",
        body: (close) => <MailboxForm saved={settings} revision={revision} onSaved={close} />,
      }}
    >
      <Rows
        label="Mailbox"
        empty="Give suppliers an address that is only for delivery notes, and connect it here."
      >
        {rows ?? []}
      </Rows>
      {settings?.stampedBy === "" && (
        <Alert color="yellow">
          Every e-mailed note goes to review until you name the receiving server. Send a message from an
          outside address of your own, and enter the name that then shows above.
        </Alert>
      )}
    </DialogSection>
  );
}
