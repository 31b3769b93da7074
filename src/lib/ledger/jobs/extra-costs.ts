/** An invoice's variances and charges, by job. They are kept on the invoice, so that a job's total reads none of its notes. */
import { loadCostSources } from "../invoices/cost-sources";
import { hasExtraCosts, paidBeyondAccrual, passedOn, type Invoice } from "../invoices/invoice";
import type { ExtraCost } from "../invoices/invoice-terms";
import { splitByOrigin, type CostSources } from "../invoices/split-costs";
import { isZero } from "../model/amounts";
import type { UnitOfWork } from "../storage/unit-of-work";

export function extraCostsOf(invoice: Invoice, sources: CostSources): ExtraCost[] {
  return invoice.lines.flatMap((line, at) => {
    const extra = paidBeyondAccrual(line);
    if (isZero(extra)) return [];
    return splitByOrigin(invoice, line, extra, sources)
      .filter(({ amount }) => !isZero(amount))
      .map((part) => ({ ...part, line: at + 1, day: passedOn(invoice, line) }));
  });
}

/** Brings the invoices that a change has read into step with its notes. */
export async function placeExtraCosts(work: UnitOfWork): Promise<void> {
  for (const invoice of work.invoices.all()) delete invoice.extraCosts;
  const invoices = work.invoices.all().filter(hasExtraCosts);
  if (invoices.length === 0) return;
  const { store, masterData } = work.change;
  const sources = await loadCostSources(store, masterData, invoices, (ids) => work.notes.getAll(ids));
  for (const invoice of invoices) invoice.extraCosts = extraCostsOf(invoice, sources);
}
