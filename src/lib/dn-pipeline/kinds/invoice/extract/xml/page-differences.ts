/**
 * Compares an e-invoice's XML with the PDF that people see. A value differs if it is printed nowhere on the pages, or
 * if they surely say otherwise. What the page reader misses or doubts counts for nothing.
 */
import Big from "big.js";
import { isZero, money, referenceKey, sumBy, type BankDetails, type Decimal } from "@/lib/ledger/pure";
import type { Print } from "../../../../extract/xml/print";
import { findDates } from "../../../../layout/text/dates";
import { fold } from "../../../../layout/text/fold";
import type { Doubt, Field } from "../../../../model/fields";
import type { XmlInvoice, XmlInvoiceLine } from "../../../../model/xml-document";
import type { ExtractedInvoice, ExtractedInvoiceLine } from "../../fields";
import { billedLines, undiscounted } from "./xml-lines";

interface Sides {
  invoice: XmlInvoice;
  /** As read from the XML, and from the pages alone. */
  xml: ExtractedInvoice;
  page: ExtractedInvoice;
  print: Print;
}

const MAX_LINE_DIFFERENCES = 20;
const TOTAL_NAMES = { net: "total without VAT", tax: "VAT", gross: "total" };

const isSure = (field: Field<unknown> | null): boolean => !!field?.label && field.alternatives.length === 0;
const isSameAmount = (one: Big | Decimal, other: Decimal): boolean =>
  new Big(money(one)).abs().eq(new Big(other).abs());

function difference(
  what: string,
  inXml: string,
  onPage: Field<unknown> | null,
  shown = String(onPage?.value),
): Doubt {
  const message = onPage
    ? `The page gives the ${what} as ${shown}, and the XML as ${inXml}. Ask the supplier which is right.`
    : `The XML gives the ${what} as ${inXml}, which is not on the page. Ask the supplier which is right.`;
  return { reason: "ambiguous", message, ...(onPage && { page: onPage.page, box: onPage.box }) };
}

function numberDifference({ xml: { number }, page, print }: Sides): Doubt[] {
  if (!number) return [];
  const [ours, theirs] = [referenceKey(number.value), referenceKey(page.number?.value ?? "")];
  if (ours === theirs) return [];
  // The page reader may take a part of a number that has spaces in it.
  const saysOtherwise = isSure(page.number) && !ours.includes(theirs);
  return saysOtherwise || !print.findReference(number.value)
    ? [difference("number", number.value, page.number)]
    : [];
}

function dateDifference({ invoice: { date, taxPoint, deliveryDate }, page, print }: Sides): Doubt[] {
  if (!date) return [];
  const readings = findDates(page.date?.text ?? "").flatMap(({ dayFirst, monthFirst }) => [
    dayFirst,
    monthFirst,
  ]);
  const agrees = (day: string | null): boolean => !!day && [page.date?.value, ...readings].includes(day);
  if (agrees(date)) return [];
  const saysOtherwise = isSure(page.date) && !agrees(taxPoint) && !agrees(deliveryDate);
  return saysOtherwise || !print.findDay(date)
    ? [{ ...difference("date", date, page.date), isAboutDate: true }]
    : [];
}

function totalDifferences({ invoice, xml, page, print }: Sides): Doubt[] {
  const addsUp =
    page.net && page.tax && page.gross && new Big(page.net.value).plus(page.tax.value).eq(page.gross.value);
  const isPrinted = (value: Decimal | null): boolean => value !== null && print.findFigures(value).length > 0;
  return (["net", "tax", "gross"] as const).flatMap((name) => {
    const [ours, theirs] = [xml[name]?.value, page[name]];
    if (!ours || (theirs && isSameAmount(theirs.value, ours))) return [];
    // With several rates a page may print the net and the VAT only rate by rate. A rounded total may stand for the total.
    const isRounded =
      !isZero(invoice.rounding ?? "0") && isZero(invoice.prepaid ?? "0") && isPrinted(invoice.payable);
    const isMissing = name === "gross" && !isPrinted(ours) && !isRounded;
    return addsUp || isMissing
      ? difference(TOTAL_NAMES[name], ours, theirs, theirs ? money(theirs.value) : "")
      : [];
  });
}

function currencyDifference({ xml: { currency }, page, print }: Sides): Doubt[] {
  // Other signs, such as $ and kr, stand for several currencies.
  const isPlain = /[€£]|[A-Z]{3}/.test(page.currency?.text ?? "") && page.currency?.alternatives.length === 0;
  return currency &&
    isPlain &&
    page.currency!.value !== currency.value &&
    !print.findReference(currency.value)
    ? [difference("currency", currency.value, page.currency)]
    : [];
}

/** A British IBAN ends with the sort code and the number. */
const accountOf = ({ iban, sortCode, accountNumber }: BankDetails): string =>
  iban ?? `${sortCode ?? ""}${accountNumber ?? ""}`;

/** A page need not print an account, and may print several. */
function bankDifference({ xml, page, print }: Sides): Doubt[] {
  if (!xml.bank || !page.bank) return [];
  const [ours, theirs] = [accountOf(xml.bank.value), accountOf(page.bank.value)];
  const { iban, sortCode, accountNumber } = xml.bank.value;
  const isPrinted = [iban, sortCode, accountNumber].every((part) => !part || print.findReference(part));
  return isPrinted || ours.endsWith(theirs) || theirs.endsWith(ours)
    ? []
    : [difference("bank account", ours, page.bank, theirs)];
}

function supplierDifference({ invoice, xml, page, print }: Sides): Doubt[] {
  const [ours, theirs] = [xml.supplier?.value, page.supplier?.value];
  const { names, vatNumber } = invoice.seller;
  const isPrinted = [...names, vatNumber].some((text) => text && print.findReference(text));
  return ours && theirs?.id && theirs.id !== ours.id && !isPrinted
    ? [difference("supplier", ours.name, page.supplier, theirs.name)]
    : [];
}

/** A page may print a line's amount before its allowances, or with its VAT. */
function waysToPrint(line: XmlInvoiceLine): Decimal[] {
  const withVat = new Big(line.vatRate ?? 0).plus(100).times(line.net).div(100);
  const before = line.adjustments.length > 0 ? undiscounted(line) : null;
  return [line.net, withVat, before ?? line.net].map(money);
}

function lineDifferences({ invoice, page, print }: Sides): Doubt[] {
  const lines = billedLines(invoice);
  const rows = page.lines.filter(({ isAmongTotals }) => !isAmongTotals);
  const isPrinted = (line: XmlInvoiceLine): boolean =>
    waysToPrint(line).some((amount) => print.findFigures(amount).length > 0);
  // A page may give the totals alone.
  if (rows.length === 0 && !lines.some(isPrinted)) return [];
  const addsUp = page.net !== null && sumBy(page.lines, ({ net }) => net.value).eq(page.net.value);
  const isAlike = (row: ExtractedInvoiceLine, { name }: XmlInvoiceLine): boolean =>
    fold(`${row.code ?? ""}${row.description}`).includes(fold(name));
  // Lines that are worded alike may be printed in another order.
  const byName = (line: XmlInvoiceLine): ExtractedInvoiceLine[] => rows.filter((row) => isAlike(row, line));

  const doubts: Doubt[] = [];
  for (const [at, line] of lines.entries()) {
    const agrees = ({ net }: ExtractedInvoiceLine): boolean =>
      waysToPrint(line).some((way) => isSameAmount(net.value, way));
    const inPlace = rows.length === lines.length ? rows[at] : undefined;
    if (inPlace && agrees(inPlace)) continue;
    const saysOtherwise = addsUp && inPlace && isAlike(inPlace, line) && !byName(line).some(agrees);
    if (isPrinted(line) && !saysOtherwise) continue;
    const theirs = (inPlace ?? byName(line)[0])?.net ?? null;
    const doubt = difference("amount", money(line.net), theirs, theirs ? money(theirs.value) : "");
    if (doubts.push({ ...doubt, line: at }) === MAX_LINE_DIFFERENCES) break;
  }
  return doubts;
}

function typeDifference({ xml, page }: Sides): Doubt[] {
  const message = "The page is a credit note, and the XML an invoice. Ask the supplier which is right.";
  return page.type === "credit_note" && xml.type === "invoice" ? [{ reason: "ambiguous", message }] : [];
}

export function pageDifferences(sides: Sides): Doubt[] {
  return [
    typeDifference,
    supplierDifference,
    numberDifference,
    dateDifference,
    currencyDifference,
    totalDifferences,
    bankDifference,
    lineDifferences,
  ].flatMap((compare) => compare(sides));
}
