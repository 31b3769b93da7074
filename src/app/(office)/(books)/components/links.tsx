import type { ReactNode } from "react";
import { TextLink } from "@/app/components/link";

import classes from "./books.module.css";

interface Props {
  id: string | null | undefined;
  number: string | null;
}

function linkTo(section: string, fw?: number): (props: Props) => ReactNode {
  return function RecordLink({ id, number }) {
    if (!number) return "–";
    const link = id && (
      <TextLink href={`/${section}/${id}`} fw={fw}>
        {number}
      </TextLink>
    );
    return <span className={classes.reference}>{link || number}</span>;
  };
}

/** A receipt's page shows the original document, so any figure is one click from its evidence. */
export const ReceiptLink = linkTo("receipts", 600);
export const InvoiceLink = linkTo("invoices", 600);
export const OrderLink = linkTo("orders");

/** For a list whose column is headed "Invoice". */
export function InvoiceOrCreditLink({
  isCreditNote,
  ...link
}: Props & { isCreditNote?: boolean }): ReactNode {
  return (
    <>
      {isCreditNote && "Credit note "}
      <InvoiceLink {...link} />
    </>
  );
}
