/** Columns that several tables have. */
import type { ReactNode } from "react";
import type { Column } from "@/app/components/data-table";
import { Day, Money } from "@/app/components/values";
import { Caption } from "./page-elements";
import { InvoiceOrCreditLink, ReceiptLink } from "./links";

export function moneyColumn<Key extends string>(
  title: string,
  key: Key,
): Column<Record<NoInfer<Key> | "currency", string>> {
  return { title, right: true, cell: (row) => <Money amount={row[key]} currency={row.currency} /> };
}

export const withCaption = (value: ReactNode, remark: ReactNode): ReactNode => (
  <>
    {value}
    <Caption>{remark}</Caption>
  </>
);

export const INVOICE_COLUMN: Column<{
  invoiceId: string;
  invoice: string;
  isCreditNote?: boolean;
  supplier: string;
}> = {
  title: "Invoice",
  width: "20%",
  cell: ({ invoiceId, invoice, isCreditNote, supplier }) =>
    withCaption(
      <InvoiceOrCreditLink id={invoiceId} number={invoice} isCreditNote={isCreditNote} />,
      supplier,
    ),
};

export const NOTE_COLUMN: Column<{ noteId: string | null; number: string | null }> = {
  title: "Note",
  cell: ({ noteId, number }) => <ReceiptLink id={noteId} number={number} />,
};

export const dateColumn = (title: string): Column<{ date: string }> => ({
  title,
  cell: ({ date }) => <Day value={date} />,
});
