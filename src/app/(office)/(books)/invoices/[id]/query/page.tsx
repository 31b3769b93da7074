import { Alert } from "@mantine/core";
import { IconCircleCheck } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { MailToSupplier } from "@/app/(office)/channels/mail-out/mail-to-supplier";
import { Page } from "@/app/components/page-body";
import { EmptyState } from "@/app/components/states";
import { orNotFound, requirePerson, type PageInput } from "@/app/http/guard";
import { INVOICE_TYPES, loadMasterData, supplierQuery } from "@/lib/ledger";
import { listReceiptDocuments } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../../../components/document-title";
import { labelOf, partyChoices } from "../../../components/choices";
import { Letter } from "./letter";
import { PrintButton } from "./print-button";

async function QueryPage({ params }: PageInput<{ id: string }>): Promise<ReactNode> {
  await requirePerson("office");
  const { id } = await params;
  const { store } = served();
  const [query, masterData] = await Promise.all([
    orNotFound(supplierQuery(store, id)),
    loadMasterData(store),
  ]);
  const isHeld = query.lines.length > 0;
  return (
    <Page
      title="Query for the supplier"
      back={{
        href: `/invoices/${id}`,
        label: `${INVOICE_TYPES[query.invoice.type]} ${query.invoice.number}`,
      }}
      actions={isHeld && <PrintButton />}
    >
      {isHeld && !masterData.firmNames[0] && (
        <Alert color="orange" role="note" maw={820}>
          This letter does not say who it is from. Ask an administrator to enter your firm&apos;s name in the
          settings.
        </Alert>
      )}
      <MailToSupplier kind="invoice_query" about={id} />
      {isHeld ? (
        <Letter
          query={query}
          documents={await listReceiptDocuments(store, query.notes)}
          supplier={labelOf(partyChoices(masterData).suppliers, query.invoice.supplierId)}
          firm={masterData.firmNames[0]}
        />
      ) : (
        <EmptyState icon={<IconCircleCheck />} title="There is nothing to query">
          No line of this invoice is on hold.
        </EmptyState>
      )}
    </Page>
  );
}

export default withTitle("Query for the supplier", QueryPage);
