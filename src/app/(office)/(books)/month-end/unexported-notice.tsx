import { Alert } from "@mantine/core";
import type { ReactNode } from "react";
import { counted, formatMoney } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import type { UnexportedInvoices } from "@/lib/ledger";

export function UnexportedNotice({ count, cleared }: UnexportedInvoices): ReactNode {
  if (count === 0) return null;
  const amounts = cleared?.map(({ amount, currency }) => formatMoney(amount, currency)).join(" and ");
  return (
    <Alert color="orange" role="note">
      {counted(count, "invoice of this month or earlier is", "invoices of this month or earlier are")} not yet
      exported.{" "}
      {amounts === ""
        ? "That takes nothing out of the accrual, but any charges are missing from your accounts."
        : `Passed lines${amounts ? ` of ${amounts}` : ""} have left the accrual, so they are in neither the journal nor your accounts.`}{" "}
      <TextLink href="/invoices/export" underline="always">
        See what is left to export
      </TextLink>
    </Alert>
  );
}
