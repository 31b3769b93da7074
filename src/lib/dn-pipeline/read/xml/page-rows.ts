// Sets an XML document out as pages of rows. Text wraps by its count of letters and not by a font's widths, so every
// machine gives a document the same pages.
import { format } from "date-fns/format";
import { parseISO } from "date-fns/parseISO";
import { priceText, type Day, type Decimal, type HirePeriod } from "@/lib/ledger/pure";
import { MAX_NOTE_PAGES } from "../../model/limits";
import {
  adjustmentName,
  isProForma,
  kindOfXml,
  type XmlAdjustment,
  type XmlDocument,
  type XmlInvoice,
  type XmlInvoiceLine,
  type XmlItem,
  type XmlParty,
} from "../../model/xml-document";

/** In points from the page's left edge. */
interface Column {
  x: number;
  width: number;
  isRightAligned?: boolean;
}

export interface DrawnCell extends Column {
  text: string;
}

export interface DrawnRow {
  cells: DrawnCell[];
  style?: "title" | "heading" | "bold";
}

type Entry = [label: string, value: string | null | undefined];

/** What an A4 page holds. A document that would need too many of those gets longer pages. */
export const ROWS_ON_A4 = 64;
const MEAN_LETTER_POINTS = 4.6;

const WHOLE = { x: 40, width: 515 };
const LEFT = { x: 40, width: 250 };
const RIGHT = { x: 345, width: 210, isRightAligned: true };
const LABEL = { x: 320, width: 80 };
const VALUE = { x: 405, width: 150 };
const CODE = { x: 40, width: 64 };
const DESCRIPTION = { x: 114, width: 200 };
const QUANTITY = { x: 324, width: 46, isRightAligned: true };
const UNIT = { x: 380, width: 32 };
const PRICE = { x: 416, width: 44, isRightAligned: true };
const RATE = { x: 468, width: 24, isRightAligned: true };
const AMOUNT = { x: 500, width: 55, isRightAligned: true };
const TOTAL_LABEL = { x: 250, width: 240, isRightAligned: true };
const BLANK: DrawnRow = { cells: [] };

const TITLES = { invoice: "Invoice", credit_note: "Credit note", delivery_note: "Despatch advice" };

const dayText = (day: Day | null): string | null => day && format(parseISO(day), "d MMM yyyy");
const periodText = (period: HirePeriod | null): string | null =>
  period && `${dayText(period.from)} to ${dayText(period.to)}`;
const moneyText = (amount: Decimal | null): string | null => amount && priceText(amount);
const percentText = (rate: Decimal | null): string | null => rate && `${rate}%`;
const labelled = (...entries: Entry[]): string[] =>
  entries.flatMap(([label, value]) => (value ? `${label} ${value}` : []));

/** A row in which nothing wraps. A long figure is drawn narrower. */
function row(...cells: [Column, string | null][]): DrawnRow {
  return { cells: cells.flatMap(([column, text]) => (text ? { ...column, text } : [])) };
}

function wrapped(column: Column, ...paragraphs: string[]): DrawnRow[] {
  const letters = Math.floor(column.width / MEAN_LETTER_POINTS);
  const line = new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{1,${2 * letters}}`, "gu");
  return paragraphs.flatMap((text) => text.match(line) ?? []).map((text) => row([column, text]));
}

function sideBySide(...blocks: DrawnRow[][]): DrawnRow[] {
  const length = Math.max(...blocks.map((block) => block.length));
  return Array.from({ length }, (_, at) => ({ cells: blocks.flatMap((block) => block[at]?.cells ?? []) }));
}

const partyLines = ({ names, address, vatNumber }: XmlParty): string[] => [
  ...names,
  ...address,
  ...labelled(["VAT number", vatNumber]),
];

function invoiceEntries(invoice: XmlInvoice): Entry[] {
  return [
    ["Tax point", dayText(invoice.taxPoint)],
    ["Due date", dayText(invoice.dueDate)],
    ["Currency", invoice.currency],
    ["Your reference", invoice.buyerReference],
    ["Delivery note", invoice.noteNumbers.join(", ")],
    ["Earlier invoice", invoice.earlierInvoices.join(", ")],
    ["Job", invoice.jobReference],
    ["Period", periodText(invoice.period)],
  ];
}

function headerRows(document: XmlDocument): DrawnRow[] {
  const section = (label: string, lines: string[]): DrawnRow[] =>
    lines.length > 0 ? [...wrapped(LEFT, label, ...lines), BLANK] : [];
  const entries: Entry[] = [
    ["Number", document.number],
    ["Date", dayText(document.date)],
    ["Delivery date", dayText(document.deliveryDate)],
    ["Your order", document.orderNumber],
    ...(document.type === "invoice" ? invoiceEntries(document) : [["Status", document.status] as Entry]),
  ];
  return sideBySide(
    [
      ...section("Supplier:", partyLines(document.seller)),
      ...section("Customer:", partyLines(document.buyer)),
      ...section("Deliver to:", document.deliveryAddress),
    ],
    [
      ...entries.flatMap(([label, value]) =>
        value ? sideBySide(wrapped(LABEL, label), wrapped(VALUE, value)) : [],
      ),
      BLANK,
    ],
  );
}

function itemRows(item: XmlItem, figures: [Column, string | null][], details: string[]): DrawnRow[] {
  const { code, name, description, quantity, unit, orderNumber, notes } = item;
  return sideBySide(
    wrapped(CODE, code ?? ""),
    wrapped(
      DESCRIPTION,
      name,
      description ?? "",
      [...details, ...labelled(["Order", orderNumber])].join(", "),
      ...notes,
    ),
    [row([QUANTITY, quantity], [UNIT, unit], ...figures)],
  );
}

function invoiceLineRows(line: XmlInvoiceLine): DrawnRow[] {
  const details = labelled(
    ["Delivery note", line.noteNumber],
    ["Job", line.jobReference],
    ["Period", periodText(line.period)],
    ["Price per", line.pricePer === "1" ? null : line.pricePer],
    ...line.adjustments.map((each): Entry => [adjustmentName(each), moneyText(each.amount)]),
  );
  return itemRows(
    line,
    [
      [PRICE, moneyText(line.unitPrice)],
      [RATE, percentText(line.vatRate)],
      [AMOUNT, moneyText(line.net)],
    ],
    details,
  );
}

const adjustmentRows = (each: XmlAdjustment): DrawnRow[] =>
  sideBySide(wrapped(DESCRIPTION, adjustmentName(each)), [
    row([RATE, percentText(each.vatRate)], [AMOUNT, moneyText(each.amount)]),
  ]);

function totalRows(invoice: XmlInvoice): DrawnRow[] {
  const { vatBands, convertedTax, currency, accounts } = invoice;
  const total = (label: string, amount: Decimal | null | undefined, style?: "bold"): DrawnRow[] =>
    amount ? [{ ...row([TOTAL_LABEL, label], [AMOUNT, moneyText(amount)]), style }] : [];
  const unlessZero = (amount: Decimal | null): Decimal | null => (Number(amount) ? amount : null);
  return [
    BLANK,
    ...vatBands.flatMap(({ category, rate, net, tax }) =>
      total(`${category === "AE" ? "Reverse charge" : "VAT"} at ${rate}% on ${moneyText(net)}`, tax),
    ),
    ...total(`VAT in ${convertedTax?.currency}`, convertedTax?.amount),
    BLANK,
    ...total("Net total", invoice.net),
    ...total("VAT total", invoice.tax),
    ...total(`Total ${currency ?? ""}`, invoice.gross, "bold"),
    ...total("Paid already", unlessZero(invoice.prepaid)),
    ...total("Rounding", unlessZero(invoice.rounding)),
    ...total("To pay", invoice.payable === invoice.gross ? null : invoice.payable),
    BLANK,
    ...wrapped(
      WHOLE,
      ...accounts.map(({ number, branch }) =>
        labelled(["Bank account", number], ["branch", branch]).join(", "),
      ),
    ),
  ];
}

function bodyOf(document: XmlDocument): { headings: DrawnRow; lines: DrawnRow[]; foot: DrawnRow[] } {
  const headings = (...more: [Column, string][]): DrawnRow => ({
    ...row([CODE, "Code"], [DESCRIPTION, "Description"], [QUANTITY, "Quantity"], [UNIT, "Unit"], ...more),
    style: "heading",
  });
  if (document.type === "despatch_advice") {
    return {
      headings: headings([AMOUNT, "To follow"]),
      lines: document.lines.flatMap((line) => itemRows(line, [[AMOUNT, line.outstanding]], [])),
      foot: [],
    };
  }
  return {
    headings: headings([PRICE, "Price"], [RATE, "VAT"], [AMOUNT, "Amount"]),
    lines: [...document.lines.flatMap(invoiceLineRows), ...document.adjustments.flatMap(adjustmentRows)],
    foot: totalRows(document),
  };
}

export function pagesOf(document: XmlDocument): DrawnRow[][] {
  const { headings, lines, foot } = bodyOf(document);
  const header = headerRows(document);
  const rows = [...header, headings, ...lines, ...foot, BLANK, ...wrapped(WHOLE, ...document.notes)];
  rows.length = rows.findLastIndex(({ cells }) => cells.length > 0) + 1;
  const title =
    document.type === "invoice" && isProForma(document) ? "Pro forma invoice" : TITLES[kindOfXml(document)];
  const perPage = Math.max(ROWS_ON_A4 - 3, Math.ceil(rows.length / MAX_NOTE_PAGES));
  const count = Math.ceil(rows.length / perPage);
  return Array.from({ length: count }, (_, at) => {
    const start = at * perPage;
    const continuesTable = start > header.length && start <= header.length + lines.length;
    return [
      { ...row([LEFT, title]), style: "title" },
      row([RIGHT, `Drawn from the supplier's XML. Page ${at + 1} of ${count}`]),
      continuesTable ? headings : BLANK,
      ...rows.slice(start, start + perPage),
    ];
  });
}
