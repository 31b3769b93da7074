/** Documents that were read, and their review. */
import { createdAt, flag, integer, json, relation, required, text, touchedAt, type Schema } from "../define";
import {
  all,
  FENCED,
  FENCED_BY_TRIGGERS,
  IN_OWN_BATCH,
  mayExpect,
  SERVICE,
  TRIGGERS_ID,
  UPDATE_IN_OWN_BATCH,
} from "../rules";

/** An index answers an expression only where the query spells it the same way. */
export const NUMBER_KEY = "CAST(substr(identity, instr(identity, ':') + 1) AS TEXT)";

/** Of the candidate `n`. Format 11 stored no kind. */
export const IS_NOTE = "n.kind IN ('', 'delivery_note')";

export const candidates: Schema = {
  dn_batch_notes: {
    fields: {
      batch: required(relation("dn_batches")),
      stage: required(text()),
      revision: integer(),
      position: integer(),
      edited: flag(),
      supplier: text(),
      supplierName: text(),
      number: text(),
      date: text(),
      order: text(),
      orderNumber: text(),
      site: text(),
      identity: text(),
      reasons: json(),
      urgent: flag(),
      copyOf: text(),
      decidedBy: text(),
      decidedAt: text(),
      decisionReason: text(),
      created: createdAt(),
      groupingDoubt: text(),
      pageIds: json(),
      typed: json(),
      /** These two have room for an invoice of 5,000 lines. */
      assessment: json(32 << 20),
      extracted: json(32 << 20),
      /** The kind of document. Empty means a delivery note. */
      kind: text(),
      /** What was typed on the notes that were merged into it. */
      merged: json(),
    },
    indexes: {
      by_batch: { on: "batch, stage, position" },
      queue: { on: "stage, urgent DESC, created" },
      by_identity: { on: "identity, stage" },
      by_supplier: { on: "supplier, stage, date" },
      by_order: { on: "`order`, stage" },
      by_site: { on: "site, created" },
      by_copy: { on: "copyOf" },
      newest: { on: "created, stage, decidedBy, kind" },
      by_stage: { on: "stage, created" },
      by_date: { on: "date" },
      by_number: { on: NUMBER_KEY },
      newest_of_supplier: { on: "supplier, created, stage, date" },
    },
    rules: {
      read: SERVICE,
      create: IN_OWN_BATCH,
      update: all(UPDATE_IN_OWN_BATCH, 'stage != "posted"'),
    },
  },

  dn_review_events: {
    fields: {
      batch: required(relation("dn_batches")),
      candidate: relation("dn_batch_notes"),
      kind: required(text()),
      actorId: text(),
      actorName: text(),
      reason: text(10_000),
      details: json(),
      created: createdAt(),
    },
    indexes: {
      by_candidate: { on: "candidate, created" },
      by_batch: { on: "batch, created" },
      by_kind: { on: "kind, created" },
    },
    rules: { read: SERVICE, create: IN_OWN_BATCH },
  },

  // A change outside a batch, waiting for a worker to apply it to the candidates that it may affect.
  dn_triggers: {
    fields: { trigger: required(text()), affects: json(), created: createdAt() },
    indexes: { oldest: { on: "created" } },
    rules: { read: SERVICE, create: FENCED, delete: FENCED_BY_TRIGGERS },
  },

  // One record, whose lease is the right to apply the triggers and delete them.
  dn_trigger_scope: {
    fields: { sequence: integer() },
    rules: { read: SERVICE, update: all(FENCED_BY_TRIGGERS, mayExpect("sequence")) },
    seeds: [{ id: TRIGGERS_ID }],
  },

  dn_lessons: {
    fields: {
      supplier: required(text()),
      topic: required(text()),
      lesson: json(),
      taughtBy: text(),
      candidate: text(),
      removedBy: text(),
      created: createdAt(),
      updated: touchedAt(),
    },
    indexes: { by_topic: { on: "supplier, topic", unique: true }, latest: { on: "updated" } },
    rules: { read: SERVICE, create: FENCED, update: FENCED },
  },

  // Which note each clerk has open. It is a courtesy, and no business record, so it needs no lease.
  dn_presence: {
    fields: { name: text(), candidate: text(), seen: touchedAt() },
    rules: { read: SERVICE, create: SERVICE, update: SERVICE },
  },
};
