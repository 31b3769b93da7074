import { Alert, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatMessage } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { Section } from "@/app/components/page-body";
import { markOf, recodingsOf, type Invoice } from "@/lib/ledger";
import { served } from "@/lib/served";
import { DialogActions } from "../../components/dialog-actions";
import { markActions, RecodedAction, takeBackAction } from "./mark-actions";

const STANDINGS = {
  unknown: "It may be there already, so it is not exported until you say whether it is.",
  to_export: "It is still to be exported.",
  in_full: "It is to be exported in full, whatever is on hold.",
  in_accounts: "It is marked as there already.",
};

/** On an invoice's page: whether it is in the accounts, and the ways to change that. */
export async function AccountsSection({ invoice }: { invoice: Invoice }): Promise<ReactNode> {
  if (invoice.withdrawn) return null;
  const { id, exported } = invoice;
  const [recoding] = exported ? await recodingsOf(served().store, [invoice]) : [];
  const actions = exported ? [takeBackAction(exported.number, id)] : markActions(invoice);
  return (
    <Section
      title="Your accounts"
      description={
        <>
          {exported ? `It went in export ${exported.number}.` : STANDINGS[markOf(invoice)]}{" "}
          <TextLink href="/invoices/export" underline="always">
            See the exports
          </TextLink>
        </>
      }
      actions={<DialogActions actions={actions.map((action) => action && { ...action, as: "button" })} />}
    >
      {recoding && (
        <Alert color="orange" role="note" title="Its coding has changed since it was exported">
          <Group justify="space-between" gap="xs">
            <Text inherit>{formatMessage(recoding.moves)}</Text>
            <RecodedAction recoding={recoding} />
          </Group>
        </Alert>
      )}
    </Section>
  );
}
