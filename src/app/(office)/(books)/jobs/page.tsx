import { IconChartLine } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { withTitle } from "@/app/components/document-title";
import { TextLink } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { EmptyState } from "@/app/components/states";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { jobRows, OVERHEADS, type JobRow } from "@/lib/ledger";
import { isOffice, maySeeSite } from "@/lib/people/pure";
import { served } from "@/lib/served";
import { withCaption } from "../components/columns";
import { ExportMenu } from "../components/export-menu";
import { FilteredList } from "../components/filtered-list";
import { listQueryOf, matchesSearch, pageOf } from "../components/list-query";
import { LinkButton } from "../components/page-elements";
import { withQuery } from "../components/with-query";
import { FIGURE_COLUMNS } from "./figure-columns";

const EMPTY = (
  <EmptyState icon={<IconChartLine />} title="There are no jobs yet">
    Each site is a job. Importing orders brings in their sites.
  </EmptyState>
);

async function JobsPage(input: PageInput): Promise<ReactNode> {
  const person = await requirePerson("costs");
  const { filters, page, isFiltered } = await listQueryOf(input);
  const { search, asOf } = filters;
  const jobs = (await jobRows(served().store, { asOf })).filter(
    ({ siteId, site, name }) => maySeeSite(person, siteId) && matchesSearch(search, site, name),
  );
  const paged = pageOf(jobs, page);
  const job = ({ siteId, site, name }: JobRow): ReactNode =>
    withCaption(
      <TextLink href={withQuery(`/jobs/${siteId ?? OVERHEADS}`, { asOf })} fw={600}>
        {name}
      </TextLink>,
      site !== name && site,
    );
  const actions = isOffice(person) && (
    <>
      <ExportMenu name="jobs" query={{ asOf }} contents="Every job, in each of its currencies" />
      <LinkButton href="/jobs/import">Import budgets</LinkButton>
    </>
  );
  return (
    <Page
      title="Jobs"
      description="What each job has cost against its budget, without VAT."
      actions={actions}
    >
      <FilteredList
        {...{ paged, isFiltered, empty: EMPTY }}
        filters={[
          { name: "search", label: "Name or code" },
          { name: "asOf", label: "As of", type: "date" },
        ]}
      >
        <DataTable
          label="Jobs"
          rows={paged.rows}
          rowKey={({ siteId, currency }) => `${siteId}/${currency}`}
          columns={[{ title: "Job", cell: job }, ...FIGURE_COLUMNS]}
        />
      </FilteredList>
    </Page>
  );
}

export default withTitle("Jobs", JobsPage);
