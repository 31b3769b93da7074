/**
 * Ten years of a firm in a minute or two. Posting them would take hours, so the rows that one real note left
 * behind are copied in SQL, each copy with ids, a number, a day, an order, a supplier and a site of its own.
 */
import { execFileSync } from "node:child_process";
import { subDays } from "date-fns/subDays";
import { dayOf } from "@/lib/ledger/model/days";

/** The template note's values. They occur nowhere else in its rows, so they can be replaced as text. */
export const TEMPLATE_NOTE = {
  number: "918273",
  po: "746352",
  invoice: "564738",
  day: dayOf(subDays(new Date(), 2)),
};
export const FIRST_NUMBER = 1_000_000;
export const FIRST_PO = 5_000_000;
export const NOTES_PER_ORDER = 5;
/** A search term that is on the first page, and then on one page in 20,000. */
export const RARE_WORD = "zinnwaldite";

const YEARS = 10;
const SITES_AT_ONCE = 8;
const UNBILLED_DAYS = 45;

/** TABLES lists which rows of each table belong to the template note, and which copies get them. */
const ONE_AN_ORDER = `c.n % ${NOTES_PER_ORDER} = 0`;
const TABLES: [table: string, rows?: string, copies?: string][] = [
  ["dn_batches"],
  ["dn_originals"],
  ["dn_files"],
  ["dn_pages"],
  ["dn_batch_notes"],
  ["dn_note_texts"],
  ["dn_review_events"],
  ["delivery_notes"],
  ["delivery_note_items"],
  ["dn_changes", "kind = 'posting'"],
  ["dn_account_revisions", "revision = 0"],
  ["dn_account_revisions", "revision > 0", "c.billed"],
  ["dn_invoice_revisions", "true", "c.billed"],
  ["dn_order_revisions", "true", ONE_AN_ORDER],
  ["dn_order_balances", "true", ONE_AN_ORDER],
];
/** Columns that are copied unchanged. Only a posted note's desk page reads them, so only their size matters. */
const VERBATIM = ["reading", "extracted", "assessment"];
const TIMESTAMP = String.raw`\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d\.\d+Z`;

type Row = Record<string, string | number | null>;

export interface TemplateRows {
  table: string;
  rows: Row[];
  copies: string;
}

const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;

function select(database: string, sql: string): Row[] {
  return JSON.parse(execFileSync("sqlite3", ["-json", database, sql], { encoding: "utf8" }));
}

/** Reads the template's rows. Call it while the store holds only that note, its order and its invoice. */
export function readTemplates(database: string): TemplateRows[] {
  return TABLES.map(([table, rows = "true", copies = "true"]) => ({
    table,
    rows: select(database, `SELECT * FROM ${table} WHERE ${rows}`),
    copies,
  }));
}

/** SQL for a temporary table with a row for each copy. A few suppliers send most notes, and sites come and go. The first site has a tenth of all. */
const copiesSql = (notes: number): string => `
CREATE TEMP TABLE suppliers AS SELECT id, body ->> 'name' AS name FROM dn_suppliers ORDER BY name;
CREATE TEMP TABLE sites AS SELECT id FROM dn_sites ORDER BY body ->> 'code';
CREATE TEMP TABLE prints AS SELECT text FROM dn_note_texts WHERE rowid > 1;
CREATE TEMP TABLE copies AS
WITH counted AS (
  SELECT value AS n, value / ${NOTES_PER_ORDER} AS po, (${notes} - value) * ${YEARS * 365.25} / ${notes} AS age
  FROM generate_series(0, ${notes - 1})
), placed AS (
  SELECT *, strftime('%Y-%m-%d %H:%M:%fZ', julianday('now') - 1 - age) AS at,
    1 + CAST(pow(po * 7919 % 1009 / 1009.0, 3) * (SELECT count(*) FROM suppliers) AS INTEGER) AS supplierAt,
    1 + iif(po % 10, po * ${NOTES_PER_ORDER} * (SELECT count(*) - ${SITES_AT_ONCE - 1} FROM sites) / ${notes} + po % ${SITES_AT_ONCE}, 0) AS siteAt
  FROM counted
)
SELECT n, at, substr(at, 1, 10) AS day, substr(at, 1, 7) AS month, age > ${UNBILLED_DAYS} AS billed,
  ${FIRST_NUMBER} + n AS number, ${FIRST_PO} + po AS po, ${tagOf("n")} AS tag, ${tagOf("po")} AS orderTag,
  suppliers.id AS supplierId, suppliers.name AS supplierName, sites.id AS siteId,
  1 + supplierAt % (SELECT count(*) FROM prints) AS printAt
FROM placed JOIN suppliers ON suppliers.rowid = supplierAt JOIN sites ON sites.rowid = siteAt ORDER BY n;`;

/** SQL for a nine-character id prefix that is unique to `count`, and scattered as real ids are. */
const tagOf = (count: string): string =>
  `substr('0123456789abcdefghijklmnopqrstuvwxyz', 1 + ${count} % 36, 1) || printf('%08x', ${count} * 2654435761 % 4294967296)`;

/** Maps each text of the template that differs in a copy to the SQL for its replacement. */
function replacementsOf(templates: TemplateRows[]): Map<string, string> {
  const fresh = (id: string, tag: string): [string, string] => [id, `c.${tag} || '${id.slice(9)}'`];
  const rows = templates.flatMap((template) => template.rows);
  const note = rows.find((row) => "supplierName" in row)!;
  const ids = rows.flatMap((row) => ("revision" in row && row.subject ? [row.id, row.subject] : [row.id]));
  return new Map([
    ...ids.map((id) => fresh(String(id), "tag")),
    fresh(String(note.order), "orderTag"),
    [String(note.supplier), "c.supplierId"],
    [String(note.supplierName), "c.supplierName"],
    [String(note.supplierName).toLowerCase(), "lower(c.supplierName)"],
    [String(note.site), "c.siteId"],
    [TEMPLATE_NOTE.number, "c.number"],
    [TEMPLATE_NOTE.invoice, "c.number"],
    [TEMPLATE_NOTE.po, "c.po"],
    [TEMPLATE_NOTE.day, "c.day"],
    [TEMPLATE_NOTE.day.slice(0, 7), "c.month"],
  ]);
}

function insertsOf(templates: TemplateRows[]): string[] {
  const replacements = replacementsOf(templates);
  const replaced = new RegExp(`(${[TIMESTAMP, ...replacements.keys()].join("|")})`);
  const copyOf = (text: string): string =>
    text
      .split(replaced)
      .map((part, at) => (at % 2 ? (replacements.get(part) ?? "c.at") : quoted(part)))
      .join(" || ");

  const valueOf = ([column, value]: [string, Row[string]]): string => {
    if (typeof value !== "string") return String(value);
    if (column === "shelf") return "substr(c.tag, 1, 1)";
    // The template's page has few words, so each copy also gets all the words of a sample note.
    if (column === "text")
      return `${copyOf(value)} || ' ' || (SELECT text FROM prints WHERE rowid = c.printAt) || iif(c.n % 20000, '', ' ${RARE_WORD}')`;
    return VERBATIM.includes(column) ? quoted(value) : copyOf(value);
  };
  return templates.flatMap(({ table, rows, copies }) =>
    rows.map(
      (row) => `INSERT INTO ${table} ("${Object.keys(row).join('", "')}")
SELECT ${Object.entries(row).map(valueOf).join(", ")} FROM copies c WHERE ${copies} ORDER BY c.rowid;`,
    ),
  );
}

/** One note in seven waited for a clerk, and one in fifty came a second time and was rejected. */
const CLERKS_WORK = `
UPDATE dn_batch_notes SET decidedBy = 'Clerk' WHERE stage = 'posted' AND rowid % 7 = 0;
INSERT INTO dn_review_events (batch, candidate, kind, details, created)
SELECT batch, id, 'needs_review', '{"reasons":["missing_date"]}', created FROM dn_batch_notes WHERE decidedBy != '';
INSERT INTO dn_batch_notes (batch, stage, supplier, supplierName, number, date, identity, reasons, pageIds, decidedBy, decidedAt, created)
SELECT batch, 'rejected', supplier, supplierName, number, date, identity, '[]', '[]', 'Clerk', created, created
FROM dn_batch_notes WHERE stage = 'posted' AND rowid % 50 = 0;`;

/** Inserts `notes` copies of the template. The store must be stopped. */
export function cloneNotes(database: string, templates: TemplateRows[], notes: number): void {
  const unsafelyFast = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000;";
  const statements = [
    unsafelyFast,
    "BEGIN;",
    copiesSql(notes),
    ...insertsOf(templates),
    CLERKS_WORK,
    "COMMIT;",
  ];
  execFileSync("sqlite3", ["-bail", database], { input: statements.join("\n") });
}
