import type { Store } from "@/lib/store";
import { fromPennies } from "../model/amounts";
import { compareText, partyNames } from "../reports/scan";
import { workbookFile, type ExportedFile } from "../reports/table";
import { describeCosts, sumByLine, type CostLine } from "./cost-lines";
import { totalsOf } from "./job-totals";
import { loadJobs, type JobQuery } from "./load-jobs";

export const JOB_COLUMNS = {
  currency: "text",
  budget: "money",
  committed: "money",
  cost: "money",
  invoiced: "money",
  remaining: "money",
  estimated: "money",
  unpricedLines: "number",
} as const;

const KINDS: Record<CostLine["kind"], string> = {
  ticket: "Delivery",
  hire: "Hire",
  charge: "Charge",
  variance: "Variance",
};

/** One job's figures by cost code and by month, and every line that they are made of. */
export async function jobWorkbook(store: Store, query: JobQuery & { siteId: string }): Promise<ExportedFile> {
  const job = await loadJobs(store, query);
  const [totals, names] = [totalsOf(job), partyNames(job.masterData)];
  const orderNumbers = new Map(job.masterData.orders.map(({ id, number }) => [id, number]));
  const commitments = job.commitments.map(({ orderId, supplierId, committed, ...line }) => ({
    ...line,
    po: orderNumbers.get(orderId!) ?? "",
    supplier: names.supplier(supplierId),
    committed: fromPennies(committed),
  }));
  return workbookFile(["job", totals[0]!.site ?? "overheads", query.asOf].filter(Boolean).join("-"), [
    {
      title: "Cost codes",
      columns: { costCode: "text", name: "text", ...JOB_COLUMNS },
      rows: totals.flatMap(({ currency, costCodes }) => costCodes.map((code) => ({ ...code, currency }))),
    },
    {
      title: "Costs",
      columns: {
        ...{
          date: "day",
          kind: "text",
          supplier: "text",
          number: "text",
          line: "number",
          description: "text",
        },
        ...{
          costCode: "text",
          currency: "text",
          cost: "money",
          invoiced: "money",
          isEstimate: "flag",
          isUnpriced: "flag",
        },
      },
      rows: (await describeCosts(job, sumByLine(job.costs))).map((row) => ({
        ...row,
        kind: KINDS[row.kind],
      })),
    },
    {
      title: "Committed",
      columns: {
        po: "text",
        supplier: "text",
        orderLine: "number",
        costCode: "text",
        currency: "text",
        committed: "money",
      },
      rows: commitments.sort((a, b) => compareText(a.po, b.po)),
    },
    {
      title: "Cost so far",
      columns: { month: "text", currency: "text", cost: "money" },
      rows: totals.flatMap(({ currency, months }) => months.map((month) => ({ ...month, currency }))),
    },
  ]);
}
