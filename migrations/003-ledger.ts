import {
  createdAt,
  flag,
  integer,
  json,
  relation,
  required,
  text,
  type CollectionSpec,
  type Step,
} from "./define";
import {
  all,
  any,
  FENCED,
  FENCED_BY_LEDGER,
  fencedBy,
  mayExpect,
  mustExpect,
  SERVICE,
  unchanged,
} from "./rules";

/** Under the lease of the batch whose candidate is becoming the delivery note in this field. */
const posting = (note: string): string =>
  all(fencedBy(`${note}.batch`), `${note}.batch_note.stage != "posted"`);

/** Of the revisions `r`, each subject's latest whose change exists. */
const isLatest = (table: string): string =>
  `NOT EXISTS (SELECT 1 FROM ${table} later JOIN dn_changes live ON live.id = later.changeId
  WHERE later.subject = r.subject AND later.revision > r.revision)
AND EXISTS (SELECT 1 FROM dn_changes live WHERE live.id = r.changeId)`;

export const viewOf = (query: string): CollectionSpec => ({ type: "view", query, rules: { read: SERVICE } });

export const latestOf = (table: string, columns: string, join = ""): CollectionSpec =>
  viewOf(`SELECT r.subject AS id, ${columns} FROM ${table} r ${join} WHERE ${isLatest(table)}`);

/**
 * Something that changes only by appending. Each revision holds the whole of it in `body`, beside the
 * columns that it is found by, and counts only once the record of its change exists. So a long change is
 * written in chunks and made live by its last write.
 */
function revised(
  view: string,
  table: string,
  { fields = {}, indexes, rules }: CollectionSpec = {},
  joined = { columns: "", sql: "" },
): Step {
  const columns = [...Object.keys(fields), "body"].map((field) => `r.${field}`).join(", ");
  return {
    [table]: {
      fields: {
        subject: required(text()),
        revision: integer(),
        changeId: required(text()),
        ...fields,
        body: json(64 << 20),
      },
      indexes: { latest: { on: "subject, revision, changeId" }, ...indexes },
      rules: { read: SERVICE, create: FENCED_BY_LEDGER, ...rules },
    },
    [view]: latestOf(table, columns + joined.columns, joined.sql),
  };
}

export const ledger: Step = {
  dn_ledger: {
    fields: { revision: integer(), postings: integer(), editionMark: text(), closedThrough: text() },
    rules: {
      // Under a batch's lease a posting may only count itself, and assert the edition that it checked.
      update: all(
        any(
          FENCED_BY_LEDGER,
          all(FENCED, unchanged("sequence", "edition", "revision", "editionMark", "closedThrough")),
        ),
        mayExpect("sequence"),
        mayExpect("edition"),
        mayExpect("postings"),
      ),
    },
  },

  // The audit trail: one record for each posting and each change to the ledger.
  dn_changes: {
    fields: {
      kind: required(text()),
      subject: text(),
      note: relation("delivery_notes"),
      actorId: text(),
      actorName: text(),
      summary: text(10_000),
      reason: text(10_000),
      /** Set where a person overrode something, to the day whose month answers for it. */
      overriddenOn: text(),
      overrides: json(),
      created: createdAt(),
    },
    indexes: {
      by_subject: { on: "subject" },
      by_kind: { on: "kind, created" },
      overrides: { on: "overriddenOn" },
    },
    rules: { read: SERVICE, create: any(FENCED_BY_LEDGER, all(posting("note"), 'kind = "posting"')) },
  },

  // SQLite has one writer and no change is ever deleted, so row numbers are the order of commits.
  dn_commits: viewOf(
    "SELECT c.id, CAST(c.rowid AS INTEGER) AS position, c.kind, c.created FROM dn_changes c",
  ),

  delivery_notes: {
    fields: {
      batch: required(relation("dn_batches")),
      batch_note: required(relation("dn_batch_notes")),
      identity: required(text()),
      /** The reversal that freed the identity, where it was posted before. */
      freedBy: relation("dn_changes"),
      supplierId: required(text()),
      number: required(text()),
      date: required(text()),
      ledgerDate: required(text()),
      orderId: text(),
      siteId: text(),
      currency: required(text()),
      lineCount: integer(),
      sourceName: text(),
      sourceType: text(),
      postedById: text(),
      postedByName: text(),
      created: createdAt(),
    },
    indexes: {
      one_for_a_candidate: { on: "batch_note", unique: true },
      one_standing: { on: "identity, freedBy", unique: true },
      newest: { on: "created" },
    },
    rules: {
      read: SERVICE,
      create: all(
        fencedBy("batch"),
        "batch_note.batch = batch",
        'identity !~ "unknown:%"',
        any('freedBy = ""', 'freedBy.kind = "reversal" && freedBy.subject = identity'),
      ),
    },
  },

  delivery_note_items: {
    fields: {
      delivery_note: required(relation("delivery_notes")),
      position: required(integer()),
      kind: required(text()),
      code: text(),
      description: text(20_000),
      printedQuantity: required(text()),
      unit: text(),
      /** Zero for a line that is on no order line. */
      orderLine: integer(),
      receivedQuantity: required(text()),
      rejectedQuantity: required(text()),
      unitPrice: text(),
      amount: required(text()),
    },
    indexes: { one_in_each_place: { on: "delivery_note, position", unique: true } },
    rules: {
      read: SERVICE,
      // A posting fills every place, so no line can be added later.
      create: all(fencedBy("delivery_note.batch"), "position >= 1 && position <= delivery_note.lineCount"),
    },
  },

  // What notes have delivered on each line of an order, under the order's id. The first note makes it.
  dn_order_balances: {
    fields: { version: integer(), received: json() },
    rules: { read: SERVICE, create: FENCED, update: all(FENCED, mustExpect("version")) },
  },

  ...revised("dn_settings", "dn_settings_revisions"),
  ...revised("dn_suppliers", "dn_supplier_revisions"),
  ...revised("dn_sites", "dn_site_revisions"),
  ...revised("dn_layouts", "dn_layout_revisions"),
  ...revised("dn_months", "dn_month_revisions"),

  ...revised(
    "dn_orders",
    "dn_order_revisions",
    {
      fields: { number: text(), supplierId: text(), siteId: text(), date: text(), closed: flag() },
      indexes: { by_supplier: { on: "supplierId, date, number" }, newest: { on: "date, number" } },
    },
    { columns: ", b.version, b.received", sql: "LEFT JOIN dn_order_balances b ON b.id = r.subject" },
  ),

  dn_order_headings: latestOf("dn_order_revisions", "r.number, r.supplierId, r.siteId"),

  // A note's account: what it delivered, and every correction and invoice since.
  ...revised("dn_accounts", "dn_account_revisions", {
    fields: {
      note: relation("delivery_notes"),
      identity: text(),
      numberKey: text(),
      supplierId: text(),
      orderId: text(),
      siteId: text(),
      candidateId: text(),
      date: text(),
      /** The first character of its id, by which a report reads the ledger in parts. */
      shelf: text(),
      openedIn: text(),
      settledOn: text(),
    },
    indexes: {
      by_shelf: { on: "shelf, settledOn, openedIn, supplierId, subject, revision, changeId" },
      by_change: { on: "changeId, subject" },
      by_identity: { on: "identity" },
      by_supplier: { on: "supplierId, date" },
      by_order: { on: "orderId" },
      by_candidate: { on: "candidateId" },
      newest: { on: "date, subject, supplierId, numberKey, siteId, settledOn" },
    },
    rules: { create: any(FENCED_BY_LEDGER, all(posting("note"), "note = subject && revision = 0")) },
  }),

  // Many accounts to a row, since PocketBase spends far more on a row than on its bytes.
  dn_account_bundles: viewOf(
    `SELECT CAST(r.shelf || '/' || r.settledOn || '/' || r.openedIn || '/' || r.supplierId AS TEXT) AS id,
r.shelf, r.settledOn, r.openedIn, r.supplierId, ('[' || group_concat(r.body) || ']') AS bodies
FROM dn_account_revisions r WHERE ${isLatest("dn_account_revisions")}
GROUP BY r.shelf, r.settledOn, r.openedIn, r.supplierId`,
  ),

  ...revised("dn_invoices", "dn_invoice_revisions", {
    fields: { supplierId: text(), number: text(), date: text(), waiting: flag(), awaits: text(1 << 22) },
    indexes: { waiting: { on: "waiting, supplierId" }, by_supplier: { on: "supplierId, date" } },
  }),

  dn_invoice_headings: latestOf("dn_invoice_revisions", "r.supplierId, r.waiting, r.awaits"),
};
