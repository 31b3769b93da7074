import { Group, Paper, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { counted } from "@/app/components/format";
import { Timestamp } from "@/app/components/values";
import { latestAttempt, loadSmtpServer, type MailAttempt } from "@/lib/channels";
import { loadSupplierLetter, type LetterKind } from "@/lib/queries";
import { served } from "@/lib/served";
import { Detail } from "../rows";
import { AttemptState, faultOf } from "./attempt-state";
import { SendButton } from "./send-button";

function LastAttempt({ attempt }: { attempt: MailAttempt }): ReactNode {
  const { state, to, sentBy, created } = attempt;
  const main = (
    <>
      <AttemptState state={state} /> To {to}, by {sentBy}, <Timestamp value={created} />
    </>
  );
  return <Detail main={main}>{faultOf(attempt)}</Detail>;
}

/** Sends a letter to its supplier, and says how that last went. It shows only where mail out is set up. */
export async function MailToSupplier({
  kind,
  about,
}: {
  kind: LetterKind;
  about: string;
}): Promise<ReactNode> {
  const { store } = served();
  const server = await loadSmtpServer(store);
  const letter = server && (await loadSupplierLetter(store, kind, about));
  if (!letter) return null;
  const latest = await latestAttempt(store, { kind, about });
  const body = { kind, about, etag: letter.etag, after: latest?.attempt ?? 0 };
  return (
    <Paper p="md" maw={820} fz="sm">
      <Group justify="space-between">
        {latest ? <LastAttempt attempt={latest} /> : "This has not been e-mailed."}
        {latest?.state !== "sending" && (
          <SendButton
            label={latest ? "Send again" : "E-mail it to the supplier"}
            path="/api/mail/letters"
            body={body}
            to={letter.to || (latest?.to ?? "")}
          >
            <Text size="sm" fw={600}>
              {letter.subject}
            </Text>
            <Text size="sm" style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
              {letter.body}
            </Text>
            <Text size="sm" c="dimmed">
              {letter.pictures.length > 0 &&
                `It goes with ${counted(letter.pictures.length, "picture")} of the notes. `}
              Replies go to {server.settings.from}.
            </Text>
          </SendButton>
        )}
      </Group>
    </Paper>
  );
}
