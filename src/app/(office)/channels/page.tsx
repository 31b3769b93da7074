import { Button, SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { requirePerson } from "@/app/http/guard";
import { listChannels, loadLastAuthentication, loadMailbox } from "@/lib/channels";
import { listSenders } from "@/lib/dn-pipeline";
import { currentParty, loadMasterData } from "@/lib/ledger";
import { hasAccess, listCodes, listTokens } from "@/lib/people";
import { listSiteActivity } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../components/document-title";
import { ChannelTable } from "./channel-table";
import { MailFailures } from "./mail-out/mail-failures";
import { MailboxSection } from "./mailbox-section";
import { PhoneCodes } from "./phone-codes";
import { QuietSites } from "./quiet-sites";
import { Senders } from "./senders";
import { Tokens } from "./tokens";

const byLabel = (one: { label: string }, other: { label: string }): number =>
  one.label.localeCompare(other.label);

async function ChannelsPage(): Promise<ReactNode> {
  const isAdministrator = hasAccess(await requirePerson("office"), "administrator");
  const { store } = served();
  const [channels, sites, senders, mailbox, { suppliers }] = await Promise.all([
    listChannels(store),
    listSiteActivity(store),
    listSenders(store),
    loadMailbox(store),
    loadMasterData(store),
  ]);
  const settings = mailbox?.settings ?? null;
  const siteChoices = sites.map(({ id, name }) => ({ value: id, label: name })).sort(byLabel);
  return (
    <Page
      title="Phones and e-mail"
      description="How documents reach goodsin: from site phones, a mailbox, a scanner's folder or another program."
      actions={
        <Button component={Link} href="/channels/mail-out" variant="default">
          Outgoing e-mail
        </Button>
      }
    >
      <MailFailures />
      {/* The key remounts the table, so that a saved or removed mailbox shows before the next poll. */}
      <ChannelTable key={mailbox?.revision} initial={channels} mayForget={isAdministrator} />
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg">
        <QuietSites sites={sites} />
        {isAdministrator && <PhoneCodes codes={await listCodes(store)} sites={siteChoices} />}
        {isAdministrator && (
          <MailboxSection
            settings={settings}
            revision={mailbox?.revision ?? ""}
            lastStamp={settings && (await loadLastAuthentication(store, settings))}
          />
        )}
        <Senders
          senders={senders.map((sender) => ({
            ...sender,
            supplier: currentParty(suppliers, sender.supplier)?.id ?? sender.supplier,
          }))}
          suppliers={suppliers.map(({ id, name }) => ({ value: id, label: name })).sort(byLabel)}
        />
      </SimpleGrid>
      {isAdministrator && <Tokens tokens={await listTokens(store)} />}
    </Page>
  );
}

export default withTitle("Phones and e-mail", ChannelsPage);
