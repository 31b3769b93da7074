/** Finds every invoice line that a change may bear on, and settles them. */
import { where } from "@/lib/store";
import { updateHires } from "../hire/update-hires";
import { identityOf } from "../receipts/note-history";
import type { UnitOfWork } from "../storage/unit-of-work";
import { notesHolding } from "./clear-lines";
import { isWaiting, quotedIdentities, type Invoice, type LineReference } from "./invoice";
import { awaitedKey, INVOICE_HEADINGS } from "./invoice-table";
import { lineKey, linesOf, referenceTo, type LineOfInvoice } from "./positions";
import { settleLines } from "./settle-lines";
import { tickArrivedNotes } from "./ticked-lines";

const linksOf = ({ line }: LineOfInvoice): LineReference[] => [
  ...line.setOffs,
  ...(line.against ? [line.against] : []),
];

/** A difference in a ticked invoice's total quotes no note, and may lie on any that the invoice bills. */
const disputedDifferences = (invoice: Invoice): LineReference[] =>
  linesOf(invoice)
    .filter(({ line }) => line.isDifference && (line.hold ?? line.formerHold))
    .map(referenceTo);

/** Loads the notes, and every invoice that quotes one of them. */
async function loadDeliveries(work: UnitOfWork, identities: string[]): Promise<void> {
  const notes = await work.notes.among("identity", identities);
  const wanted = new Set(identities.map((identity) => identity.split(":")[0] + awaitedKey(identity)));
  const suppliers = identities.map((identity) => identity.split(":")[0]!);
  const headings = await work.change.store.allAmong(
    INVOICE_HEADINGS,
    "supplierId",
    suppliers,
    where`awaits != ""`,
  );
  const uncleared = headings.filter(({ supplierId, awaits }) =>
    awaits.match(/\|[^|]*\|/g)!.some((key) => wanted.has(supplierId + key)),
  );
  const cleared = notes.flatMap(({ entries }) => entries.flatMap(({ invoice }) => invoice?.id ?? []));
  await work.invoices.getAll([...cleared, ...uncleared.map(({ id }) => id)]);
}

/** The waiting lines and those of the loaded notes, with every line that shares a note or a credit with them. */
async function loadPositions(work: UnitOfWork): Promise<LineOfInvoice[]> {
  const waiting = work.invoices
    .all()
    .flatMap(linesOf)
    .filter(({ line }) => isWaiting(line));
  const keys = new Set(waiting.map(referenceTo).map(lineKey));
  const identities = new Set<string>();
  const isWanted = (each: LineOfInvoice): boolean =>
    keys.has(lineKey(referenceTo(each))) ||
    quotedIdentities(each.invoice, each.line).some((identity) => identities.has(identity));
  const changed = work.notes.all().map(identityOf);

  for (let lines = waiting; ;) {
    const quoted = [...changed, ...lines.flatMap(({ invoice, line }) => quotedIdentities(invoice, line))];
    const unseen = [...new Set(quoted)].filter((identity) => !identities.has(identity));
    const invoices = [...new Set(lines.map(({ invoice }) => invoice))];
    const links = [...lines.flatMap(linksOf), ...invoices.flatMap(disputedDifferences)];
    for (const identity of unseen) identities.add(identity);
    for (const link of links) keys.add(lineKey(link));
    await loadDeliveries(work, unseen);
    await work.invoices.getAll(links.map(({ invoiceId }) => invoiceId));
    const found = work.invoices.all().flatMap(linesOf).filter(isWanted);
    if (found.length === lines.length) return found;
    lines = found;
  }
}

/** Brings in the suppliers' other waiting invoices too, since a credit or a correction may free those. */
export async function matchInvoices(work: UnitOfWork, supplierIds: Iterable<string> = []): Promise<void> {
  await work.invoices.among("supplierId", supplierIds, where`waiting = true`);
  await tickArrivedNotes(work);
  const lines = await loadPositions(work);
  await work.notes.getAll(lines.flatMap(({ line }) => notesHolding(line)));
  await updateHires(work);
  settleLines(work, lines);
  await updateHires(work);
}
