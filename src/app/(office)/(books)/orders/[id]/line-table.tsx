import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { formatDay, formatMoney, formatQuantity } from "@/app/components/format";
import { Money } from "@/app/components/values";
import { hasReceipts, isZero, outstanding, priceOn, today, type OrderDetails } from "@/lib/ledger/pure";
import { labelOf, type Choice } from "../../components/choices";
import { Caption } from "../../components/page-elements";
import { ProgressBadge } from "../progress-badge";
import { LineActions } from "./line-actions";

type Line = OrderDetails["lines"][number];

const some = (quantity: string | null, { unit }: Line): string =>
  quantity === null ? "–" : formatQuantity(quantity, unit);

export function LineTable({
  order,
  lines,
  sites,
  beforeGoodsin,
}: {
  order: OrderDetails;
  lines: Line[];
  sites: Choice[];
  beforeGoodsin: Map<number, string>;
}): ReactNode {
  const { id: orderId, currency } = order;
  const day = today();
  const mayRemove = !hasReceipts(order) && order.lines.length > 1;

  const exportedLines = new Map(order.exported?.lines.map((each) => [each.line, each]));

  function item(line: Line): ReactNode {
    const { number, closed } = exportedLines.get(line.line) ?? {};
    const remarks = [
      line.itemCode,
      closed ? "No longer in the export" : number && number !== line.line && `Line ${number} in the export`,
      line.siteId && `For ${labelOf(sites, line.siteId)}`,
      line.account && `Account ${line.account}`,
      line.costCode && `Cost code ${line.costCode}`,
      ...line.conversions.map(({ unit, factor }) => `1 ${unit} is ${some(factor, line)}`),
    ];
    return (
      <>
        {line.line}. {line.description}
        <Caption>{remarks.filter(Boolean).join(" · ")}</Caption>
      </>
    );
  }
  function received(line: Line): ReactNode {
    const earlier = beforeGoodsin.get(line.line)!;
    return (
      <>
        {some(line.received, line)}
        <Caption>{!isZero(earlier) && `${some(earlier, line)} before goodsin`}</Caption>
      </>
    );
  }
  const price = (line: Line): ReactNode => (
    <>
      <Money amount={priceOn(line, day)} currency={currency} />
      {line.prices.length > 1 &&
        line.prices.map(({ from, unitPrice }) => (
          <Caption key={from}>
            {unitPrice ? formatMoney(unitPrice, currency) : "No price"}{" "}
            {from ? `from ${formatDay(from)}` : "at first"}
          </Caption>
        ))}
    </>
  );
  return (
    <DataTable
      label="Order lines"
      rows={lines}
      rowKey={({ line }) => line}
      columns={[
        { title: "Line", cell: item },
        { title: "Status", cell: (line) => <ProgressBadge lines={[line]} /> },
        { title: "Ordered", right: true, cell: (line) => some(line.ordered, line) },
        { title: "Received", right: true, cell: received },
        { title: "To come", right: true, cell: (line) => some(outstanding(line), line) },
        { title: "Unit price", right: true, cell: price },
        {
          title: "Actions",
          untitled: true,
          right: true,
          cell: (line) => <LineActions {...{ orderId, currency, line, mayRemove }} today={day} />,
        },
      ]}
    />
  );
}
