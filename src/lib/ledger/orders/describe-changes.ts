import type { AgreedLine, AgreedOrder, MasterData, Site, Supplier } from "../model/types";

type Parties = Pick<MasterData, "suppliers" | "sites">;

/** An order's history may name a supplier or a site that has been merged since. */
const partyName = (parties: (Supplier | Site)[], id: string): string | undefined =>
  parties.flatMap((party) => [party, ...(party.merged ?? [])]).find((party) => party.id === id)?.name;
type Facts = Record<string, string | null | undefined>;

function differences(before: Facts, after: Facts): string[] {
  return Object.keys(after)
    .filter((name) => (before[name] || "") !== (after[name] || ""))
    .map((name) => `${name} from ${before[name] || "none"} to ${after[name] || "none"}`);
}

const pricesOf = ({ prices }: AgreedLine): string =>
  prices
    .map(({ from, unitPrice }) => `${unitPrice ?? "none"}${from ? ` starting ${from}` : ""}`)
    .join(", then ");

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
    price: pricesOf(line),
    "other units": line.conversions.map(({ unit, factor }) => `${factor} a ${unit}`).join(", "),
    "opening balance": line.opening,
    account: line.account,
    "cost code": line.costCode,
    site: siteOf(line.siteId) ?? "the order's",
  });
  const added = (line: AgreedLine): string[] => {
    const quantity =
      line.ordered === null ? "a call-off" : [line.ordered, line.unit].filter(Boolean).join(" ");
    return [`added, ${quantity} at ${pricesOf(line)}${line.siteId ? ` for ${siteOf(line.siteId)}` : ""}`];
  };
  const edited = (old: AgreedLine, line: AgreedLine): string[] => [
    ...differences(lineFacts(old), lineFacts(line)),
    ...(old.closed === line.closed ? [] : [line.closed ? "closed" : "opened again"]),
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
