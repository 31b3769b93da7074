import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { formatDay, formatMoney, formatQuantity } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { Money } from "@/app/components/values";
import type { NoteDetails } from "@/lib/ledger";
import { amountOf, isValued, isZero, money } from "@/lib/ledger/pure";
import { Caption } from "../../components/page-elements";
import { placementLabel, unitOf, type Line } from "./lines";
import type { Choice } from "../../components/choices";

const KINDS: Record<Line["kind"], string | null> = {
  ordered: null,
  extra: "An extra",
  unordered: "Bought with no order",
  unmatched: "On no order line",
  hire: "Hire, which is not accrued",
  already_counted: "In the opening balances",
};

function item(
  { description, code, kind, orderLine, hire, offHire }: Line,
  placement: string | false,
): ReactNode {
  const inRegister = (hire && `Hire from ${formatDay(hire.from)}`) ?? (offHire && "Off-hired");
  return (
    <>
      {description}
      <Caption>
        {[code, inRegister ?? KINDS[kind] ?? `Order line ${orderLine}`, placement]
          .filter(Boolean)
          .join(" · ")}
      </Caption>
    </>
  );
}

function received(line: Line): ReactNode {
  const some = (quantity: string): string => formatQuantity(quantity, unitOf(line));
  return (
    <>
      {isValued(line) ? some(line.receivedQuantity) : "–"}
      <Caption>{!isZero(line.rejectedQuantity) && `${some(line.rejectedQuantity)} rejected`}</Caption>
    </>
  );
}

interface Props {
  note: NoteDetails;
  sites: Choice[];
  priced: boolean;
  actionsOf?(line: number): ReactNode;
}

export function LineTable({ note: { lines, currency, siteId }, sites, priced, actionsOf }: Props): ReactNode {
  const value = ({
    kind,
    amount,
    openQuantity,
    receivedQuantity,
    unitPrice,
    estimate,
    hire,
  }: Line): ReactNode =>
    hire ? (
      <TextLink href="/hire?status=all">See Hire</TextLink>
    ) : kind === "unordered" ? (
      <>
        <Money amount={amount} currency={currency} />
        <Caption>
          {!isZero(openQuantity) &&
            ((unitPrice ?? estimate)
              ? `estimated at\u00a0${formatMoney((unitPrice ?? estimate)!, currency)}`
              : "until its invoice prices it")}
        </Caption>
      </>
    ) : (
      <>
        <Money amount={unitPrice && money(amountOf(receivedQuantity, unitPrice))} currency={currency} />
        <Caption>{unitPrice && `at\u00a0${formatMoney(unitPrice, currency)}`}</Caption>
      </>
    );
  return (
    <DataTable
      label="Lines"
      rows={lines}
      rowKey={({ line }) => line}
      columns={[
        {
          title: "Item",
          cell: (line) =>
            item(line, (line.siteId !== siteId || !!line.costCode) && placementLabel(line, sites)),
        },
        {
          title: "On the note",
          right: true,
          cell: ({ printedQuantity, unit }) => formatQuantity(printedQuantity, unit),
        },
        { title: "Received", right: true, cell: received },
        priced && { title: "Value", right: true, cell: value },
        !!actionsOf && { title: "Actions", untitled: true, right: true, cell: ({ line }) => actionsOf(line) },
      ]}
    />
  );
}
