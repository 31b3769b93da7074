import Big from "big.js";
import {
  groupBy,
  money,
  referenceKey,
  sumBy,
  type BankDetails,
  type Decimal,
  type VatBand,
} from "@/lib/ledger/pure";
import { lessonsAbout } from "../../../../extract/header/master-data-index";
import { leftoverDoubts } from "../../../../extract/unexplained/leftovers";
import { partyDoubts, sellerField } from "../../../../extract/xml/on-file";
import { dayField, indexPrint, referenceField, xmlField, type Print } from "../../../../extract/xml/print";
import type { PageLayout } from "../../../../layout/types";
import type { Doubt, Field } from "../../../../model/fields";
import type { Lesson } from "../../../../model/lessons";
import type { ReferenceData } from "../../../../model/reference-data";
import { isProForma, kindOfXml, type XmlInvoice } from "../../../../model/xml-document";
import type { ExtractedInvoice } from "../../fields";
import { remarksOn } from "../header/invoice-remarks";
import { pageDifferences } from "./page-differences";
import { billsVat, hasReverseCharge, xmlDoubts } from "./xml-doubts";
import { headerOrder, linesFromXml, positiveFor } from "./xml-lines";

/** Exempt, zero-rated and reverse-charged goods each have a band at 0%, which are one here. */
function bandsOf(invoice: XmlInvoice): VatBand[] {
  return [...groupBy(invoice.vatBands, ({ rate }) => rate)].map(([rate, bands]) => {
    const sum = (part: "net" | "tax"): Decimal =>
      money(positiveFor(invoice, sumBy(bands, (band) => band[part]).toFixed()));
    return { rate, net: sum("net"), tax: sum("tax") };
  });
}

/** Before the European standard, the total took in the rounding of what is to be paid. */
function unroundedGross({ net, tax, gross, rounding }: XmlInvoice): Decimal | null {
  const sum = new Big(net ?? 0).plus(tax ?? 0);
  return gross && rounding && sum.plus(rounding).eq(gross) ? sum.toFixed() : gross;
}

function bankOf({ accounts: [account] }: XmlInvoice, print: Print): Field<BankDetails> | null {
  const number = referenceKey(account?.number ?? "");
  if (!account || !number) return null;
  const branch = referenceKey(account.branch ?? "");
  const value = /^[A-Z]{2}\d\d[A-Z\d]{11,}$/.test(number)
    ? { iban: number, sortCode: null, accountNumber: null }
    : { iban: null, sortCode: /^\d{6}$/.test(branch) ? branch : null, accountNumber: number };
  return xmlField(value, account.number, print.findReference(number));
}

function fromXmlAlone(
  invoice: XmlInvoice,
  print: Print,
  referenceData: ReferenceData,
  supplierId: string | null,
): Omit<ExtractedInvoice, "supplier"> {
  const { masterData } = referenceData;
  const type = kindOfXml(invoice) === "credit_note" ? "credit_note" : "invoice";
  const total = (amount: Decimal | null): Field<Decimal> | null =>
    amount === null
      ? null
      : xmlField(money(positiveFor(invoice, amount)), money(amount), print.findFigures(amount).at(-1));
  const hasNoVat = invoice.net !== null && invoice.net === invoice.gross;
  return {
    type,
    isProForma: isProForma(invoice),
    number: referenceField(invoice.number, print),
    date: dayField(invoice.date, print),
    dueDate: dayField(invoice.dueDate, print),
    currency: referenceField(invoice.currency, print),
    creditedInvoice: type === "credit_note" ? referenceField(invoice.earlierInvoices[0], print) : null,
    net: total(invoice.net),
    tax: total(invoice.tax ?? (hasNoVat ? "0" : null)),
    gross: total(unroundedGross(invoice)),
    vatBands: bandsOf(invoice),
    isReverseCharge: hasReverseCharge(invoice) && !billsVat(invoice),
    // On a credit note the payee may be the firm itself.
    bank: type === "invoice" ? bankOf(invoice, print) : null,
    lines: linesFromXml(invoice, supplierId, masterData, print),
    doubts: [...partyDoubts(invoice, supplierId, masterData, print), ...xmlDoubts(invoice)],
  };
}

/** Where the XML has the lines, only a stamp, a comment or a warning that stands out counts, as it does in a table. */
function stampDoubts(layout: PageLayout, isCredit: boolean, lessons: Lesson[]): Doubt[] {
  const inTable = new Set(layout.rows.flatMap(({ tokens }) => tokens));
  const remarks = remarksOn(layout, { inTable, isCredit, captions: new Set(), stray: new Map() });
  return leftoverDoubts(remarks, layout, lessons);
}

/** Every profile gives the type, the number, the date and the buyer. */
const isAnsweredByXml = ({ reason, line }: Doubt): boolean =>
  reason === "other_customer" || (reason === "low_confidence" && line === undefined);

/**
 * An invoice from its XML. `readPages` gives what its PDF says by itself, for the supplier that the XML names. It is
 * null where the pages were drawn from the XML.
 */
export function invoiceFromXml(
  invoice: XmlInvoice,
  layouts: PageLayout[],
  referenceData: ReferenceData,
  pickedSupplierId: string | undefined,
  readPages: ((supplierId: string | undefined) => ExtractedInvoice) | null,
): ExtractedInvoice {
  const print = indexPrint(layouts);
  const supplier = sellerField(invoice.seller, referenceData, print);
  const supplierId = pickedSupplierId ?? supplier?.value.id ?? null;
  const xml = { supplier, ...fromXmlAlone(invoice, print, referenceData, supplierId) };
  const page = readPages?.(supplierId ?? undefined);
  if (!page) return xml;

  // The profiles MINIMUM and BASIC WL have no lines, so the page gives those, with its doubts about them.
  const hasLines = invoice.lines.length > 0;
  const order = headerOrder(invoice, supplierId, referenceData.masterData, print);
  const lessons = lessonsAbout(referenceData, supplierId);
  const pageDoubts = hasLines
    ? [
        ...page.doubts
          .filter(({ reason }) => reason === "handwritten_change")
          .map(({ line: _line, ...doubt }) => doubt),
        ...layouts.flatMap((layout) => stampDoubts(layout, xml.type === "credit_note", lessons)),
      ]
    : page.doubts.filter((doubt) => !isAnsweredByXml(doubt));
  return {
    ...xml,
    isProForma: xml.isProForma || page.isProForma,
    dueDate: xml.dueDate ?? page.dueDate,
    creditedInvoice: xml.creditedInvoice ?? page.creditedInvoice,
    bank: xml.bank ?? page.bank,
    ...(xml.vatBands.length === 0 && { vatBands: page.vatBands, isReverseCharge: page.isReverseCharge }),
    lines: hasLines ? xml.lines : page.lines.map((line) => ({ ...line, order: line.order ?? order })),
    doubts: [...pageDifferences({ invoice, xml, page, print }), ...xml.doubts, ...pageDoubts],
  };
}
