/** An exported invoice's costs can still move, as when a disputed charge is coded. The accounts must then follow. */
import Big from "big.js";
import { z } from "zod";
import { expectAsSeen, seenSchema } from "@/lib/edits";
import { where, type Actor, type Store } from "@/lib/store";
import { loadCostSources } from "../invoices/cost-sources";
import { invoiceName, type Invoice } from "../invoices/invoice";
import { INVOICES } from "../invoices/invoice-table";
import type { Cost } from "../invoices/invoice-terms";
import { splitCosts, sumCosts } from "../invoices/split-costs";
import { loadMasterData, type FullMasterData } from "../master-data/load";
import { isZero, money } from "../model/amounts";
import * as field from "../model/inputs";
import { partyNames } from "../reports/scan";
import { changeLedger } from "../storage/change";
import { bodiesOf } from "../storage/tables";
import { UnitOfWork } from "../storage/unit-of-work";
import { withDefaults } from "./bill";

export interface Recoding {
  invoice: Invoice;
  /** As they are now. */
  costs: Cost[];
  /** What the accounts must move, in words. */
  moves: string;
}

/** `seen` has the `moves`. */
export const recodedSchema = z.object({ invoiceId: field.id, seen: seenSchema });

function movesBetween(before: Cost[], now: Cost[], invoice: Invoice, masterData: FullMasterData): string {
  const names = partyNames(masterData);
  const undone = before.map((cost) => ({ ...cost, amount: money(new Big(cost.amount).neg()) }));
  return sumCosts([...undone, ...now].map((cost) => withDefaults(cost, invoice, masterData)))
    .filter(({ amount }) => !isZero(amount))
    .map(({ account, siteId, costCode, amount }) => {
      const coding = [account, names.site(siteId) ?? "overheads", costCode].filter(Boolean).join(", ");
      return `${amount.startsWith("-") ? "Credit" : "Debit"} ${coding} with ${invoice.currency} ${amount.replace("-", "")}.`;
    })
    .join(" ");
}

/** Of these invoices, the exported ones whose costs are not where the accounts have them. */
export async function recodingsOf(store: Store, invoices: Invoice[]): Promise<Recoding[]> {
  const masterData = await loadMasterData(store);
  const exported = invoices.filter((invoice) => invoice.exported);
  const sources = await loadCostSources(store, masterData, exported);
  return exported.flatMap((invoice) => {
    const costs = sumCosts(splitCosts(invoice, sources));
    const moves = movesBetween(invoice.exported!.costs, costs, invoice, masterData);
    return moves ? [{ invoice, costs, moves }] : [];
  });
}

/** Among the latest invoices that were flagged after their export, those whose costs did move. */
export async function listRecodings(store: Store): Promise<Recoding[]> {
  const flagged = await store.list(INVOICES, { filter: where`accounts = "recoded"`, sort: "-date" });
  return recodingsOf(store, bodiesOf(flagged));
}

/** A person has made the moves in the accounts. */
export function confirmRecoded(
  store: Store,
  actor: Actor,
  input: z.input<typeof recodedSchema>,
): Promise<void> {
  const { invoiceId, seen } = field.parseInput(recodedSchema, input);
  return changeLedger(store, actor, async (change) => {
    const work = new UnitOfWork(change);
    const invoice = await work.invoices.get(invoiceId);
    const [recoding] = await recodingsOf(store, [invoice]);
    if (!recoding) return;
    expectAsSeen("Its coding", { moves: recoding.moves }, seen);
    invoice.exported = { number: invoice.exported!.number, costs: recoding.costs };
    work.save();
    const summary = `Recoded ${invoiceName(invoice)} in the accounts. ${recoding.moves.slice(0, 5000)}`;
    change.record({ kind: "recode_invoice", subject: invoiceId, summary });
  });
}
