import { formatDay, formatMoney } from "@/lib/format";
import type { AgreedLine, AgreedOrder, Decimal, MasterData, Site, Supplier } from "../model/types";

type Parties = Pick<MasterData, "suppliers" | "sites">;

/** An order's history may name a supplier or a site that has been merged since. */
const partyName = (parties: (Supplier | Site)[], id: string): string | undefined =>
  parties.flatMap((party) => [party, ...(party.merged ?? [])]).find((party) => party.id === id)?.name;
type Facts = Record<string, string | null | undefined>;

function differences(before: Facts, after: Facts): string[] {
  return Object.keys(after)
    .filter((name) => (before[name] || "") !== (after[name] || ""))
    .map((name) => `${name} changed from ${before[name] || "none"} to ${after[name] || "none"}`);
}

const priceIn = (currency: string, unitPrice: Decimal | null): string =>
  unitPrice === null ? "no price" : formatMoney(unitPrice, currency);

const starting = (from: string | null): string => (from ? ` from ${formatDay(from)}` : "");

/** Names only the prices that differ. A price is known by the day on which it starts. */
function priceChanges(before: AgreedLine, after: AgreedLine, currency: string): string[] {
  const priceFrom = ({ prices }: AgreedLine, day: string | null): string | undefined => {
    const price = prices.find(({ from }) => from === day);
    return price && priceIn(currency, price.unitPrice);
  };
  const days = new Set([...before.prices, ...after.prices].map(({ from }) => from));
  return [...days].flatMap((day) => {
    const [was, now] = [priceFrom(before, day), priceFrom(after, day)];
    if (was === now) return [];
    if (!was) return `new price of ${now}${starting(day)}`;
    if (!now) return `price of ${was}${starting(day)} removed`;
    return `price${starting(day)} changed from ${was} to ${now}`;
  });
}

/** A sentence for the order's heading, and for each line that differs. */
export function describeOrderChanges(before: AgreedOrder, after: AgreedOrder, parties: Parties): string[] {
  const siteOf = (siteId: string | null): string | null =>
    siteId && (partyName(parties.sites, siteId) ?? "another site");
  const headingFacts = (order: AgreedOrder): Facts => ({
    number: order.number,
    supplier: partyName(parties.suppliers, order.supplierId),
    site: siteOf(order.siteId),
    date: order.date,
    currency: order.currency,
    "opening day": order.openingDay,
  });
  const lineFacts = (line: AgreedLine): Facts => ({
    "item code": line.itemCode,
    description: `“${line.description}”`,
    quantity: line.ordered ?? "a call-off",
    unit: line.unit,
    "other units": line.conversions.map(({ unit, factor }) => `${factor} a ${unit}`).join(", "),
    "opening balance": line.opening,
    account: line.account,
    "cost code": line.costCode,
    site: siteOf(line.siteId) ?? "the order's",
  });
  const added = (line: AgreedLine): string[] => {
    const quantity =
      line.ordered === null ? "a call-off" : [line.ordered, line.unit].filter(Boolean).join(" ");
    const prices = line.prices.map(
      ({ from, unitPrice }) => priceIn(after.currency, unitPrice) + starting(from),
    );
    return [
      `added, ${quantity} at ${prices.join(", then ") || "no price"}${line.siteId ? ` for ${siteOf(line.siteId)}` : ""}`,
    ];
  };
  const edited = (old: AgreedLine, line: AgreedLine): string[] => [
    ...differences(lineFacts(old), lineFacts(line)),
    ...priceChanges(old, line, after.currency),
    ...(old.closed === line.closed ? [] : [line.closed ? "closed" : "reopened"]),
  ];
  const sentence = (subject: string, parts: string[]): string[] =>
    parts.length > 0 ? [`${subject}: ${parts.join("; ")}.`] : [];
  const nameOf = ({ line, description }: AgreedLine): string => `Line ${line}, ${description}`;

  const earlier = new Map(before.lines.map((line) => [line.line, line]));
  const kept = new Set(after.lines.map(({ line }) => line));
  return [
    ...sentence("The order", differences(headingFacts(before), headingFacts(after))),
    ...after.lines.flatMap((line) => {
      const old = earlier.get(line.line);
      return sentence(nameOf(line), old ? edited(old, line) : added(line));
    }),
    ...before.lines.flatMap((line) => (kept.has(line.line) ? [] : sentence(nameOf(line), ["removed"]))),
  ];
}
