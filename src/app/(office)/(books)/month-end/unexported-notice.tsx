import { Alert } from "@mantine/core";
import type { ReactNode } from "react";
import { counted, formatMoney } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import type { UnexportedInvoices } from "@/lib/ledger";

export function UnexportedNotice({
  count,
  cleared,
  areUnknown,
}: UnexportedInvoices & { areUnknown?: boolean }): ReactNode {
  if (count === 0) return null;
  const amounts = cleared?.map(({ amount, currency }) => formatMoney(amount, currency)).join(" and ");
  return (
    <Alert color="orange" role="note">
      {counted(count, "invoice of this month or earlier is", "invoices of this month or earlier are")} not yet
      exported{areUnknown && ", and may be in your accounts already"}.{" "}
      {amounts === ""
        ? "That takes nothing out of the accrual."
        : `Passed lines${amounts ? ` of ${amounts}` : ""} have left the accrual, so ${areUnknown ? "check that your accounts have them" : "they are in neither the journal nor your accounts"}.`}{" "}
      <TextLink href="/invoices/export" underline="always">
        See what is left to export
      </TextLink>
    </Alert>
  );
}
