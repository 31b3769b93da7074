import type { ReactNode } from "react";
import classes from "./lines.module.css";
import { leftAfter, type Row } from "./rows";

/** In the order's unit. */
export function LineBalance({ row }: { row: Row }): ReactNode {
  const { orderLine, brings, isBalanceBehind } = row;
  if (!orderLine || brings === null) return null;
  const left = isBalanceBehind ? null : leftAfter(row);
  const isOver = left?.lt(0) ?? false;
  const figures = {
    Ordered: orderLine.ordered === null ? "Call-off" : `${orderLine.ordered} ${orderLine.unit ?? ""}`,
    "So far": isBalanceBehind ? "…" : orderLine.received,
    "This note": brings,
    [isOver ? "Over" : "Left"]: left?.abs().toFixed() ?? (isBalanceBehind ? "…" : "–"),
  };
  return (
    <dl className={classes.balance} data-over={isOver || undefined}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
