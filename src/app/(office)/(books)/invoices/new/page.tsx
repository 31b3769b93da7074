import { Alert, Group } from "@mantine/core";
import { IconFileInvoice } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { TextLink } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { EmptyState } from "@/app/components/states";
import { queryOf, requirePerson, type PageInput } from "@/app/http/guard";
import {
  listInvoices,
  listOrders,
  loadMasterData,
  unbilledNotes,
  type InvoiceSummary,
  type TickableNote,
} from "@/lib/ledger";
import { loadBillingDocument } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../../components/document-title";
import { withQuery } from "../../components/with-query";
import { partyChoices } from "../../components/choices";
import { AlreadyHandledAlert } from "../../components/already-handled-alert";
import { Filters } from "../../components/filters";
import { LinkButton, TwoColumns } from "../../components/page-elements";
import { DocumentPreview } from "../../components/document-preview";
import { InvoiceForm } from "./invoice-form";

function HeldInvoices({ invoices }: { invoices: InvoiceSummary[] }): ReactNode {
  return (
    invoices.length > 0 && (
      <Alert color="blue" role="note">
        A credit note that answers a hold is entered on its invoice:
        <Group gap="0 12px">
          {invoices.map(({ id, number }) => (
            <TextLink key={id} href={`/invoices/${id}`}>
              {number}
            </TextLink>
          ))}
        </Group>
      </Alert>
    )
  );
}

function guidance(notes: TickableNote[], hasDocument: boolean, hasSupplier: boolean): string {
  if (hasSupplier && notes.length === 0)
    return "No posted note of this supplier's is left to bill. Type the numbers of the notes that it bills, and it is held until they arrive.";
  if (!hasDocument || !hasSupplier) return "Tick the notes that it bills, until they come to its total.";
  return notes.some(({ ticked }) => ticked)
    ? "The posted notes that it names are ticked. Check them against it, and type its total."
    : "It names none of the notes that are left to bill. Tick its notes, or type the numbers of those that have not arrived.";
}

async function NewInvoicePage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  const query = await queryOf(input);
  const { store } = served();
  const [masterData, source] = await Promise.all([
    loadMasterData(store),
    loadBillingDocument(store, query.from),
  ]);
  const document = source?.document;
  const supplier = masterData.suppliers.find(({ id }) => id === (query.supplierId ?? document?.supplierId));
  const [notes, waiting, orders] = supplier
    ? await Promise.all([
        unbilledNotes(store, supplier.id, source?.text),
        document ? [] : listInvoices(store, { supplierId: supplier.id, waiting: true, limit: 20 }),
        listOrders(store, { supplierId: supplier.id, limit: 20 }),
      ])
    : [[], [], []];
  const ordered = orders.map(({ currency }) => currency);

  return (
    <Page
      title={document?.kind === "credit_note" ? "Enter a credit note" : "Enter an invoice"}
      description={guidance(notes, !!document, !!supplier)}
      actions={
        !document && (
          <LinkButton href={withQuery("/invoices/key", { supplierId: supplier?.id })}>
            Key its lines instead
          </LinkButton>
        )
      }
      back={
        document
          ? { href: `/review/${document.id}`, label: "Review" }
          : { href: "/invoices", label: "Invoices" }
      }
    >
      {query.from && !source && <AlreadyHandledAlert />}
      <TwoColumns aside={document && <DocumentPreview title="To be entered" scan={document} />}>
        <Filters
          filters={[
            {
              name: "supplierId",
              label: "Supplier",
              choices: partyChoices(masterData).suppliers,
              none: "Choose one",
              defaultValue: document?.supplierId || undefined,
            },
          ]}
        />
        <HeldInvoices invoices={waiting.filter(({ heldLines }) => heldLines > 0)} />
        {supplier ? (
          <InvoiceForm
            key={supplier.id}
            supplierId={supplier.id}
            notes={notes}
            source={document}
            usualCurrencies={ordered.length > 0 ? ordered : [masterData.settings.baseCurrency]}
          />
        ) : (
          <EmptyState icon={<IconFileInvoice />} title="Whose invoice is it?">
            Choose the supplier to see its notes that are not yet invoiced. If it has no delivery note, key
            its lines instead.
          </EmptyState>
        )}
      </TwoColumns>
    </Page>
  );
}

export default withTitle("Enter an invoice", NewInvoicePage);
