/** What people have decided once about a supplier's invoice lines, for all the later ones. */
import { z } from "zod";
import { derivedId, where, type Actor, type Store } from "@/lib/store";
import { itemWording, wordingKey, type Wording } from "../items/matching/wording";
import { today } from "../model/days";
import { referenceKey } from "../model/identity";
import * as field from "../model/inputs";
import { equivalentIds } from "../model/merged";
import type { Day, Decimal, Supplier } from "../model/types";
import { changeLedger, type LedgerChange } from "../storage/change";
import { bodiesOf, defineRevisionedTable } from "../storage/tables";
import { foldWords } from "./billed-wording";
import type { Coding } from "./invoice-terms";

/** With `toOwnJob`, each line goes to the job of its note or its order, and `siteId` is null. */
export interface CodingChoice extends Coding {
  toOwnJob: boolean;
}

/** Passes a charge that is worded so, up to an amount for a line. */
export interface ChargeTerms {
  kind: "charge";
  currency: string;
  upTo: Decimal;
  coding: CodingChoice;
}

/** A line that is worded so is this item. Its quantity and price are still matched. */
export interface ItemTerms {
  kind: "item";
  item: Wording;
}

export type StandingRule = (ChargeTerms | ItemTerms) & {
  id: string;
  /** It may have been merged since. */
  supplierId: string;
  wording: Wording;
  by: string;
  on: Day;
  isRemoved: boolean;
};

const STANDING_RULES = defineRevisionedTable<StandingRule>(
  "dn_invoice_rules",
  "dn_invoice_rule_revisions",
  ({ supplierId, isRemoved }) => ({ supplierId, isRemoved }),
);

const MONTH_NAMES = new Set(
  ["en", "de", "fr", "es", "it", "nl"].flatMap((language) =>
    (["long", "short"] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(language, { month, timeZone: "UTC" });
      return Array.from({ length: 12 }, (_, at) =>
        foldWords(format.format(Date.UTC(2000, at))).replace(".", ""),
      );
    }),
  ),
);

/** A charge's words, without the dates and figures that change from one invoice to the next. */
export function chargeKey({ code, description }: Wording): string {
  const words = (foldWords(description).match(/\p{L}+/gu) ?? []).filter((word) => !MONTH_NAMES.has(word));
  return words.join(" ") || referenceKey(itemWording({ code, description }));
}

/** A supplier has one rule with each key. */
export const ruleKey = (
  rule: { wording: Wording } & (ItemTerms | Pick<ChargeTerms, "kind" | "currency">),
): string =>
  rule.kind === "item"
    ? ["item", ...[rule.wording, rule.item].map((each) => wordingKey(itemWording(each)))].join(" ")
    : ["charge", rule.currency, chargeKey(rule.wording)].join(" ");

/** Adds a rule to a change, in place of the supplier's earlier one for that wording. */
export function putRule(
  change: LedgerChange,
  supplierId: string,
  { code, description }: Wording,
  terms: ChargeTerms | ItemTerms,
): void {
  const wording = { code, description };
  const id = derivedId("standing rule", supplierId, ruleKey({ ...terms, wording }));
  const made = { by: change.actor?.name ?? "", on: today(), isRemoved: false };
  change.put(STANDING_RULES, { ...terms, ...made, id, supplierId, wording });
}

/** The rules of these suppliers, with those that the change is making. */
export async function loadRules(
  change: LedgerChange,
  supplierIds: Iterable<string>,
): Promise<StandingRule[]> {
  const ids = [...supplierIds].flatMap((id) => equivalentIds(change.masterData.suppliers, id));
  const stored = await change.store.allAmong(STANDING_RULES, "supplierId", ids, where`isRemoved = false`);
  const rules = [...bodiesOf(stored), ...change.bodiesIn(STANDING_RULES)];
  return [...new Map(rules.map((rule) => [rule.id, rule])).values()];
}

/** The rules in force, of one supplier or of all, by their wording. */
export async function listStandingRules(store: Store, supplier?: Supplier): Promise<StandingRule[]> {
  const ids = supplier && equivalentIds([supplier], supplier.id);
  return bodiesOf(await store.all(STANDING_RULES, where`isRemoved = false`))
    .filter(({ supplierId }) => !ids || ids.includes(supplierId))
    .sort((a, b) => a.wording.description.localeCompare(b.wording.description));
}

export const removeRuleSchema = z.object({ ruleId: field.id });

/** What the rule has passed stays passed. */
export function removeStandingRule(
  store: Store,
  actor: Actor,
  input: z.input<typeof removeRuleSchema>,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const { ruleId } = field.parseInput(removeRuleSchema, input);
    const { body: rule } = await store.get(STANDING_RULES, ruleId, "standing rule");
    if (rule.isRemoved) return;
    change.put(STANDING_RULES, { ...rule, isRemoved: true });
    const summary = `Removed the standing rule for “${itemWording(rule.wording)}”`;
    change.record({ kind: "remove_rule", subject: rule.supplierId, summary });
  });
}
