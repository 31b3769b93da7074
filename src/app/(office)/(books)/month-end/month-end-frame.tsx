import type { ReactNode } from "react";
import { Page } from "@/app/components/page-body";
import { Tabs } from "../components/page-elements";

const TABS = {
  "/month-end": "Close and journal",
  "/month-end/accruals": "Not invoiced",
  "/month-end/clearing": "Clear old deliveries",
  "/month-end/audit": "Audit trail",
} as const;

interface Props {
  tab: (typeof TABS)[keyof typeof TABS];
  actions?: ReactNode;
  children: ReactNode;
}

export function MonthEndFrame({ tab, actions, children }: Props): ReactNode {
  return (
    <Page
      title="Month end"
      description="What was received and is not yet invoiced, without VAT."
      actions={actions}
    >
      <Tabs label="Month end" tabs={TABS} current={tab} />
      {children}
    </Page>
  );
}
