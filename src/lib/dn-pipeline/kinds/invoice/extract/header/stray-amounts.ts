import Big from "big.js";
import { sumBy, type Decimal } from "@/lib/ledger/pure";
import type { ExtractedInvoice } from "../../fields";
import { isVatOn } from "../../totals";
import { isSameRow, type AmountRole, type PrintedAmount } from "./amounts";
import { codeOf } from "./currency";
import type { InvoiceFoot } from "./read-totals";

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
export function strayAmounts(invoice: ExtractedInvoice, foot: InvoiceFoot): PrintedAmount[] {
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
    amount.role === null && amounts.some((other) => other.role === "aside" && isSameRow(amount, other));
  const unread = amounts.filter((amount) => !isRead(amount));
  if (unread.length > MAX_EXPLAINED) return unread;
  return unread.filter(
    (amount) => ![isNotional, isShare, isConverted, isByAside].some((explains) => explains(amount)),
  );
}
