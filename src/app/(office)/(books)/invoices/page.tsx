import { IconFileInvoice } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { EmptyState } from "@/app/components/states";
import { Day } from "@/app/components/values";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { listInvoices, loadMasterData } from "@/lib/ledger";
import { served } from "@/lib/served";
import { withTitle } from "../../../components/document-title";
import { labelOf, partyChoices } from "../components/choices";
import { moneyColumn } from "../components/columns";
import { InvoiceOrCreditLink } from "../components/links";
import { listQueryOf, loadPage } from "../components/list-query";
import { FilteredList } from "../components/filtered-list";
import { Caption } from "../components/page-elements";
import { InvoicesFrame } from "./invoices-frame";
import { InvoiceStatus } from "./statuses";

const EMPTY = (
  <EmptyState icon={<IconFileInvoice />} title="There are no invoices yet">
    Upload invoices as you do notes, and goodsin reads and matches them. You can also enter one by hand, or
    import a file of invoice lines.
  </EmptyState>
);

async function InvoicesPage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  const { filters, page, isFiltered } = await listQueryOf(input);
  const { store } = served();
  const [{ suppliers }, paged] = await Promise.all([
    loadMasterData(store).then(partyChoices),
    loadPage(page, (paging) => listInvoices(store, { ...filters, ...paging })),
  ]);
  return (
    <InvoicesFrame tab="All invoices">
      <FilteredList
        {...{ paged, isFiltered }}
        empty={EMPTY}
        filters={[
          { name: "search", label: "Invoice number" },
          { name: "supplierId", label: "Supplier", choices: suppliers },
        ]}
      >
        <Caption>Amounts are without VAT.</Caption>
        <DataTable
          label="Invoices"
          rows={paged.rows}
          rowKey={({ id }) => id}
          columns={[
            {
              title: "Invoice",
              cell: ({ id, number, type }) => (
                <InvoiceOrCreditLink id={id} number={number} isCreditNote={type === "credit_note"} />
              ),
            },
            { title: "Supplier", cell: ({ supplierId }) => labelOf(suppliers, supplierId) },
            { title: "Date", cell: ({ date }) => <Day value={date} /> },
            { title: "Status", cell: (invoice) => <InvoiceStatus invoice={invoice} /> },
            moneyColumn("Total", "total"),
            moneyColumn("Net of credits", "net"),
            moneyColumn("To pay", "toPay"),
          ]}
        />
      </FilteredList>
    </InvoicesFrame>
  );
}

export default withTitle("Invoices", InvoicesPage);
