/** What a note does to the hire register, and whether it may. */
import Big from "big.js";
import {
  daysBetween,
  hasCode,
  isRunning,
  isTimeUnit,
  isZero,
  measureOf,
  namesCarriage,
  priceOn,
  shareOffHire,
  startHire,
  sumBy,
  type Decimal,
  type OffHireShare,
  type ReceiptLine,
  type RegisteredHire,
} from "@/lib/ledger/pure";
import { found, withheld } from "../../../check/define-check";
import type { Finding } from "../../../model/assessment";
import { hireKindOf, isHired } from "../hire/hire-lines";
import { isPriced } from "../lines";
import {
  defineNoteCheck,
  isAlreadyCounted,
  lineFinding,
  MATCHING_TRIGGERS,
  type CheckContext,
  type CheckedLine,
} from "./context";

/** Two papers, or a paper and a telephone call, within this many days may be about one event. */
const SAME_EVENT_DAYS = 7;

type RegisterEntry = Pick<ReceiptLine, "hire" | "offHire">;

const itemsOf = ({ line }: CheckedLine): Decimal =>
  new Big(line.quantity ?? 0).minus(line.rejected).toFixed();

/** The hire that each line begins, or the hires that it ends. The note has its date. */
export function registerEntries(context: CheckContext): Map<CheckedLine, RegisterEntry> {
  const { header, extracted, hires = [], referenceData } = context;
  const { suppliers, closedThrough } = referenceData.masterData;
  const supplier = suppliers.find(({ id }) => id === header.supplierId);
  const taken: OffHireShare[] = [];
  const entries = new Map<CheckedLine, RegisterEntry>();
  for (const delivery of isAlreadyCounted(context) ? [] : context.deliveries) {
    const { hirePer: per, orderLine, code } = delivery.line;
    const [items, day] = [itemsOf(delivery), header.date!];
    if (!per) continue;
    if (hireKindOf(context) === "off_hire") {
      const offHire = shareOffHire(hires, { orderLine, code, day, items }, taken);
      taken.push(...offHire);
      entries.set(delivery, { offHire });
    } else {
      const start = { per, from: day, items, ...(extracted.contract && { contract: extracted.contract }) };
      entries.set(delivery, { hire: startHire(start, delivery.orderLine!, supplier, closedThrough) });
    }
  }
  return entries;
}

/** A hire firm also charges transport, and sells fuel and blades. Nothing else on its notes is taken for goods unasked. */
function doubtAboutGoods(delivery: CheckedLine, context: CheckContext): Finding | null {
  const { orderLine, name } = delivery;
  const kind = hireKindOf(context);
  if (!kind || !orderLine || namesCarriage(orderLine)) return null;
  const isGoods = !isZero(orderLine.received) || (!!orderLine.unit && measureOf(orderLine.unit) !== "count");
  if (isGoods && kind === "on_hire") return null;
  const message = `${name} is on a hire note, and line ${orderLine.line} of the order has no rate by time. Is it hire, by the week, the day or the month?`;
  return lineFinding("hire", delivery, "accept", message);
}

const isNear = (one: string, other: string): boolean => Math.abs(daysBetween(one, other)) <= SAME_EVENT_DAYS;

function doubtsAboutOnHire(
  delivery: CheckedLine,
  onLine: RegisteredHire[],
  context: CheckContext,
): (Finding | false)[] {
  const { name, line } = delivery;
  const [orderLine, day, items] = [delivery.orderLine!, context.header.date!, itemsOf(delivery)];
  const ask = (message: string): Finding => lineFinding("hire", delivery, "accept", message);
  const same = onLine.find(
    (each) =>
      (each.isKeyed && isNear(each.hire.from, day)) ||
      (hasCode(each, line.code) &&
        items === "1" &&
        (isRunning(each.hire) || each.hire.returns.some((back) => back.day > day))),
  );
  const closed = `${name} goes on hire on line ${orderLine.line} of ${context.order!.number}, which is closed. Accept it with a reason, or match it to another line.`;
  return [
    !hireKindOf(context) &&
      ask(`${name} is hire, and this is no on-hire note. Does it go on hire from ${day}?`),
    !!same &&
      ask(
        `${name} may be on hire already, from ${same.hire.from} as ${same.number}. Accept it only if this is another.`,
      ),
    line.hirePer === "hour" &&
      ask(`${name} is priced by the hour, so it cannot accrue. Each month end lists it for you to estimate.`),
    !isPriced(priceOn(orderLine, day)) &&
      ask(`${name} has no rate for ${day}. It accrues once the order has one.`),
    orderLine.closed && lineFinding("closed_line", delivery, "explain", closed),
  ];
}

function doubtAboutOffHire(
  delivery: CheckedLine,
  shares: OffHireShare[],
  onLine: RegisteredHire[],
  day: string,
): Finding | null {
  const { name, line } = delivery;
  const [items, out] = [itemsOf(delivery), sumBy(shares, (share) => share.items)];
  if (out.lt(items)) {
    const message = `${name}: ${items} off-hired on ${day}, and ${isZero(out) ? "none" : `only ${out.toFixed()}`} was on hire. It waits for its on-hire note, or for you to put it on hire.`;
    return lineFinding("hire", delivery, "mend", message);
  }
  const ended = onLine.filter((each) =>
    shares.some((share) => share.noteId === each.noteId && share.line === each.line),
  );
  const other = ended.find((each) => line.code && each.code && !hasCode(each, line.code));
  if (other)
    return lineFinding(
      "hire",
      delivery,
      "accept",
      `${name} is ${line.code} here, and it would off-hire ${other.code} of note ${other.number}. Accept it if they are one hire.`,
    );
  if (ended.every((each) => hasCode(each, line.code) && each.hire.items === "1")) return null;
  const same = onLine
    .flatMap(({ hire }) => hire.returns)
    .find((back) => back.items === items && isNear(back.day, day));
  const message = `${name}: ${items} was off-hired on ${same?.day} already. Accept it only if this is another.`;
  return same ? lineFinding("hire", delivery, "accept", message) : null;
}

function doubtsAbout(
  delivery: CheckedLine,
  entry: RegisterEntry | undefined,
  context: CheckContext,
): (Finding | false | null)[] {
  const { name, line, typed } = delivery;
  if (!isHired(delivery)) return [doubtAboutGoods(delivery, context)];
  if (!line.hirePer) {
    const message = `${name} is priced by time, and cannot accrue from this note. Accept it to file it at no value: month end lists it until it is billed.`;
    return [lineFinding("hire", delivery, "accept", message)];
  }
  if (!entry || line.quantity === null) return [];
  if (isTimeUnit(line.unit ?? "") && line.quantity !== "1" && typed?.quantity === undefined)
    return [lineFinding("hire", delivery, "mend", `${name} shows a time. Type how many items it is for.`)];
  const onLine = (context.hires ?? []).filter(({ orderLine }) => orderLine === line.orderLine);
  return entry.offHire
    ? [doubtAboutOffHire(delivery, entry.offHire, onLine, context.header.date!)]
    : doubtsAboutOnHire(delivery, onLine, context);
}

export const hireLines = defineNoteCheck({
  triggers: [...MATCHING_TRIGGERS, "number"],
  run: (context) => {
    if (!hireKindOf(context) && !context.deliveries.some(isHired)) return found();
    if (!context.header.date) return withheld("a date");
    // The register has the first copy already.
    if (context.posted) return withheld("a number that is not posted yet");
    const entries = registerEntries(context);
    return found(
      ...context.deliveries.flatMap((delivery) => doubtsAbout(delivery, entries.get(delivery), context)),
    );
  },
});
