import { Alert } from "@mantine/core";
import type { ReactNode } from "react";
import { AttemptTable } from "@/app/(office)/channels/mail-out/attempt-table";
import { Pager } from "@/app/components/pager";
import { orNotFound, requirePerson, type PageInput } from "@/app/http/guard";
import { listAttempts } from "@/lib/channels";
import {
  currentParty,
  getInvoice,
  INVOICE_TYPES,
  isHeldCharge,
  listChanges,
  loadMasterData,
  matchRows,
  nextHeldInvoiceId,
  ownJobChecker,
  setOffDocuments,
  summariseInvoice,
} from "@/lib/ledger";
import { hasAccess } from "@/lib/people/pure";
import { loadEnteredPages } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../../components/document-title";
import { ApprovalSection } from "../../approvals/approval-section";
import { auditRows, AuditTable } from "../../components/audit-table";
import { partyChoices } from "../../components/choices";
import { listQueryOf, pageOf } from "../../components/list-query";
import { TableSection } from "../../components/page-elements";
import { AccountsSection } from "../export/accounts-section";
import { ChargeTicks } from "./charge-ticks";
import { EnteredDesk } from "./entered-desk";
import { InvoiceFigures } from "./figures";
import { InvoiceActions } from "./invoice-actions";
import { LineTable } from "./line-table";
import { SetOffTable } from "./set-off-table";

const LINES_ON_A_PAGE = 100;

async function InvoicePage(input: PageInput<{ id: string }>): Promise<ReactNode> {
  const person = await requirePerson("office");
  const [{ id }, { page }] = await Promise.all([input.params, listQueryOf(input)]);
  const { store } = served();
  const invoice = await orNotFound(getInvoice(store, id));
  const { type, number, currency, withdrawn, candidateId } = invoice;
  const [masterData, changes, setOffs, matches, { pageImages, lineRegions }, nextHeldId, queries] =
    await Promise.all([
      loadMasterData(store),
      listChanges(store, { subject: id }),
      setOffDocuments(store, invoice),
      withdrawn ? [] : matchRows(store, invoice),
      loadEnteredPages(store, invoice),
      nextHeldInvoiceId(store, invoice),
      listAttempts(store, { kind: "invoice_query", about: id }),
    ]);
  const supplier = currentParty(masterData.suppliers, invoice.supplierId);
  const summary = summariseInvoice(invoice);
  const lines = invoice.lines.map((line, at) => ({ ...line, line: at + 1 }));
  const held = withdrawn ? [] : lines.filter(({ status }) => status === "held");
  const charges = held.filter(isHeldCharge).map(({ line }) => line);
  const hasOwnJob = await ownJobChecker(store, charges.length > 0 ? [id] : []);
  const withOwnJob = charges.filter((line) => hasOwnJob({ invoiceId: id, line }));
  const shown = pageOf([...new Set([...held, ...lines])], page, LINES_ON_A_PAGE);

  return (
    <EnteredDesk
      key={id}
      {...{ candidateId, pageImages, nextHeldId }}
      invoiceId={id}
      title={`${INVOICE_TYPES[type]} ${number}`}
      supplier={supplier?.name ?? ""}
      holds={held.map(({ line }) => line).join()}
    >
      <InvoiceFigures invoice={summary} terms={supplier?.terms ?? null} />
      {withdrawn && (
        <Alert color="gray" role="note" title={`Withdrawn by ${withdrawn.by}`}>
          {withdrawn.reason}
        </Alert>
      )}
      <InvoiceActions invoice={summary} lines={lines} />
      <ChargeTicks
        invoiceId={id}
        sites={partyChoices(masterData).sites}
        {...{ currency, charges, withOwnJob }}
      >
        <LineTable
          {...{ matches, masterData, withOwnJob }}
          invoice={summary}
          lines={shown.rows}
          regions={lineRegions}
          hasTicks={charges.length > 1}
          isAdministrator={hasAccess(person, "administrator")}
        />
      </ChargeTicks>
      <Pager page={page} hasMore={shown.hasMore} />
      {setOffs.length > 0 && (
        <SetOffTable
          title={type === "invoice" ? "Credits" : "Set against"}
          documents={setOffs}
          currency={currency}
        />
      )}
      {queries.length > 0 && (
        <TableSection title="Queries e-mailed to the supplier">
          <AttemptTable label="Queries" attempts={queries} />
        </TableSection>
      )}
      <ApprovalSection invoiceId={id} person={person} />
      <AccountsSection invoice={invoice} />
      {changes.length > 0 && (
        <TableSection title="History">
          <AuditTable label="History" rows={auditRows(changes)} />
        </TableSection>
      )}
    </EnteredDesk>
  );
}

export default withTitle("Invoice", InvoicePage);
