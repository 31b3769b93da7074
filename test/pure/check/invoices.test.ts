import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lineSources } from "@/lib/dn-pipeline/check/line-source";
import { assessInvoice, INVOICE_CHECKS } from "@/lib/dn-pipeline/kinds/invoice/assess";
import { documentOf, plainCopyOf } from "@/lib/dn-pipeline/kinds/invoice/decision";
import { invoiceKind } from "@/lib/dn-pipeline/kinds/invoice/kind";
import { resolveTotals } from "@/lib/dn-pipeline/kinds/invoice/totals";
import { typedInvoiceSchema } from "@/lib/dn-pipeline/kinds/invoice/typed";
import { withPostedTickets } from "@/lib/dn-pipeline/kinds/invoice/posted-tickets";
import { resolveInvoiceHeader, resolveInvoiceLines } from "@/lib/dn-pipeline/kinds/invoice/values";
import { allFindings, blockersAmong } from "@/lib/dn-pipeline/model/assessment";
import { invoiceGross, invoiceTotal } from "@/lib/ledger/invoices/invoice";
import { invoiceFrom } from "@/lib/ledger/invoices/invoice-document";
import { DEFAULT_SETTINGS } from "@/lib/ledger/master-data/settings";
import { field, inputOf } from "./notes";

const { referenceData, origin } = inputOf();
const masterData = { ...referenceData.masterData, settings: DEFAULT_SETTINGS, closedThrough: null };
const pageIds = ["page1"];
const scanned = (value) => field(value, { support: [], confidence: 0.99 });

function billed(description, quantity, price, net, more = {}) {
  const figures = {
    quantity: quantity && field(quantity),
    unitPrice: price && field(price),
    net: field(net),
  };
  const terms = { unit: null, pricePer: "1", discountPercent: null, vatRate: null, isAmongTotals: false };
  const references = { noteNumber: null, order: null, jobReference: null, period: null };
  return { code: null, description, ...figures, ...terms, ...references, page: 0, ...more };
}

const STONE = billed("Type 1 sub-base", "19.84", "21.75", "431.52", { noteNumber: field("774297") });
const WAITING = billed("Waiting time", null, null, "35.00");
const BANK = { iban: null, sortCode: "204577", accountNumber: "41234567" };
const totals = (net, tax, gross) => ({
  net: net && field(net),
  tax: tax && field(tax),
  gross: gross && field(gross),
});

/** A clean invoice for 466.52 and VAT of 93.30, with any part of it replaced. */
function inputFor({ read = {}, typed = {}, ...facts } = {}) {
  const extracted = {
    ...{ type: "invoice", isProForma: false, isReverseCharge: false, dueDate: null, creditedInvoice: null },
    supplier: field({ id: "acme", name: "Acme Ltd" }),
    number: field("SI-88120"),
    date: field(origin.arrivedOn),
    currency: field("GBP"),
    ...totals("466.52", "93.30", "559.82"),
    ...{ vatBands: [], bank: field(BANK), lines: [STONE, WAITING], doubts: [] },
    ...read,
  };
  const lines = resolveInvoiceLines(extracted, typed, pageIds);
  return {
    ...{ extracted, typed, pageIds, referenceData, origin, lines },
    header: resolveInvoiceHeader(extracted, typed, masterData, typed.currency ?? "GBP"),
    totals: resolveTotals(extracted, typed, lines),
    ...{ entered: null, withdrawn: null, neighbours: [], rejectedDuplicate: null, earlierBanks: [] },
    ...{ postedQuantities: {}, latestTickets: [], orderDate: null, pageFaults: [], ...facts },
  };
}

function check(changes?) {
  const input = inputFor(changes);
  const assessment = assessInvoice(input);
  const findings = allFindings(assessment);
  return {
    assessment,
    findings,
    reasons: [...new Set(findings.map(({ reason }) => reason))],
    said: findings.map(({ message }) => message).join(" "),
    mayEnter: (by) => blockersAmong(assessment, by) === null,
    copyOf: plainCopyOf(assessment, input),
    stored: () => invoiceFrom(documentOf(assessment, "c1"), "inv1", null, masterData),
  };
}

const accepting = (changes, why) => {
  const accepted = Object.fromEntries(check(changes).findings.map(({ key }) => [key, why]));
  return check({ ...changes, typed: { ...changes.typed, accepted } });
};

test("an invoice whose sums agree is entered with the supplier's own VAT", () => {
  const { mayEnter, stored } = check();
  expect(mayEnter("goodsin")).toBe(true);
  expect(stored().vat.bands).toEqual([{ rate: "20", net: "466.52", tax: "93.30" }]);
  expect(stored().lines.map(({ amount }) => amount)).toEqual(["431.52", "35.00"]);
});

const BANDS = [
  { rate: "20", net: "431.52", tax: "86.30" },
  { rate: "5", net: "35.00", tax: "1.75" },
];
const atTwoRates = { ...totals("466.52", "88.05", "554.57"), vatBands: BANDS };

describe("guarantee 33: wrong sums", () => {
  const WRONG = {
    "a line's product": [
      { lines: [{ ...STONE, unitPrice: field("21.25") }, WAITING] },
      "“Type 1 sub-base” on 774297: 19.84 at 21.25 is 421.60. Its amount is 431.52, which is 9.92 more.",
    ],
    "the lines against the net": [
      totals("476.52", "95.30", "571.82"),
      "The lines come to 466.52. The total without VAT is 476.52, which is 10.00 more.",
    ],
    "the VAT at a rate": [
      { ...totals("466.52", "92.30", "558.82"), vatBands: [{ rate: "20", net: "466.52", tax: "92.30" }] },
      "VAT at 20% on 466.52 is 93.30. It is given as 92.30, which is 1.00 less.",
    ],
    "VAT with no rate": [
      totals("466.52", "85.00", "551.52"),
      "VAT of 85.00 on 466.52 is not at any usual rate. Type the VAT for each rate.",
    ],
    "the bands against the VAT": [
      { ...atTwoRates, ...totals("466.52", "89.05", "555.57") },
      "By rate the VAT comes to 88.05. It is given as 89.05, which is 1.00 more.",
    ],
    "the lines' rates against the bands": [
      { ...atTwoRates, lines: [STONE, { ...WAITING, vatRate: "0" }] },
      "The lines at 0% come to 35.00. VAT at that rate is on 0.00, which is 35.00 less.",
    ],
    "the gross": [
      totals("466.52", "93.30", "595.82"),
      "466.52 and VAT of 93.30 come to 559.82. The total is 595.82, which is 36.00 more. If it is entered, 559.82 is owed.",
    ],
  };

  test.each(Object.keys(WRONG))("in %s wait, and say by how much", (name) => {
    const [read, message] = WRONG[name];
    expect(check({ read })).toMatchObject({ reasons: ["wrong_sums"], said: message });
  });

  test.each(Object.keys(WRONG))("in %s are entered only with a reason, and are stored adding up", (name) => {
    const [read] = WRONG[name];
    expect(accepting({ read }, " ").mayEnter("person")).toBe(false);
    const { mayEnter, stored } = accepting({ read }, "Agreed with their accounts");
    expect([mayEnter("goodsin"), mayEnter("person")]).toEqual([false, true]);
    const { net, tax } = inputFor({ read }).totals;
    expect(invoiceTotal(stored()).toFixed(2)).toBe(net);
    expect(invoiceGross(stored()).minus(net).toFixed(2)).toBe(tax);
  });

  test("any one misread amount is caught", () => {
    const slip = fc.integer({ min: -9000, max: 9000 }).filter((pence) => pence !== 0);
    const property = fc.property(fc.nat(4), slip, (which, pence) => {
      const [stone, waiting, net, tax, gross] = [43152, 3500, 46652, 9330, 55982].map((each, at) =>
        ((each + (at === which ? pence : 0)) / 100).toFixed(2),
      );
      const lines = [
        { ...STONE, net: field(stone) },
        { ...WAITING, net: field(waiting) },
      ];
      expect(check({ read: { lines, ...totals(net, tax, gross) } }).reasons).toContain("wrong_sums");
    });
    fc.assert(property, { seed: 33, numRuns: 100 });
  });

  test("a reason lapses when the figure changes", () => {
    const typed = { net: "476.52", tax: "95.30", gross: "571.82" };
    const accepted = Object.fromEntries(check({ typed }).findings.map(({ key }) => [key, "Agreed"]));
    expect(check({ typed: { ...typed, accepted } }).mayEnter("person")).toBe(true);
    expect(
      check({ typed: { net: "486.52", tax: "97.30", gross: "583.82", accepted } }).mayEnter("person"),
    ).toBe(false);
  });
});

test.each([
  ["a price for 1,000", billed("Bricks", "2500", "412.00", "1030.00", { pricePer: "1000" })],
  ["a discount on a rounded price", billed("Ties", "1000", "1.37", "1160.00", { discountPercent: "15" })],
  ["a discount in money", billed("Mesh", "10", "30.00", "280.00", { discountAmount: "20.00" })],
  ["weeks of hire", billed("Fence panel", "20", "1.25", "100.00", { duration: "4" })],
])("%s adds up", (_, line) => {
  const net = Number(line.net.value);
  const read = { lines: [line], ...totals(...[net, net * 0.2, net * 1.2].map((each) => each.toFixed(2))) };
  expect(check({ read }).reasons).toEqual([]);
});

test("VAT may be rounded on each line, and no further", () => {
  const lines = Array.from({ length: 10 }, () => billed("Washer", "1", "0.13", "0.13", { vatRate: "20" }));
  expect(check({ read: { lines, ...totals("1.30", "0.30", "1.60") } }).reasons).toEqual([]);
  expect(check({ read: { lines, ...totals("1.30", "0.32", "1.62") } }).reasons).toEqual(["wrong_sums"]);
});

test("two rates are kept apart, whether the bands are printed or only the lines' rates", () => {
  const lines = [
    { ...STONE, vatRate: "20" },
    { ...WAITING, vatRate: "5" },
  ];
  for (const vatBands of [BANDS, []]) {
    const { reasons, stored } = check({ read: { ...atTwoRates, lines, vatBands } });
    expect([reasons, stored().vat.bands]).toEqual([[], BANDS]);
  }
});

test("the reverse charge keeps its rate and bills no VAT", () => {
  const read = { isReverseCharge: true, vatBands: [{ rate: "20", net: "466.52", tax: "0.00" }] };
  const { reasons, stored } = check({ read: { ...read, ...totals("466.52", null, "466.52") } });
  expect([reasons, stored().vat]).toEqual([[], { bands: read.vatBands, isReverseCharge: true }]);
  expect(accepting({ read }, "It says so").mayEnter("person")).toBe(false);
});

test("a credit note is stored negative, under an identity of its own", () => {
  const credit = check({ read: { type: "credit_note" } });
  expect(invoiceGross(credit.stored()).toFixed(2)).toBe("-559.82");
  expect(credit.assessment.header.identity).not.toBe(check().assessment.header.identity);
});

test.each([
  ["pro_forma", { read: { isProForma: true } }],
  ["unknown_supplier", { read: { supplier: field({ id: null, name: "Nobody Ltd" }) } }],
  ["missing_number", { read: { number: null } }],
  ["missing_date", { read: { date: null } }],
  ["missing_amount", { read: totals(null, null, null) }],
  ["missing_amount", { read: totals("466.52", "93.30", null) }],
  ["missing_amount", { read: totals(null, null, "466.52") }],
  ["implausible_date", { read: { date: field("2062-11-03") } }],
  ["implausible_date", { typed: { date: "2020-01-01" } }],
  ["implausible_date", { orderDate: "2030-01-01" }],
  ["ambiguous", { read: { number: field("SI-88120", { alternatives: ["88"] }) } }],
  ["low_confidence", { read: { number: scanned("SI-88120") } }],
  ["low_confidence", { read: { lines: [{ ...STONE, noteNumber: scanned("774297") }, WAITING] } }],
  [
    "low_confidence",
    { read: { lines: [{ ...STONE, quantity: scanned("19.84"), unitPrice: null }, WAITING] } },
  ],
  ["other_customer", { read: { doubts: [{ reason: "other_customer", message: "It is for Brown Ltd." }] } }],
  ["missing_page", { read: { doubts: [{ reason: "missing_page", message: "Page 2 is missing." }] } }],
  ["unread_page", { pageFaults: [{ reason: "unread_page", message: "Page 2 could not be read." }] }],
  ["untrusted_sender", { origin: { ...origin, mail: { address: "a@b.example", acceptedFor: [] } } }],
  ["withdrawn_before", { withdrawn: { withdrawn: { by: "Clerk", reason: "Wrong firm" } } }],
  ["rejected_before", { rejectedDuplicate: { reason: "Not ours" } }],
  ["typing_astray", { typed: { lines: [{ source: "page1:gone", net: "1.00" }] } }],
])("it waits as %s (%#)", (reason, changes) => {
  const { reasons, mayEnter } = check(changes);
  expect([reasons, mayEnter("goodsin")]).toEqual([[reason], false]);
});

test("5,000 lines are entered, and nobody can enter 5,001", () => {
  const withLines = (length) => ({
    read: {
      lines: Array(length).fill(billed("Nail", null, null, "1.00")),
      ...totals(...[1, 0.2, 1.2].map((share) => (share * length).toFixed(2))),
    },
  });
  expect(check(withLines(5000)).mayEnter("goodsin")).toBe(true);
  expect(check(withLines(5001)).findings).toMatchObject([{ reason: "too_many_lines", cure: "mend" }]);
});

test("on a scan, a line's product proves its quantity, and a posted note with that quantity its ticket", () => {
  const read = { lines: [{ ...STONE, quantity: scanned("19.84"), noteNumber: scanned("774297") }, WAITING] };
  expect(check({ read, postedQuantities: { 774297: ["19.84"] } }).reasons).toEqual([]);
  expect(check({ read, postedQuantities: { 774297: ["20.02"] } }).reasons).toEqual(["low_confidence"]);
});

describe("a ticket under a label that is not known", () => {
  const printing = (...references) => ({
    lines: [{ ...STONE, noteNumber: null }, WAITING],
    otherReferences: references.map(scanned),
  });
  const ticketsOf = (read, posted) =>
    withPostedTickets(inputFor({ read }).extracted, posted).lines.map(({ noteNumber }) => noteNumber?.value);

  test("is the lines' where it is one posted note, with one of their quantities", () => {
    const postedQuantities = { 774297: ["19.84"] };
    const read = withPostedTickets(
      inputFor({ read: printing("AC1007", "774297") }).extracted,
      postedQuantities,
    );
    expect(read.lines.map(({ noteNumber }) => noteNumber.value)).toEqual(["774297", "774297"]);
    expect(check({ read, postedQuantities }).reasons).toEqual([]);
  });

  test.each([
    ["has other quantities", { 774297: ["20.02"] }],
    ["is one of two", { 774297: ["19.84"], 774301: ["19.84"] }],
  ])("waits where the posted note %s", (_, postedQuantities) => {
    const read = printing("774297", "774301");
    expect(ticketsOf(read, postedQuantities)).toEqual([undefined, undefined]);
    expect(check({ read, postedQuantities }).reasons).toEqual(["low_confidence"]);
  });

  test.each([
    ["774350", ["low_confidence"]],
    ["SO774350", []],
    ["120455", []],
  ])("is not overlooked before it is posted: %s", (reference, reasons) => {
    expect(check({ read: printing(reference), latestTickets: ["774297"] }).reasons).toEqual(reasons);
  });
});

test.each([
  [[], BANK],
  [[], { iban: "GB29BARC20457741234567", sortCode: null, accountNumber: null }],
  [["bank_changed"], { ...BANK, accountNumber: "99887766" }],
  [["bank_changed"], { ...BANK, sortCode: "309634" }],
  [["bank_changed"], { ...BANK, iban: "LT121000011101001000" }],
])("bank details are compared with the supplier's earlier ones: %j for %j", (reasons, bank) => {
  const earlierBanks = [{ number: "SI-88007", bank: BANK }];
  expect(check({ read: { bank: field(bank) }, earlierBanks }).reasons).toEqual(reasons);
});

test.each([
  [[], "41284567", []],
  [["bank_changed"], "99887766", []],
  [["bank_changed"], "41284567", ["text_layer"]],
])(
  "a misread account is no change of bank: %j for %s with the evidence %j",
  (reasons, accountNumber, support) => {
    const bank = { ...field({ ...BANK, accountNumber }), support };
    expect(check({ read: { bank }, earlierBanks: [{ number: "SI-88007", bank: BANK }] }).reasons).toEqual(
      reasons,
    );
  },
);

describe("guarantee 33: a repeat", () => {
  const entered = check().stored();
  const imported = { ...entered, source: "file", vat: undefined, lines: entered.lines.toReversed() };

  test("with the same number is never entered, and a plain copy attaches itself", () => {
    expect(check({ entered })).toMatchObject({ reasons: ["duplicate"], copyOf: "inv1" });
    expect(accepting({ entered }, "Please").mayEnter("person")).toBe(false);
    expect(check({ entered, read: { number: scanned("SI-88120") } }).copyOf).toBe("inv1");
    expect(check({ entered: imported }).copyOf).toBe("inv1");
  });

  test.each([
    ["another net", { read: { lines: [STONE], ...totals("431.52", "86.30", "517.82") } }],
    ["other VAT", { read: totals("466.52", "23.33", "489.85") }],
    ["another date", { read: { date: field("2026-10-30") } }],
    ["another ticket", { read: { lines: [{ ...STONE, noteNumber: field("774300") }, WAITING] } }],
    [
      "other bank details",
      { earlierBanks: [{ number: "SI-1", bank: { ...BANK, accountNumber: "1" + BANK.sortCode } }] },
    ],
    ["a stamp", { read: { doubts: [{ reason: "unexplained_text", message: "It says “Cancelled”." }] } }],
    [
      "VAT in doubt, for an invoice that has none",
      { entered: imported, read: totals("466.52", "85.00", "551.52") },
    ],
  ])("with %s is no plain copy", (_, changes) => {
    expect(check({ entered, ...changes }).copyOf).toBeUndefined();
  });

  test("under another number waits, unless its tickets or its days differ", () => {
    const again = (read, original = entered) =>
      check({ neighbours: [original], read: { number: field("SI-99001"), ...read } }).reasons;
    expect(again({ date: field("2026-10-30") })).toEqual(["possible_duplicate"]);
    expect(again({ lines: [{ ...STONE, noteNumber: field("774300") }, WAITING] })).toEqual([]);
    expect(
      again({ lines: [{ ...STONE, period: { from: "2026-10-01", to: "2026-10-07" } }, WAITING] }),
    ).toEqual([]);

    const lines = [{ ...STONE, noteNumber: null }, WAITING];
    const rent = check({ read: { lines } }).stored();
    expect(again({ lines }, rent)).toEqual(["possible_duplicate"]);
    expect(again({ lines, date: field("2026-10-30") }, rent)).toEqual([]);
  });
});

describe("typing", () => {
  const [stone, waiting] = lineSources([STONE, WAITING], pageIds);

  test("changes, removes and adds lines, and leaves what was read alone", () => {
    const typed = typedInvoiceSchema.parse({
      lines: [
        { source: stone, noteNumber: "774279" },
        { source: waiting, removed: true },
        { source: null, addedId: "added-1", description: "Pallets", quantity: "2", unitPrice: "17.50" },
      ],
    });
    const { assessment, reasons } = check({ typed });
    expect(reasons).toEqual([]);
    expect(assessment.lines).toMatchObject([
      { key: stone, noteNumber: "774279", net: "431.52" },
      { key: "added-1", extractedIndex: null, net: "35.00" },
    ]);
    expect(STONE.noteNumber.value).toBe("774297");
  });

  const EDITS = {
    type: "credit_note",
    supplierId: "other",
    number: "SI-1",
    date: "2020-01-01",
    dueDate: "2019-01-01",
    currency: "EUR",
    creditedInvoice: "SI-2",
    net: "-5.00",
    tax: "1.00",
    gross: "2.00",
    vatBands: BANDS,
    isReverseCharge: true,
    bank: { ...BANK, accountNumber: "99887766" },
    lines: [{ source: stone, quantity: "2" }],
    accepted: {},
  };

  test("guarantee 13: rerunning only what an edit invalidates gives what a full check gives", () => {
    expect(Object.keys(EDITS)).toEqual(Object.keys(typedInvoiceSchema.shape));
    expect(Object.values(INVOICE_CHECKS).every(({ triggers }) => triggers.length > 0)).toBe(true);
    const typing = fc.subarray(Object.entries(EDITS)).map(Object.fromEntries);
    const facts = { entered: check().stored(), earlierBanks: [{ number: "SI-88007", bank: BANK }] };
    const property = fc.property(typing, fc.constantFrom(...Object.keys(EDITS)), (typed, name) => {
      const [before, after] = [
        { ...typed, [name]: undefined },
        { ...typed, [name]: EDITS[name] },
      ];
      const previous = assessInvoice(inputFor({ ...facts, typed: before }));
      const input = inputFor({ ...facts, typed: after });
      const triggers = invoiceKind.triggersOfEdit(before, after);
      expect(assessInvoice(input, { previous, triggers })).toEqual(assessInvoice(input));
    });
    fc.assert(property, { seed: 13, numRuns: 200 });
  });
});
