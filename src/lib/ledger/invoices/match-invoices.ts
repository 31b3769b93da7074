/** Finds every invoice line that a change may bear on, and settles them. */
import { anyOf, containsText, where } from "@/lib/store";
import { updateHires } from "../hire/update-hires";
import { placeExtraCosts } from "../jobs/extra-costs";
import { groupBy } from "../model/amounts";
import { noteIdentity } from "../model/identity";
import { updateEstimates } from "../prices/update-estimates";
import { identityOf, invoiceIdsOn } from "../receipts/note-history";
import type { UnitOfWork } from "../storage/unit-of-work";
import { mayHaveGoodsElsewhere } from "./charge-or-goods";
import { mayPassByRule } from "./charge-rules";
import { notesHolding } from "./clear-lines";
import { loadOtherGoods } from "./find-goods";
import { findHires } from "./find-hires";
import {
  isCredit,
  isDiscount,
  isWaiting,
  quotedIdentities,
  quotedNumbers,
  type Invoice,
  type LineReference,
} from "./invoice";
import {
  awaitedKey,
  awaitedKeysIn,
  CREDIT_WITHOUT_NOTE,
  INVOICE_HEADINGS,
  awaitedInvoiceKey,
} from "./invoice-table";
import { loadUnbilled } from "./like-deliveries";
import { findLikeNumbers } from "./like-numbers";
import { loadMatchContext } from "./match-context";
import { matchLines } from "./match-lines";
import { loadQuotedDeliveries } from "./order-deliveries";
import { lineKey, linesOf, referenceTo, type LineOfInvoice } from "./positions";
import { setAgainst } from "./set-against";
import { tickArrivedNotes } from "./ticked-lines";
import { markOverLimit } from "./unordered-limit";

const KEYS_PER_FILTER = 50;

const linksOf = ({ line }: LineOfInvoice): LineReference[] => [
  ...line.setOffs,
  ...(line.against ? [line.against] : []),
];

/** A difference in a ticked invoice's total quotes no note, and may lie on any that the invoice bills. */
const disputedDifferences = (invoice: Invoice): LineReference[] =>
  linesOf(invoice)
    .filter(({ line }) => line.isDifference && (line.hold ?? line.formerHold))
    .map(referenceTo);

/** The ids of the supplier's invoices that await one of these keys. The store looks for a few, and we for many. */
async function awaiting(work: UnitOfWork, supplierId: string, keys: string[]): Promise<string[]> {
  const filter =
    keys.length > KEYS_PER_FILTER
      ? where`awaits != ""`
      : anyOf(...keys.map((key) => containsText("awaits", key)));
  const wanted = new Set(keys);
  return (await work.change.store.allAmong(INVOICE_HEADINGS, "supplierId", [supplierId], filter))
    .filter(({ awaits }) => awaitedKeysIn(awaits).some((key) => wanted.has(key)))
    .map(({ id }) => id);
}

/** Loads the notes, and every invoice that quotes one of them. */
async function loadDeliveries(work: UnitOfWork, identities: string[]): Promise<void> {
  const notes = await work.notes.among("identity", identities);
  const ids = notes.flatMap(invoiceIdsOn);
  for (const [supplierId, own] of groupBy(identities, (identity) => identity.split(":")[0]!))
    ids.push(...(await awaiting(work, supplierId, own.map(awaitedKey))));
  await work.invoices.getAll(ids);
}

/** The waiting lines, with every line that shares a note or a credit with one that is in already. It only grows. */
class LinesInScope {
  lines: LineOfInvoice[];
  private readonly keys = new Set<string>();
  private readonly identities = new Set<string>();

  constructor(private readonly work: UnitOfWork) {
    this.lines = work.invoices
      .all()
      .flatMap(linesOf)
      .filter(({ invoice, line }) => isWaiting(invoice, line) || mayHaveGoodsElsewhere(invoice, line));
  }

  /** Takes in the lines of these notes too. */
  async load(more: string[] = []): Promise<void> {
    const { work, keys, identities } = this;
    const isWanted = (each: LineOfInvoice): boolean =>
      keys.has(lineKey(referenceTo(each))) ||
      quotedIdentities(each.invoice, each.line).some((identity) => identities.has(identity));
    for (let count = -1; count !== this.lines.length;) {
      const { lines } = this;
      const quoted = [...more, ...lines.flatMap(({ invoice, line }) => quotedIdentities(invoice, line))];
      const unseen = [...new Set(quoted)].filter((identity) => !identities.has(identity));
      const invoices = [...new Set(lines.map(({ invoice }) => invoice))];
      const links = [...lines.flatMap(linksOf), ...invoices.flatMap(disputedDifferences)];
      for (const identity of unseen) identities.add(identity);
      for (const link of [...links, ...lines.map(referenceTo)]) keys.add(lineKey(link));
      await loadDeliveries(work, unseen);
      await work.invoices.getAll(links.map(({ invoiceId }) => invoiceId));
      count = lines.length;
      this.lines = work.invoices.all().flatMap(linesOf).filter(isWanted);
    }
  }
}

/**
 * The supplier's id, where a new document may free waiting lines that share no note with it. So an ordinary
 * invoice is entered without reading the supplier's others that are on hold.
 */
export async function suppliersFreedBy(work: UnitOfWork, { supplierId, lines }: Invoice): Promise<string[]> {
  const hasCredit = lines.some((line) => isCredit(line) && !isDiscount(line));
  const mayMeetCredit =
    lines.some((line) => quotedNumbers(line).length === 0) &&
    (await awaiting(work, supplierId, [CREDIT_WITHOUT_NOTE])).length > 0;
  return hasCredit || mayMeetCredit ? [supplierId] : [];
}

/** A credit note may have come before the invoice that it names. */
async function setEarlierCreditsAgainst(work: UnitOfWork): Promise<void> {
  const added = work.invoices.addedIds().map((id) => work.invoices.loaded(id));
  const invoices = added.filter(({ type }) => type === "invoice");
  for (const [supplierId, own] of groupBy(invoices, (invoice) => invoice.supplierId)) {
    const byKey = new Map(own.map((invoice) => [awaitedInvoiceKey(invoice.number), invoice]));
    for (const creditNote of await work.invoices.getAll(
      await awaiting(work, supplierId, [...byKey.keys()]),
    )) {
      const billed = byKey.get(awaitedInvoiceKey(creditNote.creditedInvoice ?? ""));
      if (billed) setAgainst(creditNote, billed);
    }
  }
}

/** Brings in the suppliers' other waiting invoices too, since a credit or a correction may free those. */
export async function matchInvoices(work: UnitOfWork, supplierIds: Iterable<string> = []): Promise<void> {
  await work.invoices.among("supplierId", supplierIds, where`waiting = true`);
  await setEarlierCreditsAgainst(work);
  await tickArrivedNotes(work);
  const scope = new LinesInScope(work);
  await scope.load(work.notes.all().map(identityOf));
  const printed = scope.lines.filter(({ line }) => line.found && line.noteNumber);
  await scope.load(printed.map(({ invoice, line }) => noteIdentity(invoice.supplierId, line.noteNumber!)));
  await findLikeNumbers(work, scope.lines);
  await findHires(work, scope.lines);
  await scope.load();
  const quoted = await loadQuotedDeliveries(work, scope.lines);
  await scope.load(quoted.notes.map(identityOf));
  await scope.load(await loadOtherGoods(work, scope.lines));

  const { lines } = scope;
  await work.notes.getAll(lines.flatMap(({ line }) => notesHolding(line)));
  await updateHires(work);
  const context = await loadMatchContext(work.change, lines, work.notes.all());
  const ruled = lines.filter(
    ({ invoice, line }) => mayPassByRule(invoice, line) && context.chargeRuleFor(invoice, line),
  );
  matchLines(work, lines, quoted.keys, context, await loadUnbilled(work, ruled));
  await updateHires(work);
  await markOverLimit(work, new Set(lines.map(({ invoice }) => invoice)));
  await placeExtraCosts(work);
  await updateEstimates(work);
}
