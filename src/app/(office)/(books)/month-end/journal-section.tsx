import { Alert, Group, Stack, Text } from "@mantine/core";
import Big from "big.js";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { formatDay } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { Section } from "@/app/components/page-body";
import { Money } from "@/app/components/values";
import { money } from "@/lib/ledger/amounts";
import type { FullDirectory } from "@/lib/ledger/directory";
import type { MonthView } from "@/lib/ledger/month-end/closing";
import { journalGaps, journalOf, type Journal, type JournalGap } from "@/lib/ledger/month-end/journal";
import { Actions, type DialogAction } from "../parts/actions";
import { withRemark } from "../parts/columns";
import { Remark } from "../parts/layout-parts";
import { SiteForm } from "../sites/site-form";
import { SupplierForm } from "../suppliers/supplier-form";
import { DownloadButton } from "./download-button";
import { RateForm } from "./rate-form";

interface Props {
  view: MonthView;
  directory: FullDirectory;
  isAdministrator: boolean;
}

function rateAction(
  { view: { month, rates }, directory }: Props,
  currency: string,
  label: string,
): DialogAction {
  const form = (
    <RateForm
      month={month}
      currency={currency}
      rate={rates[currency]}
      baseCurrency={directory.settings.baseCurrency}
    />
  );
  return { label, as: "button", title: `The rate for ${currency}`, form };
}

function cureFor({ missing, subject }: JournalGap, props: Props): ReactNode {
  const { directory, isAdministrator } = props;
  const supplier = missing === "account" && directory.suppliers.find(({ id }) => id === subject);
  const site = missing === "department" && directory.sites.find(({ id }) => id === subject);
  if (missing === "rate")
    return <Actions of={subject!} actions={[rateAction(props, subject!, "Enter the rate")]} />;
  if (supplier)
    return (
      <Actions
        of={supplier.name}
        actions={[{ label: "Edit the supplier", as: "button", form: <SupplierForm supplier={supplier} /> }]}
      />
    );
  if (site)
    return (
      <Actions
        of={site.name}
        actions={[{ label: "Edit the site", as: "button", form: <SiteForm site={site} /> }]}
      />
    );
  return isAdministrator ? <TextLink href="/settings">Open the settings</TextLink> : "Ask an administrator";
}

function JournalTable({
  journal: { lines, accrualAccount, total, currency },
}: {
  journal: Journal;
}): ReactNode {
  const credit = {
    account: accrualAccount,
    department: null,
    description: "Goods received not invoiced",
    amount: money(new Big(total).neg()),
  };
  const side = (amount: string, isCredit: boolean): ReactNode =>
    amount.startsWith("-") === isCredit && <Money amount={amount.replace("-", "")} currency={currency} />;
  return (
    <DataTable
      label="The journal"
      rows={[...lines, credit]}
      rowKey={(_, at) => at}
      columns={[
        {
          title: "Details",
          cell: ({ description, department }) =>
            withRemark(description, department && `Department ${department}`),
        },
        { title: "Account", cell: ({ account }) => account },
        { title: "Debit", right: true, cell: ({ amount }) => side(amount, false) },
        { title: "Credit", right: true, cell: ({ amount }) => side(amount, true) },
      ]}
    />
  );
}

/** The journal and its files, or what stops it, each with its cure. */
export function JournalSection(props: Props): ReactNode {
  const { view, directory } = props;
  if (view.charges.length === 0)
    return <Section title="The journal" description="There is nothing to accrue at the end of this month." />;
  const gaps = journalGaps(view, directory);
  if (gaps.length > 0)
    return (
      <Section title="The journal">
        <Alert color="orange" role="note" title="The journal cannot be made yet">
          <Stack gap="xs">
            {gaps.map((gap) => (
              <Group key={gap.message} justify="space-between" gap="xs">
                <Text inherit flex="1 1 14rem">
                  {gap.message}
                </Text>
                {cureFor(gap, props)}
              </Group>
            ))}
          </Stack>
        </Alert>
      </Section>
    );

  const journal = journalOf(view, directory);
  const dates = `Dated ${formatDay(journal.date)}, and reversed on ${formatDay(journal.reversalDate)}. The file holds both.`;
  return (
    <Section title={journal.draft ? "The journal, as a draft" : "The journal"} description={dates}>
      <JournalTable journal={journal} />
      {Object.entries(view.rates).map(([currency, rate]) => (
        <Group key={currency} gap="xs">
          <Remark size="sm">
            1 {currency} is {rate} {journal.currency}
          </Remark>
          {journal.draft && (
            <Actions of={`rate for ${currency}`} actions={[rateAction(props, currency, "Change")]} />
          )}
        </Group>
      ))}
      <Group gap="xs">
        <DownloadButton path={`/api/ledger/months/journal?month=${view.month}&layout=xero`}>
          Journal for Xero
        </DownloadButton>
        <DownloadButton path={`/api/ledger/months/journal?month=${view.month}&layout=sage`}>
          Journal for Sage 50
        </DownloadButton>
      </Group>
    </Section>
  );
}
