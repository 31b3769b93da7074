import { format } from "date-fns";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { isGoodsinError } from "@/lib/errors";
import { cellText, dayReadings, numberReadings } from "@/lib/ledger/imports/cells";
import { IMPORT_KINDS, previewImport } from "@/lib/ledger/imports/import-table";
import { readSheets } from "@/lib/ledger/imports/sheets";
import { startFirm, MARLOW } from "../../support/firm";

const SEEDED = { seed: 20261103, numRuns: 1000 };
const { store, newOrder } = await startFirm();
const po = await newOrder();

test("an amount keeps its value however a spreadsheet dresses it", () => {
  const locale = fc.constantFrom(["en-GB", "."], ["de-DE", ","], ["fr-FR", ","], ["de-CH", "."]);
  const dress = fc.constantFrom({}, { style: "currency", currency: "EUR" });
  fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }), locale, dress, (pence, [name, mark], options) => {
      const text = (pence / 100).toLocaleString(name, { minimumFractionDigits: 2, ...options });
      expect(numberReadings(text)[mark]?.times(100).toNumber(), text).toBe(pence);
    }),
    SEEDED,
  );
});

test("a date keeps its day however a spreadsheet writes it", () => {
  const day = fc.date({ min: new Date(2001, 0), max: new Date(2098, 0), noInvalidDate: true });
  const spelling = fc.constantFrom(
    ...["dd/MM/yyyy", "d.M.yy", "yyyy-MM-dd'T'HH:mm:ss", "yyyyMMdd", "d-MMM-yy", "MMMM d, yyyy HH:mm"].map(
      (pattern) => [pattern, "day-first"],
    ),
    ["M/d/yyyy h:mm a", "month-first"],
  );
  fc.assert(
    fc.property(day, spelling, (date, [pattern, order]) => {
      expect(dayReadings(format(date, pattern))[order]).toBe(format(date, "yyyy-MM-dd"));
    }),
    SEEDED,
  );
});

const pieces = [..."0012399.,-+/ '’()€£:eT\n", "GBP", "Nov", "2026", "000"];
const jumble = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 9 });

test("any cell gives a figure made of its own digits and a real day, or nothing", () => {
  const significant = (text) => text.replace(/\D/g, "").replace(/^0+|0+$/g, "");
  fc.assert(
    fc.property(jumble, (text) => {
      if (!text.includes("e"))
        for (const value of Object.values(numberReadings(text)))
          expect(significant(value.toFixed())).toBe(significant(text));
      for (const day of Object.values(dayReadings(text)).filter(Boolean))
        expect(new Date(day).toISOString()).toContain(day);
    }),
    { ...SEEDED, numRuns: 10_000 },
  );
});

test("a long run of any one thing in a cell does not hang its reading", () => {
  for (const piece of [...pieces, "a ", "1,", ",000", " 1:", "é", '="'])
    for (const text of [`é${piece.repeat(300_000)}é`, `1${piece.repeat(300_000)}x`])
      expect([numberReadings(text), Object.values(dayReadings(text)).filter(Boolean)], piece).toEqual([
        {},
        [],
      ]);
});

test("any table comes back from CSV as it was written", async () => {
  const cell = fc.string({ unit: fc.constantFrom(..."ab1 ,;\t|\"'\n=é€"), maxLength: 6 });
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(rows, fc.constantFrom(",", ";", "\t", "|"), async (written, delimiter) => {
      const bytes = Buffer.from(`\ufeff${Papa.unparse(written, { delimiter })}`);
      const sheet = (await readSheets({ name: "t.csv", bytes })).find(
        ({ separator }) => separator === delimiter,
      );
      expect(sheet.rows().map((row) => row.map(cellText))).toEqual(written.map((row) => row.map(cellText)));
    }),
    { ...SEEDED, numRuns: 200 },
  );
});

const GOOD_ROW = {
  name: "Oakes",
  country: "GB",
  code: "S2",
  latitude: "53.8",
  supplier: MARLOW,
  site: "S1",
  po_number: po,
  line: "1",
  invoice_number: "I-1",
  invoice_date: "2026-11-03",
  note_number: "DN-1",
  date: "2026-11-03",
  item_code: "BLK100",
  description: "Dense concrete block 100mm",
  quantity: "10",
  unit: "each",
  unit_price: "1.50",
  budget: "100",
  currency: "GBP",
};

test.each(IMPORT_KINDS)(
  "a spoilt file of %s gets a preview or a named refusal, never a crash",
  async (kind) => {
    const odd = fc.constantFrom(
      "",
      "0",
      "-1",
      "1e99",
      "0.000000001",
      "__proto__",
      "constructor",
      "\ud800",
      '"',
      "\\",
    );
    const spoiling = fc.dictionary(fc.constantFrom(...Object.keys(GOOD_ROW)), fc.oneof(odd, jumble), {
      maxKeys: 3,
    });
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(fc.array(spoiling, { minLength: 1, maxLength: 4 }), async (changes) => {
        const bytes = Buffer.from(Papa.unparse(changes.map((change) => ({ ...GOOD_ROW, ...change }))));
        const {
          added = 0,
          updated = 0,
          problems = [],
        } = await previewImport(store, kind, { name: "t.csv", bytes }).catch((error) => {
          if (!isGoodsinError(error, "unreadable_table")) throw error;
          return {};
        });
        seen.add(problems.length ? "problems" : added + updated ? "changes" : "nothing");
      }),
      { ...SEEDED, numRuns: 60 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(["problems", "changes"]));
  },
);
