import {
  createdAt,
  file,
  flag,
  integer,
  json,
  relation,
  required,
  text,
  touchedAt,
  type Step,
} from "./define";
import { all, FENCED, fencedBy, mayExpect, SERVICE, unchanged } from "./rules";

const batch = required(relation("dn_batches"));
const OWN_BATCH = fencedBy("batch");
const UPDATE_IN_OWN_BATCH = all(OWN_BATCH, unchanged("batch"));

export const pipeline: Step = {
  dn_batches: {
    fields: {
      stage: required(text()),
      sequence: integer(),
      channel: required(text()),
      title: text(),
      senderId: text(),
      senderName: text(),
      site: text(),
      origin: json(),
      error: text(10_000),
      created: createdAt(),
      updated: touchedAt(),
    },
    indexes: {
      due: { on: "stage, created" },
      newest: { on: "created" },
      by_channel: { on: "channel, created" },
      by_sender: { on: "senderId, created" },
      by_site: { on: "site, created" },
    },
    rules: { read: SERVICE, create: fencedBy("id"), update: all(fencedBy("id"), mayExpect("sequence")) },
  },

  // Bytes under their own hash, stored before the transaction so that a large file never holds the
  // store. They mean nothing until a fenced record points to them, and can never change.
  dn_originals: {
    fields: { sha256: required(text()), content: file(256 << 20), created: createdAt() },
    rules: { read: SERVICE, create: SERVICE },
  },

  dn_files: {
    fields: {
      batch,
      position: integer(),
      name: text(),
      original: relation("dn_originals"),
      sizeBytes: integer(),
      stage: required(text()),
      contents: json(),
      pageCount: integer(),
      setAside: text(),
      error: json(),
    },
    indexes: { by_batch: { on: "batch, position" }, by_original: { on: "original" } },
    rules: {
      read: SERVICE,
      create: OWN_BATCH,
      update: all(UPDATE_IN_OWN_BATCH, unchanged("original", "name", "sizeBytes")),
    },
  },

  dn_pages: {
    fields: {
      batch,
      file: required(relation("dn_files")),
      position: integer(),
      number: integer(),
      document: integer(),
      index: integer(),
      stage: required(text()),
      generation: integer(),
      candidate: relation("dn_batch_notes"),
      setAside: text(),
      rotation: integer(),
      turnedByClerk: flag(),
      picture: file(32 << 20),
      error: text(),
      reading: json(),
    },
    indexes: {
      by_batch: { on: "batch, stage, position" },
      by_file: { on: "file, number" },
      by_candidate: { on: "candidate" },
    },
    rules: {
      read: SERVICE,
      create: OWN_BATCH,
      update: all(UPDATE_IN_OWN_BATCH, 'candidate.stage != "posted"'),
    },
  },

  dn_batch_notes: {
    fields: {
      batch,
      stage: required(text()),
      generation: integer(),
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
      assessment: json(),
      extracted: json(),
    },
    indexes: {
      by_batch: { on: "batch, stage, position" },
      queue: { on: "stage, urgent DESC, created" },
      by_identity: { on: "identity, stage" },
      by_supplier: { on: "supplier, stage, date" },
      by_order: { on: "`order`, stage" },
      by_site: { on: "site, created" },
      by_copy: { on: "copyOf" },
      newest: { on: "created" },
    },
    rules: {
      read: SERVICE,
      create: OWN_BATCH,
      update: all(UPDATE_IN_OWN_BATCH, 'stage != "posted"'),
    },
  },

  // A note's words for searching, apart from the large records that a search would otherwise read.
  dn_note_texts: {
    fields: { batch, candidate: required(relation("dn_batch_notes")), text: text(200_000) },
    indexes: { by_candidate: { on: "candidate", unique: true } },
    rules: { read: SERVICE, create: OWN_BATCH, update: UPDATE_IN_OWN_BATCH },
  },

  dn_review_events: {
    fields: {
      batch,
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
    rules: { read: SERVICE, create: OWN_BATCH },
  },

  // A change outside a batch, waiting for a worker to apply it to the candidates that it may affect.
  dn_triggers: {
    fields: { trigger: required(text()), affects: json(), created: createdAt() },
    indexes: { oldest: { on: "created" } },
    rules: { read: SERVICE, create: FENCED, delete: SERVICE },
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
};
