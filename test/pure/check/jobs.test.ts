/** Notes that name their job, from the words on the page to the receipt. */
import { describe, expect, test } from "vitest";
import { nextStep } from "@/lib/dn-pipeline/kinds/delivery-note/answers/next-step";
import { assessNote } from "@/lib/dn-pipeline/kinds/delivery-note/assess";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { findingsOf } from "@/lib/dn-pipeline/kinds/delivery-note/findings";
import { resolveHeader } from "@/lib/dn-pipeline/kinds/delivery-note/header";
import { decidePosting } from "@/lib/dn-pipeline/kinds/delivery-note/posting-decision";
import { quotedJob } from "@/lib/ledger/invoices/quoted-job";
import { startHistory } from "@/lib/ledger/receipts/note-history";
import { page, scan } from "../extract/paper";
import { CEMENT, inputOf, order, orderLine } from "./notes";

const site = (id, code, name, aliases = []) => ({ id, code, name, aliases, address: "" });
const ORDER = order([orderLine(1, CEMENT, { unit: "bag" })], { number: "7731", siteId: "mill" });
const masterData = {
  ...inputOf().referenceData.masterData,
  firmNames: ["Bramhope Builders Ltd"],
  sites: [
    site("mill", "C310", "Weir Mill"),
    site("school", "C322", "Ash Road School", ["The Academy"]),
    site("east", "C340", "Dock Yard East"),
    site("west", "C341", "Dock Yard West"),
    site("barn", "7713", "Tithe Barn"),
  ],
  orders: [ORDER],
};
const referenceData = { masterData, lessons: [] };
const PAID = { source: "invoice", code: null, description: CEMENT, unit: "bag", conversions: [] };

const GOODS = `Code      Description                        Qty    Unit
CEM25     Cement 25kg                         40    bag`;

function note(
  reference,
  { to = "", more = "", goods = GOODS, foot = "", typed = {}, paidPrices = [], asPage = page } = {},
) {
  const reading = asPage(`
^Acme ^Ltd                                     ^Delivery ^Note

Deliver to:                                  Note no      48213
Bramhope Builders Ltd                        Date         03/11/2026
${to.padEnd(45)}Your order   ${reference}
${" ".repeat(45)}${more}


${goods}


${foot}
`);
  const extracted = extractNote([reading], referenceData);
  const header = resolveHeader(extracted, typed, referenceData);
  const input = { ...inputOf(), extracted, typed, referenceData, header, paidPrices };
  input.order = header.orderId ? ORDER : null;
  const assessment = assessNote(input);
  const findings = findingsOf(assessment);
  const [alone, byPerson] = ["goodsin", "person"].map((by) => decidePosting(input, assessment, by).receipt);
  return { input, assessment, findings, reasons: findings.map(({ reason }) => reason), alone, byPerson };
}

describe("an order within a reference", () => {
  test.each([
    ...[
      "7731/C310",
      "C310/7731",
      "7731-C310",
      "C310 7731",
      "7731 / C310",
      "7731_C310",
      "7731C310",
      "C310.7731",
    ],
    ...["7731/C310/ORLA", "7731/ORLA", "C-310:7731"],
  ])("%s", (reference) => {
    expect(note(reference).alone).toMatchObject({ orderId: ORDER.id, siteId: "mill" });
  });

  test.each(["7731/C310/CANCELLED", "7731/CANCELLED", "7731/2", "7731/C310/2", "7731/C999", "7732/C310"])(
    "%s waits",
    (reference) => expect(note(reference).reasons).toContain("unknown_order"),
  );

  test.each([
    ["7731/C322", ""],
    ["C322 7731", ""],
    ["7731", "Job no       C322"],
    ["7731/C310", "Contract     C322"],
  ])("waits where the paper names another job: %s %s", (reference, more) => {
    const { findings, alone } = note(reference, { more });
    expect(findings).toMatchObject([{ reason: "site_differs", job: { id: "school" } }]);
    expect(alone).toBeUndefined();
  });

  test("posts every line to the printed job once a person says so, on the order's balance", () => {
    const { byPerson } = note("7731/C322", { typed: { jobId: "school" } });
    expect(startHistory({ id: "n" }, byPerson, ORDER, { kind: "receipt" })).toMatchObject({
      siteId: "school",
      lines: [{ orderLine: 1, siteId: "school" }],
    });
  });
});

describe("a job in the order's place", () => {
  test.each([
    ["C322"],
    ["C322 ORLA"],
    ["ORLA/C322"],
    ["Ash Road School"],
    ["THE ACADEMY - ORLA"],
    ["ASH ROAD"],
    ["ASH ROAD ORLA", "Ash Road School"],
  ])("%s posts to it unpriced", (reference, to = "") => {
    expect(note(reference, { to }).alone).toMatchObject({
      ...{ orderId: null, siteId: "school", currency: "GBP" },
      lines: [{ kind: "unordered", receivedQuantity: "40", unitPrice: null }],
    });
  });

  test.each([
    ["a mistyped order beside it", "7737/C322"],
    ["an order in another field", "C322", { more: "Order no     7737" }],
    ["a code that may be a mistyped order", "7713"],
    ["a code that is not on file", "C323 ORLA"],
    ["a longer code", "C322A"],
    ["the start of two names", "DOCK YARD"],
    ["two jobs", "C322/C310"],
    ["another place that starts alike", "ASH ROAD FARM"],
    ["a warning", "C322 CANCELLED"],
    ["an order that is to come", "C322 TO FOLLOW"],
    ["a caller alone", "ORLA", { to: "Ash Road School" }],
    ["nothing", "", { to: "Ash Road School" }],
  ])("waits with %s", (_, reference, options = {}) => {
    expect(note(reference, options).reasons).toContain("unknown_order");
  });

  test("waits where it went to another site, where more is written, and where its readers disagree", () => {
    expect(note("C322", { to: "Weir Mill" }).reasons).toEqual(["site_differs"]);
    for (const reference of ["7731", "C322"])
      expect(note(reference, { foot: "Two bags split" }).reasons, reference).toEqual(["unexplained_text"]);
    expect(note("C322", { asPage: (text) => scan(text, { C322: "C332" }) }).reasons).toEqual([
      "low_confidence",
    ]);
  });

  test("is found under its caption in a row of captions", () => {
    const reading = page(`
^Acme ^Ltd                                     ^Delivery ^Note

Note no     Date          Your order      Packed for dispatch
48213       03/11/2026    ASH ROAD        Orla
`);
    expect(extractNote([reading], referenceData).job.value.id).toBe("school");
  });

  test("accrues at the last price paid, in that price's currency", () => {
    const paidPrices = [{ ...PAID, currency: "EUR", unitPrice: "6.10" }];
    expect(note("C322", { paidPrices }).alone).toMatchObject({
      currency: "EUR",
      lines: [{ unitPrice: "6.10" }],
    });
    expect(note("C322", { paidPrices, typed: { currency: "GBP" } }).byPerson.lines[0].unitPrice).toBeNull();
  });

  test.each([
    "C322 ORLA",
    "ORLA/C322",
    "C322ORLA",
    "ASH ROAD",
    "THE ACADEMY - ORLA",
    "DOCK YARD",
    "ASH ROAD FARM",
    "C322/C310",
    "C322A",
  ])("%s is the same job on a note and on its invoice", (reference) =>
    expect(quotedJob(masterData, { orderNumber: reference })).toBe(note(reference).alone?.siteId),
  );

  const estimateOn = (goods, paidPrices = []) =>
    note("C322", { goods, paidPrices }).assessment.lines.map(({ estimate }) => estimate);
  const fuel = (price) => `Product: Gas oil\nVolume delivered: 1850 litres\n${price}`;

  test.each([
    ["Price: 118.40 ppl", "1.184"],
    ["Price: 118.4p/l", "1.184"],
    ["Price per litre: 118.40p", "1.184"],
    ["Rate £1.18 per litre", "1.18"],
    ["Price: 142.08 ppl inc VAT", null],
    ["Duty paid at 52.95 ppl", null],
    ["Price: €1.18 per litre", null],
    ["Waiting £40.00 per hour", null],
    ["Price: 118.40", null],
    ["Price: 118.40 ppl\nList price: 125.00 ppl", null],
  ])("accrues a ticket that prints “%s” at %s", (price, estimate) => {
    expect(estimateOn(fuel(price))).toEqual([estimate]);
  });

  test("accrues at a printed price that its amount bears out, unless a price was paid before", () => {
    const goods = `Code      Description            Qty    Unit     Price     Amount
CEM25     Cement 25kg             40    bag       6.50     260.00
LIM25     Hydrated lime           10    bag      12.00      60.00`;
    expect(estimateOn(goods)).toEqual(["6.50", null]);
    expect(estimateOn(goods, [{ ...PAID, currency: "GBP", unitPrice: "6.10" }])).toEqual(["6.10", null]);
  });

  test("is given by a person, at the desk or in an answer", () => {
    const { input, assessment } = note("ORLA");
    const lines = [{ code: "CEM25", description: CEMENT, quantity: "40", unit: "bag", orderLine: null }];
    const answer = {
      supplier: "Acme Ltd",
      number: "48213",
      date: "2026-11-03",
      po: null,
      job: "c340",
      lines,
    };
    const answered = note("ORLA", { typed: nextStep(answer, input, assessment) });
    expect(nextStep(answer, answered.input, answered.assessment)).toBe("post");
    expect(answered.byPerson).toMatchObject({ siteId: "east", lines: [{ kind: "unordered" }] });
    expect(() => nextStep({ ...answer, job: "Dock Yard" }, input, assessment)).toThrow(
      "does not match exactly one site",
    );
    expect(note("ORLA", { typed: { orderId: null } }).byPerson).toBeUndefined();
  });
});
