import { Badge } from "@mantine/core";
import { IconReceipt } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { withTitle } from "@/app/components/document-title";
import { TextLink } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { EmptyState } from "@/app/components/states";
import { Money } from "@/app/components/values";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { describeCosts, isZero, sumByLine, totalsOf, type CostLine } from "@/lib/ledger";
import { isOffice } from "@/lib/people/pure";
import { dateColumn, moneyColumn, withCaption } from "../../../components/columns";
import { FilteredList } from "../../../components/filtered-list";
import { InvoiceLink, ReceiptLink } from "../../../components/links";
import { pageOf } from "../../../components/list-query";
import { withQuery } from "../../../components/with-query";
import { NO_CODE, requireJob } from "../load-job";

const KINDS: Record<CostLine["kind"], string | null> = {
  ticket: null,
  hire: "Hire",
  charge: "Charge",
  variance: "Invoiced at a different amount from the delivery",
};

const EMPTY = (
  <EmptyState icon={<IconReceipt />} title="It has cost nothing yet">
    Its deliveries, hire and charges are listed here as they come.
  </EmptyState>
);

function documentOf({ source, id, number, supplier }: CostLine, isLinked: boolean): ReactNode {
  const Link = source === "note" ? ReceiptLink : InvoiceLink;
  return withCaption(<Link id={isLinked ? id : null} number={number} />, supplier);
}

/** A variance has the code of its delivery, and a charge the one that it was passed with. */
function codingLink({ kind, id, line }: CostLine): ReactNode {
  if (kind === "variance") return "As its delivery";
  if (kind === "charge")
    return withCaption(
      <TextLink href={`/invoices/${id}`}>Open its invoice</TextLink>,
      "To code it, choose “Put it on hold again” in the line's menu, then “Code and pass”.",
    );
  return <TextLink href={`/receipts/${id}?codeLine=${line}`}>Give it a cost code</TextLink>;
}

async function JobCostsPage(input: PageInput<{ id: string }>): Promise<ReactNode> {
  const person = await requirePerson("costs");
  const { id, job, filters, page, isFiltered, query } = await requireJob(input, person);
  const totals = totalsOf(job);
  const codes = new Set(totals.flatMap(({ costCodes }) => costCodes.map(({ costCode }) => costCode)));
  const choices = [...codes].map((code) => ({ value: code ?? NO_CODE, label: code ?? "No cost code" }));
  const costs = job.costs.filter(({ costCode }) => !query.code || (costCode ?? NO_CODE) === query.code);
  const mayCode = isOffice(person) && totals[0]!.siteId !== null && !filters.asOf;
  const paged = pageOf(sumByLine(costs), page);
  return (
    <Page
      title="Deliveries, hire and charges"
      description="Each line of the job's cost, newest first, with its returns and corrections."
      back={{ href: withQuery(`/jobs/${id}`, { asOf: filters.asOf }), label: totals[0]!.name }}
    >
      <FilteredList
        {...{ paged, isFiltered: isFiltered || !!query.code, empty: EMPTY }}
        filters={[
          { name: "code", label: "Cost code", choices },
          { name: "asOf", label: "As of", type: "date" },
        ]}
      >
        <DataTable
          label="Costs"
          rows={await describeCosts(job, paged.rows)}
          rowKey={(_, at) => at}
          columns={[
            { title: "Document", cell: (row) => documentOf(row, isOffice(person)) },
            dateColumn("Ledger date"),
            { title: "Item", cell: ({ description, kind }) => withCaption(description, KINDS[kind]) },
            { title: "Cost code", cell: (row) => row.costCode ?? (mayCode ? codingLink(row) : "–") },
            {
              title: "Cost",
              right: true,
              cell: ({ cost, currency, isEstimate, isUnpriced }) =>
                isUnpriced && isZero(cost) ? (
                  <Badge color="orange">Unpriced</Badge>
                ) : (
                  withCaption(<Money amount={cost} currency={currency} />, isEstimate && "Estimate")
                ),
            },
            moneyColumn("Invoiced", "invoiced"),
          ]}
        />
      </FilteredList>
    </Page>
  );
}

export default withTitle("Job costs", JobCostsPage);
