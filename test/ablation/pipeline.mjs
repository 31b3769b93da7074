/** Guarantees 13 to 21, and 25. See `ablations.mjs`. */
const RULES = "migrations/schema/batches.ts";
const LEARNING = "src/lib/dn-pipeline/kinds/delivery-note/learning";

export const PIPELINE_ABLATIONS = {
  "triggers-declared": {
    guarantee: 13,
    guard: "Refusing a check with no trigger",
    patch: ["src/lib/dn-pipeline/check/define-check.ts", "check.triggers.length === 0", "false"],
    test: ["pure/check/freshness", "no check can go stale"],
  },
  "trigger-recorded": {
    guarantee: 13,
    guard: "An import's trigger",
    patch: [
      "src/lib/ledger/storage/change.ts",
      'if (affected) recordTrigger(last, "directory", affected);',
      "",
    ],
    test: ["store/pipeline/freshness", "an import records its trigger"],
  },
  "quoted-order": {
    guarantee: 13,
    guard: "Checking again what quotes an order",
    patch: ["src/lib/dn-pipeline/runner/affected-by-orders.ts", "stems.some(isPrinted)", "false"],
    test: ["pure/check/order-changes", "a new order affects whatever quotes"],
  },
  "never-today": {
    guarantee: 14,
    guard: "Leaving a missing date missing",
    patch: [
      "src/lib/dn-pipeline/kinds/delivery-note/header.ts",
      "extracted.date?.value ?? null",
      "extracted.date?.value ?? new Date().toJSON().slice(0, 10)",
    ],
    test: ["pure/check/freshness", "one missing fact gives one reason"],
  },
  "withheld-blocks": {
    guarantee: 14,
    guard: "Not posting while a check is withheld",
    patch: ["src/lib/dn-pipeline/model/assessment.ts", " || isIncomplete", ""],
    test: ["pure/check/freshness", "a withheld check keeps a note from posting"],
  },
  "generation-compared": {
    guarantee: 15,
    guard: "Comparing generations",
    patch: ["src/lib/dn-pipeline/model/generation.ts", " && work.generation === latest.generation", ""],
    test: ["store/pipeline/freshness", "a reading in flight is dropped"],
  },
  superseded: {
    guarantee: 16,
    guard: "Settling what will not run again",
    patch: [
      "src/lib/dn-pipeline/review/requeue.ts",
      '...moveTo("candidate", candidate.stage, "superseded"),',
      "",
    ],
    test: ["store/pipeline/freshness", "merging two notes supersedes one"],
  },
  "ready-once": {
    guarantee: 16,
    guard: "Announcing _ready_ once",
    patch: ["src/lib/dn-pipeline/runner/settle-batch.ts", 'if (record.stage === "ready") return true;', ""],
    test: ["store/pipeline/freshness", "a worker that comes to a settled batch"],
  },
  "intake-only-stores": {
    guarantee: 17,
    guard: "Answering before any reading",
    patch: [
      "src/lib/dn-pipeline/intake/intake.ts",
      "  return id;\n",
      `const reader = (await import("../read/reader-pool")).createReader();
      const originals = new (await import("./originals")).LocalOriginals(store);
      await new (await import("../runner/runner")).Runner({ store, reader, originals }).run({ until: "settled" });
      await Promise.all([reader.close(), originals.close()]);
      return id;`,
    ],
    test: ["store/pipeline/intake", "intake stores and answers"],
  },
  "latest-state": {
    guarantee: 18,
    guard: "Reading a page's state afresh in each turn",
    patch: [
      "src/lib/dn-pipeline/runner/batch-cache.ts",
      "new Map<string, PageWithReading>()",
      "(globalThis.kept ??= new Map())",
    ],
    test: ["store/pipeline/freshness", "a reading in flight is dropped"],
  },
  "bordering-page": {
    guarantee: 19,
    guard: "Blocking the notes beside an unread page",
    patch: ["src/lib/dn-pipeline/check/page-faults.ts", '...unread(bordering, "next to this note"),', ""],
    test: ["store/pipeline/freshness", "blocks the notes that it borders"],
  },
  "last-good-reading": {
    guarantee: 19,
    guard: "Keeping the last good reading",
    patch: ["src/lib/dn-pipeline/runner/read-pages.ts", 'page.reading ? "read" : "failed"', '"failed"'],
    test: ["store/pipeline/freshness", "a failed re-read keeps the last good reading"],
  },
  "posted-pages": {
    guarantee: 19,
    guard: "The rule against changing a posted note's pages",
    patch: [RULES, `, 'candidate.stage != "posted"'`, ""],
    test: ["store/pipeline/promotion", "the store refuses any change to a posted note"],
  },
  "repeated-transition": {
    guarantee: 20,
    guard: "Passing over a transition that is made",
    patch: ["src/lib/dn-pipeline/model/states.ts", "if (from === to) return {};", ""],
    test: ["store/pipeline/freshness", "rejecting or reopening twice"],
  },
  "invalid-transition": {
    guarantee: 20,
    guard: "The table of transitions",
    patch: [
      "src/lib/dn-pipeline/model/states.ts",
      "(TRANSITIONS[subject][from] as readonly string[]).includes(to)",
      "true",
    ],
    test: ["store/pipeline/freshness", "rejecting or reopening twice"],
  },
  takeover: {
    guarantee: 21,
    guard: "The rule that lets a person take a lease over",
    patch: ["migrations/schema/leases.ts", "any(OWNER, EXPIRED, PERSON)", "any(OWNER, EXPIRED)"],
    test: ["store/pocketbase/lease", "a person takes over, writes and releases"],
  },
  "live-lease": {
    guarantee: 21,
    guard: "The rule that keeps a worker from a live lease",
    patch: ["migrations/schema/leases.ts", ", any(OWNER, EXPIRED, PERSON)", ""],
    test: ["store/pocketbase/lease", "a worker cannot take a live lease"],
  },
  "edit-conflict": {
    guarantee: 21,
    guard: "Comparing the revision that a clerk saw",
    patch: ["src/lib/dn-pipeline/review/change-candidate.ts", "candidate.revision === revision", "true"],
    test: ["store/pipeline/freshness", "the second of two clerks is told"],
  },
  "original-fixed": {
    guarantee: 25,
    guard: "No rule updates an original",
    patch: [RULES, "create: SERVICE }", "create: SERVICE, update: SERVICE }"],
    test: ["store/pipeline/intake", "the store refuses to change or delete an original"],
  },
  "original-hash": {
    guarantee: 25,
    guard: "Checking an original against its hash",
    patch: ["src/lib/dn-pipeline/intake/originals.ts", "originalIdOf(sha256) === originalId", "true"],
    test: ["store/pipeline/intake", "the store refuses to change or delete an original"],
  },
  "pen-teaches-nothing": {
    guarantee: 28,
    guard: "Learning no way of reading from a pen change",
    patch: [
      `${LEARNING}/lessons-from.ts`,
      "if (isChangedByPen(search.read, layouts)) return search.learnt;",
      "",
    ],
    test: ["pure/extract/lessons", "a pen change teaches no way of reading"],
  },
  "recent-notes": {
    guarantee: 28,
    guard: "Trying a lesson on recent posted notes",
    patch: [`${LEARNING}/teach-lessons.ts`, "await loadRecent()", "[]"],
    test: ["store/pipeline/learning", "one that would change a posted note is not kept"],
  },
  "correction-withdraws": {
    guarantee: 28,
    guard: "Withdrawing what a correction contradicts",
    patch: [
      "src/lib/dn-pipeline/review/withdraw-lessons.ts",
      "await findContradicted(change, correction)",
      "[]",
    ],
    test: ["store/pipeline/learning", "a corrected conversion posts no other note"],
  },
};
