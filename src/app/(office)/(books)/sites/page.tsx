import { Group } from "@mantine/core";
import { IconCrane } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { TextLink } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { EmptyState } from "@/app/components/states";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { loadMasterData, type SiteDetails } from "@/lib/ledger";
import { served } from "@/lib/served";
import { withTitle } from "../../../components/document-title";
import { JobApprovers } from "../approvals/job-approvers";
import { DialogActions } from "../components/dialog-actions";
import { LinkButton } from "../components/page-elements";
import { listQueryOf, matchesSearch, pageOf } from "../components/list-query";
import { FilteredList } from "../components/filtered-list";
import { SiteForm } from "./site-form";
import { partyChoices } from "../components/choices";
import { mergeAction, MergeList } from "../components/merges";
import { withCaption } from "../components/columns";

const records = ({ id }: SiteDetails): ReactNode => (
  <Group gap="sm">
    <TextLink href={`/jobs/${id}`}>Cost</TextLink>
    <TextLink href={`/orders?siteId=${id}`}>Orders</TextLink>
    <TextLink href={`/receipts?siteId=${id}`}>Deliveries</TextLink>
    <TextLink href={`/month-end/accruals?siteId=${id}&by=supplier`}>Accrual</TextLink>
  </Group>
);

const edit = (site: SiteDetails): ReactNode => (
  <DialogActions
    of={site.name}
    actions={[{ label: "Edit", as: "button", title: "Edit the site", form: <SiteForm site={site} /> }]}
  />
);

async function SitesPage(input: PageInput): Promise<ReactNode> {
  const person = await requirePerson("office");
  const { filters, page, isFiltered } = await listQueryOf(input);
  const masterData = await loadMasterData(served().store);
  const { sites, mergedSites, orders } = masterData;
  const paged = pageOf(
    sites.filter((site) =>
      matchesSearch(filters.search, site.name, site.code, site.address, ...site.aliases),
    ),
    page,
  );
  const actions = (
    <>
      <LinkButton href="/sites/import">Import</LinkButton>
      <DialogActions
        actions={[
          mergeAction("site", partyChoices(masterData).sites),
          { label: "Add a site", as: "primary", form: <SiteForm /> },
        ]}
      />
    </>
  );
  const empty = (
    <EmptyState icon={<IconCrane />} title="There are no sites yet">
      Importing orders brings in their sites. You can also import a list, or add one.
    </EmptyState>
  );
  return (
    <Page
      title="Sites"
      description="Where goods are delivered, and what their cost is accrued to."
      actions={actions}
    >
      <FilteredList
        {...{ paged, isFiltered, empty }}
        filters={[{ name: "search", label: "Name, code or address" }]}
      >
        <DataTable
          label="Sites"
          rows={paged.rows}
          rowKey={({ id }) => id}
          columns={[
            {
              title: "Site",
              cell: ({ name, aliases }) =>
                withCaption(name, aliases.length > 0 ? `Also ${aliases.join(", ")}` : null),
            },
            { title: "Code", cell: ({ code }) => code },
            { title: "Address", cell: ({ address }) => address || "–" },
            { title: "Department", cell: ({ department }) => department ?? "–" },
            {
              title: "Approvers",
              cell: (site) => <JobApprovers site={site} person={person} />,
            },
            { title: "See", cell: records },
            { title: "Actions", untitled: true, right: true, cell: edit },
          ]}
        />
      </FilteredList>
      <MergeList noun="site" merged={mergedSites} parties={sites} orders={orders} />
    </Page>
  );
}

export default withTitle("Sites", SitesPage);
