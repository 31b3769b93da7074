import type { ReactNode } from "react";
import { Page } from "@/app/components/page-body";
import { LinkButton, Tabs } from "../components/page-elements";

const TABS = {
  "/invoices": "All invoices",
  "/invoices/holds": "Lines on hold",
  "/invoices/do-not-pay": "Do not pay",
  "/invoices/variances": "Variances",
  "/invoices/saved": "Savings",
  "/invoices/due": "Due",
  "/invoices/export": "Export",
  "/invoices/statements": "Statements",
  "/invoices/rules": "Standing rules",
} as const;

interface Props {
  tab: (typeof TABS)[keyof typeof TABS];
  exportMenu?: ReactNode;
  children: ReactNode;
}

export function InvoicesFrame({ tab, exportMenu, children }: Props): ReactNode {
  const actions = (
    <>
      {exportMenu}
      <LinkButton href="/invoices/import">Import</LinkButton>
      <LinkButton href="/invoices/new" variant="filled">
        Enter an invoice
      </LinkButton>
    </>
  );
  return (
    <Page
      title="Invoices"
      description="Each line is matched to what was ordered and what was received."
      actions={actions}
    >
      <Tabs label="Invoices" tabs={TABS} current={tab} />
      {children}
    </Page>
  );
}
