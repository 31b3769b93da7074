import { IconCornerDownRight } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Picker } from "../fields/picker";
import { answeredIn } from "../findings/standing";
import { useDesk } from "../state/context";
import { orderLineChoices, orderLineLabel } from "./order-lines";
import type { Row } from "./rows";

export function LineMatch({ row, onExtra }: { row: Row; onExtra(): void }): ReactNode {
  const { session, walk, actions } = useDesk();
  const { key, number, orderId, orderLine, typed, read, readOnly } = row;
  const unmatched = row.findings.find((finding) => answeredIn(finding) === "match");

  function match(line: number | null): void {
    session.change([["line", key, "orderLine"], line], [["line", key, "orderId"], orderId ?? undefined]);
  }
  function atNoValue(): void {
    if (unmatched) return actions.accept(unmatched);
    match(null);
    session.change([["line", key, "unitPrice"], undefined]);
    walk.next();
  }
  function asExtra(): void {
    if (orderLine) match(null);
    onExtra();
  }
  const isSettled =
    readOnly ||
    typed?.orderLine === null ||
    typed?.unitPrice !== undefined ||
    row.findings.some(({ reason, accepted }) => accepted && reason === "unmatched_line");
  const without = typed?.unitPrice ? "An extra, on no order line" : "On no order line, at no value";

  return (
    <Picker
      name={`Order line of line ${number}`}
      size="xs"
      variant={unmatched ? "default" : "filled"}
      leftSection={<IconCornerDownRight size={14} aria-hidden />}
      readOnly={readOnly}
      value={orderLine ? orderLineLabel(orderLine) : isSettled ? without : null}
      placeholder="Match it to an order line"
      place={read?.place}
      question={unmatched?.message}
      isStop={Boolean(unmatched)}
      choices={() => orderLineChoices(session.read().view, key)}
      offers={() => [
        { label: "Price it as an extra", run: asExtra },
        { label: "Accept it at no value", run: atNoValue },
      ]}
      onPick={(line) => {
        match(Number(line));
        walk.next();
      }}
    />
  );
}
