/** The jobs' totals come from short columns. This adds the same money up from the accrual and from the invoices. */
import Big from "big.js";
import type { Store } from "@/lib/store";
import { isPassed } from "../invoices/invoice";
import { INVOICES } from "../invoices/invoice-table";
import { jobRows, type JobRow } from "../jobs/job-totals";
import { money, sumBy } from "../model/amounts";
import { accrualRows } from "../reports/accruals";
import { bodiesOf } from "../storage/tables";
import { Totals } from "./totals";

const jobName = ({ site, currency }: Pick<JobRow, "site" | "currency">): string =>
  `${site ? `Job ${site}` : "Overheads"}, in ${currency}`;

function notInvoiced(jobs: JobRow[]): Totals {
  const totals = new Totals();
  for (const job of jobs) totals.add(jobName(job), new Big(job.cost).minus(job.invoiced));
  return totals;
}

/** `invoicedElsewhere` is by currency. */
export async function* jobBreaches(store: Store, invoicedElsewhere: Totals): AsyncGenerator<string> {
  const jobs = await jobRows(store);
  const accrued = new Totals();
  for (const row of await accrualRows(store)) accrued.add(jobName(row), row.amount);
  if (accrued.differences(notInvoiced(jobs)).length > 0)
    for (const [job, amount] of accrued.differences(notInvoiced(jobs), notInvoiced(await jobRows(store))))
      yield `${job}: its cost less what is invoiced is ${money(amount)} from its accrual.`;

  const [onJobs, passed] = [new Totals(), new Totals(invoicedElsewhere)];
  for (const { currency, invoiced } of jobs) onJobs.add(currency, invoiced);
  for await (const page of store.pages(INVOICES))
    for (const { currency, lines, withdrawn } of bodiesOf(page))
      if (!withdrawn)
        passed.add(
          currency,
          sumBy(lines.filter(isPassed), (line) => new Big(line.amount).plus(line.varianceMoved)),
        );
  for (const [currency, amount] of passed.differences(onJobs))
    yield `What is invoiced on jobs and overheads is ${currency} ${money(amount)} from the invoice lines that have passed.`;
}
