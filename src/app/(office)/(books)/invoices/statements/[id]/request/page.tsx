import { Button, Paper, Stack, Text, Title } from "@mantine/core";
import { IconCircleCheck } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { MailToSupplier } from "@/app/(office)/channels/mail-out/mail-to-supplier";
import { formatDay } from "@/app/components/format";
import { Page } from "@/app/components/page-body";
import { EmptyState } from "@/app/components/states";
import { orNotFound, requirePerson, type PageInput } from "@/app/http/guard";
import { loadMasterData } from "@/lib/ledger";
import { draftCopyRequest, loadStatementView, type CopyRequest } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../../../../components/document-title";
import { statementPath } from "../../../../../review/paths";
import { PrintButton } from "../../../[id]/query/print-button";
import classes from "../../../[id]/query/query.module.css";
import { CopyTextButton } from "./copy-text-button";

function mailtoOf(address: string, { subject, body }: CopyRequest): string {
  const [to, title, text] = [address, subject, body.replaceAll("\n", "\r\n")].map(encodeURIComponent);
  return `mailto:${to!.replace("%40", "@")}?subject=${title}&body=${text}`;
}

async function CopyRequestPage({ params }: PageInput<{ id: string }>): Promise<ReactNode> {
  await requirePerson("office");
  const { id } = await params;
  const { store } = served();
  const [view, { firmNames }] = await Promise.all([
    orNotFound(loadStatementView(store, id)),
    loadMasterData(store),
  ]);
  const request = draftCopyRequest(view, firmNames[0]);
  const { supplierEmail } = view;
  return (
    <Page
      title="Request for copies"
      description={
        request && (supplierEmail ? `To ${supplierEmail}` : "This supplier has no e-mail address on file.")
      }
      back={{ href: statementPath(id), label: `Statement of ${formatDay(view.date)}` }}
      actions={
        request && (
          <>
            <CopyTextButton text={request.body} />
            {supplierEmail && (
              <Button component="a" href={mailtoOf(supplierEmail, request)} variant="default">
                Open in your mail program
              </Button>
            )}
            <PrintButton />
          </>
        )
      }
    >
      <MailToSupplier kind="copy_request" about={id} />
      {request ? (
        <Paper component="article" className={classes.letter} p={{ base: "md", sm: 48 }} maw={820}>
          <Stack gap="lg">
            <Title order={2} fz="xl">
              {request.subject}
            </Title>
            <Text size="sm" style={{ whiteSpace: "pre-wrap" }}>
              {request.body}
            </Text>
          </Stack>
        </Paper>
      ) : (
        <EmptyState icon={<IconCircleCheck />} title="There is nothing to ask for">
          Every invoice and credit note on this statement is entered, or is waiting for review.
        </EmptyState>
      )}
    </Page>
  );
}

export default withTitle("Request for copies", CopyRequestPage);
