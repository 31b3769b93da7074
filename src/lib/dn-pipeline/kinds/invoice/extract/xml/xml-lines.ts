import Big from "big.js";
import { isTimeUnit, isZero, money, PENNY, sumBy, type Decimal, type MasterData } from "@/lib/ledger/pure";
import { orderField } from "../../../../extract/xml/on-file";
import {
  findLineFigures,
  placeOfRow,
  referenceField,
  xmlField,
  type Print,
} from "../../../../extract/xml/print";
import type { Field, OrderField } from "../../../../model/fields";
import {
  adjustmentName,
  isNegative,
  type XmlInvoice,
  type XmlInvoiceLine,
} from "../../../../model/xml-document";
import type { ExtractedInvoiceLine } from "../../fields";

const negated = (value: Decimal): Decimal => new Big(0).minus(value).toFixed();

/** A credit note's figures are positive, however it sends them. */
export const positiveFor = (invoice: XmlInvoice, value: Decimal): Decimal =>
  isNegative(invoice) ? negated(value) : value;

/** A line that bills nothing is a heading or a free gift. */
export const billedLines = ({ lines }: XmlInvoice): XmlInvoiceLine[] =>
  lines.filter(({ net }) => !isZero(net));

/** What a line comes to before its allowances and charges. */
export const undiscounted = ({ unitPrice, quantity, pricePer }: XmlInvoiceLine): Big | null =>
  unitPrice === null ? null : new Big(unitPrice).times(quantity ?? 1).div(pricePer);

/**
 * One allowance in per cent is a discount. Other allowances and charges are in the line's amount, which then gives
 * the price. A price that does not give the amount is kept, so that the sums are seen to be wrong.
 */
function pricingOf(line: XmlInvoiceLine): { price: Decimal | null; discountPercent: Decimal | null } {
  const { unitPrice: price, adjustments, net } = line;
  const before = undiscounted(line);
  if (!before || adjustments.length === 0) return { price, discountPercent: null };
  const givesNet = (amount: Big): boolean => amount.minus(net).abs().lte(PENNY);
  const percent = adjustments.length === 1 ? adjustments[0]!.percent : null;
  if (percent && givesNet(before.times(new Big(100).minus(percent)).div(100)))
    return { price, discountPercent: percent };
  const isAdjusted = !givesNet(before) && givesNet(before.plus(sumBy(adjustments, ({ amount }) => amount)));
  return { price: isAdjusted ? null : price, discountPercent: null };
}

/** Some programs negate an invoice's lines and totals, and leave its allowances as they were. */
function areAdjustmentsReversed(invoice: XmlInvoice): boolean {
  const lines = sumBy(invoice.lines, ({ net }) => net);
  const adjustments = sumBy(invoice.adjustments, ({ amount }) => amount);
  return isNegative(invoice) && !isZero(adjustments) && lines.minus(adjustments).eq(invoice.net ?? 0);
}

/** The invoice's own order. XRechnung's buyer reference is one only where it is on file. */
export function headerOrder(
  { orderNumber, buyerReference }: XmlInvoice,
  supplierId: string | null,
  masterData: MasterData,
  print: Print,
): OrderField | null {
  const [ordered, referred] = [orderNumber, buyerReference].map((number) =>
    number ? orderField(number, supplierId, masterData, print) : null,
  );
  return !ordered?.value.id && referred?.value.id ? referred : (ordered ?? null);
}

/** Its lines, and then the allowances and charges of the whole document. */
export function linesFromXml(
  invoice: XmlInvoice,
  supplierId: string | null,
  masterData: MasterData,
  print: Print,
): ExtractedInvoiceLine[] {
  const lines = billedLines(invoice);
  const adjustments = invoice.adjustments.filter(({ amount }) => !isZero(amount));
  const places = findLineFigures(print, [
    ...lines.map(({ net, name }) => ({ figure: net, wording: name })),
    ...adjustments.map((each) => ({ figure: each.amount, wording: adjustmentName(each) })),
  ]);
  const amountAt = (at: number, amount: Decimal): Pick<ExtractedInvoiceLine, "net" | "page" | "box"> => ({
    net: xmlField(money(positiveFor(invoice, amount)), money(amount), places[at]),
    ...placeOfRow(places[at]),
  });
  const rates = new Set(invoice.vatBands.map(({ rate }) => rate));
  const onlyRate = rates.size === 1 ? [...rates][0]! : null;
  // Where the header names several notes, nothing says which of them a line is on.
  const onlyNote = invoice.noteNumbers.length === 1 ? invoice.noteNumbers[0] : null;
  const order = headerOrder(invoice, supplierId, masterData, print);
  const isReversed = areAdjustmentsReversed(invoice);

  return [
    ...lines.map((line, at): ExtractedInvoiceLine => {
      const { price, discountPercent } = pricingOf(line);
      const figure = (value: Decimal | null): Field<Decimal> | null =>
        value === null ? null : xmlField(value, value, print.findOnRow(value, places[at]));
      // A negative invoice has its sign on either the quantity or the price.
      const isPriceNegated = isNegative(invoice) && !!line.unitPrice?.startsWith("-");
      const quantity =
        line.quantity && (isPriceNegated ? line.quantity : positiveFor(invoice, line.quantity));
      return {
        code: line.code,
        description: line.name,
        quantity: quantity && !isZero(quantity) ? figure(quantity) : null,
        unit: line.unit,
        unitPrice: figure(price && isPriceNegated ? negated(price) : price),
        pricePer: line.pricePer,
        discountPercent,
        vatRate: line.vatRate ?? onlyRate,
        noteNumber: referenceField(line.noteNumber ?? onlyNote, print),
        order: line.orderNumber ? orderField(line.orderNumber, supplierId, masterData, print) : order,
        jobReference: line.jobReference ?? invoice.jobReference,
        // The header's period is that of the account, except for what is charged by time.
        period: line.period ?? (isTimeUnit(line.unit ?? "") ? invoice.period : null),
        isAmongTotals: false,
        ...amountAt(at, line.net),
      };
    }),
    ...adjustments.map((each, at): ExtractedInvoiceLine => ({
      ...{ code: null, quantity: null, unit: null, unitPrice: null, pricePer: "1", discountPercent: null },
      description: adjustmentName(each),
      vatRate: each.vatRate ?? onlyRate,
      noteNumber: referenceField(onlyNote, print),
      order,
      jobReference: invoice.jobReference,
      period: null,
      isAmongTotals: true,
      ...amountAt(lines.length + at, isReversed ? negated(each.amount) : each.amount),
    })),
  ];
}
