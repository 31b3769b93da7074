/** How exports are stored. The bytes are kept apart, so that a list of exports stays light. */
import { derivedId, where, type Store } from "@/lib/store";
import { groupBy, money, sumBy } from "../model/amounts";
import type { Day, Decimal } from "../model/types";
import { bodiesOf, defineRevisionedTable } from "../storage/tables";
import type { AccountsProgram } from "./programs";

export interface ExportedInvoice {
  id: string;
  currency: string;
  net: Decimal;
  tax: Decimal;
  takenBack: { by: string; on: Day; reason: string } | null;
}

export interface InvoiceExport {
  id: string;
  /** From 1, with no gaps. */
  number: number;
  program: AccountsProgram;
  by: string;
  on: Day;
  /** Of its file. */
  sha256: string;
  /** Who first saved its file. Null until then, as after a crash between the export and the file's writing. */
  savedBy: string | null;
  invoices: ExportedInvoice[];
}

export const exportId = (number: number): string => derivedId("export", number);

export const EXPORTS = defineRevisionedTable<InvoiceExport>("dn_exports", "dn_export_revisions", (made) => ({
  number: made.number,
  isUnsaved: !made.savedBy && made.invoices.some(({ takenBack }) => !takenBack),
}));

export const EXPORT_FILES = defineRevisionedTable<{
  id: string;
  name: string;
  mimeType: string;
  base64: string;
}>("dn_export_files", "dn_export_file_revisions");

export const getExport = async (store: Store, number: number): Promise<InvoiceExport> =>
  (await store.get(EXPORTS, exportId(number), "export")).body;

export function exportTotals({
  invoices,
}: InvoiceExport): Pick<ExportedInvoice, "currency" | "net" | "tax">[] {
  return [...groupBy(invoices, ({ currency }) => currency)].map(([currency, own]) => ({
    currency,
    net: money(sumBy(own, ({ net }) => net)),
    tax: money(sumBy(own, ({ tax }) => tax)),
  }));
}

/** A page of exports, newest first. */
export async function listExports(
  store: Store,
  paging: { page?: number; limit?: number } = {},
): Promise<InvoiceExport[]> {
  return bodiesOf(await store.list(EXPORTS, { ...paging, sort: "-number" }));
}

/** The exports that stand, and whose file nobody has saved. Their invoices cannot be in the accounts yet. */
export async function unsavedExports(store: Store): Promise<InvoiceExport[]> {
  return bodiesOf(await store.list(EXPORTS, { filter: where`isUnsaved = true`, sort: "number" }));
}
