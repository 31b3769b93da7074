import Big from "big.js";
import { formatMonth } from "@/lib/format";
import { GoodsinError } from "@/lib/errors";
import type { Store } from "@/lib/store";
import { approvalSheet } from "../approval/approval-sheet";
import { loadMasterData } from "../master-data/load";
import { amountOf, money, sumBy } from "../model/amounts";
import { lastDayOf, type Month } from "../model/days";
import { REPORTS, runReport } from "../reports/reports";
import { partyNames } from "../reports/scan";
import { workbookFile, type ExportedFile, type ReportTable } from "../reports/table";
import { ledgerAsOf } from "../storage/history";
import { viewMonth } from "./close-month";
import { creditFor } from "./journal";
import { loadJournal } from "./load-journal";
import { MOVEMENT_FIGURES, type Journal, type MonthView } from "./month";

const MOVEMENT: ReportTable["columns"] = {
  currency: "text",
  ...Object.fromEntries(MOVEMENT_FIGURES.map((figure) => [figure, "money"])),
  rate: "number",
  closedBy: "text",
  closedOn: "day",
};

function journalSheet(journal: Journal): ReportTable {
  const { lines, currency, date, reversalDate } = journal;
  return {
    title: "Journal",
    columns: {
      account: "text",
      department: "text",
      description: "text",
      amount: "money",
      currency: "text",
      date: "day",
      reversalDate: "day",
    },
    rows: [...lines, creditFor(journal, lines)].map((line) => ({ ...line, currency, date, reversalDate })),
  };
}

/**
 * From each currency's closing accrual to the journal's total. The journal converts each of its lines, so
 * `rounding` is what that differs by from converting their sum.
 */
function reconciliationSheet({ movement, estimates, rates }: MonthView, journal: Journal): ReportTable {
  const currencies = new Set([...movement, ...journal.currencies].map(({ currency }) => currency));
  const rows = [...currencies].sort().map((currency) => {
    const isOwn = (row: { currency: string }): boolean => row.currency === currency;
    const { closing = "0.00", booked = "0.00" } = movement.find(isOwn) ?? {};
    const estimated = sumBy(estimates.filter(isOwn), (estimate) => estimate.amount);
    const accrued = estimated.plus(closing).minus(booked);
    const rate = currency === journal.currency ? "1" : (rates[currency] ?? null);
    const converted = amountOf(accrued, rate);
    const inJournal = journal.currencies.find(isOwn)?.inBase ?? "0.00";
    return {
      currency,
      closing,
      booked,
      estimates: money(estimated),
      accrued: money(accrued),
      rate,
      converted: money(converted),
      rounding: money(new Big(inJournal).minus(converted)),
      inJournal,
    };
  });
  const total = (column: "converted" | "rounding" | "inJournal"): string =>
    money(sumBy(rows, (row) => row[column]));
  return {
    title: "Reconciliation",
    columns: {
      currency: "text",
      closing: "money",
      booked: "money",
      estimates: "money",
      accrued: "money",
      rate: "number",
      converted: "money",
      rounding: "money",
      inJournal: "money",
    },
    rows: [
      ...rows,
      {
        currency: `Total in ${journal.currency}`,
        converted: total("converted"),
        rounding: total("rounding"),
        inJournal: total("inJournal"),
      },
    ],
  };
}

/** A closed month's pack for the auditor, as a workbook. It is marked as incomplete until its journal can be made. */
export async function exportPack(store: Store, month: Month): Promise<ExportedFile> {
  const pack = await viewMonth(store, month);
  if (!pack.closed)
    throw new GoodsinError("month_open", `${formatMonth(month)} has no pack, as it was not closed.`, {
      status: 409,
    });
  const {
    rates,
    closed: { by: closedBy, on: closedOn },
  } = pack;
  const asOf = lastDayOf(month);
  const masterData = await loadMasterData(await ledgerAsOf(store, asOf));
  const names = partyNames(masterData);
  const { baseCurrency } = masterData.settings;
  const { journal, gaps } = await loadJournal(store, pack);
  const journalSheets: ReportTable[] = journal
    ? [journalSheet(journal), reconciliationSheet(pack, journal)]
    : [
        {
          title: "Journal",
          columns: { missing: "text" },
          rows: gaps.map((gap) => ({ missing: gap.message })),
        },
      ];

  return workbookFile(`month-end-${month}${journal ? "" : "-incomplete"}`, [
    {
      title: "Movement",
      columns: MOVEMENT,
      rows: pack.movement.map((row) => ({ ...row, rate: rates[row.currency], closedBy, closedOn })),
    },
    ...journalSheets,
    {
      title: "Rates",
      columns: { currency: "text", rate: "number", baseCurrency: "text" },
      rows: Object.entries(rates)
        .sort()
        .map(([currency, rate]) => ({ currency, rate, baseCurrency })),
    },
    await runReport(store, "accruals", { asOf }),
    await runReport(store, "receipts", { from: `${month}-01`, asOf }),
    ...[await runReport(store, "hire", { asOf })].filter(({ rows }) => rows.length > 0),
    {
      title: "Estimates",
      columns: { description: "text", site: "text", amount: "money", currency: "text" },
      rows: pack.estimates.map((estimate) => ({ ...estimate, site: names.site(estimate.siteId) })),
    },
    {
      title: "Overrides",
      columns: { at: "text", by: "text", what: "text", why: "text" },
      rows: pack.overrides,
    },
    ...[await approvalSheet(store, month)].filter(({ rows }) => rows.length > 0),
    { ...REPORTS.exceptions, rows: pack.holds },
    { ...REPORTS.unpriced, rows: pack.unpriced },
    {
      title: "Waiting notes",
      columns: { supplier: "text", number: "text", date: "day", po: "text" },
      rows: pack.waiting,
    },
  ]);
}
