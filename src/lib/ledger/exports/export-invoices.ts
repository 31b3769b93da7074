/** Makes an export, gives its file, and takes it back. An invoice and its export change in one transaction. */
import { z } from "zod";
import { counted } from "@/lib/counted";
import { GoodsinError, notFound } from "@/lib/errors";
import type { Actor, Store } from "@/lib/store";
import { invoiceName, invoiceTax, invoiceTotal, type Invoice } from "../invoices/invoice";
import { isToExport } from "../invoices/in-accounts";
import { money } from "../model/amounts";
import { ledgerDay, today } from "../model/days";
import * as field from "../model/inputs";
import { csvFiles, type ExportedFile } from "../reports/table";
import { changeLedger } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { EXPORT_FILES, exportId, EXPORTS, getExport, listExports, type InvoiceExport } from "./export-table";
import { rebookAndSave } from "./mark-invoices";
import { invoicesToExport, loadPlan, MAX_EXPORT_INVOICES, sha256, type ExportPlan } from "./plan-export";
import { ACCOUNTS_PROGRAMS, PROGRAM_NAMES } from "./programs";

const exportNumber = z.number().int().positive();

export const exportSchema = z.object({
  program: z.enum(ACCOUNTS_PROGRAMS),
  /** What a page showed as ready. Without it, all that is ready now goes. */
  shown: z
    .object({ invoiceIds: z.array(field.id).min(1).max(MAX_EXPORT_INVOICES), etag: field.text })
    .optional(),
});

/** Without an `invoiceId`, all of the export is taken back. */
export const takeBackSchema = z.object({
  number: exportNumber,
  invoiceId: field.id.optional(),
  reason: field.reason,
});

function changedSince(invoices: Invoice[]): GoodsinError {
  const number = invoices.find(({ exported }) => exported)?.exported?.number;
  const message = number
    ? `Invoices on this page have gone in export ${number} since you opened it, so no other export was made.`
    : "What is ready has changed since you opened this page, so nothing was exported.";
  return new GoodsinError("edit_conflict", message, { status: 409 });
}

/** `made` is null where nothing was ready. */
export function exportInvoices(
  store: Store,
  actor: Actor,
  input: z.input<typeof exportSchema>,
): Promise<{ made: InvoiceExport | null; plan: ExportPlan }> {
  const { program, shown } = field.parseInput(exportSchema, input);
  return changeLedger(store, actor, async (change) => {
    const work = new UnitOfWork(change);
    const invoices = shown ? await work.invoices.getAll(shown.invoiceIds) : await invoicesToExport(store);
    const plan = await loadPlan(store, change.masterData, program, invoices.filter(isToExport));
    if (shown && shown.etag !== plan.etag) throw changedSince(invoices);
    if (plan.ready.length === 0) return { made: null, plan };

    const [last] = await listExports(store, { limit: 1 });
    const number = (last?.number ?? 0) + 1;
    const going = await work.invoices.getAll(plan.ready.map(({ invoice }) => invoice.id));
    for (const [at, invoice] of going.entries()) invoice.exported = { number, costs: plan.ready[at]!.costs };
    await rebookAndSave(work, going);

    const { bytes, ...file } = csvFiles(`export-${number}-${program}`, plan.tables);
    const made = {
      ...{
        id: exportId(number),
        number,
        program,
        by: actor.name,
        on: today(),
        sha256: sha256(bytes),
        savedBy: null,
      },
      invoices: going.map((invoice) => {
        const [net, tax] = [money(invoiceTotal(invoice)), money(invoiceTax(invoice)!)];
        return { id: invoice.id, currency: invoice.currency, net, tax, takenBack: null };
      }),
    };
    change.put(EXPORTS, made);
    change.put(EXPORT_FILES, { ...file, id: made.id, base64: Buffer.from(bytes).toString("base64") });
    const summary = `Made export ${number} for ${PROGRAM_NAMES[program]}, of ${counted(going.length, "invoice")}`;
    change.record({ kind: "export", subject: made.id, summary });
    return { made, plan };
  });
}

/** The bytes as they were made. The name says where some of them no longer stand. */
export async function exportFile(store: Store, number: number): Promise<ExportedFile> {
  const { id, invoices } = await getExport(store, number);
  const { name, mimeType, base64 } = (await store.get(EXPORT_FILES, id, "export")).body;
  const back = invoices.filter(({ takenBack }) => takenBack).length;
  const suffix = back === 0 ? "" : back === invoices.length ? "-taken-back" : "-part-taken-back";
  return { name: name.replace(".", `${suffix}.`), mimeType, bytes: Buffer.from(base64, "base64") };
}

/** Records the first saving of an export's file. */
export async function markSaved(store: Store, actor: Actor, number: number): Promise<void> {
  if ((await getExport(store, number)).savedBy) return;
  await changeLedger(store, actor, async (change) => {
    const made = await getExport(store, number);
    if (made.savedBy) return;
    change.put(EXPORTS, { ...made, savedBy: actor.name });
    change.record({ kind: "save_export", subject: made.id, summary: `Saved the file of export ${number}` });
  });
}

/** For invoices that did not reach the accounts, or were deleted there. They are to be exported again. */
export function takeBackExport(
  store: Store,
  actor: Actor,
  input: z.input<typeof takeBackSchema>,
): Promise<void> {
  const { number, invoiceId, reason } = field.parseInput(takeBackSchema, input);
  return changeLedger(store, actor, async (change) => {
    const made = await getExport(store, number);
    const named = made.invoices.filter(({ id }) => id === (invoiceId ?? id));
    if (named.length === 0) throw notFound("invoice in that export");
    const standing = named.filter(({ takenBack }) => !takenBack);
    if (standing.length === 0) return;

    const work = new UnitOfWork(change);
    const invoices = await work.invoices.getAll(standing.map(({ id }) => id));
    for (const invoice of invoices) delete invoice.exported;
    await rebookAndSave(work, invoices);
    for (const each of standing) each.takenBack = { by: actor.name, on: today(), reason };
    change.put(EXPORTS, made);
    change.record({
      kind: "take_back_export",
      subject: invoiceId ?? made.id,
      summary: `Took back ${invoiceId ? `${invoiceName(invoices[0]!)} from ` : ""}export ${number}`,
      reason,
      overriddenOn: ledgerDay(today(), change.masterData.closedThrough),
    });
  });
}
