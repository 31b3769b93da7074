/** Matches every waiting line of the invoices in a workbook, until none can move. */
import Big from "big.js";
import { where } from "@/lib/store/filter";
import type { Account } from "../account";
import { groupBy, isZero } from "../amounts";
import { latest } from "../days";
import { sameItems } from "../items";
import type { Workbook } from "../workbook";
import { allocateOpen, clearLine, setBookings } from "./clearing";
import {
  quotedIdentities,
  quotedNumbers,
  waitingLines,
  type Hold,
  type Invoice,
  type InvoiceLine,
} from "./invoice";
import { claimOf, judge, targetsOf, type Claim, type Target } from "./three-way";

interface Waiting {
  invoice: Invoice;
  line: InvoiceLine;
  identities: string[];
  /** None unless every note that it quotes stands. */
  accounts: Account[];
}

function sight({ invoice, line, accounts }: Waiting): { claim: Claim; targets: Target[] } {
  const targets = targetsOf(line, accounts);
  return { targets, claim: claimOf(line, invoice.currency, targets) };
}

function notReceived({ line, accounts }: Waiting): Hold {
  const numbers = quotedNumbers(line).join(", ");
  const item = line.description || line.code || "this line";
  const message = !numbers
    ? `The line quotes ${line.orderNumber ? `order ${line.orderNumber} and ` : ""}no delivery note.`
    : accounts.length === 0
      ? `Note ${numbers} has not been received.`
      : `Note ${numbers} does not show ${item}.`;
  return { reason: "not_received", message };
}

const release = (line: InvoiceLine): void => void Object.assign(line, { status: "cleared", hold: null });

/** Clears a held line together with a credit that cancels it, or that mends its quantity or its price. */
async function offset(book: Workbook, debit: Waiting, credit: Waiting): Promise<boolean> {
  const { claim, targets } = sight(debit);
  const given = sight(credit);
  const sameItem =
    sameItems(credit.line, [debit.line], (line) => [line]).length > 0 ||
    given.targets.some(({ terms }) => targets.some((target) => target.terms === terms));
  if (!sameItem || claim.currency !== given.claim.currency) return false;

  const worth = claim.worth.plus(given.claim.worth);
  const netQuantity = claim.quantity.plus(given.claim.quantity);
  const allocations =
    isZero(netQuantity) && isZero(worth)
      ? []
      : [netQuantity, claim.quantity]
          .filter((quantity) => quantity.gt(0) && worth.gt(0) && targets.length > 0)
          .map((quantity) => judge({ ...claim, quantity, worth }, targets, book.change.directory.settings))
          .find((verdict) => Array.isArray(verdict));
  if (!allocations) return false;

  const from = latest(debit.invoice.ledgerDate, credit.invoice.ledgerDate);
  await clearLine(book, debit.invoice, debit.line, { allocations, targets: [] }, from);
  await setBookings(book, credit.invoice, credit.line, []);
  for (const [own, other] of [
    [debit, credit],
    [credit, debit],
  ] as const) {
    own.line.offset = {
      invoiceId: other.invoice.id,
      line: other.invoice.lines.indexOf(other.line) + 1,
      amount: other.line.amount,
    };
    release(own.line);
  }
  return true;
}

/** Returns whether the line has stopped waiting. */
async function settle(book: Workbook, waiting: Waiting): Promise<boolean> {
  const { invoice, line, accounts } = waiting;
  const { claim, targets } = sight(waiting);
  if (line.status === "accepted") {
    if (accounts.length === 0) return false;
    const alike = targets.filter(({ account }) => account.currency === claim.currency);
    await clearLine(book, invoice, line, { allocations: allocateOpen(claim, alike), targets });
    return true;
  }

  const nothingBilled = targets.length === 0 && isZero(claim.worth);
  const verdict =
    targets.length > 0
      ? judge(claim, targets, book.change.directory.settings)
      : nothingBilled
        ? []
        : notReceived(waiting);
  if (!Array.isArray(verdict)) {
    line.hold = verdict;
    await setBookings(book, invoice, line, line.booked ? allocateOpen(claim, targets) : []);
    return false;
  }
  await clearLine(book, invoice, line, { allocations: verdict, targets });
  release(line);
  return true;
}

/** Lines that quote the same notes. Bills come before credits, and a credit first tries the bills on hold. */
async function settleGroup(book: Workbook, group: Waiting[]): Promise<void> {
  const left = new Set(group);
  const isCredit = ({ line }: Waiting): boolean => new Big(line.quantity).lt(0);
  const ordered = [...group.filter((each) => !isCredit(each)), ...group.filter(isCredit)];
  const offsetAny = async (credit: Waiting): Promise<boolean> => {
    if (!isCredit(credit) || credit.line.status !== "held" || credit.identities.length === 0) return false;
    for (const debit of left)
      if (!isCredit(debit) && debit.line.status === "held" && (await offset(book, debit, credit)))
        return left.delete(debit);
    return false;
  };
  for (let before = Infinity; left.size < before;) {
    before = left.size;
    for (const waiting of ordered)
      if (left.has(waiting) && ((await offsetAny(waiting)) || (await settle(book, waiting))))
        left.delete(waiting);
  }
}

/** Brings in the suppliers' other waiting invoices too, since a credit or a correction may free those. */
export async function matchInvoices(book: Workbook, supplierIds: Iterable<string> = []): Promise<void> {
  await book.invoices.among("supplierId", supplierIds, where`waiting = true`);
  // Where two invoices bill one note, the earlier has the better claim.
  const invoices = book.invoices
    .all()
    .sort((a, b) => a.date.localeCompare(b.date) || a.number.localeCompare(b.number));
  const lines = invoices.flatMap((invoice) =>
    waitingLines(invoice)
      .filter((line) => !line.isDifference)
      .map((line) => ({ invoice, line, identities: quotedIdentities(invoice, line) })),
  );
  const standing = await book.standing(lines.flatMap((line) => line.identities));

  const waiting = lines.map((each) => {
    const found = each.identities.flatMap((identity) => standing.get(identity) ?? []);
    const accounts = found.length === each.identities.length ? found : [];
    each.line.noteIds = accounts.map((account) => account.id);
    return { ...each, accounts };
  });
  for (const group of groupBy(waiting, ({ identities }) => identities.join()).values())
    await settleGroup(book, group);
}
