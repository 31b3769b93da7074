import { expect, test } from "vitest";
import { assemblePages } from "@/lib/dn-pipeline/assemble/assemble-pages";
import { summarisePage } from "@/lib/dn-pipeline/assemble/page-summary";
import { GOODS, HEAD as NOTE_HEAD, read as readNote, referenceData, scan, worriesOf } from "../extract/paper";
import { HEAD, INVOICE, LINES, totals, TOTALS } from "./invoice-paper";

/** Each group as its kind and its pages from 1, with a "?" where a person must confirm it. */
const grouped = (...texts) => groupedWith({}, texts);

function groupedWith(eachPage, texts) {
  const pages = texts.map((text, index) => ({
    id: String(index + 1),
    fileId: "stack",
    document: 0,
    index,
    standsAlone: false,
    reading: scan(text),
    ...eachPage,
  }));
  const { groups } = assemblePages(pages.map((page) => summarisePage(page, referenceData)));
  return groups.map(({ kind, pageIds, doubt }) => `${kind} ${pageIds.join("+")}${doubt ? "?" : ""}`);
}

const FIRST = HEAD + LINES;
const MORE = LINES.replace("120 ", "100 ").replace("600.00", "500.00");
const CITING = `Oakes & Finch Ltd\n\nDelivery note 48213     Delivery date 03/11/2026     Your order PO-7001\n${MORE}`;
const NEXT = INVOICE.replace("4410", "4411");
const NOTE = NOTE_HEAD + GOODS;
const ENTRIES =
  "03/11/2026    Invoice SI-4410      1,200.00     1,200.00\n09/11/2026    Invoice SI-4415        300.00     1,500.00\n";
const STATEMENT = `^Oakes ^& ^Finch ^Ltd        ^Statement\n\nBramhope Builders Ltd\n\nDate          Details              Debit        Balance\n${ENTRIES}`;

test.each([
  ["only its first page has a title", [FIRST, MORE + TOTALS, NEXT], ["invoice 1+2", "invoice 3"]],
  [
    "each page has the title and the number, and rows that look alike",
    [FIRST, HEAD + MORE + TOTALS, NEXT],
    ["invoice 1+2", "invoice 3"],
  ],
  [
    "each page has the totals' box",
    [`${INVOICE}Page 1 of 2`, `${HEAD}${MORE}${TOTALS}Page 2 of 2`],
    ["invoice 1+2"],
  ],
  ["a later page opens with a delivery note's number", [FIRST, CITING, TOTALS], ["invoice 1+2+3"]],
  [
    "its VAT and its total run over to a second page",
    [
      FIRST + totals(["Total goods", "1,000.00"]),
      totals(["VAT 20%", "200.00"], ["Invoice total", "1,200.00"]),
      NEXT,
    ],
    ["invoice 1+2", "invoice 3"],
  ],
  ["its ticket is attached", [INVOICE, NOTE, NEXT], ["invoice 1", "delivery_note 2", "invoice 3"]],
  [
    "its last page is missing",
    [FIRST, NOTE, FIRST, NEXT],
    ["invoice 1", "delivery_note 2", "invoice 3", "invoice 4"],
  ],
  [
    "a copy follows it",
    [FIRST, MORE + TOTALS, FIRST, MORE + TOTALS, INVOICE],
    ["invoice 1+2", "invoice 3+4", "invoice 5"],
  ],
  [
    "a credit note that names it follows",
    [INVOICE, INVOICE.replace("^Invoice", "^Credit ^Note")],
    ["invoice 1", "credit_note 2"],
  ],
  [
    "a statement of two pages follows",
    [
      INVOICE,
      STATEMENT,
      `Oakes & Finch Ltd\n${ENTRIES.replaceAll("44", "45").replaceAll("00.", "75.")}`,
      NEXT,
    ],
    ["invoice 1", "statement 2+3", "invoice 4"],
  ],
])("an invoice stays whole and apart where %s", (_, pages, groups) => {
  expect(grouped(...pages)).toEqual(groups);
});

test("an invoice with a small title is one, though it names a delivery note first", () => {
  expect(grouped(`Oakes & Finch Ltd\n\nDelivery note no  48213\nInvoice no  SI-4410\n${LINES}`)).toEqual([
    "invoice 1",
  ]);
});

test("a slip to tear off leaves it an invoice", () => {
  expect(grouped(`${INVOICE}\n\n^REMITTANCE ^ADVICE\nAmount enclosed`)).toEqual(["invoice 1"]);
});

test("an invoice's last page, by itself, is no sure delivery note", () => {
  expect(worriesOf(readNote(`${CITING}${TOTALS.replace("        Total", "Invoice total")}`))).toContain(
    "low_confidence",
  );
});

test("an e-invoice stays an invoice, whatever heads a later page of its PDF", () => {
  const xml = { kind: "invoice", number: "SI-4410" };
  const slip = "^Remittance ^Advice\n\nOakes & Finch Ltd\nPlease return this slip with your payment\n";
  expect(groupedWith({ xml }, [INVOICE, slip])).toEqual(["invoice 1+2"]);
});
