import { Alert, Badge } from "@mantine/core";
import type { ReactNode } from "react";
import { formatMoney, formatQuantity } from "@/app/components/format";
import {
  isCredit,
  isHeldCharge,
  isReopenable,
  isZero,
  money,
  netOf,
  quotedNumbers,
  type InvoiceLine,
  type InvoiceSummary,
  type MasterData,
  type MatchRow,
  type Site,
} from "@/lib/ledger";
import type { PageRegion } from "@/lib/queries";
import { MatchLine } from "../../../review/[id]/invoice/match-line";
import { partyChoices } from "../../components/choices";
import { withCaption } from "../../components/columns";
import { ReceiptLink } from "../../components/links";
import { RecordReturnLink } from "../../components/record-return-link";
import { describeCoding } from "../coding";
import { DecisionActions, HoldActions } from "../hold-actions";
import { holdCell } from "../hold-columns";
import { ChargeTick } from "./charge-ticks";

export type Line = InvoiceLine & { line: number };

const SETTLED = {
  cleared: ["Matched", "green"],
  accepted: ["Accepted", "blue"],
  dismissed: ["Not to be paid", "gray"],
} as const;

function references(line: Line): ReactNode {
  const numbers = quotedNumbers(line);
  if (numbers.length === 0) return line.orderNumber && `order ${line.orderNumber}`;
  return numbers.map((number, at) => (
    <span key={number}>
      <ReceiptLink id={line.noteIds[at]} number={number} />{" "}
    </span>
  ));
}

function status(line: Line, currency: string, sites: Site[]): ReactNode {
  const { status, hold, booked, decision, setOffs, unbilled, coding } = line;
  if (status === "held") return hold && holdCell({ ...hold, booked });
  const isCancelled = !isCredit(line) && setOffs.length > 0 && isZero(netOf(line));
  const [label, colour] = isCancelled
    ? ["Credited in full", "gray"]
    : coding
      ? ["Charge passed", "green"]
      : SETTLED[status];
  const remarks = [
    coding && describeCoding(coding, sites),
    decision && `${decision.by}: ${decision.reason}`,
    setOffs.length > 0 &&
      !isCredit(line) &&
      !isCancelled &&
      `${formatMoney(money(netOf(line)), currency)} after credits`,
    line.isRefund && "A refund, which comes off the job's cost",
    unbilled && `${formatQuantity(unbilled)} of it stays in the accrual`,
  ];
  return withCaption(
    <Badge color={colour} miw="max-content">
      {label}
    </Badge>,
    remarks.filter(Boolean).join(". "),
  );
}

interface Props {
  invoice: InvoiceSummary;
  lines: Line[];
  /** These two are in the order of all the invoice's lines. */
  matches: MatchRow[];
  regions: (PageRegion | null)[];
  masterData: MasterData;
  hasTicks: boolean;
  /** The places of the held charges that have one job, by their note or their order. */
  withOwnJob: number[];
  isAdministrator: boolean;
}

export function LineTable({
  invoice,
  lines,
  matches,
  regions,
  masterData,
  hasTicks,
  withOwnJob,
  isAdministrator,
}: Props): ReactNode {
  const { id: invoiceId, number, currency, withdrawn } = invoice;
  const { sites } = partyChoices(masterData);

  function actions(held: Line): ReactNode {
    const { line, description, quantity, amount, booked, orderNumber: po, hold, coding, decision } = held;
    const isPassedCharge = !!coding && !!decision;
    if (isPassedCharge || (isAdministrator && isReopenable(held)))
      return <DecisionActions invoiceId={invoiceId} invoice={number} line={line} isCharge={isPassedCharge} />;
    if (held.status !== "held" || !hold) return null;
    const row = { invoiceId, invoice: number, line, description, quantity, amount, currency, booked, po };
    return (
      <>
        {hasTicks && isHeldCharge(held) && <ChargeTick line={line} />}
        <HoldActions
          held={{ ...row, number: quotedNumbers(held).join(", "), noteId: held.noteIds[0] ?? null, ...hold }}
          hasOwnJob={withOwnJob.includes(line)}
          {...{ sites, isAdministrator }}
        />
      </>
    );
  }
  return (
    <div role="table" aria-label="Invoice lines">
      {lines.map((line) => {
        const isAmountOnly = line.isDifference || line.awaitsNotes;
        const isGoods = !isAmountOnly && !line.coding && line.hold?.reason !== "charge";
        const match = isGoods ? matches[line.line - 1] : undefined;
        const billed = `${formatQuantity(line.quantity, match?.lineUnit ?? line.unit)} at ${formatMoney(line.unitPrice, currency)}`;
        return (
          <MatchLine
            key={line.line}
            {...{ currency, match }}
            lineKey={String(line.line)}
            title={`${line.line}. ${line.description || line.code}`}
            references={
              <>
                {references(line)} {!match && !isAmountOnly && `(${billed})`}
              </>
            }
            amount={line.amount}
            region={regions[line.line - 1]}
            isHeld={!withdrawn && line.status === "held"}
            actions={!withdrawn && actions(line)}
          >
            {!withdrawn && (
              <div>{status({ ...line, hold: match?.hold ?? line.hold }, currency, masterData.sites)}</div>
            )}
            {match?.accruedAgain.map((goods, at) => (
              <Alert key={at} color="orange" role="note" mt="xs">
                {formatQuantity(goods.quantity, goods.unit)} on note {goods.number} is credited with no
                return, so {formatMoney(goods.amount, goods.currency)} is accrued again until a new invoice
                comes. Did the goods go back? <RecordReturnLink goods={goods} />
              </Alert>
            ))}
          </MatchLine>
        );
      })}
    </div>
  );
}
