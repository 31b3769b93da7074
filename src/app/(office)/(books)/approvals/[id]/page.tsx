import type { ReactNode } from "react";
import { withTitle } from "@/app/components/document-title";
import { formatDay, formatMoney } from "@/app/components/format";
import { Page } from "@/app/components/page-body";
import { Pager } from "@/app/components/pager";
import { orNotFound, requirePerson, type PageInput } from "@/app/http/guard";
import { INVOICE_TYPES } from "@/lib/ledger/pure";
import { isOffice } from "@/lib/people/pure";
import { loadApprovalView } from "@/lib/queries";
import { served } from "@/lib/served";
import { listQueryOf, pageOf } from "../../components/list-query";
import { LinkButton, SummaryCard, TableSection } from "../../components/page-elements";
import { ApprovalCard } from "../approval-section";
import { BilledLines, Pictures } from "./billed-line";

const LINES_ON_A_PAGE = 100;

async function ApprovalPage(input: PageInput<{ id: string }>): Promise<ReactNode> {
  const person = await requirePerson("costs");
  const [{ id }, { page }] = await Promise.all([input.params, listQueryOf(input)]);
  const view = await orNotFound(loadApprovalView(served().store, person, id));
  const { type, number, supplier, date, amount, currency, isWhole, enteredBy, lines } = view;
  const doubtfulFirst = lines.toSorted((a, b) => +(a.status === "cleared") - +(b.status === "cleared"));
  const shown = pageOf(doubtfulFirst, page, LINES_ON_A_PAGE);
  return (
    <Page
      title={`${INVOICE_TYPES[type]} ${number}`}
      description={supplier}
      back={{ href: "/approvals", label: "Approvals" }}
      actions={isOffice(person) && <LinkButton href={`/invoices/${id}`}>Open the invoice</LinkButton>}
    >
      <SummaryCard
        items={[
          [isWhole ? "Without VAT" : "Your jobs' share, without VAT", formatMoney(amount, currency)],
          ["Date", formatDay(date)],
          !!enteredBy && ["Entered by", enteredBy],
          view.isExported && ["Accounts", "Exported"],
        ]}
      />
      <ApprovalCard view={view} person={person} />
      <TableSection
        title="Lines and delivery notes"
        note={
          !isWhole && "It bills other jobs too, so their lines and the invoice's own pages are not shown."
        }
      >
        <Pictures title="the invoice" pageIds={view.pageIds} />
        <BilledLines lines={shown.rows} tickets={view.tickets} currency={currency} />
      </TableSection>
      <Pager page={page} hasMore={shown.hasMore} />
    </Page>
  );
}

export default withTitle("Approval", ApprovalPage);
