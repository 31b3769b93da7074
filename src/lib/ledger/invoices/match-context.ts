/** What matching needs to know beyond the invoices and their notes: the orders, and the standing rules. */
import type { Wording } from "../items/matching/wording";
import { currentParty } from "../model/merged";
import type { AgreedOrder, MasterData } from "../model/types";
import { loadOrders } from "../orders/load-orders";
import { quotedOrders } from "../orders/quoted-orders";
import type { NoteHistory } from "../receipts/note-history";
import type { LedgerChange } from "../storage/change";
import type { Invoice, InvoiceLine } from "./invoice";
import { loadRules, ruleKey, type ChargeTerms, type StandingRule } from "./standing-rules";

export interface MatchContext {
  /** The orders that a line's notes are on, and then those that it quotes. */
  ordersOf(invoice: Invoice, line: InvoiceLine, notes: NoteHistory[]): AgreedOrder[];
  isConfirmed(invoice: Invoice, billed: Wording, item: Wording): boolean;
  chargeRuleFor(invoice: Invoice, line: InvoiceLine): (StandingRule & ChargeTerms) | undefined;
}

export const NO_CONTEXT: MatchContext = {
  ordersOf: () => [],
  isConfirmed: () => false,
  chargeRuleFor: () => undefined,
};

export function matchContext(
  masterData: MasterData,
  orders: Map<string, AgreedOrder>,
  rules: StandingRule[],
): MatchContext {
  const orderIdsOf = (invoice: Invoice, line: InvoiceLine, its: NoteHistory[]): string[] => [
    ...its.flatMap(({ orderId }) => orderId ?? []),
    ...quotedOrders(masterData, invoice, line).map(({ id }) => id),
  ];
  // Every rule since a merge is the kept supplier's, so that one replaces a merged supplier's.
  const isOwn = ({ supplierId }: StandingRule): number =>
    Number(masterData.suppliers.some(({ id }) => id === supplierId));
  const byKey = new Map(
    rules
      .toSorted((a, b) => isOwn(a) - isOwn(b))
      .map((rule) => [`${currentParty(masterData.suppliers, rule.supplierId)?.id} ${ruleKey(rule)}`, rule]),
  );
  return {
    ordersOf: (invoice, line, its) =>
      [...new Set(orderIdsOf(invoice, line, its))].flatMap((id) => orders.get(id) ?? []),
    isConfirmed: ({ supplierId }, wording, item) =>
      byKey.size > 0 && byKey.has(`${supplierId} ${ruleKey({ kind: "item", wording, item })}`),
    chargeRuleFor({ supplierId, currency }, line) {
      const rule = byKey.get(`${supplierId} ${ruleKey({ kind: "charge", wording: line, currency })}`);
      return rule?.kind === "charge" ? rule : undefined;
    },
  };
}

export async function loadMatchContext(
  change: LedgerChange,
  lines: { invoice: Invoice; line: InvoiceLine }[],
  notes: NoteHistory[],
): Promise<MatchContext> {
  if (lines.length === 0) return NO_CONTEXT;
  const { store, masterData } = change;
  const orderIds = [
    ...notes.flatMap(({ orderId }) => orderId ?? []),
    ...lines.flatMap(({ invoice, line }) => quotedOrders(masterData, invoice, line).map(({ id }) => id)),
  ];
  const [orders, rules] = await Promise.all([
    loadOrders(store, orderIds),
    loadRules(change, new Set(lines.map(({ invoice }) => invoice.supplierId))),
  ]);
  return matchContext(masterData, orders, rules);
}
