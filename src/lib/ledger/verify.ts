/** Works the ledger's figures out again from what was posted, and says where they differ. */
import { isDeepStrictEqual } from "node:util";
import Big from "big.js";
import { where } from "@/lib/store/filter";
import type { RowOf } from "@/lib/store/collection";
import type { Store } from "@/lib/store/store";
import { balancesOf, identityOf, isReceiving, movedBy, type Account } from "./account";
import { amountOf, groupBy } from "./amounts";
import { loadLedgerState } from "./directory";
import { isCurrency } from "./inputs";
import { INVOICES } from "./invoices/invoice";
import { scanMonth } from "./month-end/figures";
import { MONTHS } from "./month-end/month";
import { isStanding } from "./posted";
import { ACCOUNTS, BALANCES, bodiesOf, NOTE_ITEMS, NOTES } from "./tables";

const TRIES = 3;

/** Figures by key, which come to nothing where two sides agree. */
class Differences extends Map<string, Big> {
  add(key: string, figure: Big | string, sign = 1): void {
    const total = new Big(figure).times(sign).plus(this.get(key) ?? 0);
    if (total.eq(0)) this.delete(key);
    else this.set(key, total);
  }
}

function* noteBreaches(
  account: Account,
  note: RowOf<typeof NOTES> | undefined,
  items: RowOf<typeof NOTE_ITEMS>[],
): Generator<string> {
  const [{ kind, movements, ledgerDate }] = account.entries;
  if (kind === "receipt") {
    // A note that had neither an order nor a price is given its currency later.
    const currency = note && !isCurrency(note.currency) ? note.currency : account.currency;
    const heading = [
      identityOf(account),
      account.candidateId,
      account.date,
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
        account.lines[line - 1]?.printedQuantity,
        quantity,
        unitPrice ?? "",
        amount,
      ];
    });
    if (!isDeepStrictEqual(lines, opened))
      yield `its ${items.length} stored lines are not the ${opened.length} that were posted`;
  }
  for (const [line, { open, amount }] of balancesOf(account)) {
    const terms = account.lines[line - 1];
    if (!terms || !movedBy(account, line, isReceiving).eq(terms.receivedQuantity))
      yield `line ${line} does not add up`;
    else if (!amountOf(open, terms.unitPrice).eq(amount))
      yield `line ${line} does not accrue its quantity at its price`;
  }
}

async function* breaches(store: Store): AsyncGenerator<string> {
  const standing = new Set<string>();
  const [balances, billed] = [new Differences(), new Differences()];
  let posted = 0;

  for await (const page of store.pages(ACCOUNTS)) {
    const [first, last] = [page[0]!.id, page.at(-1)!.id];
    const notes = groupBy(await store.all(NOTES, where`id >= ${first} && id <= ${last}`), (note) => note.id);
    const inRange = await store.all(NOTE_ITEMS, where`delivery_note >= ${first} && delivery_note <= ${last}`);
    const items = groupBy(inRange, (item) => item.delivery_note);
    for (const account of bodiesOf(page)) {
      const name = `Note ${account.number} (${account.id})`;
      for (const breach of noteBreaches(account, notes.get(account.id)?.[0], items.get(account.id) ?? []))
        yield `${name}: ${breach}.`;
      if (isStanding(account) && standing.size === standing.add(identityOf(account)).size)
        yield `${name} is posted twice.`;
      if (notes.has(account.id)) posted++;
      for (const entry of account.entries)
        for (const { line, orderLine, quantity } of entry.movements) {
          // An opening receipt is in its order's opening balance.
          if (isReceiving(entry) && entry.kind !== "opening" && orderLine !== null)
            balances.add(`Line ${orderLine} of order ${account.orderId}`, quantity);
          if (entry.kind === "invoice")
            billed.add(`Invoice ${entry.invoice?.id} and line ${line} of note ${account.id}`, quantity);
        }
    }
  }
  const withoutAccount = (await store.count(NOTES)) - posted;
  if (withoutAccount > 0) yield `${withoutAccount} delivery notes have no account, and are in no report.`;

  for await (const page of store.pages(BALANCES))
    for (const { id, received } of page)
      for (const [line, quantity] of Object.entries(received ?? {}))
        balances.add(`Line ${line} of order ${id}`, quantity, -1);
  for (const [line, difference] of balances)
    yield `${line} has a balance that is ${difference.abs().toFixed()} from what its notes delivered.`;

  for await (const page of store.pages(INVOICES))
    for (const { id, lines } of bodiesOf(page))
      for (const share of lines.flatMap((line) => line.cleared))
        billed.add(`Invoice ${id} and line ${share.line} of note ${share.noteId}`, share.quantity);
  for (const both of billed.keys()) yield `${both} disagree on what was billed.`;

  for (const { month, pack } of bodiesOf(await store.all(MONTHS)))
    if (pack && !isDeepStrictEqual((await scanMonth(store, month)).movement, pack.movement))
      yield `${month} has changed since it was closed.`;
}

/** A sentence for each breach. What it finds while the ledger is being written to, it looks for again. */
export async function checkLedger(store: Store): Promise<string[]> {
  let lasting: string[] | null = null;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const before = await loadLedgerState(store);
    const found: string[] = [];
    for await (const breach of breaches(store)) found.push(breach);
    if (found.length === 0 || isDeepStrictEqual(before, await loadLedgerState(store))) return found;
    const earlier: Set<string> = new Set(lasting ?? found);
    lasting = found.filter((breach) => earlier.has(breach));
  }
  return lasting ?? [];
}
