import { Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { TextLink } from "@/app/components/link";
import type { Bill, ExportBlocker, FullMasterData } from "@/lib/ledger";
import { DialogActions } from "../../components/dialog-actions";
import { RateForm } from "../../month-end/rate-form";
import { SiteForm } from "../../sites/site-form";
import { SupplierForm } from "../../suppliers/supplier-form";

interface Props {
  bill: Bill & { blockers: ExportBlocker[] };
  masterData: FullMasterData;
  isAdministrator: boolean;
}

function cureOf({ about, subject }: ExportBlocker, { bill, masterData, isAdministrator }: Props): ReactNode {
  const { invoice, supplier } = bill;
  const button = (label: string, form: ReactNode): ReactNode => (
    <DialogActions of={invoice.number} actions={[{ label, as: "button", form }]} />
  );
  switch (about) {
    case "supplier":
      return button("Edit the supplier", <SupplierForm supplier={supplier} />);
    case "site":
      return button("Edit the site", <SiteForm site={masterData.sites.find(({ id }) => id === subject)} />);
    case "rate":
      return button(
        "Enter the rate",
        <RateForm
          month={subject!}
          currency={invoice.currency}
          baseCurrency={masterData.settings.baseCurrency}
        />,
      );
    case "approval":
      return <TextLink href={`/approvals/${invoice.id}`}>See who must approve</TextLink>;
    case "settings":
      return isAdministrator ? (
        <TextLink href="/settings">Open the settings</TextLink>
      ) : (
        "Ask an administrator"
      );
    default:
      return null;
  }
}

/** Why an invoice cannot go, each reason with its cure. */
export function BlockerList(props: Props): ReactNode {
  return (
    <Stack gap={6}>
      {props.bill.blockers.map((blocker) => (
        <Group key={blocker.message} justify="space-between" gap="xs">
          <Text inherit flex="1 1 12rem" ta="left">
            {blocker.message}
          </Text>
          {cureOf(blocker, props)}
        </Group>
      ))}
    </Stack>
  );
}
