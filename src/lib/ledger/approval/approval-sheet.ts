import { anyOf, where, type Store } from "@/lib/store";
import { INVOICES } from "../invoices/invoice-table";
import { loadMasterData } from "../master-data/load";
import type { Month } from "../model/days";
import { currentParty } from "../model/merged";
import { compareText } from "../reports/scan";
import type { ReportTable } from "../reports/table";
import { closingRevision, ledgerAt } from "../storage/history";
import { bodiesOf } from "../storage/tables";
import { EVENT_NAMES } from "./approval";

/** For a closed month's pack: each step of approval since the close before, and what still waited at its own. */
export async function approvalSheet(store: Store, month: Month): Promise<ReportTable> {
  const masterData = await loadMasterData(store);
  const since = masterData.closes.findLast((close) => close.month < month)?.revision ?? 0;
  const ledger = ledgerAt(store, closingRevision(masterData, month)!);
  const { suppliers, sites } = await loadMasterData(ledger);
  const filter = anyOf(where`approvalRevision > ${since}`, where`awaitsApproval = true`);
  const rows = bodiesOf(await ledger.all(INVOICES, filter)).flatMap((invoice) => {
    const { supplierId, number, date, currency, enteredBy, changedBy = [], approval } = invoice;
    const steps = [
      ...approval!.events
        .filter(({ revision }) => revision > since)
        .map(({ kind, by, revision, ...event }) => ({ ...event, what: EVENT_NAMES[kind], by: by?.name })),
      ...approval!.shares.flatMap(({ siteId, amount, approved }) =>
        approved ? [] : { siteId, amount, what: "Still waiting at the close" },
      ),
    ];
    return steps.map((step) => ({
      ...{ supplier: currentParty(suppliers, supplierId)!.name, invoice: number, date, currency, ...step },
      site: currentParty(sites, step.siteId)?.code,
      enteredBy: enteredBy?.name ?? "goodsin",
      changedBy: changedBy.map(({ name }) => name).join(", "),
    }));
  });
  return {
    title: "Approvals",
    columns: {
      supplier: "text",
      invoice: "text",
      date: "day",
      site: "text",
      amount: "money",
      currency: "text",
      what: "text",
      by: "text",
      authority: "text",
      at: "text",
      comment: "text",
      enteredBy: "text",
      changedBy: "text",
    },
    rows: rows.sort((a, b) => compareText(a.supplier, b.supplier) || compareText(a.invoice, b.invoice)),
  };
}
