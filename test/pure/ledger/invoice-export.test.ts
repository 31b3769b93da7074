import fc from "fast-check";
import { expect, test } from "vitest";
import { planOf } from "@/lib/ledger/exports/plan-export";
import { invoiceFrom } from "@/lib/ledger/invoices/invoice-document";
import { DEFAULT_SETTINGS, settingsSchema } from "@/lib/ledger/master-data/settings";
import { csvFiles } from "@/lib/ledger/reports/table";
import { grouped, readSageInvoices, readXeroBills, sum } from "../../support/accounts-programs";

const READERS = { sage: readSageInvoices, xero: readXeroBills };
const SUPPLIER = {
  id: "a",
  name: "Harlow, Ltd",
  code: "HAR001",
  account: "5000",
  terms: "30 days",
  taxCode: null,
  email: null,
};
const SITES = [1, 2].map((at) => ({
  id: `s${at}`,
  code: `J240${at}`,
  name: `Site ${at}`,
  aliases: [],
  address: "",
  department: `${at}`,
}));
const ORDER = {
  id: "o",
  siteId: "s1",
  lines: [{ line: 1, itemCode: "SAND", description: "Sharp sand", account: "5010", siteId: "s2" }],
};

const pounds = (pence) => (pence / 100).toFixed(2);
const band = (rate, net, tax) => ({ rate, net, tax });
const coding = (account, siteId = null, costCode = null) => ({ account, siteId, costCode });

/** A passed invoice. Each line is its net, or `{ net, coding, ... }`. */
function invoice(
  lines = ["100.00"],
  bands = [band("20", "100.00", "20.00")],
  { isReverseCharge = false, ...more } = {},
) {
  const given = lines.map((line) => (typeof line === "string" ? { net: line } : line));
  const document = {
    ...{
      supplierId: "a",
      type: "invoice",
      number: "0042",
      date: "2026-11-28",
      currency: "GBP",
      source: "keyed",
    },
    vat: bands && { bands, isReverseCharge },
    lines: given.map((line) => ({
      noteNumber: null,
      orderNumber: null,
      code: null,
      description: "Sand",
      quantity: "3",
      ...line,
    })),
    ...more,
  };
  const made = invoiceFrom(document, `${document.supplierId}/${document.type}/${document.number}`, null, {
    closedThrough: null,
  });
  const passed = made.lines.map((line, at) => ({
    ...line,
    status: given[at].status ?? "cleared",
    coding: given[at].coding,
  }));
  return { ...made, lines: passed };
}

function plan(
  program,
  invoices,
  { supplier, sites = SITES, rates = {}, repeated = [], closedThrough = null } = {},
) {
  const suppliers = [
    { ...SUPPLIER, ...supplier },
    { ...SUPPLIER, id: "b", name: "Eskdale" },
  ];
  return planOf(invoices, {
    program,
    masterData: { suppliers, sites, settings: DEFAULT_SETTINGS, closedThrough },
    sources: {
      ...{ notes: new Map(), sites },
      ...{
        orders: new Map([["o", ORDER]]),
        headings: { orders: [{ id: "o", supplierId: "a", number: "PO-1" }] },
      },
    },
    rates: new Map(Object.entries(rates)),
    repeatedIds: new Set(repeated),
  });
}

function rowsOf(program, invoices, firm?) {
  const { tables, blocked } = plan(program, invoices, firm);
  expect(blocked.flatMap(({ blockers }) => blockers)).toEqual([]);
  return READERS[program](csvFiles("export", tables));
}

const CODINGS = [
  coding("5000", "s1"),
  coding("5100", "s1", "GW"),
  coding("5000", "s2"),
  coding("7500"),
  undefined,
];
const anyLine = fc.record({
  pence: fc.oneof(fc.integer({ min: -300, max: 300 }), fc.integer({ min: -20_000, max: 900_000 })),
  quantity: fc.constantFrom("1", "3", "19.84", "0.007"),
  rate: fc.constantFrom("20", "5", "0"),
  printsRate: fc.boolean(),
  coding: fc.constantFrom(...CODINGS),
  description: fc.oneof(fc.string({ maxLength: 80 }), fc.constantFrom('=HYPERLINK("x")', "-1", "a\r\nb")),
});

test("the rows of either file add up to the supplier's net and VAT at each rate, and to each coding's net", () => {
  const check = (lines, type, roundingSlip) => {
    const bands = [...grouped(lines, ({ rate }) => rate)].map(([rate, own]) => {
      const [net, exact] = [sum(own, "pence"), Math.round((sum(own, "pence") * rate) / 100)];
      return { rate, net, tax: Math.abs(exact) > 2 ? exact + roundingSlip : exact };
    });
    const given = invoice(
      lines.map((line) => ({
        ...line,
        net: pounds(line.pence),
        vatRate: line.printsRate ? line.rate : null,
      })),
      bands.map(({ rate, net, tax }) => band(rate, pounds(net), pounds(tax))),
      { type },
    );
    fc.pre(bands.some(({ net }) => net !== 0));
    const signed = (pence) => (type === "invoice" ? pence : -pence) || 0;
    for (const [program, codes] of [
      ["sage", { 20: "T1", 5: "T5", 0: "T0" }],
      ["xero", { 20: "20% (VAT on Expenses)", 5: "5% (VAT on Expenses)", 0: "Zero Rated Expenses" }],
    ]) {
      const rows = rowsOf(program, [given]);
      for (const { rate, net, tax } of bands) {
        const own = rows.filter(({ taxCode }) => taxCode === codes[rate]);
        expect([sum(own, "net"), sum(own, "tax")]).toEqual([signed(net), signed(tax)]);
      }
      if (lines.some((line) => !line.coding)) continue;
      for (const account of ["5000", "5100", "7500"])
        expect(
          sum(
            rows.filter((row) => row.account === account),
            "net",
          ),
        ).toBe(
          signed(
            sum(
              lines.filter((line) => line.coding.account === account),
              "pence",
            ),
          ),
        );
    }
  };
  const inputs = [
    fc.array(anyLine, { minLength: 1, maxLength: 7 }),
    fc.constantFrom("invoice", "credit_note"),
    fc.integer({ min: -2, max: 2 }),
  ];
  fc.assert(fc.property(...inputs, check), { seed: 17, numRuns: Number(process.env.EXPORT_RUNS ?? 60) });
});

test("the supplier's VAT is shared out over jobs, and a discount of its own goes to Sage as a credit", () => {
  const lines = [
    { net: "10.03", coding: coding("5100", "s1", "GW") },
    { net: "10.03", coding: coding(null, "s2") },
    { net: "-5.00", coding: coding("5009") },
  ];
  const given = invoice(lines, [band("20", "15.06", "3.01")]);
  expect(rowsOf("sage", [given])).toMatchObject([
    {
      type: "PI",
      supplier: "HAR001",
      number: "0042",
      date: "2026-11-28",
      account: "5100",
      net: 1003,
      tax: 200,
      project: "J2401",
      costCode: "GW",
    },
    {
      type: "PI",
      account: "5000",
      department: "2",
      net: 1003,
      tax: 201,
      project: "",
      details: "Due 28/12/2026, Job J2402: Sand",
    },
    { type: "PC", account: "5009", department: "0", net: -500, tax: -100 },
  ]);
  expect(rowsOf("xero", [given])[2]).toMatchObject({
    supplier: "Harlow, Ltd",
    due: "2026-12-28",
    net: -500,
    total: 1807,
  });
});

test("a line with no note goes by its order or its job, and one that names nothing is spread over the others", () => {
  const lines = [
    { net: "60.00", orderNumber: "po 1", code: "SAND" },
    { net: "30.00", orderNumber: "PO-1", description: "Waiting time" },
    { net: "30.00", jobReference: "Site 2" },
    { net: "-12.00", description: "Discount" },
  ];
  const rows = rowsOf("sage", [invoice(lines, [band("20", "108.00", "21.60")])]);
  expect(rows.map(({ account, department, net }) => [account, department, net])).toEqual([
    ["5010", "2", 5400],
    ["5000", "1", 2700],
    ["5000", "2", 2700],
  ]);
});

test.each([
  ["sage", ["20"], true, null, ["T21"]],
  ["sage", ["5", "0"], true, null, ["T0", "T26"]],
  ["sage", ["0"], true, "T26", ["T26"]],
  ["sage", ["0"], false, "t2", ["T2"]],
  ["sage", ["0"], false, "T1", ["T0"]],
  ["sage", ["0"], false, "Exempt Expenses", ["T0"]],
  ["xero", ["0"], false, "Exempt Expenses", ["Exempt Expenses"]],
  ["xero", ["0"], false, "T2", ["Zero Rated Expenses"]],
  ["xero", ["20"], true, null, ["Domestic Reverse Charge @ 20% (VAT on Expenses)"]],
])(
  "for %s, no VAT at %j (reverse charge: %s) from a supplier with the code %s is %j",
  (program, rates, isReverseCharge, taxCode, codes) => {
    const given = invoice(
      rates.map(() => "50.00"),
      rates.map((rate) => band(rate, "50.00", "0")),
      { isReverseCharge },
    );
    expect(
      rowsOf(program, [given], { supplier: { taxCode } })
        .map((row) => row.taxCode)
        .sort(),
    ).toEqual(codes);
  },
);

test("Sage gets the euros that a pound buys, and a closed month that lacks the rate takes the next open one's", () => {
  const euros = [invoice(["100.00"], [band("0", "100.00", "0")], { currency: "EUR" })];
  expect(rowsOf("sage", euros, { rates: { "2026-11": { EUR: "0.87" } } })).toMatchObject([
    { net: 10_000, rate: "1.149425" },
  ]);
  const firm = { rates: { "2026-12": { EUR: "0.8" } }, closedThrough: "2026-11-30" };
  expect(rowsOf("sage", euros, firm)).toMatchObject([{ rate: "1.250000", date: "2026-11-28" }]);
  expect(rowsOf("xero", euros)).toMatchObject([{ net: 10_000, currency: "EUR" }]);
});

test("Xero never gets two documents of one number in a file, nor over 500 rows", () => {
  const alike = [
    invoice(),
    invoice(undefined, undefined, { supplierId: "b" }),
    invoice(undefined, undefined, { type: "credit_note" }),
  ];
  expect(plan("xero", alike).tables).toHaveLength(3);
  expect(sum(rowsOf("xero", alike), "net")).toBe(10_000);
  const lines = [coding("1"), coding("2"), coding("3")].map((each) => ({ net: "1.00", coding: each }));
  const many = Array.from({ length: 170 }, (_, at) =>
    invoice(lines, [band("0", "3.00", "0")], { number: `N${at}` }),
  );
  expect(plan("xero", many).tables.map(({ rows }) => rows.length)).toEqual([498, 12]);
});

test("a number that begins as a formula loses only those signs, and the clerk is told", () => {
  const given = invoice(undefined, undefined, { number: "=-12/3" });
  expect(rowsOf("sage", [given])).toMatchObject([{ number: "12/3" }]);
  expect(plan("xero", [given]).ready[0].remarks).toEqual([expect.stringContaining("It goes as 12/3")]);
});

const onSite = (costCode = null) => invoice([{ net: "100.00", coding: coding(null, "s1", costCode) }]);
const withSite = (changes) => ({ sites: [{ ...SITES[0], ...changes }, SITES[1]] });

test.each([
  ["sage", "1 line on hold", invoice([{ net: "100.00", status: "held" }]), {}],
  ["sage", "dismissed and not credited", invoice([{ net: "100.00", status: "dismissed" }]), {}],
  ["sage", "without its VAT", invoice(undefined, null), {}],
  ["sage", "VAT does not agree", invoice(undefined, [band("20", "100.00", "-20.00")]), {}],
  ["sage", "may be in your accounts", { ...invoice(), source: "file" }, {}],
  ["sage", "may be in your accounts", { ...invoice(), enteredBy: undefined }, {}],
  ["sage", "no nominal account", invoice(), { supplier: { account: null } }],
  ["sage", 'cannot take the nominal account "123456789"', invoice(), { supplier: { account: "123456789" } }],
  ["xero", 'cannot take the nominal account "-5000"', invoice(), { supplier: { account: "-5000" } }],
  ["sage", "Sage account reference", invoice(), { supplier: { code: null } }],
  ["sage", "Sage account reference", invoice(), { supplier: { code: "HARLOW001" } }],
  ["sage", "up to 30 characters", invoice(undefined, undefined, { number: "7".repeat(31) }), {}],
  [
    "sage",
    "EUR has no exchange rate for November 2026",
    invoice(undefined, undefined, { currency: "EUR" }),
    {},
  ],
  ["sage", "no tax code for 23%", invoice(undefined, [band("23", "100.00", "23.00")]), {}],
  [
    "sage",
    "at no stated rate",
    invoice(undefined, [band("0", "100.00", "0")], { isReverseCharge: true }),
    {},
  ],
  ["sage", "has no department", onSite(), withSite({ department: null })],
  ["sage", "from 0 to 999", onSite(), withSite({ department: "Leeds" })],
  ["sage", "Sage project", onSite("GW"), withSite({ code: "J 2401" })],
  ["sage", "cost code of up to 8", onSite("GROUNDWORKS"), {}],
  ["sage", "two with this number", invoice(), { repeated: [invoice().id] }],
  ["xero", "no payment terms", invoice(), { supplier: { terms: null } }],
  ["xero", "begins as a formula", invoice(), { supplier: { name: "@Harlow" } }],
  ["xero", "comes to nothing", invoice(["0.00"], [band("20", "0.00", "0")]), {}],
])("nothing goes to %s where: %s", (program, reason, given, firm) => {
  const { ready, blocked, tables } = plan(program, [given], firm);
  expect([ready, tables[0].rows]).toEqual([[], []]);
  expect(blocked[0].blockers.map(({ message }) => message)).toEqual([expect.stringContaining(reason)]);
});

test("the settings take a tax code only with its rate, once", () => {
  const parse = (sageTaxCodes) =>
    settingsSchema.safeParse({ ...DEFAULT_SETTINGS, sageTaxCodes }).data?.sageTaxCodes;
  expect(parse(["13.5% = T3", "RC20=T21"])).toEqual(["13.5=T3", "RC20=T21"]);
  expect([["T1"], ["20=Standard"], ["20.0=T1"], ["20=T1", "20=T3"]].map(parse)).toEqual(
    Array(4).fill(undefined),
  );
  expect(settingsSchema.parse(DEFAULT_SETTINGS)).toEqual(DEFAULT_SETTINGS);
});
