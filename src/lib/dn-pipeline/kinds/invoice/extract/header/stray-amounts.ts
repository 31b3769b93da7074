import Big from "big.js";
import { isVatOn, sumBy, type Decimal } from "@/lib/ledger/pure";
import { gapY } from "../../../../extract/unexplained/runs";
import type { ExtractedInvoice } from "../../fields";
import { isSameColumn, isSameRow, type AmountRole, type PrintedAmount } from "./amounts";
import { codeOf } from "./currency";
import type { InvoiceFoot } from "./read-totals";

export interface StrayAmount extends PrintedAmount {
  /** Whether it stands in the totals' column and close to them, where it needs no words to pass for one. */
  isByTotals: boolean;
}

/** In letter heights. */
const TOTALS_REACH = 5;

/** Their captions say that they leave the gross as it is. */
const BESIDE_THE_SUMS: (AmountRole | null)[] = ["aside", "rate", "paid", "withheld"];

/** With more than these unread, a table was missed, and to compare each with all the others would be slow. */
const MAX_EXPLAINED = 40;

/** The sizes of all the amounts that follow from what was read. */
function knownSizes(invoice: ExtractedInvoice, foot: InvoiceFoot): Set<string> {
  const { lines, vatBands, net, tax, gross } = invoice;
  const inTable = sumBy(lines, (line) => (line.isAmongTotals ? "0" : line.net.value));
  const sumWhere = (isWanted: (amount: Big) => boolean): Big =>
    sumBy(lines, (line) => (isWanted(new Big(line.net.value)) ? line.net.value : "0"));
  const running = [inTable];
  for (const adjustment of foot.adjustments) running.push(running.at(-1)!.plus(adjustment.net));
  const undiscounted = sumBy(lines, ({ quantity, unitPrice, pricePer, net: amount, discountPercent }) =>
    discountPercent && unitPrice
      ? new Big(unitPrice.value)
          .times(quantity?.value ?? 1)
          .div(pricePer)
          .round(2)
      : amount.value,
  );
  // What is left to pay, and what the account comes to with its older debts.
  const balances = [new Big(gross?.value ?? 0)];
  for (const { role, size } of foot.amounts
    .filter((each) => ["paid", "withheld", "aside"].includes(each.role ?? ""))
    .slice(-6))
    balances.push(
      ...balances.flatMap((each) =>
        role === "aside" ? [each.plus(size), each.minus(size)] : each.minus(size),
      ),
    );
  const sizes: (Big | Decimal)[] = [
    "0",
    ...[net, tax, ...lines.flatMap((line) => [line.net, line.unitPrice])].flatMap(
      (field) => field?.value ?? [],
    ),
    ...vatBands.flatMap((band) => [band.rate, band.net, band.tax, new Big(band.net).plus(band.tax)]),
    ...[...running, ...balances, undiscounted, undiscounted.minus(net?.value ?? 0)],
    ...[sumWhere((each) => each.gt(0)), sumWhere((each) => each.lt(0)), inTable.minus(net?.value ?? 0)],
    sumBy(lines, (line) => line.quantity?.value ?? "0"),
  ];
  return new Set(sizes.map((size) => new Big(size).abs().toFixed()));
}

/** The amounts outside the table that are no part of the sums, and whose caption does not say why. */
export function strayAmounts(invoice: ExtractedInvoice, foot: InvoiceFoot): StrayAmount[] {
  const { amounts, totals, isReverseCharge } = foot;
  if (!totals) return [];
  const { net, tax, gross } = totals;
  const known = knownSizes(invoice, foot);
  const used = new Set([net, tax, gross].flatMap(({ parts }) => parts));
  const isRead = (amount: PrintedAmount): boolean =>
    amount.form !== "money" ||
    used.has(amount) ||
    known.has(amount.size.toFixed()) ||
    BESIDE_THE_SUMS.includes(amount.role);
  const isNotional = ({ size, role }: PrintedAmount): boolean =>
    isReverseCharge &&
    (role === "tax" ||
      invoice.vatBands.some(({ rate }) => isVatOn(net.value, rate, size, invoice.lines.length)));
  // Labour and materials make the net, and the VAT on goods and on carriage make the VAT.
  const isShare = (amount: PrintedAmount): boolean =>
    amounts.some(
      (other) => other !== amount && [net, tax].some(({ value }) => value.eq(other.size.plus(amount.size))),
    );
  // An invoice in euros may give its VAT in sterling too.
  const isConverted = ({ currency }: PrintedAmount): boolean =>
    currency !== null &&
    invoice.currency !== null &&
    currency !== "$" &&
    codeOf(currency) !== invoice.currency.value;
  const isByAside = (amount: PrintedAmount): boolean =>
    (amount.role === null || (amount.role === "charge" && !isByTotals(amount))) &&
    amounts.some((other) => other.role === "aside" && isSameRow(amount, other));
  // An account's debts by their age stand in a row with their total.
  const isAgeing = (amount: PrintedAmount): boolean => {
    const row = amounts.filter((other) => isSameRow(amount, other));
    const twice = sumBy(row, ({ value }) => value);
    return (
      row.filter(({ role }) => role === null).length > 2 &&
      row.some((other) => !used.has(other) && twice.eq(other.size.times(2)))
    );
  };
  const isByTotals = (amount: PrintedAmount): boolean =>
    [...used].some(
      (total) => isSameColumn(amount, total) && gapY(amount.at, total.at) < TOTALS_REACH * total.layout.size,
    );
  const unread = amounts.filter((amount) => !isRead(amount));
  const explanations =
    unread.length > MAX_EXPLAINED ? [] : [isNotional, isShare, isConverted, isByAside, isAgeing];
  return unread
    .filter((amount) => !explanations.some((explains) => explains(amount)))
    .map((amount) => ({ ...amount, isByTotals: isByTotals(amount) }));
}
