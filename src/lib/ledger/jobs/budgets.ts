/** A job's cost codes, and the budget for each. */
import { z } from "zod";
import { expectAsSeen, seenSchema } from "@/lib/edits";
import { notFound } from "@/lib/errors";
import type { Actor, Store } from "@/lib/store";
import { money } from "../model/amounts";
import * as field from "../model/inputs";
import { invalid, orNone, parseInput, refuseOtherSigns } from "../model/inputs";
import type { Decimal } from "../model/types";
import { changeLedger } from "../storage/change";
import { loadMasterData } from "../master-data/load";
import { currentParty } from "../model/merged";
import { bodiesOf, defineRevisionedTable } from "../storage/tables";
import { normalCostCode } from "./cost-code";

export const MAX_BUDGET_LINES = 2000;

export interface BudgetLine {
  /** Null for what has no cost code. */
  costCode: string | null;
  name: string;
  currency: string;
  amount: Decimal;
}

export interface JobBudget {
  /** The site's. */
  id: string;
  lines: BudgetLine[];
}

export const BUDGETS = defineRevisionedTable<JobBudget>("dn_budgets", "dn_budget_revisions");

export const budgetKey = ({ costCode, currency }: BudgetLine): string => `${currency}/${costCode ?? ""}`;

export interface JobCostCode {
  siteId: string;
  costCode: string;
  name: string;
}

/** The cost codes in the jobs' budgets. A merged site's are those of the site that it was merged into. */
export async function listCostCodes(store: Store): Promise<JobCostCode[]> {
  const [budgets, { sites }] = await Promise.all([store.all(BUDGETS), loadMasterData(store)]);
  return bodiesOf(budgets).flatMap(({ id, lines }) => {
    const siteId = currentParty(sites, id)?.id ?? id;
    return lines.flatMap(({ costCode, name }) => (costCode ? { siteId, costCode, name } : []));
  });
}

const lineSchema = z.object({
  costCode: orNone(field.text).transform(normalCostCode),
  name: z.string().trim().max(2000).default(""),
  currency: field.currency,
  amount: field.signedMoney
    .refine((amount) => !amount.startsWith("-"), "Enter zero or more.")
    .transform((amount) => money(amount)),
});

/** All of one site's lines. `seen` has its `lines`. */
export const budgetSchema = z.object({
  siteId: field.id,
  seen: seenSchema,
  lines: z.array(lineSchema).max(MAX_BUDGET_LINES),
});

/** A sentence for each cost code that differs. */
export function describeBudgetChanges(before: BudgetLine[], after: BudgetLine[]): string[] {
  const [was, now] = [before, after].map((lines) => new Map(lines.map((line) => [budgetKey(line), line])));
  const inWords = (line?: BudgetLine): string =>
    line ? `${line.currency} ${line.amount}${line.name && ` (${line.name})`}` : "none";
  return [...new Map([...was!, ...now!])].flatMap(([key, { costCode }]) => {
    const [from, to] = [inWords(was!.get(key)), inWords(now!.get(key))];
    return from === to ? [] : `${costCode ?? "No cost code"}: from ${from} to ${to}.`;
  });
}

export function saveBudget(store: Store, actor: Actor, input: z.input<typeof budgetSchema>): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const { siteId, seen, lines } = parseInput(budgetSchema, input);
    const { sites, mergedSites } = change.masterData;
    const site = [...sites, ...mergedSites].find(({ id }) => id === siteId);
    if (!site) throw notFound("job");
    const keys = lines.map(budgetKey);
    for (const [at, line] of lines.entries()) {
      refuseOtherSigns(input.lines[at]!, line.currency, ["lines", String(at)]);
      if (keys.indexOf(keys[at]!) < at)
        throw invalid(`lines.${at}.costCode`, "Another line has this cost code and currency.");
    }
    const before = (await store.find(BUDGETS, siteId))?.body.lines ?? [];
    const changes = describeBudgetChanges(before, lines).join(" ");
    if (!changes) return;
    expectAsSeen("The budget", { lines: before }, seen);
    change.put(BUDGETS, { id: siteId, lines });
    const summary = `Changed the budget of ${site.name}. ${changes.slice(0, 5000)}`;
    change.record({ kind: "budget", subject: siteId, summary });
  });
}
