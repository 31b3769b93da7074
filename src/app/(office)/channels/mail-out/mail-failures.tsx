import { Alert } from "@mantine/core";
import { IconMailExclamation } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { counted } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { listFailedMail, loadSmtpServer } from "@/lib/channels";
import { served } from "@/lib/served";

/** An alert for Home and Channels. Usually there is none. */
export async function MailFailures(): Promise<ReactNode> {
  const { store } = served();
  const [server, { length }] = await Promise.all([loadSmtpServer(store), listFailedMail(store)]);
  if (!server?.trouble && length === 0) return null;
  return (
    <Alert color="red" icon={<IconMailExclamation aria-hidden />}>
      {server?.trouble && `The daily summaries cannot be sent. ${server.trouble} `}
      {length > 0 && `${counted(length, "e-mail was", "e-mails were")} not sent, or may not have been. `}
      <TextLink href="/channels/mail-out">See outgoing e-mail</TextLink>
    </Alert>
  );
}
