import { Alert } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDay, formatMoney } from "@/app/components/format";
import { Page, Section } from "@/app/components/page-body";
import { Pager } from "@/app/components/pager";
import { orNotFound, requirePerson, type PageInput } from "@/app/http/guard";
import { CANDIDATE_SUMMARIES } from "@/lib/dn-pipeline";
import {
  getInvoice,
  isCreditable,
  isZero,
  listChanges,
  loadMasterData,
  setOffDocuments,
  summariseInvoice,
} from "@/lib/ledger";
import { hasAccess } from "@/lib/people/pure";
import { loadBillingDocument } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../../components/document-title";
import { DialogActions } from "../../components/dialog-actions";
import { auditRows, AuditTable } from "../../components/audit-table";
import { labelOf, partyChoices } from "../../components/choices";
import { AlreadyHandledAlert } from "../../components/already-handled-alert";
import { TwoColumns, SummaryCard, LinkButton, TableSection } from "../../components/page-elements";
import { listQueryOf, pageOf } from "../../components/list-query";
import { DocumentPreview } from "../../components/document-preview";
import { ReasonForm } from "../../components/reason-form";
import { ApprovalSection } from "../../approvals/approval-section";
import { AccountsSection } from "../export/accounts-section";
import { IN_OUR_FAVOUR, InvoiceStatus } from "../statuses";
import { CreditForm } from "./credit-form";
import { LineTable } from "./line-table";
import { SetOffTable } from "./set-off-table";

const LINES_ON_A_PAGE = 200;
const CREDITING =
  "Type what the credit note gives on each line: goods, so much for each, or one amount. A line on hold is released once its credits together put it right.";
const WITHDRAWING = {
  Invoice: "Its notes accrue again",
  "Credit note": "The lines that it put right go back on hold",
};

async function InvoicePage(input: PageInput<{ id: string }>): Promise<ReactNode> {
  const person = await requirePerson("office");
  const [{ id }, { page, query }] = await Promise.all([input.params, listQueryOf(input)]);
  const { store } = served();
  const [invoice, { suppliers }, changes, source] = await Promise.all([
    orNotFound(getInvoice(store, id)),
    loadMasterData(store).then(partyChoices),
    listChanges(store, { subject: id }),
    loadBillingDocument(store, query.from),
  ]);
  const own = invoice.candidateId ? await store.find(CANDIDATE_SUMMARIES, invoice.candidateId) : null;
  const setOffs = await setOffDocuments(store, invoice);
  const summary = summariseInvoice(invoice);
  const {
    number,
    date,
    ledgerDate,
    currency,
    withdrawn,
    total,
    held,
    heldLines,
    credited,
    net,
    toPay,
    variance,
  } = summary;
  const noun = total.startsWith("-") ? "Credit note" : "Invoice";
  const lines = invoice.lines.map((line, at) => ({ ...line, line: at + 1 }));
  const heldFirst = lines.toSorted((a, b) => Number(b.status === "held") - Number(a.status === "held"));
  const shown = pageOf(heldFirst, page, LINES_ON_A_PAGE);
  const creditable = withdrawn ? [] : lines.filter(isCreditable);
  const credit = creditable.length > 0 && (
    <CreditForm invoiceId={id} currency={currency} lines={creditable} source={source?.document} />
  );
  const scan = credit && source ? source.document : own;

  const actions = !withdrawn && (
    <>
      {heldLines > 0 && <LinkButton href={`/invoices/${id}/query`}>Query for the supplier</LinkButton>}
      <DialogActions
        actions={[
          !!credit &&
            !source && {
              label: "Enter a credit note",
              as: "button",
              wide: true,
              explanation: CREDITING,
              form: credit,
            },
          {
            label: "Withdraw",
            title: `Withdraw ${number}`,
            as: "button",
            explanation: `For one that was entered wrongly. ${WITHDRAWING[noun]}, and its number can be entered anew.`,
            form: (
              <ReasonForm
                route="invoices/withdrawal"
                about={{ invoiceId: id }}
                submitLabel="Withdraw it"
                done={`${number} is withdrawn.`}
                danger
              />
            ),
          },
        ]}
      />
    </>
  );
  return (
    <Page
      title={`${noun} ${number}`}
      description={labelOf(suppliers, invoice.supplierId)}
      back={{ href: "/invoices", label: "Invoices" }}
      actions={actions}
    >
      <SummaryCard
        items={[
          ["Status", <InvoiceStatus key="status" invoice={summary} />],
          ["Date", formatDay(date)],
          ledgerDate !== date && ["Counts from", formatDay(ledgerDate)],
          ["Total without VAT", formatMoney(total, currency)],
          !isZero(credited) && [
            noun === "Invoice" ? "Credited" : "Set against invoices",
            formatMoney(credited.replace("-", ""), currency),
          ],
          !isZero(credited) && ["Net", formatMoney(net, currency)],
          !isZero(held) && ["On hold", formatMoney(held, currency)],
          !isZero(summary.heldInOurFavour) && [IN_OUR_FAVOUR, formatMoney(summary.heldInOurFavour, currency)],
          ["To pay", formatMoney(toPay, currency)],
          !isZero(variance) && ["Variance", formatMoney(variance, currency)],
        ]}
      />
      <TwoColumns
        aside={
          scan && <DocumentPreview title={scan === own ? "The original" : "The credit note"} scan={scan} />
        }
      >
        {query.from && !source && <AlreadyHandledAlert />}
        {withdrawn && (
          <Alert color="gray" role="note" title={`Withdrawn by ${withdrawn.by}`}>
            {withdrawn.reason}
          </Alert>
        )}
        {source && credit && (
          <Section title="Enter the credit note" description={CREDITING}>
            {credit}
          </Section>
        )}
        <LineTable
          invoice={summary}
          lines={shown.rows}
          isAdministrator={hasAccess(person, "administrator")}
        />
        <Pager page={page} hasMore={shown.hasMore} />
        {setOffs.length > 0 && (
          <SetOffTable
            title={noun === "Invoice" ? "Credits" : "Set against"}
            documents={setOffs}
            currency={currency}
          />
        )}
        <ApprovalSection invoiceId={id} person={person} />
        <AccountsSection invoice={invoice} />
        {changes.length > 0 && (
          <TableSection title="History">
            <AuditTable label="History" rows={auditRows(changes)} />
          </TableSection>
        )}
      </TwoColumns>
    </Page>
  );
}

export default withTitle("Invoice", InvoicePage);
