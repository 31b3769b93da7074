/** Works the ledger's figures out again from what was posted, and says where they differ. */
import { defineCollection, where, type RowOf, type Store } from "@/lib/store";
import { stuckInvoices } from "../invoices/holds";
import { INVOICES } from "../invoices/invoice-table";
import { loadMasterData } from "../master-data/load";
import { fromPennies, groupBy } from "../model/amounts";
import { isCurrency } from "../model/inputs";
import { scanMonth } from "../month-end/figures";
import { MONTHS } from "../month-end/month";
import {
  accrualOf,
  deliveredIn,
  postedIdentityOf,
  balancesOf,
  identityOf,
  isDelivering,
  isReceiving,
  movedBy,
  type NoteHistory,
} from "../receipts/note-history";
import { isUnreversed } from "../receipts/posted";
import { readConsistent } from "../storage/ledger-state";
import { NOTE_HISTORIES, BALANCES, bodiesOf, NOTE_ITEMS, NOTES } from "../storage/tables";
import { doubledLines } from "./doubled-lines";
import { hireBreaches } from "./hire-breaches";
import { unorderedBreaches } from "./unordered-breaches";
import { TwoSpellings } from "./two-spellings";
import { isDeepStrictEqual } from "node:util";
import { exportBreaches } from "./export-breaches";
import { invoicedCounter } from "../jobs/job-cost";
import { jobBreaches } from "./job-breaches";
import { Totals } from "./totals";
import Big from "big.js";

const NOTE_IDS = defineCollection(NOTES.name, {});

function* noteBreaches(
  history: NoteHistory,
  note: RowOf<typeof NOTES> | undefined,
  items: RowOf<typeof NOTE_ITEMS>[],
): Generator<string> {
  const [{ kind, movements, ledgerDate }] = history.entries;
  if (kind === "receipt") {
    // A note that had neither an order nor a price is given its currency later.
    const currency = note && !isCurrency(note.currency) ? note.currency : history.currency;
    const heading = [
      postedIdentityOf(history),
      history.candidateId,
      history.date,
      ledgerDate,
      currency,
      movements.length,
    ];
    const posted = note && [
      note.identity,
      note.batch_note,
      note.date,
      note.ledgerDate,
      note.currency,
      note.lineCount,
    ];
    if (!isDeepStrictEqual(heading, posted)) yield "its account does not agree with its delivery note";
    const lines = items
      .sort((a, b) => a.position - b.position)
      .map((item) => [
        item.position,
        item.orderLine,
        item.printedQuantity,
        item.receivedQuantity,
        item.unitPrice,
        item.amount,
      ]);
    const opened = movements.map(({ line, orderLine, quantity, unitPrice, amount }) => {
      return [
        line,
        orderLine ?? 0,
        history.lines[line - 1]?.printedQuantity,
        quantity,
        unitPrice ?? "",
        amount,
      ];
    });
    if (!isDeepStrictEqual(lines, opened))
      yield `its ${items.length} stored lines are not the ${opened.length} that were posted`;
  }
  for (const [line, { open, amount }] of balancesOf(history)) {
    const terms = history.lines[line - 1];
    if (!terms || !movedBy(history, line, isReceiving).eq(terms.receivedQuantity))
      yield `line ${line} does not add up`;
    else if (!accrualOf({ ...terms, unitPrice: terms.unitPrice ?? terms.estimate ?? null }, open).eq(amount))
      yield `line ${line} does not accrue its quantity at its price`;
  }
  yield* hireBreaches(history);
  yield* unorderedBreaches(history);
}

const orderLineName = (orderId: string | null, line: number | string): string =>
  `Line ${line} of order ${orderId}`;

const bothNames = (
  invoiceId: string | undefined,
  { noteId, line }: { noteId: string; line: number },
): string => `Invoice ${invoiceId} and line ${line} of note ${noteId}`;

async function loadBalances(store: Store): Promise<Totals> {
  const balances = new Totals();
  for await (const page of store.pages(BALANCES))
    for (const { id, received } of page)
      for (const [line, quantity] of Object.entries(received ?? {}))
        balances.add(orderLineName(id, line), quantity);
  return balances;
}

/** Counts notes with no history. One that posted during the scan was missed too, so each is looked up again. */
async function countWithoutHistory(store: Store, historyIds: Set<string>): Promise<number> {
  let count = 0;
  for await (const page of store.pages(NOTE_IDS)) {
    const unmet = page.map(({ id }) => id).filter((id) => !historyIds.has(id));
    count += unmet.length - (await store.allAmong(NOTE_HISTORIES, "id", unmet)).length;
  }
  return count;
}

/** Notes may post meanwhile. Any other change to the ledger can give a false alarm. */
async function* breaches(store: Store, invoicedElsewhere: Totals): AsyncGenerator<string> {
  const [unreversed, historyIds] = [new Set<string>(), new Set<string>()];
  const [delivered, billed, priced] = [new Totals(), new Totals(), new Totals()];
  const twoSpellings = new TwoSpellings((await loadMasterData(store)).suppliers);
  const balancesBefore = await loadBalances(store);

  for await (const page of store.pages(NOTE_HISTORIES)) {
    const [first, last] = [page[0]!.id, page.at(-1)!.id];
    const notes = groupBy(await store.all(NOTES, where`id >= ${first} && id <= ${last}`), (note) => note.id);
    const inRange = await store.all(NOTE_ITEMS, where`delivery_note >= ${first} && delivery_note <= ${last}`);
    const items = groupBy(inRange, (item) => item.delivery_note);
    for (const history of bodiesOf(page)) {
      const name = `Note ${history.number} (${history.id})`;
      for (const breach of noteBreaches(history, notes.get(history.id)?.[0], items.get(history.id) ?? []))
        yield `${name}: ${breach}.`;
      if (isUnreversed(history) && unreversed.size === unreversed.add(identityOf(history)).size)
        yield `${name} is posted twice.`;
      const spellings = twoSpellings.add(history);
      if (spellings)
        yield `${name} is posted under both ${spellings.join(" and ")}. Merge them, and reverse one of the notes.`;
      historyIds.add(history.id);
      const invoicedBy = invoicedCounter();
      for (const entry of history.entries) {
        if (entry.kind === "invoiced_elsewhere")
          for (const moved of entry.movements)
            invoicedElsewhere.add(history.currency, fromPennies(invoicedBy(entry, moved)));
        for (const { orderLine, quantity } of deliveredIn(history, entry))
          if (isDelivering(entry) && orderLine !== null)
            delivered.add(orderLineName(history.orderId, orderLine), quantity);
        for (const { line, quantity, amount } of entry.movements) {
          const both = bothNames(entry.invoice?.id, { noteId: history.id, line });
          if (entry.kind === "invoice") billed.add(both, quantity);
          if (entry.kind === "invoice_price") priced.add(both, new Big(amount).neg());
        }
      }
    }
  }
  const withoutHistory = await countWithoutHistory(store, historyIds);
  if (withoutHistory > 0) yield `${withoutHistory} delivery notes have no account, and are in no report.`;

  for (const [line, by] of delivered.differences(balancesBefore, await loadBalances(store)))
    yield `${line} has a balance that is ${by.toFixed()} from what its notes delivered.`;

  yield* doubledLines(store);
  yield* exportBreaches(store);

  for await (const page of store.pages(INVOICES))
    for (const { id, lines } of bodiesOf(page))
      for (const { cleared, pricings = [] } of lines) {
        for (const share of cleared) billed.add(bothNames(id, share), share.quantity);
        for (const pricing of pricings) priced.add(bothNames(id, pricing), pricing.amount);
      }
  for (const both of priced.keys()) yield `${both} disagree on what the goods cost.`;
  for (const both of billed.keys()) yield `${both} disagree on what was billed.`;
  for (const { number } of await stuckInvoices(store))
    yield `Invoice ${number} is on hold, though its credits put it right. Run "goodsin work --once" to release it.`;

  for (const { month, pack } of bodiesOf(await store.all(MONTHS)))
    if (pack && !isDeepStrictEqual((await scanMonth(store, month)).movement, pack.movement))
      yield `${month} has changed since it was closed.`;
}

/** A sentence for each breach. If any is found, the check runs again while the ledger is not being changed. */
export async function checkLedger(store: Store): Promise<string[]> {
  const look = async (): Promise<string[]> => {
    const [found, invoicedElsewhere] = [[] as string[], new Totals()];
    for await (const breach of breaches(store, invoicedElsewhere)) found.push(breach);
    // Any of those would put the jobs out too.
    if (found.length === 0)
      for await (const breach of jobBreaches(store, invoicedElsewhere)) found.push(breach);
    return found;
  };
  return (await look()).length === 0 ? [] : readConsistent(store, look);
}
