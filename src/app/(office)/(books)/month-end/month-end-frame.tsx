import type { ReactNode } from "react";
import { Page } from "@/app/components/page-body";
import { lastDayOf, type Month } from "@/lib/ledger/pure";
import { Tabs } from "../components/page-elements";
import { withQuery } from "../components/with-query";

type Tab = "Close and journal" | "Not invoiced" | "Clear old deliveries" | "Audit trail";

const tabsOf = (month?: Month): Record<string, Tab> => ({
  [withQuery("/month-end", { month })]: "Close and journal",
  [withQuery("/month-end/accruals", { asOf: month && lastDayOf(month) })]: "Not invoiced",
  "/month-end/clearing": "Clear old deliveries",
  "/month-end/audit": "Audit trail",
});

interface Props {
  tab: Tab;
  /** The month that is shown, which the first two tabs keep. */
  month?: Month;
  actions?: ReactNode;
  children: ReactNode;
}

export function MonthEndFrame({ tab, month, actions, children }: Props): ReactNode {
  return (
    <Page
      title="Month end"
      description="What was received and is not yet invoiced, without VAT."
      actions={actions}
    >
      <Tabs label="Month end" tabs={tabsOf(month)} current={tab} />
      {children}
    </Page>
  );
}
