import Big from "big.js";
import { isZero, itemWording, wordingKey, type PostedReceipt, type ReceiptLine } from "@/lib/ledger/pure";
import { finding, found, withheld } from "../../../check/define-check";
import type { Trigger } from "../../../model/triggers";
import type { NoteLine } from "../assessment";
import { doubtMessage, MATCHING_TRIGGERS, withUnit, defineNoteCheck, type CheckContext } from "./context";
import { hireKindOf } from "../hire/hire-lines";
import { isRespelling, mayBeMisreading } from "./misread-number";

const REPEATS: Trigger[] = [...MATCHING_TRIGGERS, "number", "origin"];

const sameItem = (line: NoteLine, posted: ReceiptLine): boolean =>
  (line.orderLine !== null && line.orderLine === posted.orderLine) ||
  wordingKey(itemWording(line)) === wordingKey(itemWording(posted));
const sameQuantity = (line: NoteLine, posted: ReceiptLine): boolean =>
  line.quantity !== null && new Big(line.quantity).eq(posted.printedQuantity);

function lineDifferences({ deliveries }: CheckContext, posted: PostedReceipt): string[] {
  const left = [...posted.lines];
  const take = (wanted: (line: ReceiptLine) => boolean): ReceiptLine | undefined => {
    const at = left.findIndex(wanted);
    return at < 0 ? undefined : left.splice(at, 1)[0];
  };
  const changed = deliveries
    .filter(({ line }) => !take((other) => sameItem(line, other) && sameQuantity(line, other)))
    .map(({ line, name }) => {
      const before = take((other) => sameItem(line, other));
      const here = line.quantity === null ? "unread" : withUnit(line.quantity, line.unit);
      return before
        ? `${name} is ${here} here, and was posted as ${withUnit(before.printedQuantity, before.unit)}.`
        : `${name} (${here}) is not on the posted note.`;
    });
  return [...changed, ...left.map((line) => `“${line.description}” was posted, and is not on this copy.`)];
}

/** How this copy differs from the posted note. The list is empty for an exact duplicate. */
function differences(context: CheckContext, posted: PostedReceipt): string[] {
  const { header, extracted, origin, deliveries } = context;
  return [
    ...extracted.doubts
      .filter(({ reason }) => reason === "handwritten_change")
      .map((doubt) => doubtMessage(doubt, context)),
    origin.damageRemark !== null && `The site reports it short or damaged. ${origin.damageRemark}`.trim(),
    header.date !== null &&
      header.date !== posted.date &&
      `It is dated ${header.date}, and was posted as ${posted.date}.`,
    header.orderId !== null &&
      header.orderId !== posted.orderId &&
      `It names another order, ${header.orderNumber}.`,
    (hireKindOf(context) === "off_hire"
      ? posted.lines.some(({ hire }) => hire)
      : posted.lines.some(({ offHire }) => offHire)) &&
      "One of the two starts a hire, and the other ends it.",
    ...lineDifferences(context, posted),
    ...deliveries
      .filter(({ line }) => !isZero(line.rejected))
      .map(({ line, name }) => `${name} has ${withUnit(line.rejected, line.unit)} rejected here.`),
  ].filter((difference) => difference !== false);
}

export const sameNumber = defineNoteCheck({
  triggers: REPEATS,
  run: (context) => {
    const { header, posted, reversed, waitingDuplicateIds, rejectedDuplicate } = context;
    if (header.identity === null) return withheld("a note number");
    if (posted) {
      const repeats = { noteId: posted.id, differences: differences(context, posted) };
      const next = repeats.differences.length
        ? "This copy differs from it. Correct the posted note, or give this one its own number."
        : "Attach this copy to it.";
      const message = `${posted.number} is posted already. ${next}`;
      return found(finding("duplicate", { cure: "mend", field: "number", message, repeats }));
    }
    return found(
      waitingDuplicateIds.length > 0 &&
        finding("duplicate", {
          cure: "accept",
          field: "number",
          message: `Another copy of ${header.number} is waiting for review. Only one of them can be posted.`,
          about: [header.identity],
        }),
      rejectedDuplicate &&
        finding("rejected_before", {
          cure: "look",
          field: "number",
          message: `Another copy of ${header.number} was rejected: “${rejectedDuplicate.reason}”. Post this one only if the goods were taken.`,
        }),
      reversed &&
        finding("reversed_before", {
          cure: "accept",
          field: "number",
          message: `${header.number} was posted before, and reversed. Accept it to post it again.`,
          about: [header.identity],
        }),
    );
  },
});

/** A number that a clerk typed or mended would otherwise let one file post twice. */
export const samePage = defineNoteCheck({
  triggers: REPEATS,
  run: (context) => {
    const { posted, postedFromSamePage: original } = context;
    return found(
      original &&
        original.id !== posted?.id &&
        finding("possible_duplicate", {
          cure: "explain",
          message: `A page of this note, from the same file, is posted already as ${original.number}. Attach this copy to it, or say why it is another delivery.`,
          about: [original.id],
          repeats: { noteId: original.id, differences: differences(context, original) },
        }),
    );
  },
});

export const similarNumber = defineNoteCheck({
  triggers: REPEATS,
  run: (context) => {
    const { header, posted, postedNearby } = context;
    const { number } = header;
    if (header.supplierId === null) return withheld("a supplier");
    if (number === null) return withheld("a note number");
    if (header.date === null) return withheld("a date");
    if (posted) return found();

    const sameDay = postedNearby.map((note) => note.number);
    const original = postedNearby.find(
      (note) =>
        isRespelling(number, note.number) ||
        (note.orderId === header.orderId &&
          mayBeMisreading(number, note.number, sameDay) &&
          lineDifferences(context, note).length === 0),
    );
    return found(
      original &&
        finding("possible_duplicate", {
          cure: "accept",
          field: "number",
          message: `${number} looks like ${original.number}, which is posted for the same day. Correct the number if they are one note, or accept it as another delivery.`,
          repeats: { noteId: original.id, differences: differences(context, original) },
        }),
    );
  },
});
