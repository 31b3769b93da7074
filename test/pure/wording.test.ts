import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { formatMessage } from "@/lib/format";
import { describeOrderChanges } from "@/lib/ledger/orders/describe-changes";

/** Their texts are for whoever runs goodsin, or for a program. */
const NOT_FOR_CLERKS = [
  "src/app/api/channels/mailbox/",
  "src/app/api/dn-batches/tick/",
  "src/app/(office)/home/first-steps.tsx",
  "src/app/http/openapi/",
  "src/app/setup/",
  "src/app/sign-in/",
  "src/lib/channels/run.ts",
  "src/lib/dn-pipeline/read/ocr/models.ts",
  "src/lib/internet.ts",
  "src/lib/ledger/verify/",
  "src/lib/served.ts",
  "src/lib/settings.ts",
  "src/lib/store/",
];

const sources = readdirSync("src", { recursive: true })
  .map((path) => `src/${path.replaceAll("\\", "/")}`)
  .filter((path) => /\.tsx?$/.test(path) && !NOT_FOR_CLERKS.some((start) => path.startsWith(start)))
  .map((path) => ({ path, source: readFileSync(path, "utf8") }));

/** The strings and JSX texts that match. A string with no space or capital is a name in the code. */
function textsMatching(pattern, files) {
  const found = [];
  for (const { path, source } of files.filter(({ source }) => pattern.test(source))) {
    const visit = (node) => {
      const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) || ts.isJsxText(node);
      if (isText && /[ A-Z]/.test(node.text) && pattern.test(node.text)) found.push(`${path}: ${node.text}`);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest));
  }
  return found;
}

const FOR_OPERATORS =
  /docs\/\S+\.md|\b(GOODSIN|POCKETBASE|CRON|HTTPS?)_[A-Z]|(?<![\w(-])--[a-z]|goodsin (serve|doctor|migrate|verify|backup|restore|ingest|recover)\b/;
const NOT_THE_TRADES = /\b(receipts?|mend(s|ed)?|lessons?|candidates?|superseded|untouched)\b(?![/?-])/i;

test("a clerk is shown no file of the manual, command, option or environment variable", () => {
  const planted = { path: "page.tsx", source: "// --data\nconst page = <p>Set GOODSIN_MODELS.</p>;" };
  expect(textsMatching(FOR_OPERATORS, [...sources, planted])).toEqual(["page.tsx: Set GOODSIN_MODELS."]);
});

test("the pages use none of the code's own words", () => {
  const pages = sources.filter(({ path }) => path.startsWith("src/app/"));
  const planted = { path: "page.ts", source: 'link("/receipts", "Receipts");' };
  expect(textsMatching(NOT_THE_TRADES, [...pages, planted])).toEqual(["page.ts: Receipts"]);
});

test.each([
  ["It is billed to 2026-11-30. That is GBP 1172.00.", "It is billed to 30 Nov 2026. That is £1,172.00."],
  ["The price is EUR 0.125, and it changes by GBP -7.00", "The price is €0.125, and it changes by -£7.00"],
  ["“Voucher GBP 10.00 of 2026-11-03” is CHF 10.00"],
  ["Note DN-2026-11-03, note 2026-11-03/2 and note GBP 4471 came in 2026-11-03.pdf"],
])("shows the days and amounts of a message, and nothing else, as people write them: %s", (stored, shown) => {
  expect(formatMessage(stored)).toBe(shown ?? stored);
});

test.each([
  [["4.00"], ["4.00", "4.50"], "new price of £4.50 from 20 Nov 2026"],
  [["4.00", "4.50"], ["4.20", "4.50"], "price changed from £4.00 to £4.20"],
  [["4.00", "4.50"], ["4.00", "4.60"], "price from 20 Nov 2026 changed from £4.50 to £4.60"],
  [["4.00", "4.50"], ["4.00"], "price of £4.50 from 20 Nov 2026 removed"],
  [[null], ["4.00"], "price changed from no price to £4.00"],
])("an order's history names only the price that changed: %j to %j", (before, after, words) => {
  const orderAt = (unitPrices) => {
    const prices = unitPrices.map((unitPrice, at) => ({ unitPrice, from: at ? "2026-11-20" : null }));
    return { currency: "GBP", lines: [{ line: 1, description: "Sand", conversions: [], prices }] };
  };
  expect(describeOrderChanges(orderAt(before), orderAt(after), { suppliers: [], sites: [] })).toEqual([
    `Line 1, Sand: ${words}.`,
  ]);
});
