/** A job's cost, down to each line of a ticket or an invoice. */
import { INVOICES } from "../invoices/invoice-table";
import { fromPennies } from "../model/amounts";
import type { Day, Decimal } from "../model/types";
import { compareText, partyNames } from "../reports/scan";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import type { JobCost } from "./job-cost";
import { estimatedIn } from "./job-totals";
import type { JobLedger } from "./load-jobs";

export interface CostLine extends Pick<
  JobCost,
  "source" | "id" | "line" | "costCode" | "currency" | "isUnpriced"
> {
  kind: "ticket" | "hire" | "charge" | "variance";
  number: string;
  supplier: string;
  description: string;
  /** The day from which it first counts. */
  date: Day;
  cost: Decimal;
  invoiced: Decimal;
  isEstimate: boolean;
}

/** One cost for each line of a document and cost code, newest first. What has come to nothing is left out, unless it is unpriced. */
export function sumByLine(costs: JobCost[]): JobCost[] {
  const lines = new Map<string, JobCost>();
  for (const each of costs) {
    const key = `${each.id}/${each.line}/${each.costCode}`;
    const sum = lines.get(key);
    if (!sum) lines.set(key, { ...each });
    else
      Object.assign(sum, {
        cost: sum.cost + each.cost,
        invoiced: sum.invoiced + each.invoiced,
        isUnpriced: sum.isUnpriced || each.isUnpriced,
        day: each.day < sum.day ? each.day : sum.day,
      });
  }
  return [...lines.values()]
    .filter(({ cost, invoiced, isUnpriced }) => cost || invoiced || isUnpriced)
    .sort((a, b) => compareText(b.day, a.day) || compareText(a.id, b.id) || a.line - b.line);
}

/** Reads the documents of these costs, for their numbers and their wording. */
export async function describeCosts(
  { ledger, masterData }: JobLedger,
  costs: JobCost[],
): Promise<CostLine[]> {
  const idsOf = (wanted: JobCost["source"]): string[] =>
    costs.flatMap(({ source, id }) => (source === wanted ? id : []));
  const [notes, invoices] = await Promise.all([
    ledger.allAmong(NOTE_HISTORIES, "id", idsOf("note")),
    ledger.allAmong(INVOICES, "id", idsOf("invoice")),
  ]);
  const documents = new Map([...bodiesOf(notes), ...bodiesOf(invoices)].map((each) => [each.id, each]));
  const names = partyNames(masterData);
  return costs.map((each) => {
    const { source, id, line, costCode, currency, supplierId, isUnpriced, day: date } = each;
    const { number, lines } = documents.get(id)!;
    const terms = lines[line - 1]!;
    const kind = "kind" in terms ? (terms.hire ? "hire" : "ticket") : terms.coding ? "charge" : "variance";
    return {
      ...{ source, id, line, costCode, currency, date, number, supplier: names.supplier(supplierId) },
      kind,
      description: terms.description || (terms.code ?? ""),
      cost: fromPennies(each.cost),
      invoiced: fromPennies(each.invoiced),
      isEstimate: estimatedIn(each) !== 0,
      isUnpriced,
    };
  });
}
