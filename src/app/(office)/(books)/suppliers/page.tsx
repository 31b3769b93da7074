import { Group } from "@mantine/core";
import { IconBuildingWarehouse } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { TextLink } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { EmptyState } from "@/app/components/states";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { listClashes, loadMasterData, type SupplierDetails } from "@/lib/ledger";
import { served } from "@/lib/served";
import { withTitle } from "../../../components/document-title";
import { partyChoices } from "../components/choices";
import { DialogActions } from "../components/dialog-actions";
import { FilteredList } from "../components/filtered-list";
import { listQueryOf, matchesSearch, pageOf } from "../components/list-query";
import { mergeAction, MergeList } from "../components/merges";
import { LinkButton, Caption } from "../components/page-elements";
import { ClashList } from "./clash-list";
import { SupplierForm } from "./supplier-form";

const name = (supplier: SupplierDetails): ReactNode => (
  <>
    {supplier.name}
    <Caption>{supplier.aliases.length > 0 && `Also ${supplier.aliases.join(", ")}`}</Caption>
  </>
);

const records = ({ id }: SupplierDetails): ReactNode => (
  <Group gap="sm">
    <TextLink href={`/orders?supplierId=${id}`}>Orders</TextLink>
    <TextLink href={`/receipts?supplierId=${id}`}>Deliveries</TextLink>
    <TextLink href={`/invoices?supplierId=${id}`}>Invoices</TextLink>
  </Group>
);

const edit = (supplier: SupplierDetails): ReactNode => (
  <DialogActions
    of={supplier.name}
    actions={[
      { label: "Edit", as: "button", title: "Edit the supplier", form: <SupplierForm supplier={supplier} /> },
    ]}
  />
);

async function SuppliersPage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  const { filters, page, isFiltered } = await listQueryOf(input);
  const masterData = await loadMasterData(served().store);
  const { suppliers, mergedSuppliers, orders } = masterData;
  const paged = pageOf(
    suppliers.filter((one) => matchesSearch(filters.search, one.name, one.code, ...one.aliases)),
    page,
  );
  const actions = (
    <>
      <LinkButton href="/suppliers/import">Import</LinkButton>
      <DialogActions
        actions={[
          mergeAction("supplier", partyChoices(masterData).suppliers),
          { label: "Add a supplier", as: "primary", form: <SupplierForm /> },
        ]}
      />
    </>
  );
  const empty = (
    <EmptyState icon={<IconBuildingWarehouse />} title="There are no suppliers yet">
      Importing orders brings in their suppliers. You can also import a list, or add one.
    </EmptyState>
  );
  return (
    <Page
      title="Suppliers"
      description="A note is matched to its supplier by any of these names."
      actions={actions}
    >
      <ClashList clashes={await listClashes(served().store)} />
      <FilteredList
        {...{ paged, isFiltered, empty }}
        filters={[{ name: "search", label: "Name or reference" }]}
      >
        <DataTable
          label="Suppliers"
          rows={paged.rows}
          rowKey={({ id }) => id}
          columns={[
            { title: "Supplier", cell: name },
            { title: "Reference", cell: ({ code }) => code ?? "–" },
            { title: "VAT number", cell: ({ vatNumber }) => vatNumber ?? "–" },
            { title: "Nominal account", cell: ({ account }) => account ?? "–" },
            { title: "Terms", cell: ({ terms }) => terms ?? "–" },
            { title: "See", cell: records },
            { title: "Actions", untitled: true, right: true, cell: edit },
          ]}
        />
      </FilteredList>
      <MergeList noun="supplier" merged={mergedSuppliers} parties={suppliers} orders={orders} />
    </Page>
  );
}

export default withTitle("Suppliers", SuppliersPage);
