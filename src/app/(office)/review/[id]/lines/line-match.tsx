import { IconCornerDownRight } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Picker } from "../fields/picker";
import { useInRate } from "../findings/hire-actions";
import { resolvingInput } from "../findings/selectors";
import { useDesk } from "../state/context";
import { orderLineChoices, orderLineLabel } from "./order-lines";
import type { LineRowData } from "./rows";
import { useEarlierPrice } from "./use-earlier-price";
import type { NoteState } from "../state/desk-session";

export function LineMatch({ row, onExtra }: { row: LineRowData; onExtra(): void }): ReactNode {
  const { session, focusNav, actions } = useDesk();
  const { key, number, orderId, orderLine, typed, read, readOnly } = row;
  const unmatched = row.findings.find((finding) => resolvingInput(finding) === "match");
  const earlierPrice = useEarlierPrice(row);
  const inRate = useInRate();

  function match(line: number | null): void {
    session.change(
      [["line", key, "orderLine"], line],
      [["line", key, "orderId"], orderId ?? undefined],
      [["line", key, "countsAs"], undefined],
      [["line", key, "hirePer"], undefined],
    );
  }
  function atNoValue(): void {
    if (unmatched) return actions.accept(unmatched);
    match(null);
    session.change([["line", key, "unitPrice"], undefined]);
    focusNav.next();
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
      region={read?.region}
      question={unmatched?.message}
      isFocusStop={Boolean(unmatched)}
      choices={() => orderLineChoices((session.read() as NoteState).view, key)}
      extraOptions={() => [
        ...(unmatched && row.checked?.isAccessory ? [inRate] : []),
        ...(unmatched && earlierPrice ? [earlierPrice] : []),
        { label: "Price it as an extra", run: asExtra },
        { label: "Accept it at no value", run: atNoValue },
      ]}
      onPick={(line) => {
        match(Number(line));
        focusNav.next();
      }}
    />
  );
}
