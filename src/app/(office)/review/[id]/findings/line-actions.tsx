import Big from "big.js";
import { useState, type ReactNode } from "react";
import { askConversion, measureOf, sameUnit } from "@/lib/ledger/pure";
import type { DeskFinding } from "@/lib/queries";
import { factor, figure } from "../fields/formats";
import { leftAfter, type LineRowData } from "../lines/rows";
import { useEarlierPrice } from "../lines/use-earlier-price";
import { useDesk } from "../state/context";
import { AcceptButton, InlinePrompt, ActionChoice, AcceptWithReason, type LineControls } from "./controls";
import { HireActions, InRateChoice } from "./hire-actions";
import { isReadingDoubt } from "./selectors";

interface Props {
  finding: DeskFinding;
  line: LineControls;
}

function OverDelivery({ finding, line: { row, showField } }: Props): ReactNode {
  const { session, focusNav } = useDesk();
  const { key, checked } = row;
  const excess = leftAfter(row)?.neg();
  const kept = checked?.quantity ? Big(checked.quantity).minus(checked.rejected) : undefined;
  // The excess can be rejected in one click only when the line is in its order's unit. Otherwise the clerk
  // types it.
  const canWorkOut = excess?.gt(0) && kept?.eq(checked?.received ?? -1) && kept.gte(excess);
  function rejectExcess(): void {
    if (!canWorkOut || !excess) return showField("rejected");
    session.change([
      ["line", key, "rejected"],
      excess
        .plus(checked?.rejected ?? 0)
        .round(6)
        .toFixed(),
    ]);
    focusNav.next(null);
  }
  return (
    <>
      <AcceptWithReason finding={finding} label="Why is more accepted?" isFocusStop />
      <ActionChoice onClick={rejectExcess}>
        {canWorkOut ? `Reject the ${excess} over` : "Enter what was rejected"}
      </ActionChoice>
      <ActionChoice
        onClick={() =>
          focusNav.jumpTo(document.querySelector(`[data-line="${key}"] [data-field="quantity"]`))
        }
      >
        It was misread
      </ActionChoice>
    </>
  );
}

/** Says what the line's figure counts as on its order line. Posting the note teaches it. */
function useCountsAs({ key, orderLine, orderId }: LineRowData): (countsAs: string) => void {
  const { session, focusNav } = useDesk();
  return (countsAs) => {
    session.change(
      [["line", key, "countsAs"], countsAs],
      [["line", key, "orderLine"], orderLine?.line],
      [["line", key, "orderId"], orderId ?? undefined],
    );
    focusNav.next();
  };
}

function OneLoad({ row }: { row: LineRowData }): ReactNode {
  const countAs = useCountsAs(row);
  const isMeasured = ["mass", "volume"].includes(measureOf(row.checked?.unit ?? "") ?? "");
  const mayBeLoads =
    !row.orderLine?.unit || ["load", "each"].some((unit) => sameUnit(unit, row.orderLine!.unit!));
  return (
    isMeasured &&
    mayBeLoads && <ActionChoice onClick={() => countAs("load")}>The order counts loads</ActionChoice>
  );
}

/** Bricks come by the piece and are ordered by the thousand. */
function ByTheThousand({ row }: { row: LineRowData }): ReactNode {
  const countAs = useCountsAs(row);
  const { unit, quantity } = row.checked ?? {};
  const isByPiece = !unit || sameUnit(unit, "each") || measureOf(unit) === "piece";
  if (!isByPiece || row.orderLine?.unit || Number(quantity) < 100) return null;
  return (
    <>
      <ActionChoice onClick={() => countAs("0.001")}>The order counts thousands</ActionChoice>
      <ActionChoice onClick={() => countAs("0.01")}>The order counts hundreds</ActionChoice>
    </>
  );
}

/** A unit in doubt can be accepted as alike. One that does not convert can have its quantity retyped instead. */
function UnitQuestion({ finding, line: { row } }: Props): ReactNode {
  const { session, focusNav } = useDesk();
  const countAs = useCountsAs(row);
  const [isForOnce, setForOnce] = useState(false);
  const [onNote, onOrder] = [row.checked?.unit, row.orderLine?.unit];
  const isInDoubt = finding.cure !== "mend";

  function retype(quantity: string): void {
    session.change([["line", row.key, "quantity"], quantity], [["line", row.key, "unit"], onOrder]);
    focusNav.next();
  }
  const asking =
    !isInDoubt && (isForOnce || !onNote)
      ? { label: `The whole quantity, in ${onOrder}`, button: "Use it", format: figure, onAnswer: retype }
      : {
          label: askConversion(onNote, onOrder),
          button: "Remember",
          format: factor,
          onAnswer: countAs,
        };
  return (
    <>
      <InlinePrompt {...asking} spot={["accepted", finding.key]} isFocusStop />
      {isInDoubt && <AcceptButton finding={finding}>They are the same unit</AcceptButton>}
      {!isInDoubt && onNote && (
        <ActionChoice onClick={() => setForOnce(!isForOnce)}>
          {isForOnce ? "Give a conversion instead" : `Type the quantity in ${onOrder} instead`}
        </ActionChoice>
      )}
      <OneLoad row={row} />
      <ByTheThousand row={row} />
    </>
  );
}

function EarlierPrice({ row }: { row: LineRowData }): ReactNode {
  const choice = useEarlierPrice(row);
  return choice && <ActionChoice onClick={choice.run}>{choice.label}</ActionChoice>;
}

export function LineFindingActions({ finding, line }: Props): ReactNode {
  const { session, focusNav } = useDesk();
  const { row, showField, remove } = line;
  const removal = <ActionChoice onClick={remove}>Remove the line</ActionChoice>;
  function choose(quantity: string): void {
    session.change([["line", row.key, "quantity"], quantity]);
    focusNav.next();
  }
  const quantity = row.checked?.quantity;

  switch (finding.reason) {
    case "handwritten_change":
      return (
        <>
          {quantity && row.findings.some(isReadingDoubt) ? (
            <ActionChoice onClick={() => choose(quantity)}>{quantity} is right</ActionChoice>
          ) : (
            <AcceptButton finding={finding}>
              {quantity ? `${quantity} is right` : "Nothing is changed"}
            </AcceptButton>
          )}
          <ActionChoice onClick={() => showField("rejected")}>Some was rejected</ActionChoice>
          {removal}
        </>
      );
    case "ambiguous":
      return [quantity ?? "", ...finding.alternatives].map((reading) => (
        <ActionChoice key={reading} onClick={() => choose(reading)}>
          {reading}
        </ActionChoice>
      ));
    case "row_not_understood":
    case "impossible_quantity":
      return (
        <>
          {finding.cure !== "mend" && <AcceptButton finding={finding}>It is right</AcceptButton>}
          {removal}
        </>
      );
    case "unexplained_text":
      return (
        <>
          <ActionChoice onClick={() => showField("rejected")}>Some was rejected</ActionChoice>
          <AcceptButton finding={finding}>It changes nothing</AcceptButton>
          {removal}
        </>
      );
    case "unmatched_line":
      return (
        <>
          <EarlierPrice row={row} />
          <ActionChoice onClick={() => showField("unitPrice")}>Price it as an extra</ActionChoice>
          {row.checked?.isAccessory ? (
            <InRateChoice />
          ) : (
            <AcceptButton finding={finding}>Accept it at no value</AcceptButton>
          )}
        </>
      );
    case "over_delivery":
      return <OverDelivery finding={finding} line={line} />;
    case "closed_line":
      return <AcceptWithReason finding={finding} label="Why is it accepted on a closed line?" isFocusStop />;
    case "unit_mismatch":
      return <UnitQuestion finding={finding} line={line} />;
    case "hire":
      return <HireActions finding={finding} line={line} />;
    case "no_price":
      return (
        <AcceptButton finding={finding}>
          {finding.cure === "look" ? "Leave it for the invoice" : "Accept it at no value"}
        </AcceptButton>
      );
    case "low_confidence":
      return null;
    default:
      return (
        <AcceptButton finding={finding} isFocusStop>
          Accept
        </AcceptButton>
      );
  }
}
