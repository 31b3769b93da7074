"use client";

import type { ReactNode } from "react";
import { formatMoney, formatQuantity } from "@/app/components/format";
import type { MatchRow } from "@/lib/ledger";
import { isZero } from "@/lib/ledger/pure";
import type { PageRegion } from "@/lib/queries";
import { useActiveField } from "../viewer/active-field";
import { rememberLine } from "./line-keys";
import classes from "./invoice.module.css";

/** "+£6.00", so that too much and too little look different. */
const signedMoney = (amount: string, currency: string): string =>
  `${amount.startsWith("-") ? "" : "+"}${formatMoney(amount, currency)}`;

/** What other invoices and credit notes come to, for the goods that were received. */
function describeOtherLines(net: string, ownQuantity: string): string {
  if (net.startsWith("-")) return `${formatQuantity(net.slice(1))} credited`;
  return `${formatQuantity(net)} ${ownQuantity.startsWith("-") ? "invoiced" : "on other invoices"}`;
}

/** What was ordered, received and billed. What puts the line on hold is lit. */
function MatchFigures({ match, currency }: { match: MatchRow; currency: string }): ReactNode {
  const { status, hold, unit, ordered, received, billed, difference } = match;
  const faults = status === "held" ? [hold?.reason, hold?.secondReason] : [];
  const lit = (isLit: boolean, text: string): ReactNode => (isLit ? <mark>{text}</mark> : text);
  const isShort = faults.includes("quantity") || faults.includes("billed_twice");
  const unitPrice = received?.unitPrice ?? ordered?.unitPrice;
  const agreedPrice = unitPrice && formatMoney(unitPrice, received?.currency ?? currency);
  const price = agreedPrice && lit(faults.includes("price"), agreedPrice);
  return (
    <dl className={classes.figures}>
      <div>
        <dt>Ordered</dt>
        <dd>
          {ordered
            ? ordered.quantity
              ? formatQuantity(ordered.quantity, unit)
              : "Call-off"
            : agreedPrice
              ? "No"
              : "–"}
          {price && (ordered ? <> at {price}</> : <small>Priced at {price} on the note</small>)}
        </dd>
      </div>
      <div>
        <dt>Received</dt>
        <dd>
          {received
            ? lit(isShort, formatQuantity(received.quantity, unit))
            : lit(faults.includes("not_received"), "None")}
          {received && !isZero(received.billedElsewhere) && (
            <small>{describeOtherLines(received.billedElsewhere, billed.quantity)}</small>
          )}
        </dd>
      </div>
      <div>
        <dt>Billed</dt>
        <dd>
          {lit(isShort, formatQuantity(billed.quantity, unit))} at{" "}
          {lit(faults.includes("price"), formatMoney(billed.unitPrice, currency))}
        </dd>
      </div>
      <div>
        <dt>Difference</dt>
        <dd>{isZero(difference) ? "None" : lit(status === "held", signedMoney(difference, currency))}</dd>
      </div>
    </dl>
  );
}

interface Props {
  lineKey: string;
  title: string;
  /** Its tickets and its order. */
  references: ReactNode;
  amount: string | null;
  currency: string;
  region?: PageRegion | null;
  /** Left out where the line bills no goods, or is not matched. */
  match?: MatchRow;
  isHeld: boolean;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One line of an invoice, waiting or entered. While the focus is in it, it is lit on the page. */
export function MatchLine(props: Props): ReactNode {
  const { lineKey, title, references, amount, currency, region, match, isHeld, actions, children } = props;
  const activeField = useActiveField();
  return (
    <div
      role="row"
      tabIndex={-1}
      className={classes.line}
      data-line={lineKey}
      data-held={isHeld || undefined}
      onFocusCapture={({ currentTarget }) => {
        rememberLine(currentTarget);
        activeField.set({ region });
      }}
    >
      <div role="cell" className={classes.title}>
        <div>
          <b>{title}</b> <span className={classes.references}>{references}</span>
        </div>
        <b className="figure">{amount && formatMoney(amount, currency)}</b>
        {actions}
      </div>
      <div role="cell" className={classes.details}>
        {match && <MatchFigures match={match} currency={currency} />}
        {children}
      </div>
    </div>
  );
}
