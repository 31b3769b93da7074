/** An invoice or a credit note as an accounts program is to have it. */
import Big from "big.js";
import { invoiceTotal, isPassed, passedOn, quotedNumbers, type Invoice } from "../invoices/invoice";
import type { Cost } from "../invoices/invoice-terms";
import { codingKey, splitCosts, sumCosts, type CostSources } from "../invoices/split-costs";
import { costCodeOf } from "../jobs/cost-code";
import type { FullMasterData } from "../master-data/load";
import { dueDateOf } from "../master-data/payment-terms";
import { isZero, money } from "../model/amounts";
import { daysAfter, ledgerDay, monthOf, lastDayOf, type Month } from "../model/days";
import { currentParty } from "../model/merged";
import type { Day, Decimal, SiteDetails, SupplierDetails } from "../model/types";
import { balancesOf } from "../receipts/note-history";
import { withoutFormulaSigns } from "../reports/table";
import type { AccountsProgram } from "./programs";
import { bandName, taxCodeOf } from "./tax-codes";
import { distinctBands, isSpreadOverBands, vatRows } from "./vat-rows";

export interface ExportContext {
  program: AccountsProgram;
  masterData: FullMasterData;
  sources: CostSources;
  /** What one unit of each currency is worth in the base currency, by month. */
  rates: Map<Month, Record<string, Decimal>>;
  /** The ids of the invoices that a merge of suppliers has left twice in the ledger. */
  repeatedIds: Set<string>;
}

/** Whatever is null and is needed keeps its invoice from going: `exportBlockers` says so. */
export interface BillRow {
  account: string | null;
  site: SiteDetails | null;
  costCode: string | null;
  /** As the settings name it, such as "20" or "RC5". */
  band: string;
  taxCode: string | null;
  net: Decimal;
  tax: Decimal;
  /** Its tickets' numbers, and the wording of its lines that have none. */
  items: string[];
}

export interface Bill {
  invoice: Invoice;
  supplier: SupplierDetails;
  number: string;
  /** The day on which it is to be posted. */
  date: Day;
  dueDate: Day | null;
  /** Null in the base currency. */
  exchange: { month: Month; rate: Decimal | null } | null;
  costs: Cost[];
  rows: BillRow[];
  /** What was decided for it, which a clerk should know. */
  remarks: string[];
}

/** Gives a cost the default account and cost code where it has none, and the id that its site has today. */
export function withDefaults<T extends Cost>(
  cost: T,
  { supplierId }: Invoice,
  masterData: FullMasterData,
): T {
  const { suppliers, sites, settings } = masterData;
  const supplier = currentParty(suppliers, supplierId);
  return {
    ...cost,
    account: cost.account ?? supplier?.account ?? settings.costAccount,
    costCode: costCodeOf(cost, null, supplier),
    siteId: (cost.siteId && currentParty(sites, cost.siteId)?.id) ?? null,
  };
}

/** What a closed month's journal accrued of an invoice. `last` is that month's last day. */
function accruedAtClose(invoice: Invoice, last: Day, { notes }: CostSources): Big {
  const wasAccrued = (noteId: string): boolean =>
    [...balancesOf(notes.get(noteId)!, last).values()].some(({ open, booked }) => open.gt(booked));
  const lines = invoice.lines.filter(
    (line) => !(isPassed(line) && passedOn(invoice, line) <= last) && line.noteIds.some(wasAccrued),
  );
  return invoiceTotal({ lines });
}

/** Its ledger date, from which the accrual leaves it out. But one that a closed month mostly accrued comes after that. */
function postingDate(
  invoice: Invoice,
  { masterData, sources }: ExportContext,
): { date: Day; remarks: (string | false)[] } {
  let [date, accrued] = [invoice.ledgerDate, new Big(0)];
  for (let day = date; day <= (masterData.closedThrough ?? "");) {
    const last = lastDayOf(monthOf(day));
    const inJournal = accruedAtClose(invoice, last, sources);
    day = daysAfter(last, 1);
    if (inJournal.abs().times(2).gt(invoiceTotal(invoice).abs())) [date, accrued] = [day, new Big(0)];
    else if (!isZero(inJournal)) accrued = inJournal;
  }
  const remarks = [
    date !== invoice.date && `It is dated ${invoice.date}, and is posted on its ledger date, ${date}.`,
    !isZero(accrued) &&
      `${invoice.currency} ${money(accrued)} of it is also in a closed month's accrual, until that reverses.`,
  ];
  return { date, remarks };
}

/** A closed month takes no new rate, so one that it lacks comes from the first open month. */
function exchangeOf(currency: string, date: Day, { masterData, rates }: ExportContext): Bill["exchange"] {
  if (currency === masterData.settings.baseCurrency) return null;
  const month = monthOf(
    rates.get(monthOf(date))?.[currency] ? date : ledgerDay(date, masterData.closedThrough),
  );
  return { month, rate: rates.get(month)?.[currency] ?? null };
}

export function billOf(invoice: Invoice, context: ExportContext): Bill {
  const { masterData, program, sources } = context;
  const { vat, lines } = invoice;
  const supplier = currentParty(masterData.suppliers, invoice.supplierId)!;
  const split = splitCosts(invoice, sources);
  const costs = split.map((cost) => withDefaults(cost, invoice, masterData));
  // Without its VAT it cannot go, but its codings show what else is missing.
  const bands = vat ? distinctBands(vat) : [{ rate: "0", net: money(invoiceTotal(invoice)), tax: "0.00" }];
  const rows = vatRows(invoice, bands, costs).map(({ siteId, rate, lines: places, ...row }) => {
    const band = vat ? bandName(rate, vat) : rate;
    const items = places
      .map((place) => lines[place - 1]!)
      .flatMap((line) =>
        line.coding || quotedNumbers(line).length === 0 ? line.description : quotedNumbers(line),
      );
    return {
      ...row,
      site: masterData.sites.find(({ id }) => id === siteId) ?? null,
      band,
      taxCode: taxCodeOf(band, supplier.taxCode, masterData.settings, program),
      items: [...new Set(items.filter(Boolean))],
    };
  });

  const number = withoutFormulaSigns(invoice.number);
  const { date, remarks } = postingDate(invoice, context);
  const exchange = exchangeOf(invoice.currency, date, context);
  remarks.push(
    number !== invoice.number &&
      `It goes as ${number}, since a spreadsheet would run ${invoice.number} as a formula.`,
    isSpreadOverBands(invoice, bands) &&
      new Set(costs.map(codingKey)).size > 1 &&
      "It does not say which lines are at which rate of VAT, so each rate is spread over its accounts and jobs.",
    !!exchange &&
      rows.some(({ tax }) => !isZero(tax)) &&
      `It has VAT in ${invoice.currency}. Check that this is not another country's, which you cannot reclaim.`,
  );
  return {
    ...{ invoice, supplier, number, date, exchange, rows },
    dueDate: dueDateOf(invoice, supplier.terms) ?? (invoice.type === "credit_note" ? date : null),
    costs: sumCosts(split),
    remarks: remarks.filter((remark) => remark !== false),
  };
}

/** A row in words, on one line of at most `length` characters. It says how many of its items do not fit. */
export function describeRow({ site, costCode, items }: BillRow, start: string[], length: number): string {
  const heading = [...start, site ? `Job ${site.code}` : "Overheads", ...(costCode ? [costCode] : [])].join(
    ", ",
  );
  const textOf = (count: number): string => {
    const rest = count < items.length ? [`${items.length - count} ${count > 0 ? "more" : "in all"}`] : [];
    return [heading, [...items.slice(0, count), ...rest].join(", ")]
      .filter(Boolean)
      .join(": ")
      .replace(/[\s\p{Cc}]+/gu, " ");
  };
  let count = 0;
  while (count < items.length && textOf(count + 1).length <= length) count++;
  return textOf(count).slice(0, length);
}
