import { describe, expect, test } from "vitest";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { extractInvoice } from "@/lib/dn-pipeline/kinds/invoice/extract/extract-invoice";
import { centreOf, contains } from "@/lib/dn-pipeline/model/geometry";
import { sourceFromBytes } from "@/lib/dn-pipeline/read/files/file-source";
import { readDrawnPage } from "@/lib/dn-pipeline/read/xml/drawn-page";
import { pagesOf } from "@/lib/dn-pipeline/read/xml/page-rows";
import { readXml } from "@/lib/dn-pipeline/read/xml/read-xml";
import {
  BLOCKS_LINE,
  CEMENT_LINE,
  ciiInvoice,
  despatchAdvice,
  IBAN,
  inEnvelope,
  PRINTED_INVOICE,
  ram,
  ubl,
  ublAdjustment,
  ublInvoice,
  zugferd1Invoice,
} from "../../support/e-invoices";
import { linesOf, page, referenceData, worriesOf } from "./paper";

/** The pages of an XML document: those that are drawn from it, or the one that is printed. */
async function pagesFor(xml, printed?) {
  const { document } = await readXml(sourceFromBytes("bill", Buffer.from(xml)));
  const [first, ...rest] = printed ? [page(printed)] : pagesOf(document).map(readDrawnPage);
  return [{ ...first, xml: { document, isDrawn: !printed } }, ...rest];
}
const invoiceOn = (pages) => extractInvoice({ pages: pages.map((reading) => ({ reading })) }, referenceData);
const read = async (xml, printed?) => invoiceOn(await pagesFor(xml, printed));
const messagesOf = ({ doubts }) => doubts.map(({ message }) => message);
const totalsOf = ({ type, net, tax, gross }) => [type, net?.value, tax?.value, gross?.value];
const rowsOf = ({ lines }) =>
  lines.map((line) => [line.quantity?.value, line.unitPrice?.value, line.net.value]);
const lit = (pages, { page, box }) =>
  pages[page].words
    .filter((word) => contains(box, centreOf(word.box)))
    .map(({ text }) => text)
    .join(" ");

describe.each([
  ["UBL", ublInvoice],
  ["UBL in a Peppol envelope", (given) => inEnvelope(ublInvoice(given))],
  ["CII", ciiInvoice],
  ["ZUGFeRD 1.0", zugferd1Invoice],
])("%s", (_, write) => {
  test("gives the header, and each line with its own note and order or else the header's", async () => {
    const blocks = { ...BLOCKS_LINE, price: "125", per: "100", note: "48250", order: "7002" };
    expect(await read(write({ lines: [CEMENT_LINE, blocks] }))).toMatchObject({
      ...{ type: "invoice", isProForma: false, isReverseCharge: false, doubts: [] },
      supplier: { value: { id: "oakes" } },
      number: { value: "SI-2041" },
      date: { value: "2026-11-03" },
      dueDate: { value: "2026-12-03" },
      currency: { value: "GBP" },
      gross: { value: "528.00" },
      bank: { value: { iban: IBAN } },
      vatBands: [{ rate: "20", net: "440.00", tax: "88.00" }],
      lines: [
        {
          code: "CEM25",
          unit: "bag",
          vatRate: "20",
          noteNumber: { value: "48213" },
          order: { value: { id: "oakes:PO-7001" } },
        },
        {
          unit: "each",
          pricePer: "100",
          noteNumber: { value: "48250" },
          order: { value: { id: "oakes:PO-7002" } },
        },
      ],
    });
  });

  test("is a credit with positive figures, by its code or by its total", async () => {
    const lines = [
      { ...CEMENT_LINE, quantity: "-40", net: "-260.00" },
      { ...BLOCKS_LINE, price: "-1.25", net: "-180.00" },
    ];
    const negative = { lines, net: "-440.00", tax: "-88.00", gross: "-528.00" };
    for (const [given, doubts] of [
      [{ typeCode: "381" }, 0],
      [negative, 0],
      [{ ...negative, typeCode: "381" }, 1],
    ]) {
      const credit = await read(write(given));
      expect(totalsOf(credit)).toEqual(["credit_note", "440.00", "88.00", "528.00"]);
      expect(rowsOf(credit)).toEqual([
        ["40", "6.5", "260.00"],
        ["144", "1.25", "180.00"],
      ]);
      expect(credit.vatBands).toEqual([{ rate: "20", net: "440.00", tax: "88.00" }]);
      expect(credit.doubts).toHaveLength(doubts);
    }
  });

  test("may be a pro forma, or under the reverse charge", async () => {
    const given = { typeCode: "325", category: "AE", rate: "0", tax: "0", gross: "440" };
    expect(await read(write(given))).toMatchObject({
      isProForma: true,
      isReverseCharge: true,
      tax: { value: "0.00" },
    });
  });
});

test("a UBL credit note names its invoice", async () => {
  const more = ubl("BillingReference/InvoiceDocumentReference/ID", "SI-2000");
  const credit = await read(ublInvoice({ more }, "CreditNote"));
  expect(credit).toMatchObject({
    type: "credit_note",
    creditedInvoice: { value: "SI-2000" },
    lines: [{ quantity: { value: "40" } }, {}],
  });
});

test("a line's allowances are in its amount, and the document's are lines", async () => {
  const lines = [
    { ...CEMENT_LINE, net: "234.00", more: ublAdjustment(false, "26.00", "Trade", "10") },
    { ...BLOCKS_LINE, net: "185.00", more: ublAdjustment(true, "5.00") },
    { ...BLOCKS_LINE, net: "199.00", more: ublAdjustment(true, "5.00") },
    { ...CEMENT_LINE, name: "Free sample", price: "0", net: "0.00" },
  ];
  const invoice = await read(
    ublInvoice({ lines, more: ublAdjustment(true, "35", "Carriage") + ublAdjustment(false, "9") }),
  );
  expect(rowsOf(invoice)).toEqual([
    ["40", "6.5", "234.00"],
    ["144", undefined, "185.00"],
    ["144", "1.25", "199.00"],
    [undefined, undefined, "35.00"],
    [undefined, undefined, "-9.00"],
  ]);
  expect(invoice.lines).toMatchObject([
    { discountPercent: "10" },
    {},
    {},
    { description: "Carriage", isAmongTotals: true, vatRate: "20" },
    { description: "Discount" },
  ]);
});

test("CII's carriage is a line, and a line that sums others is none", async () => {
  const group = { ...CEMENT_LINE, more: ram("AssociatedDocumentLineDocument/LineStatusReasonCode", "GROUP") };
  const more = ram(
    "SpecifiedLogisticsServiceCharge",
    ram("Description", "Fracht") + ram("AppliedAmount", "12.5"),
  );
  const { lines } = await read(ciiInvoice({ lines: [group, BLOCKS_LINE], more }));
  expect(lines.map(({ net }) => net.value)).toEqual(["180.00", "12.50"]);
});

test("VAT in the seller's own currency, and rounding, change no total", async () => {
  const moreTotals = ram("TaxTotalAmount", "101.20", 'currencyID="EUR"') + ram("RoundingAmount", "0.02");
  for (const gross of ["528.00", "528.02"])
    expect(totalsOf(await read(ciiInvoice({ moreTotals, gross })))).toEqual([
      "invoice",
      "440.00",
      "88.00",
      "528.00",
    ]);
});

test("the header's period is only for what is charged by time, and one of several notes is no line's", async () => {
  const more =
    ubl("InvoicePeriod", ubl("StartDate", "2026-10-01") + ubl("EndDate", "2026-10-28")) +
    ubl("DespatchDocumentReference/ID", "48214");
  const { lines } = await read(
    ublInvoice({ more, order: "NA", lines: [CEMENT_LINE, { ...BLOCKS_LINE, unit: "WEE" }] }),
  );
  expect(lines).toMatchObject([
    { period: null, noteNumber: null, order: null },
    { period: { from: "2026-10-01", to: "2026-10-28" } },
  ]);
});

test.each([
  [{ seller: "OF Group plc" }, "oakes", []],
  [{ seller: "O&amp;F Merchants", vatNumber: null }, "oakes", []],
  [{ seller: "Tarn Haulage Ltd" }, "oakes", ["haul"]],
  [{ seller: "Oakes Timber Ltd", vatNumber: "GB999999973" }, null, []],
])("the seller %o is found", async (given, id, others) => {
  const { supplier } = await read(ublInvoice(given));
  expect([supplier.value.id, supplier.alternatives.map((other) => other.id)]).toEqual([id, others]);
});

test.each([
  [{ buyer: "Bramhope Homes Ltd" }, /addressed to “Bramhope Homes Ltd”/],
  [{ vatNumber: "GB999999973" }, /GB999999973.*GB123456782/],
  [{ moreTotals: ubl("PrepaidAmount", "100") }, /100.00 of its 528.00 is paid/],
  [{ moreTotals: ubl("PayableAmount", "600") }, /528.00, and it asks for 600.00/],
  [{ typeCode: "384" }, /corrects an earlier invoice/],
  [{ typeCode: "389" }, /self-billed/],
  [{ more: ubl("TaxTotal/TaxSubtotal/TaxCategory/ID", "AE") }, /Only a part/],
])("an invoice with %o waits", async (given, message) => {
  expect(messagesOf(await read(ublInvoice(given)))).toEqual([expect.stringMatching(message)]);
});

test("each value is lit on the page that was drawn for it", async () => {
  const lines = Array.from({ length: 70 }, (_, at) => ({ ...CEMENT_LINE, code: `C${at}`, note: `T${at}` }));
  const pages = await pagesFor(ublInvoice({ lines }));
  const invoice = invoiceOn(pages);
  expect(["supplier", "number", "date", "gross"].map((name) => lit(pages, invoice[name]))).toEqual([
    "Oakes & Finch Ltd",
    "SI-2041",
    "3 Nov 2026",
    "528.00",
  ]);
  expect(
    invoice.lines.map((line) => [line, line.quantity, line.noteNumber].map((each) => lit(pages, each))),
  ).toEqual(
    lines.map(({ code, note }) => [`${code} Portland cement 25kg 40 bag 6.50 20% 260.00`, "40", note]),
  );
});

describe("a PDF with XML", () => {
  test("raises no doubt where they agree, even in a layout that the page reader cannot follow", async () => {
    expect(messagesOf(await read(ciiInvoice(), PRINTED_INVOICE))).toEqual([]);
    const finnish =
      "Lasku SI 2041 pvm 3.11.2026\nsementti 260,00 ja harkot 180,00 eli 440,00 + 88,00 = 528,00";
    expect(messagesOf(await read(ciiInvoice(), finnish))).toEqual([]);
    expect(messagesOf(await read(ciiInvoice({ gross: "582.00" }), finnish))).toEqual([
      expect.stringContaining("582.00"),
    ]);
  });

  test("waits where the page is marked as cancelled", async () => {
    const invoice = await read(ciiInvoice(), `${PRINTED_INVOICE}\n      ^CANCELLED`);
    expect(messagesOf(invoice)).toEqual([expect.stringContaining("CANCELLED")]);
  });

  const swapped = [
    { ...CEMENT_LINE, net: "180.00" },
    { ...BLOCKS_LINE, net: "260.00" },
  ];
  test.each([
    [{ number: "SI-2042" }, ["number as SI-2041, and the XML as SI-2042"]],
    [{ number: "48213" }, ["number as SI-2041, and the XML as 48213"]],
    [{ date: "2026-12-03" }, ["date as 2026-11-03, and the XML as 2026-12-03"]],
    [
      { tax: "88.01", gross: "528.01" },
      ["VAT as 88.00, and the XML as 88.01", "total as 528.00, and the XML as 528.01"],
    ],
    [{ currency: "EUR" }, ["currency as GBP, and the XML as EUR"]],
    [{ account: "GB94BARC10201530093459" }, [`account as ${IBAN}, and the XML as GB94BARC10201530093459`]],
    [
      { lines: swapped },
      ["amount as 260.00, and the XML as 180.00", "amount as 180.00, and the XML as 260.00"],
    ],
    [
      { lines: [CEMENT_LINE, { ...BLOCKS_LINE, net: "190.00" }] },
      ["amount as 180.00, and the XML as 190.00"],
    ],
    [
      { seller: "Tarn Haulage Ltd", vatNumber: null },
      ["supplier as Oakes & Finch Ltd, and the XML as Tarn Haulage Ltd"],
    ],
  ])("waits, and gives both, where the XML has %j", async (given, messages) => {
    const invoice = await read(ciiInvoice(given), PRINTED_INVOICE);
    expect(messagesOf(invoice)).toEqual(messages.map((message) => expect.stringContaining(message)));
  });

  test.each([
    ["MINIMUM", null],
    ["BASIC WL", "S"],
  ])("in the profile %s takes its lines from the page", async (_, category) => {
    const invoice = await read(ciiInvoice({ lines: [], category }), PRINTED_INVOICE);
    expect(invoice.lines.map(({ net }) => Number(net.value))).toEqual([260, 180]);
    expect(invoice).toMatchObject({ vatBands: [{ rate: "20" }], doubts: [] });
  });
});

describe("a despatch advice", () => {
  const readAdvice = async (given, data = referenceData) =>
    extractNote(await pagesFor(despatchAdvice(given)), data);

  test("is a delivery note of the day on which it was delivered", async () => {
    const more = ubl(
      "Shipment/Delivery",
      ubl("ActualDeliveryDate", "2026-11-04") + ubl("DeliveryLocation/Name", "Weir Mill"),
    );
    const note = await readAdvice({ more, lines: [CEMENT_LINE, { ...BLOCKS_LINE, description: "7.3N" }] });
    expect(note).toMatchObject({
      kind: "delivery_note",
      supplier: { value: { id: "oakes" } },
      number: { value: "48213" },
      date: { value: "2026-11-04" },
      order: { value: { id: "oakes:PO-7001" } },
      siteIds: ["s1"],
    });
    expect(linesOf(note)).toEqual([
      "40 bag Portland cement 25kg",
      "144 each Dense concrete block 100mm 7.3N",
    ]);
    expect(worriesOf(note)).toEqual([]);
  });

  test.each([
    [{ more: ubl("Note", "2 bags split and taken back") }, "unexplained_text"],
    [{ more: ubl("DocumentStatusCode", "Cancelled") }, "unexplained_text"],
    [{ buyer: "Another Firm Ltd" }, "other_customer"],
    [{ lines: [CEMENT_LINE, { ...BLOCKS_LINE, order: "PO-7002" }] }, "alternatives"],
  ])("waits with %j", async (given, worry) => {
    expect(worriesOf(await readAdvice(given))).toEqual([worry]);
  });

  test("passes a remark that a person has passed for its supplier", async () => {
    const [text, supplierId] = ["Oakes, building Yorkshire together", "oakes"];
    const more = ubl("Note", text);
    const lessons = [{ kind: "stationery", supplierId, text, passes: 1 }];
    expect((await readAdvice({ more })).doubts).toMatchObject([{ stationery: { text } }]);
    expect((await readAdvice({ more }, { ...referenceData, lessons })).doubts).toEqual([]);
  });
});
