/** What an export would hold now, and what it would leave. */
import { createHash } from "node:crypto";
import { among, where, type Store } from "@/lib/store";
import { loadCostSources } from "../invoices/cost-sources";
import type { Invoice } from "../invoices/invoice";
import { INVOICES } from "../invoices/invoice-table";
import { loadMasterData, loadRates, type FullMasterData } from "../master-data/load";
import { listClashes } from "../master-data/merging/clashes";
import { compareText } from "../reports/scan";
import { csvText, type ReportTable } from "../reports/table";
import { readConsistent } from "../storage/ledger-state";
import { bodiesOf } from "../storage/tables";
import { billOf, type Bill, type ExportContext } from "./bill";
import { exportBlockers } from "./blockers";
import type { ExportBlocker } from "./invoice-blockers";
import type { AccountsProgram } from "./programs";
import { sageTables } from "./sage-file";
import { xeroTables } from "./xero-file";

export const MAX_EXPORT_INVOICES = 1000;

export const TO_EXPORT = among("accounts", ["to_export", "in_full"]);
/** A revision of store format 11 has nothing in the column. */
export const UNKNOWN = where`accounts = "unknown" || accounts = "" && body.withdrawn = null`;

export interface ExportPlan {
  ready: Bill[];
  blocked: (Bill & { blockers: ExportBlocker[] })[];
  /** The files of `ready`. */
  tables: ReportTable[];
  /** Differs whenever those files would. */
  etag: string;
}

export const sha256 = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex");

const inPostingOrder = (a: Bill, b: Bill): number =>
  compareText(a.date, b.date) ||
  compareText(a.supplier.name, b.supplier.name) ||
  compareText(a.number, b.number) ||
  compareText(a.invoice.id, b.invoice.id);

export function planOf(invoices: Invoice[], context: ExportContext): ExportPlan {
  const bills = invoices
    .map((invoice) => billOf(invoice, context))
    .sort(inPostingOrder)
    .map((bill) => ({ ...bill, blockers: exportBlockers(bill, context) }));
  const ready = bills.filter(({ blockers }) => blockers.length === 0);
  const tables =
    context.program === "sage"
      ? sageTables(ready)
      : xeroTables(ready, context.masterData.settings.xeroTrackingName);
  const blocked = bills.filter(({ blockers }) => blockers.length > 0);
  return { ready, blocked, tables, etag: sha256(tables.map(csvText).join()) };
}

export async function loadPlan(
  store: Store,
  masterData: FullMasterData,
  program: AccountsProgram,
  invoices: Invoice[],
): Promise<ExportPlan> {
  const [sources, rates, clashes] = await Promise.all([
    loadCostSources(store, masterData, invoices),
    loadRates(store),
    listClashes(store),
  ]);
  const repeatedIds = new Set(clashes.flatMap(({ records }) => records.map(({ id }) => id)));
  return planOf(invoices, { program, masterData, sources, rates, repeatedIds });
}

/** The invoices that are still to go: as many as one export takes, the passed and the oldest first. */
export async function invoicesToExport(store: Store): Promise<Invoice[]> {
  const query = { filter: TO_EXPORT, sort: "-isReady,date,id", limit: MAX_EXPORT_INVOICES };
  return bodiesOf(await store.list(INVOICES, query));
}

export interface ExportPreview extends ExportPlan {
  /** How many more are to go than one export takes. */
  more: number;
  /** How many may be in the accounts already, and are left alone until a person says. */
  unknown: number;
}

export function previewExport(store: Store, program: AccountsProgram): Promise<ExportPreview> {
  return readConsistent(store, async () => {
    const [masterData, invoices, all, unknown] = await Promise.all([
      loadMasterData(store),
      invoicesToExport(store),
      store.count(INVOICES, TO_EXPORT),
      store.count(INVOICES, UNKNOWN),
    ]);
    return {
      ...(await loadPlan(store, masterData, program, invoices)),
      more: all - invoices.length,
      unknown,
    };
  });
}

/** A page of those that may be in the accounts already, newest first. */
export async function unknownInvoices(store: Store, limit: number): Promise<Invoice[]> {
  return bodiesOf(await store.list(INVOICES, { filter: UNKNOWN, sort: "-date,-number", limit }));
}
