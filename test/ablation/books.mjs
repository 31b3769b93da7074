/** Ablations of the guarantees about edits, closed months and merged suppliers. */
export const BOOKS_ABLATIONS = {
  "merged-identity": {
    guarantee: 6,
    guard: "Moving a merged supplier's notes",
    patch: [
      "src/lib/ledger/master-data/merging/merge-suppliers.ts",
      "{ supplierId: kept.id, postedUnder: note.postedUnder ?? merged.id }",
      "{}",
    ],
    test: ["store/ledger/merging", "merges in a chain"],
  },
  "untouched-fields": {
    guarantee: 30,
    guard: "Saving only the fields that were changed",
    patch: ["src/lib/edits.ts", "...pick(typed)", "...typed"],
    test: ["store/ledger/stale-forms", "does not undo a newer save", "a person"],
  },
  "stale-field": {
    guarantee: 30,
    guard: "Refusing a field that has changed since",
    patch: ["src/lib/edits.ts", "expectAsSeen(what, pick(stored), seen);", ""],
    test: ["store/ledger/stale-forms", "does not undo a newer save", "a person"],
  },
  "ledger-at-close": {
    guarantee: 31,
    guard: "Reading a closed month at its close",
    patch: ["src/lib/ledger/storage/history.ts", "revision ? ledgerAt(store, revision) : store", "store"],
    test: ["store/ledger/closed-months", "no series of later actions"],
  },
  "hire-fixed": {
    guarantee: 31,
    guard: "Counting a late change of hire on the first open day",
    patch: ["src/lib/ledger/hire/accrue.ts", "ledgerDay(date, fixedThrough)", "date"],
    test: ["pure/ledger/hire", "comes after the close"],
  },
  "hire-days": {
    guarantee: 32,
    guard: "Clearing each day of a hire once",
    patch: [
      "src/lib/ledger/invoices/billed-hire.ts",
      "free = each.out.minus(each.billed)",
      "free = each.out",
    ],
    test: ["pure/ledger/hire-invoices", "is held, and says by how much"],
  },
  "off-hire-check": {
    guarantee: 22,
    guard: "The check that as much was on hire",
    patch: ["src/lib/dn-pipeline/kinds/delivery-note/checks/hire.ts", "out.lt(items)", "false"],
    test: ["pure/check/hire", "waits until as much was on hire"],
  },
  "accessories-asked": {
    guarantee: 9,
    guard: "Asking once about a machine's accessories",
    patch: [
      "src/lib/dn-pipeline/kinds/delivery-note/hire/hire-lines.ts",
      "typed.accessoriesInRate ||",
      "true ||",
    ],
    test: ["pure/check/hire", "accessories wait until a person has said"],
  },
  "budget-at-close": {
    guarantee: 31,
    guard: "Reading a closed month's budgets at its close",
    patch: ["src/lib/ledger/storage/history.ts", '"dn_budgets",', ""],
    test: ["store/ledger/closed-months", "no series of later actions"],
  },
  "journal-final": {
    guarantee: 31,
    guard: "Keeping the codes that completed a journal",
    patch: ["src/lib/ledger/month-end/load-journal.ts", "if (isCoded()) break;", ""],
    test: ["store/ledger/closed-months", "one November, step by step"],
  },
};
