/** Finishes the printed lines against the totals: their signs, their VAT, and the evidence for each figure. */
import Big from "big.js";
import { money, sumBy, type Decimal, type InvoiceType, type VatBand } from "@/lib/ledger/pure";
import { toField } from "../../../../extract/field";
import { fold } from "../../../../layout/text/fold";
import { boxOf } from "../../../../layout/tokens";
import type { Doubt, Field } from "../../../../model/fields";
import { bestOf } from "../../../../model/statistics";
import type { ExtractedInvoiceLine } from "../../fields";
import { shareLeft, TOLERANCE } from "./line-arithmetic";
import { lineDoubts } from "./line-doubts";
import type { PrintedLine } from "./printed-line";
import type { PrintedLines } from "./read-lines";
import type { RowFigure } from "./row-figures";
import { printedVat, signedAmount, vatRatesOf } from "./vat-rates";

/** What the rest of the invoice says. A credit note's figures are positive here. */
export interface ReadTotals {
  type: InvoiceType;
  net: Decimal | null;
  gross: Decimal | null;
  vatBands: VatBand[];
  /** The rate of each VAT code that the invoice explains, by the code as printed. */
  vatCodes: Map<string, Decimal>;
  /** The sum of the charges and discounts that stand among the totals. */
  amongTotals: Decimal;
}

export function toInvoiceLines(
  printed: PrintedLines,
  totals: ReadTotals,
): { lines: ExtractedInvoiceLine[]; doubts: Doubt[] } {
  const charged = printed.lines.filter(({ amount }) => amount.size > 0);
  const printedSum = sumBy(charged, signedAmount);
  const sign = totals.type === "credit_note" && printedSum.lt(0) ? -1 : 1;
  const rates = vatRatesOf(charged, totals.vatBands, totals.vatCodes);
  const amounts = charged.map((line) => new Big(signedAmount(line)).times(sign));
  const netOfLines = totals.net === null ? null : new Big(totals.net).minus(totals.amongTotals);
  const includesVat =
    netOfLines !== null &&
    !netOfLines.eq(printedSum.times(sign)) &&
    printedSum.times(sign).eq(totals.gross ?? 0);
  const nets = (includesVat && withoutVat(amounts, charged, rates, netOfLines)) || amounts;
  const addsUp = netOfLines?.eq(sumBy(nets, (net) => net)) ?? false;
  const hasNegativePrices = charged.filter(({ price }) => price?.isNegative).length * 2 > charged.length;
  const hasNegativeCounts =
    sign < 0 && charged.filter(({ quantity }) => quantity?.isNegative).length * 2 > charged.length;

  const lines = charged.map((line, at): ExtractedInvoiceLine => {
    const { quantity, price, amount, working, priced } = line;
    const { layout, roles } = priced.table;
    const field = (
      figure: RowFigure,
      value: Decimal,
      isProven: boolean,
      column: "quantity" | "price" | "amount",
    ): Field<Decimal> =>
      toField({
        ...{ value, layout, tokens: figure.tokens, label: roles[column]?.heading?.tokens },
        agreed: figure.second === figure.value,
        support: isProven ? ["arithmetic"] : [],
      });
    const isExact = working?.fit === "exact";
    // A line that takes money off has the minus on its price where it prints it there, and else on its quantity.
    const isMinus = nets[at]!.lt(0);
    const isOnPrice =
      isMinus &&
      (price
        ? price.isNegative !== (sign < 0 && hasNegativePrices)
        : quantity?.isNegative === hasNegativeCounts);
    const percents = working?.percents ?? [];
    return {
      code: line.code,
      description: line.description,
      quantity:
        quantity &&
        field(
          quantity,
          signed(quantity.value, isMinus && !isOnPrice),
          isExact && provesQuantity(line),
          "quantity",
        ),
      unit: line.unit,
      unitPrice:
        price && nets === amounts
          ? field(price, signed(price.value, isMinus && (isOnPrice || !quantity)), isExact, "price")
          : null,
      pricePer: String(working?.per ?? 1),
      discountPercent: percents.length ? new Big(100 * (1 - shareLeft(percents))).round(6).toFixed() : null,
      ...(working?.reduction ? { discountAmount: money(new Big(working.reduction)) } : {}),
      ...(working?.duration ? { duration: new Big(working.duration).round(6).toFixed() } : {}),
      net: field(amount, money(nets[at]!), addsUp || isExact, "amount"),
      vatRate: rates[at]!,
      noteNumber: line.note ?? null,
      ...(line.possibleNotes?.length ? { possibleNotes: line.possibleNotes } : {}),
      order: line.order ?? null,
      jobReference: line.job ?? null,
      period: line.period,
      isAmongTotals: false,
      page: layout.page,
      box: boxOf(line.rows.flatMap(({ row, table }) => (table === priced.table ? row.tokens : []))),
    };
  });
  markRepeatedNotes(lines);
  const doubts = [
    ...printed.doubts,
    ...(addsUp ? [] : printed.doubtsOfSum),
    ...lineDoubts(charged, (at) => ({ page: lines[at]!.page, box: lines[at]!.box })),
  ];
  return { lines, doubts };
}

const signed = (value: Decimal, isNegative: boolean): Decimal =>
  isNegative && value !== "0" ? `-${value}` : value;

/** Whether the least misreading of the quantity would show in the amount. */
function provesQuantity({ quantity, amount }: PrintedLine): boolean {
  const step = Number.isInteger(quantity!.size) ? 1 : 10 ** -quantity!.value.split(".")[1]!.length;
  return (amount.size / quantity!.size) * step > 2 * TOLERANCE;
}

/** Amounts that include VAT, without it. The odd pence of rounding go to the largest. Null where they do not make `net`. */
function withoutVat(amounts: Big[], lines: PrintedLine[], rates: (Decimal | null)[], net: Big): Big[] | null {
  const lessPrinted = amounts.map((amount, at) => amount.minus(printedVat(lines[at]!).times(amount.s)));
  if (net.eq(sumBy(lessPrinted, (each) => each))) return lessPrinted;
  if (rates.includes(null)) return null;
  const nets = amounts.map((amount, at) => amount.times(100).div(new Big(rates[at]!).plus(100)).round(2));
  const odd = net.minus(sumBy(nets, (each) => each));
  if (odd.abs().gt(0.005 * (nets.length + 1))) return null;
  const largest = bestOf(nets, (each) => each.abs().toNumber());
  return nets.map((each) => (each === largest ? each.plus(odd) : each));
}

/** A ticket that is printed in two places, and reads the same in both, has that for evidence. */
function markRepeatedNotes(lines: ExtractedInvoiceLine[]): void {
  const first = new Map<string, Field<string>>();
  const repeated = new Set<string>();
  for (const { noteNumber } of lines) {
    const key = fold(noteNumber?.value ?? "");
    if (noteNumber && (first.get(key) ?? noteNumber) !== noteNumber) repeated.add(key);
    else if (noteNumber) first.set(key, noteNumber);
  }
  for (const line of lines)
    if (
      line.noteNumber &&
      repeated.has(fold(line.noteNumber.value)) &&
      !line.noteNumber.support.includes("repeated")
    )
      line.noteNumber = { ...line.noteNumber, support: [...line.noteNumber.support, "repeated"] };
}
