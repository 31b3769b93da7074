import type { ReactNode } from "react";
import { formatDay } from "@/app/components/format";
import { Page } from "@/app/components/page-body";
import { Day, Money } from "@/app/components/values";
import { orNotFound, queryOf, requirePerson, type PageInput } from "@/app/http/guard";
import { field, loadMasterData, otherSitesOf } from "@/lib/ledger";
import { isOffice } from "@/lib/people/pure";
import { loadReceiptView } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../../components/document-title";
import { SiteReportAlert } from "../../../site-report";
import { labelOf, partyChoices } from "../../components/choices";
import { TwoColumns, SummaryCard } from "../../components/page-elements";
import { OrderLink } from "../../components/links";
import { DocumentPreview } from "../../components/document-preview";
import { ReceiptStatus } from "../receipt-table";
import { History } from "./history";
import { LineTable } from "./line-table";
import { loadOfficeSections } from "./office-sections";

const DOCUMENT_TITLES = {
  source: "To be entered",
  original: "The original",
  copy: "Second copy",
  return: "Returns note",
  page: "Further page",
};

function whyNoOriginal(candidateId: string | null, office: boolean): string {
  if (!candidateId) return "None: an opening delivery, or hire with no paper";
  return office ? "None: keyed by hand" : "Ask the office";
}

/**
 * Site staff see this page too, so anything with a price must come from `loadOfficeSections` or be guarded by
 * `office`.
 */
async function ReceiptPage(input: PageInput<{ id: string }>): Promise<ReactNode> {
  const person = await requirePerson("staff");
  const [{ id }, { from, as, returnedOn, codeLine }] = await Promise.all([input.params, queryOf(input)]);
  const { store } = served();
  const [view, parties] = await Promise.all([
    orNotFound(loadReceiptView(store, person, id)),
    loadMasterData(store).then(partyChoices),
  ]);
  const { note } = view;
  const office = isOffice(person);
  const sections = office
    ? await loadOfficeSections(store, person, note, parties.sites, {
        from,
        isLatePage: as === "page",
        returnedOn: field.day.safeParse(returnedOn).data,
        codeLine: Number(codeLine),
      })
    : null;

  const documents = [
    ...(sections?.source ? [{ ...sections.source, kind: "source" as const }] : []),
    ...view.documents.filter((scan) => scan.id !== sections?.source?.id),
  ].map((scan) => <DocumentPreview key={scan.id} title={DOCUMENT_TITLES[scan.kind]} scan={scan} />);
  const hasOriginal = view.documents.some(({ kind }) => kind === "original");
  return (
    <Page
      title={`Note ${note.number}`}
      description={labelOf(parties.suppliers, note.supplierId)}
      back={{ href: "/receipts", label: "Deliveries" }}
      actions={sections?.actions}
    >
      <SummaryCard
        items={[
          ["Status", <ReceiptStatus key="status" note={note} priced={office} />],
          ["Delivered", <Day key="date" value={note.date} />],
          office && note.late && ["Ledger date", formatDay(note.ledgerDate)],
          ["Order", <OrderLink key="order" id={office ? note.orderId : null} number={note.orderNumber} />],
          [
            "Site",
            [note.siteId, ...otherSitesOf(note)].map((siteId) => labelOf(parties.sites, siteId)).join(", "),
          ],
          office && ["Value", <Money key="value" amount={note.amount} currency={note.currency} />],
          office && ["Not invoiced", <Money key="open" amount={note.openAmount} currency={note.currency} />],
          !hasOriginal && ["Original", whyNoOriginal(note.candidateId, office)],
        ]}
      />
      <TwoColumns aside={documents.length > 0 && documents}>
        {view.siteReports.map((report) => (
          <SiteReportAlert key={report.batchId} report={report} />
        ))}
        {sections?.notices}
        <LineTable note={note} sites={parties.sites} priced={office} actionsOf={sections?.lineActions} />
        <History view={view} sites={parties.sites} priced={office} />
      </TwoColumns>
    </Page>
  );
}

export default withTitle("Delivery", ReceiptPage);
