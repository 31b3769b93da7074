/** A quarry's digital invoice for 400 tickets, and one for 4,000, from the file to the matched ledger. */
import { range, report, timeMs, withBench } from "./harness";
import { invoicePdf, loadTickets, ticket } from "./quarry-invoice";

/** The whole of `goodsin ingest`, with its start. Throws unless the invoice cleared every ticket. */
async function ingestSeconds(count: number): Promise<number> {
  let seconds = NaN;
  await withBench(async (bench) => {
    const tickets = range(count).map(ticket);
    const file = await bench.file("invoice.pdf", await invoicePdf(tickets));
    await loadTickets(bench, tickets);
    let printed = "";
    seconds = (await timeMs(async () => (printed = await bench.goodsin("ingest", file)))) / 1000;
    const { rows } = JSON.parse(await bench.goodsin("report", "accruals", "--json")) as { rows: unknown[] };
    if (rows.length > 0) throw new Error(`${rows.length} of ${count} tickets are unbilled.\n${printed}`);
  });
  return seconds;
}

const few = await ingestSeconds(400);
report("An invoice of 400 tickets, read and matched", few, 5, "s");
report("One of 4,000, against that", (await ingestSeconds(4000)) / few, 12, "times");
