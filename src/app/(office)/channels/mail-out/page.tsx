import { Alert, Title } from "@mantine/core";
import { IconMail } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { withTitle } from "@/app/components/document-title";
import { Page } from "@/app/components/page-body";
import { EmptyState } from "@/app/components/states";
import { requirePerson } from "@/app/http/guard";
import { latestAttempt, listFailedMail, listRecentMail, loadSmtpServer, TEST_TOPIC } from "@/lib/channels";
import { hasAccess } from "@/lib/people/pure";
import { served } from "@/lib/served";
import { AttemptTable } from "./attempt-table";
import { SendButton } from "./send-button";
import { ServerSection } from "./server-section";

async function MailOutPage(): Promise<ReactNode> {
  const isAdministrator = hasAccess(await requirePerson("office"), "administrator");
  const { store } = served();
  const [server, failed, recent, lastTest] = await Promise.all([
    loadSmtpServer(store),
    listFailedMail(store),
    listRecentMail(store),
    latestAttempt(store, TEST_TOPIC),
  ]);
  return (
    <Page
      title="Outgoing e-mail"
      description="Daily summaries, and queries to suppliers. goodsin never sends a message a second time by itself."
      back={{ href: "/channels", label: "Phones and e-mail" }}
    >
      {server?.trouble && (
        <Alert color="red" title="The daily summaries cannot be sent">
          {server.trouble} They go once it works.
        </Alert>
      )}
      {isAdministrator && (
        <ServerSection server={server}>
          <SendButton
            label="Send a test message"
            path="/api/mail/test"
            body={{ after: lastTest?.attempt ?? 0 }}
            to={lastTest?.to ?? server?.settings.from ?? ""}
          />
        </ServerSection>
      )}
      {failed.length > 0 && (
        <>
          <Title order={2}>Not sent, or not known to be</Title>
          <AttemptTable label="Failed messages" attempts={failed} hasActions />
        </>
      )}
      <Title order={2}>Latest messages</Title>
      {recent.length > 0 ? (
        <AttemptTable label="Latest messages" attempts={recent} />
      ) : (
        <EmptyState icon={<IconMail />} title="Nothing has been sent">
          {!server && "An administrator sets up a mail server first."}
        </EmptyState>
      )}
    </Page>
  );
}

export default withTitle("Outgoing e-mail", MailOutPage);
