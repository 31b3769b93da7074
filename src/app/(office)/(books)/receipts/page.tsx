import { IconReceipt } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Page } from "@/app/components/page-body";
import { EmptyState } from "@/app/components/states";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { listNotes, loadMasterData } from "@/lib/ledger";
import { isOffice, maySeeSite } from "@/lib/people/pure";
import { served } from "@/lib/served";
import { withTitle } from "../../../components/document-title";
import { choicesOf, partyChoices } from "../components/choices";
import { ExportMenu } from "../components/export-menu";
import { LinkButton } from "../components/page-elements";
import { listQueryOf, loadPage } from "../components/list-query";
import { FilteredList } from "../components/filtered-list";
import { ReceiptTable } from "./receipt-table";

const EMPTY = (
  <EmptyState
    icon={<IconReceipt />}
    title="Nothing is posted yet"
    actions={<LinkButton href="/batches">Upload delivery notes</LinkButton>}
  >
    A delivery note is listed here once it has been read, checked and posted.
  </EmptyState>
);

async function ReceiptsPage(input: PageInput): Promise<ReactNode> {
  const person = await requirePerson("staff");
  const { filters, page, isFiltered } = await listQueryOf(input);
  const { store } = served();
  const office = isOffice(person);
  const scope = office ? { open: filters.status === "open" } : { withinSiteIds: person.siteIds };
  const [masterData, paged] = await Promise.all([
    loadMasterData(store),
    loadPage(page, (paging) => listNotes(store, { ...filters, ...scope, ...paging })),
  ]);
  const parties = partyChoices(masterData);
  const order = office && masterData.orders.find(({ id }) => id === filters.orderId);
  const actions = office && (
    <>
      <LinkButton href="/receipts/import">Import opening deliveries</LinkButton>
      <ExportMenu
        name="receipts"
        query={{ ...filters, asOf: filters.to }}
        contents="Every line and correction for the chosen supplier, site and dates"
      />
    </>
  );
  return (
    <Page
      title={order ? `Deliveries on ${order.number}` : "Deliveries"}
      description={
        office
          ? "Goods received. Each posted delivery note is money that you owe."
          : "What has been delivered to your sites."
      }
      back={order ? { href: `/orders/${order.id}`, label: "The order" } : undefined}
      actions={actions}
    >
      <FilteredList
        {...{ paged, isFiltered }}
        empty={EMPTY}
        filters={[
          { name: "search", label: "Note number" },
          office && { name: "supplierId", label: "Supplier", choices: parties.suppliers },
          {
            name: "siteId",
            label: "Site",
            choices: parties.sites.filter(({ value }) => maySeeSite(person, value)),
          },
          office && { name: "status", label: "Status", choices: choicesOf({ open: "Not invoiced" }) },
          { name: "from", label: "Delivered from", type: "date" },
          { name: "to", label: "Delivered up to", type: "date" },
        ]}
      >
        <ReceiptTable notes={paged.rows} priced={office} parties={parties} />
      </FilteredList>
    </Page>
  );
}

export default withTitle("Deliveries", ReceiptsPage);
