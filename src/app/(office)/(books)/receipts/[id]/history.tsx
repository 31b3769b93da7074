import { Text, Timeline, TimelineItem } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDay, formatMessage, formatMoney, formatQuantity } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { Section } from "@/app/components/page-body";
import { Timestamp } from "@/app/components/values";
import type { EventKind, ReviewEvent } from "@/lib/dn-pipeline";
import { REASONS, type Reason } from "@/lib/dn-pipeline/pure";
import {
  isReceiving,
  isZero,
  staysOnJob,
  type Movement,
  type NoteEntryKind,
  type Override,
} from "@/lib/ledger/pure";
import type { ReceiptView } from "@/lib/queries";
import { Caption } from "../../components/page-elements";
import { InvoiceLink } from "../../components/links";
import { placementLabel, unitOf } from "./lines";
import type { Choice } from "../../components/choices";

interface TimelineEvent {
  at: string;
  title: ReactNode;
  by: string | null;
  details: (string | false | undefined)[];
}

const EVENTS: Partial<Record<EventKind, string>> = {
  needs_review: "Sent to review",
  edited: "Edited",
  promotion_failed: "Posting failed",
  rejected: "Rejected",
  attached_as_copy: "Second copy attached",
  reopened: "Reopened",
  keyed: "Keyed by hand",
  regrouped: "Pages regrouped",
  reread: "Read again",
};

/** The title for each kind of ledger entry, and the title for when it undoes an earlier entry. */
const ENTRIES: Record<NoteEntryKind, [done: string, undone?: string]> = {
  receipt: ["Posted"],
  opening: ["Imported as an opening delivery"],
  return: ["Goods returned"],
  correction: ["Quantities corrected"],
  price: ["Price corrected"],
  match: ["Line matched"],
  reversal: ["Reversed"],
  hire: ["Hire"],
  invoice_price: ["Priced by"],
  estimate: ["Estimate updated"],
  move: ["Moved"],
  invoice: ["Billed on", "No longer billed on"],
  booked: ["No longer booked on", "Booked in the accounts on"],
  invoiced_elsewhere: ["Cleared as invoiced elsewhere", "Put back in the accrual"],
  written_off: ["Written off", "Put back in the accrual"],
};

/** A credit note moves a line the other way from an invoice, so its titles are the other way round. */
const CREDIT_ENTRY = ["No longer credited on", "Credited on"];

function ofEvents(events: ReviewEvent[]): TimelineEvent[] {
  // Autosave writes many `edited` events in a row, so show only the last of each person's run.
  const shownEvents = events.filter(
    ({ kind, actorId }, at) =>
      kind !== "edited" || events[at + 1]?.kind !== kind || events[at + 1]?.actorId !== actorId,
  );
  return shownEvents.flatMap(({ kind, created, actorName, reason, details }) => {
    const reasons = ((details?.reasons ?? []) as Reason[]).map((each) => REASONS[each]);
    return EVENTS[kind]
      ? [{ at: created, title: EVENTS[kind], by: actorName, details: [reason, ...reasons] }]
      : [];
  });
}

function ofEntries(
  { note, entries, events }: ReceiptView,
  sites: Choice[],
  priced: boolean,
): TimelineEvent[] {
  const overrides = (events.find(({ kind }) => kind === "posted")?.details?.overrides ?? []) as Override[];
  function moved({ line, orderLine, quantity, unit, amount, unitPrice }: Movement, signed: boolean): string {
    const terms = note.lines[line - 1];
    const shownUnit = terms?.orderLine === orderLine && !unitOf(terms) ? null : unit;
    const sign = (figure: string): string => (signed ? figure : figure.replace("-", ""));
    const goods = !isZero(quantity) && formatQuantity(sign(quantity), shownUnit);
    const price = priced && unitPrice && `at ${formatMoney(unitPrice, note.currency)}`;
    const worth = priced && !isZero(amount) && `(${formatMoney(sign(amount), note.currency)})`;
    return [`${terms?.description}:`, goods, price, worth].filter(Boolean).join(" ");
  }
  // An invoice's price is billed as it is entered, which needs no second mention. Site staff see neither.
  const isShown = ({ kind }: (typeof entries)[number], index: number): boolean =>
    kind === "invoice_price" ? priced : entries[index - 1]?.kind !== "invoice_price";
  const isCreditNote = (id: string): boolean =>
    entries
      .flatMap(({ kind, invoice, movements }) => (kind === "invoice" && invoice?.id === id ? movements : []))
      .find(({ quantity }) => !isZero(quantity))
      ?.quantity.startsWith("-") === false;
  return entries.filter(isShown).map((entry, index) => {
    const { at, kind, by, invoice, movements, moves = [], reason, date, late, ledgerDate } = entry;
    const isRecoding = kind === "move" && moves.every(staysOnJob);
    const [done, undone = done] =
      kind === "invoice" && isCreditNote(invoice!.id) ? CREDIT_ENTRY : ENTRIES[kind];
    const adds = movements.every(({ quantity }) => !quantity.startsWith("-") && !isZero(quantity));
    const title = (
      <>
        {isRecoding ? "Cost code changed" : adds ? undone : done} {invoice && <InvoiceLink {...invoice} />}
        {kind === "return" && `on ${formatDay(date)}`}
        {kind === "hire" && !reason && `to ${formatDay(date)}`}
      </>
    );
    const what =
      index > 0
        ? movements.map((movement) =>
            moved(kind === "invoice_price" ? { ...movement, unitPrice: null } : movement, isReceiving(entry)),
          )
        : overrides.map(({ what, why }) => `Overridden: ${formatMessage(what)}${why && ` Reason: ${why}`}`);
    for (const { line, from, to } of moves)
      what.push(
        isRecoding
          ? `${note.lines[line - 1]?.description}: ${to.costCode ?? "its own code was taken off"}${from.costCode ? ` (was ${from.costCode})` : ""}`
          : `${note.lines[line - 1]?.description}: from ${placementLabel(from, sites)} to ${placementLabel(to, sites)}`,
      );
    // A reason is free text, which may name an amount.
    const remarks = [
      reason && `Reason: ${reason}`,
      late && `Late: its ledger date is ${formatDay(ledgerDate)}`,
    ];
    return { at, title, by, details: priced ? [...what, ...remarks] : what };
  });
}

function ofBatch({ batch }: ReceiptView): TimelineEvent[] {
  if (!batch || batch.channel === "keyed") return [];
  const title = (
    <>
      Came in with <TextLink href={`/batches/${batch.id}`}>{batch.title || "a batch"}</TextLink>
    </>
  );
  return [
    { at: batch.created, title, by: batch.senderName || batch.origin.mail?.address || null, details: [] },
  ];
}

export function History({
  view,
  sites,
  priced,
}: {
  view: ReceiptView;
  sites: Choice[];
  priced: boolean;
}): ReactNode {
  const timeline = [...ofBatch(view), ...ofEvents(view.events), ...ofEntries(view, sites, priced)].sort(
    (a, b) => a.at.localeCompare(b.at),
  );
  return (
    <Section title="History">
      <Timeline bulletSize={12} lineWidth={2} active={timeline.length} color="teal.3">
        {timeline.map(({ at, title, by, details }, index) => (
          <TimelineItem key={index} title={title} fz="sm" mt={index && "md"}>
            <Caption>
              <Timestamp value={at} /> · {by || "goodsin"}
            </Caption>
            {details.map(
              (detail, line) =>
                detail && (
                  <Text key={line} size="sm">
                    {detail}
                  </Text>
                ),
            )}
          </TimelineItem>
        ))}
      </Timeline>
    </Section>
  );
}
