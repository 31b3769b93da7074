import type { ReactNode } from "react";
import { formatDay } from "@/app/components/format";
import { requirePerson, type PageInput } from "@/app/http/guard";
import {
  exceptionRows,
  loadMasterData,
  ownJobChecker,
  type ExceptionRow,
  type ReportQuery,
} from "@/lib/ledger";
import { hasAccess } from "@/lib/people/pure";
import type { Store } from "@/lib/store";
import { withTitle } from "../../../../components/document-title";
import { HoldActions } from "../hold-actions";
import { HOLD_COLUMNS } from "../hold-columns";
import { InvoiceReport } from "../invoice-report";
import { IN_OUR_FAVOUR } from "../statuses";
import { served } from "@/lib/served";
import { partyChoices } from "../../components/choices";

type Row = ExceptionRow & { hasOwnJob: boolean };

async function loadRows(store: Store, query: ReportQuery): Promise<Row[]> {
  const rows = await exceptionRows(store, query);
  const hasOwnJob = await ownJobChecker(
    store,
    rows.flatMap(({ reason, invoiceId }) => (reason === "charge" ? invoiceId : [])),
  );
  return rows.map((row) => ({ ...row, hasOwnJob: hasOwnJob(row) }));
}

async function HoldsPage(input: PageInput): Promise<ReactNode> {
  const person = await requirePerson("office");
  const { sites } = partyChoices(await loadMasterData(served().store));
  const actions = (row: Row): ReactNode =>
    row.releasedOn ? (
      `Released from ${formatDay(row.releasedOn)}`
    ) : (
      <HoldActions
        held={row}
        sites={sites}
        hasOwnJob={row.hasOwnJob}
        isAdministrator={hasAccess(person, "administrator")}
      />
    );
  return (
    <InvoiceReport
      input={input}
      tab="Lines on hold"
      report="exceptions"
      load={loadRows}
      total={{ label: "On hold", belowZero: IN_OUR_FAVOUR, of: ({ amount }) => amount }}
      columns={[...HOLD_COLUMNS, { title: "Actions", untitled: true, right: true, cell: actions }]}
      empty={{
        title: "Nothing is on hold",
        children:
          "A line is held when its note was not received or was billed before, when its quantity or price differs, or when it is a charge to code.",
      }}
    />
  );
}

export default withTitle("Lines on hold", HoldsPage);
