import { describe, expect, test } from "vitest";
import { stationeryLessons } from "@/lib/dn-pipeline/extract/unexplained/stationery";
import { boxOfWord, page, referenceData, scan } from "../extract/paper";
import { INVOICE, LINES, read, readWith, totals, TOTALS, worriesOf } from "./invoice-paper";

const withRemark = (remark) => read(`${INVOICE}\n\n${remark}`);

describe("what could change what is owed", () => {
  test.each([
    "CANCELLED",
    "^VOID",
    "*** DRAFT ***",
    "PAID",
    "Paid by card on 03/11/2026, thank you",
    "Do not pay this invoice, you must wait for the corrected one",
    "This replaces invoice SI-4377",
    "This is not a VAT invoice",
    "Please note that our bank details have changed",
    "Storniert",
    "Annule et remplace la facture 4377",
    "Two bags were short delivered",
    "Crane offload £45.00 extra",
    "This invoice is cancelled, please ring us if you have any questions",
    "This invoice is paid and needs no action",
    "Until further notice do not pay this account",
    "Sorry for any trouble, it has been cancelled",
    "Cancelled - any questions to the depot",
    "Customer paid cash at the trade counter",
    "Revised invoice for the works at Weir Mill",
    "This replaces the one that we sent on Monday",
    "DRAFT for approval by the surveyor",
    "For information only",
    "PAYÉE",
    "Please deduct £50.00 from this invoice for the broken slabs",
    "A surcharge of £45.00 applies to this delivery",
    "The total now due is £1,150.00 as discussed",
    "Price agreed with your buyer at £950.00",
    "Fuel surcharge   £18.50",
    "For the crane please add £45.00. Sand is now £2.00 per bag.",
  ])("holds the invoice, and is lit: %s", (remark) => {
    const { doubts, gross } = withRemark(remark);
    expect(doubts.map(({ reason }) => reason)).toEqual(["unexplained_text"]);
    expect(doubts[0].box.y).toBeGreaterThan(gross.box.y);
  });

  test("holds it from among the lines, where the names of goods do not", () => {
    expect(worriesOf(read(INVOICE.replace("Dense block", "DO NOT PAY\nDense block")))).toContain(
      "unexplained_text",
    );
    expect(worriesOf(read(INVOICE.replace("Dense block 100mm", "Revised drawings ")))).toEqual([]);
  });

  test.each([
    ["PAID", ["unexplained_text"]],
    ["QUERIED", ["unexplained_text"]],
    ["COPY", []],
    ["RECEIVED", []],
  ])("a stamp that says %s", (text, worries) => {
    const reading = page(INVOICE);
    reading.words.push({
      text,
      box: { x: 200, y: 400, width: 200, height: 60 },
      confidence: 1,
      slanted: true,
    });
    expect(worriesOf(read(reading))).toEqual(worries);
  });

  test("an invoice with nothing left to pay waits", () => {
    const paid = totals(["Less payments", "1,200.00"], ["Amount due", "0.00"]);
    expect(read(INVOICE + paid).doubts.map(({ message }) => message)).toEqual([
      expect.stringContaining("nothing is left to pay"),
    ]);
  });

  test("a page that did not come is missed", () => {
    expect(worriesOf(withRemark("Page 1 of 2"))).toEqual(["missing_page"]);
  });
});

test.each([
  "All goods remain our property until paid for in full.",
  "Orders cannot be cancelled once the goods have been cut.",
  "We will never tell you by e-mail that our bank details have changed.",
  "Interest at 8% and a fee of £40.00 may be charged on late payment.",
  "Deduct 2% from the goods if\npaid by 10/11/2026.",
  "Amount paid",
  "Amount paid   0.00",
  "Spend over £400.00 in March and get a fleece. Grit bins now £89.00 while stocks last!",
  "Your previous statement came to £3,118.40 and we thank you for settling it.",
  "Standing charges rise by £2.10 a week from the first of June.",
  "A fee of £25.00 applies to returned cheques.",
  "Pallets are £12.50 each and refunded on return.",
  "Minimum order   £75.00",
  "Your estimated annual cost is £11,850.00. Total used last year 24,100 kWh.",
  "Paid invoices can be seen on our website.",
  "Paid in by",
  "Hi-vis vests   £2.95",
  "Credit available   £8,800.00",
  "Replacement value   £14,500.00",
  "Title does not pass until this invoice has been paid.",
  "See our revised opening hours for the Easter week.",
  "Our new catalogue replaces the spring edition from today.",
  "Do not pay: we collect this by Direct Debit on the 28th.",
  "Beware of e-mails that give new bank details.",
  "TVA acquittée sur les encaissements",
  "NOM : PAYEE NAME",
  "Payee:   Oakes & Finch Ltd",
  "Carriage paid. Share capital £50,000.00",
  "Try our new range of landscaping slabs, now at Otley and Ripon",
  "Wir danken für Ihren Auftrag und freuen uns auf die weitere Zusammenarbeit.",
])("prose that leaves the sums true does not hold it: %s", (remark) => {
  expect(worriesOf(withRemark(remark))).toEqual([]);
});

test("on a scan, prose is a misread warning only where the two readers differ", () => {
  const sure = "No further copy of it will be issued. Reverse the lorry with a banksman.";
  expect(worriesOf(read(scan(`${INVOICE}\n\n${sure}`)))).toEqual([]);
  const misread = scan(`${INVOICE}\n\nOrder cancclled by the site agent`, { cancclled: "cancellcd" });
  expect(worriesOf(read(misread))).toEqual(["unexplained_text"]);
});

test("an amount with no known caption holds it from the totals' column, and not from elsewhere", () => {
  expect(worriesOf(read(INVOICE + totals(["Hiab", "45.00"])))).toEqual(["unexplained_text"]);
  expect(worriesOf(withRemark("Hiab   45.00"))).toEqual([]);
});

test("a figure in a notice is passed as stationery, and a warning never is", () => {
  const notice = `${INVOICE}\n\nWinter working £250.00 extra`;
  const lessons = stationeryLessons([read(notice).doubts[0].stationery], "oakes", []);
  expect(worriesOf(readWith({ ...referenceData, lessons }, notice))).toEqual([]);
  expect(worriesOf(readWith({ ...referenceData, lessons }, notice.replace("£250", "£750")))).toEqual([
    "unexplained_text",
  ]);
  expect(withRemark("CANCELLED").doubts[0].stationery).toBeUndefined();
});

describe("a pen", () => {
  test.each([
    ["stroke", ["handwritten_change"]],
    ["tick", []],
  ])("that leaves a %s on the total", (shape, worries) => {
    const reading = scan(INVOICE);
    reading.penMarks.push({ shape, box: boxOfWord(reading, "1,200.00") });
    expect(worriesOf(read(reading))).toEqual(worries);
  });

  test.each([
    ["~pay ~1,150.00", ["handwritten_change"]],
    ["~paid", ["handwritten_change"]],
    ["~OK ~JM ~5000/S1", []],
  ])("that writes %s", (writing, worries) => {
    expect(worriesOf(read(scan(`${INVOICE}\n\n\n${writing}`)))).toEqual(worries);
  });
});

describe("an invoice that is not the firm's to pay waits", () => {
  const FIELDS = `Invoice no  SI-4410\nDate  03/11/2026\n${LINES}${TOTALS}`;
  test.each([
    ["billed to another firm", INVOICE.replace("Bramhope Builders Ltd", "Harewood Roofing Ltd ")],
    ["billed to a person", `^Oakes ^& ^Finch ^Ltd        ^Invoice\n\nMr J Marsh\n4 Elm Grove\n\n${FIELDS}`],
    [
      "only delivered to the firm",
      `^Oakes ^& ^Finch ^Ltd        ^Invoice\n\n\n\nHarewood Roofing Ltd              Deliver to:\n4 Elm Grove                       Bramhope Builders Ltd\n\n${FIELDS}`,
    ],
    [
      "the firm's own",
      `^Bramhope ^Builders ^Ltd        ^Invoice\n\nOakes & Finch Ltd\n4 Elm Grove\n\n${FIELDS}`,
    ],
  ])("%s", (_, text) => expect(worriesOf(read(text))).toEqual(["other_customer"]));

  test("unless the firm raised it for its supplier", () => {
    const selfBilled = `^Bramhope ^Builders ^Ltd        ^Self-Billing ^Invoice\n\nSupplier:\nOakes & Finch Ltd\n\n${FIELDS}`;
    expect([read(selfBilled).supplier.value.id, worriesOf(read(selfBilled))]).toEqual(["oakes", []]);
  });
});
