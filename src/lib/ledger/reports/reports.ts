/** Every report by its name, for the command line and for downloads. */
import { z } from "zod";
import type { Store } from "@/lib/store";
import * as field from "../model/inputs";
import { accrualRows, unpricedRows } from "./accruals";
import { doNotPayRows, exceptionRows, varianceRows } from "./invoices";
import { hireRows } from "./hire";
import { receiptRows } from "./receipts";
import type { ReportQuery } from "./scan";
import { tableFile, type ColumnType, type ExportedFile, type ReportFormat, type ReportTable } from "./table";
import { jobRows } from "../jobs/job-totals";
import { JOB_COLUMNS } from "../jobs/job-workbook";

export const reportQuerySchema = z.object({
  asOf: field.day.optional(),
  from: field.day.optional(),
  supplierId: field.id.optional(),
  siteId: field.id.optional(),
});

interface Report extends Omit<ReportTable, "rows"> {
  load(store: Store, query: ReportQuery): Promise<object[]>;
}

function report<Row extends object>(
  title: string,
  load: (store: Store, query: ReportQuery) => Promise<Row[]>,
  columns: { [Key in keyof Row]?: ColumnType },
): Report {
  return { title, load, columns: columns as Record<string, ColumnType> };
}

const NOTE = { supplier: "text", number: "text", date: "day", po: "text", site: "text" } as const;
const INVOICE = { supplier: "text", invoice: "text", date: "day" } as const;
const GOODS = { description: "text", quantity: "number" } as const;
const WORTH = { unitPrice: "number", amount: "money", currency: "text" } as const;

export const REPORTS = {
  receipts: report("Deliveries", receiptRows, {
    ...NOTE,
    orderLine: "number",
    ...GOODS,
    unit: "text",
    ...WORTH,
    kind: "text",
    ledgerDate: "day",
    late: "flag",
    by: "text",
    reason: "text",
    estimate: "flag",
  }),
  accruals: report("Accruals", accrualRows, {
    ...NOTE,
    orderLine: "number",
    ...GOODS,
    unit: "text",
    ...WORTH,
    booked: "money",
    ageDays: "number",
    late: "flag",
    estimate: "flag",
  }),
  exceptions: report("Lines on hold", exceptionRows, {
    ...INVOICE,
    line: "number",
    number: "text",
    po: "text",
    ...GOODS,
    ...WORTH,
    reason: "text",
    message: "text",
    booked: "flag",
    releasedOn: "day",
    secondReason: "text",
  }),
  "do-not-pay": report("Do not pay", doNotPayRows, {
    ...INVOICE,
    total: "money",
    doNotPay: "money",
    payable: "money",
    currency: "text",
    credited: "money",
    toPay: "money",
  }),
  variances: report("Variances", varianceRows, {
    ...INVOICE,
    line: "number",
    number: "text",
    ...GOODS,
    ...WORTH,
    cleared: "money",
    variance: "money",
    acceptedBy: "text",
    why: "text",
    varianceBefore: "money",
  }),
  hire: report("Hire", hireRows, {
    supplier: "text",
    number: "text",
    po: "text",
    site: "text",
    code: "text",
    description: "text",
    from: "day",
    offHired: "day",
    items: "number",
    onHire: "number",
    rate: "number",
    per: "text",
    cost: "money",
    billed: "money",
    accrued: "money",
    currency: "text",
  }),
  jobs: report("Jobs", jobRows, { site: "text", name: "text", ...JOB_COLUMNS }),
  unpriced: report("Unpriced lines", unpricedRows, { ...NOTE, ...GOODS, unit: "text", lineKind: "text" }),
};

export type ReportName = keyof typeof REPORTS;
export const REPORT_NAMES = Object.keys(REPORTS) as ReportName[];

export async function runReport(
  store: Store,
  name: ReportName,
  query: ReportQuery = {},
): Promise<ReportTable> {
  const { title, columns, load } = REPORTS[name];
  return { title, columns, rows: await load(store, field.parseInput(reportQuerySchema, query)) };
}

export async function exportReport(
  store: Store,
  name: ReportName,
  format: ReportFormat,
  query: ReportQuery = {},
): Promise<ExportedFile> {
  return tableFile(query.asOf ? `${name}-${query.asOf}` : name, await runReport(store, name, query), format);
}
