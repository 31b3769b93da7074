import type { ReactNode } from "react";
import { formatDay, formatMoney } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { words } from "../fields/formats";
import { AcceptWithReason, ActionChoice, InlinePrompt, type FindingActionProps } from "../findings/controls";
import { useDesk, useInvoice } from "../state/context";
import classes from "./invoice.module.css";

/** For an invoice that has the number of an entered one, or its figures: the two side by side, and what to do. */
export function RepeatActions({ finding }: FindingActionProps): ReactNode {
  const { actions } = useDesk();
  const { header, totals, repeat } = useInvoice().view;
  if (!repeat || !header || !totals) return null;
  const { entered } = repeat;

  const here = (amount: string | null): string => (amount ? formatMoney(amount, header.currency) : "–");
  // A credit note is stored below zero, and is read above it.
  const there = (amount: string | null): string =>
    amount
      ? formatMoney(entered.type === "credit_note" ? amount.replace("-", "") : amount, entered.currency)
      : "–";
  const rows = [
    ["Date", formatDay(header.date), formatDay(entered.date)],
    ["Without VAT", here(totals.net), there(entered.total)],
    ["VAT", here(totals.tax), there(entered.tax)],
    ["With VAT", here(totals.gross), there(entered.gross)],
  ];
  return (
    <>
      <table className={classes.comparison} aria-label="This copy beside the entered one">
        <thead>
          <tr>
            <td />
            <th scope="col">This copy</th>
            <th scope="col">
              Entered as <TextLink href={`/invoices/${entered.id}`}>{entered.number}</TextLink>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, own, other]) => (
            <tr key={label} data-differs={own !== other || undefined}>
              <th scope="row">{label}</th>
              <td>{own}</td>
              <td>{other}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <ActionChoice isFocusStop onClick={() => actions.attach()}>
        Attach it as a copy
      </ActionChoice>
      {finding.reason === "duplicate" ? (
        <InlinePrompt
          label="Why does this one replace it?"
          button="Withdraw the first"
          spot={["accepted", finding.key]}
          format={words}
          onAnswer={(reason) =>
            actions.send("/api/ledger/invoices/withdrawal", { invoiceId: entered.id, reason })
          }
        />
      ) : (
        <AcceptWithReason finding={finding} label="Why is it not a copy?" />
      )}
    </>
  );
}
