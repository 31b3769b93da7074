/** Guarantees 6 to 12 and 22 to 24. See `ablations.mjs`. */
const RULES = "migrations/schema/receipts.ts";

/** A patch that gives a collection one more rule, next to one that it has. */
const allow = (action, beside, file = RULES) => [file, beside, `${action}: SERVICE, ${beside}`];
const NOTE_RULE = 'create: all(\n        fencedBy("batch"),';
const LINE_RULE = 'create: all(fencedBy("delivery_note.batch")';

const withoutCheck = (name) => ["src/lib/dn-pipeline/kinds/delivery-note/assess.ts", `\n  ${name},`, ""];

export const MONEY_ABLATIONS = {
  "identity-index": {
    guarantee: 6,
    guard: "The unique index on identity",
    patch: [RULES, '"identity, freedBy", unique: true', '"identity, freedBy"'],
    test: ["store/ledger/posting", "a standing identity under a new id"],
  },
  "identity-key": {
    guarantee: 6,
    guard: "Comparing numbers by their letters and digits",
    patch: ["src/lib/ledger/model/identity.ts", "${referenceKey(number)}", "${number}"],
    test: ["store/ledger/posting", "cannot make one delivery payable twice"],
  },
  "unknown-supplier": {
    guarantee: 6,
    guard: "The rule against an unknown supplier",
    patch: [RULES, `'identity !~ "unknown:%"',`, ""],
    test: ["store/ledger/posting", "an unknown supplier"],
  },
  "repeat-check": {
    guarantee: 6,
    guard: "The check for a posted number",
    patch: withoutCheck("sameNumber"),
    test: ["pure/check/repeats", "a plain repeat can never be accepted"],
  },
  "same-page-check": {
    guarantee: 6,
    guard: "The check for a page that has posted under another number",
    patch: withoutCheck("samePage"),
    test: ["store/pipeline/promotion", "under the numbers that clerks give it"],
  },
  "candidate-index": {
    guarantee: 7,
    guard: "The unique index on `batch_note`",
    patch: [RULES, '"batch_note", unique: true', '"batch_note"'],
    test: ["store/ledger/posting", "a second note from one candidate"],
  },
  "own-candidate": {
    guarantee: 7,
    guard: "The rule that a note's candidate is of its batch",
    patch: [RULES, '"batch_note.batch = batch",', ""],
    test: ["store/ledger/posting", "another batch's candidate"],
  },
  "winner-returned": {
    guarantee: 7,
    guard: "Giving the loser the winner's note",
    patch: ["src/lib/dn-pipeline/review/post.ts", "if (winner) return winner;", ""],
    test: ["store/pipeline/promotion", "each gets the one posted note"],
  },
  "one-transaction": {
    guarantee: 8,
    guard: "Committing a posting's writes together",
    patch: [
      "src/lib/store/writing.ts",
      "if (tx.writes.length) await commit(tx);",
      "for (const write of tx.writes) await commit({ writes: [write] });",
    ],
    test: ["store/pipeline/promotion", "stores nothing of the note"],
  },
  "line-index": {
    guarantee: 8,
    guard: "The unique index on a line's place",
    patch: [RULES, '"delivery_note, position", unique: true', '"delivery_note, position"'],
    test: ["store/ledger/posting", "a line given twice"],
  },
  "line-count": {
    guarantee: 8,
    guard: "The rule that a line is within its note's count",
    patch: [RULES, " && position <= delivery_note.lineCount", ""],
    test: ["store/ledger/posting", "a line added later"],
  },
  "unmatched-waits": {
    guarantee: 9,
    guard: "The check for an unmatched line",
    patch: withoutCheck("matchedLines"),
    test: ["pure/check/receiving", "an unmatched line posts at no value"],
  },
  "unmatched-zero": {
    guarantee: 9,
    guard: "Receiving nothing on an unmatched line",
    patch: [
      "src/lib/dn-pipeline/kinds/delivery-note/posting-decision.ts",
      'line.received! : "0"',
      "line.received : line.quantity",
    ],
    test: ["store/pipeline/promotion", "a line on no order line waits"],
  },
  "failure-event": {
    guarantee: 10,
    guard: "The `promotion_failed` event",
    patch: [
      "src/lib/dn-pipeline/promote/failure.ts",
      'recordEvent(tx, candidate, "promotion_failed",',
      "void (",
    ],
    test: ["store/pipeline/promotion", "stores nothing of the note"],
  },
  "both-errors": {
    guarantee: 10,
    guard: "Passing on both errors",
    patch: [
      "src/lib/dn-pipeline/promote/failure.ts",
      "new AggregateError([failure, error], message)",
      "error",
    ],
    test: ["store/pipeline/promotion", "puts both errors on the batch"],
  },
  "note-fixed": {
    guarantee: 11,
    guard: "No rule updates a note",
    patch: allow("update", NOTE_RULE),
    test: ["store/ledger/posting", "a change to a note"],
  },
  "note-kept": {
    guarantee: 11,
    guard: "No rule deletes a note",
    patch: allow("delete", NOTE_RULE),
    test: ["store/pocketbase/collections", "one batch's lease writes nothing of another"],
  },
  "line-fixed": {
    guarantee: 11,
    guard: "No rule updates a line",
    patch: allow("update", LINE_RULE),
    test: ["store/ledger/posting", "a change to a line"],
  },
  "line-kept": {
    guarantee: 11,
    guard: "No rule deletes a line",
    patch: allow("delete", LINE_RULE),
    test: ["store/ledger/posting", "the deletion of a line"],
  },
  "revision-fixed": {
    guarantee: 11,
    guard: "No rule updates a revision of an account, order, invoice or month",
    patch: allow("update", "create: FENCED_BY_LEDGER", "migrations/revisions.ts"),
    test: ["store/ledger/posting", "a change to an account"],
  },
  "audit-kept": {
    guarantee: 11,
    guard: "No rule deletes an audit record",
    patch: allow(
      "delete",
      `create: any(FENCED_BY_LEDGER, all(whilePosting("note"), 'kind`,
      "migrations/schema/ledger.ts",
    ),
    test: ["store/ledger/posting", "the deletion of an audit record"],
  },
  "candidate-fixed": {
    guarantee: 11,
    guard: "The rule against changing a posted candidate",
    patch: ["migrations/schema/candidates.ts", `, 'stage != "posted"'`, ""],
    test: ["store/pipeline/promotion", "the store refuses any change to a posted note"],
  },
  "account-once": {
    guarantee: 11,
    guard: "The rule that a batch opens an account only while it posts",
    patch: ["migrations/rules.ts", ', `${note}.batch_note.stage != "posted"`', ""],
    test: ["store/ledger/posting", "open a posted note's account again"],
  },
  "first-revision": {
    guarantee: 11,
    guard: "The rule that a posting is no correction",
    patch: [RULES, " && revision = 0", ""],
    test: ["store/ledger/posting", "a revision that would outrank corrections"],
  },
  "own-account": {
    guarantee: 11,
    guard: "The rule that a posting writes only its own account",
    patch: [RULES, "note = subject && ", ""],
    test: ["store/ledger/posting", "another note's account"],
  },
  "posting-only": {
    guarantee: 11,
    guard: "The rule that a posting records no reversal",
    patch: ["migrations/schema/ledger.ts", `, 'kind = "posting"'`, ""],
    test: ["store/ledger/posting", "a reversal on the record"],
  },
  "freed-by-reversal": {
    guarantee: 11,
    guard: "The rule that only a reversal frees an identity",
    patch: [RULES, `'freedBy.kind = "reversal" && freedBy.subject = identity'`, `'freedBy != ""'`],
    test: ["store/ledger/posting", "an identity that no reversal freed"],
  },
  "reposted-by-person": {
    guarantee: 11,
    guard: "Needing a person to post a reversed identity",
    patch: ["src/lib/ledger/receipts/posting.ts", " || (earlier.length > 0 && !postedBy)", ""],
    test: ["store/ledger/corrections", "a reversal frees the order and the number"],
  },
  "closed-month": {
    guarantee: 11,
    guard: "Dating a late note after the closed month",
    patch: [
      "src/lib/ledger/receipts/posting.ts",
      "ledgerDay(receipt.date, masterData.closedThrough)",
      "receipt.date",
    ],
    test: ["store/ledger/races", "posts during a close is in its pack"],
  },
  "true-extension": {
    guarantee: 12,
    guard: "Naming a download by its content",
    patch: [
      "src/lib/queries/documents/downloads.ts",
      'nameWithExtension(source?.name ?? "note", extension)',
      "source.name",
    ],
    test: ["store/pipeline/promotion", "content decides a note's type"],
  },
  "own-pages": {
    guarantee: 12,
    guard: "Cutting a note's pages out of their file",
    patch: [
      "src/lib/dn-pipeline/read/files/extract-pages.ts",
      "firstDocument?.pageCount === pages.length && inOrder && !firstDocument.hasAttachments",
      "firstDocument",
    ],
    test: ["store/pipeline/promotion", "content decides a note's type"],
  },
  "order-version": {
    guarantee: 22,
    guard: "The rule on an order's version",
    patch: ["migrations/schema/orders.ts", ', mustExpect("version")', ""],
    test: ["store/ledger/posting", "cannot overfill an order together with another"],
  },
  "checked-version": {
    guarantee: 22,
    guard: "Posting against the version that was checked",
    patch: ["src/lib/ledger/receipts/posting.ts", "details?.version !== order?.version", "false"],
    test: ["store/ledger/posting", "is not built on an order that has moved"],
  },
  "ledger-edition": {
    guarantee: 22,
    guard: "The rule on the ledger's edition",
    patch: ["migrations/schema/ledger.ts", 'mayExpect("edition"),', ""],
    test: ["store/ledger/posting", "fails where the order was changed after it was checked"],
  },
  "postings-count": {
    guarantee: 22,
    guard: "The rule that a close has seen every posting",
    patch: ["migrations/schema/ledger.ts", 'mayExpect("postings"),', ""],
    test: ["store/ledger/races", "posts during a close is in its pack"],
  },
  "over-delivery-check": {
    guarantee: 22,
    guard: "The check for over-delivery",
    patch: withoutCheck("orderBalances"),
    test: ["pure/check/receiving", "over-delivery starts exactly past 10%"],
  },
  etag: {
    guarantee: 23,
    guard: "The ETag of what a clerk saw",
    patch: ["src/lib/dn-pipeline/review/post.ts", "kind.etagOf(evaluation) !== etag", "false"],
    test: ["store/pipeline/promotion", "a price that changed after they looked"],
  },
  "edited-waits": {
    guarantee: 23,
    guard: "Leaving an edited note to a person",
    patch: ["src/lib/dn-pipeline/promote/post-or-hold.ts", " && !candidate.edited", ""],
    test: ["store/pipeline/promotion", "is posted only by a person"],
  },
  evidence: {
    guarantee: 23,
    guard: "The check that a quantity has evidence",
    patch: withoutCheck("quantityEvidence"),
    test: ["pure/check/evidence", "a reader's confidence alone posts nothing"],
  },
  "weak-number": {
    guarantee: 23,
    guard: "Doubting a number with a weak label",
    patch: [
      "src/lib/dn-pipeline/kinds/delivery-note/extract/note-number.ts",
      "guessed: !choice.isSure",
      "guessed: false",
    ],
    test: ["pure/extract/chooser", "a weakly labelled number does not post"],
  },
  "pen-change": {
    guarantee: 23,
    guard: "Doubting a pen change",
    patch: [
      "src/lib/dn-pipeline/kinds/delivery-note/extract/extract-note.ts",
      "...penChanges(layout, rawLines, lessons),",
      "",
    ],
    test: ["pure/extract/pen", "a struck quantity or line does not post"],
  },
  "note-date": {
    guarantee: 29,
    guard: "Judging a note's date",
    patch: [
      "src/lib/dn-pipeline/kinds/delivery-note/assess.ts",
      "  plausibleDate,\n  knownOrder,",
      "  knownOrder,",
    ],
    test: ["pure/check/dates", "an implausible date posts only once"],
  },
  "typed-date": {
    guarantee: 29,
    guard: "Confirming a form's date",
    patch: ["src/lib/ledger/model/date-rule.ts", 'doubts.join(" ")', "null"],
    test: ["store/ledger/slips", "is not taken unconfirmed"],
  },
  "exact-decimals": {
    guarantee: 24,
    guard: "Multiplying in decimals",
    patch: [
      "src/lib/ledger/model/amounts.ts",
      "new Big(quantity).times(unitPrice ?? 0)",
      "new Big((quantity * unitPrice).toFixed(2))",
    ],
    test: ["store/pipeline/promotion", "an amount is exact"],
  },
  "whole-net": {
    guarantee: 32,
    guard: "Judging all of a delivery's held lines together",
    patch: [
      "src/lib/ledger/invoices/net-position.ts",
      "this.passAll(bills.length > 0 ? this.held : mayGiveBack) ||",
      "",
    ],
    test: ["store/ledger/net-position", "one credit for two bills"],
  },
  "ledger-order": {
    guarantee: 32,
    guard: "Taking a delivery's lines by ledger date",
    patch: [
      "src/lib/ledger/invoices/positions.ts",
      "a.day.localeCompare(b.day)",
      "b.day.localeCompare(a.day)",
    ],
    test: ["store/ledger/net-position", "the later is held"],
  },
  "withdrawn-bill": {
    guarantee: 32,
    guard: "Holding a credit whose bill was withdrawn",
    patch: ["src/lib/ledger/invoices/net-position.ts", "!withdrawnBillOf(each, this.position)", "true"],
    test: ["store/ledger/net-position", "its withdrawal leaves the first bill alone"],
  },
  "refunded-deposit": {
    guarantee: 32,
    guard: "Keeping a refunded deposit from accruing again",
    patch: ["src/lib/ledger/invoices/settle-lines.ts", "withRefunds(settlePosition(", "(settlePosition("],
    test: ["pure/ledger/net-position", "goods that were billed rightly and"],
  },
  "unknown-word": {
    guarantee: 27,
    guard: "Matching only where every word is accounted for",
    patch: ["src/lib/ledger/items/matching/compare-descriptions.ts", "unexplained.length === 0 && ", ""],
    test: ["pure/check/matching", "has a word that may matter"],
  },
  "grade-letters": {
    guarantee: 27,
    guard: "Counting a grade's last letters as part of it",
    patch: ["src/lib/ledger/items/matching/sizes.ts", "!lettersDiffer(a, b)", "true"],
    test: ["pure/check/matching", "not even the ordered code"],
  },
  "unusual-voltage": {
    guarantee: 27,
    guard: "Asking about a voltage that was not ordered",
    patch: ["src/lib/ledger/items/matching/one-sided-words.ts", "added.length > 0 &&", "false &&"],
    test: ["pure/check/matching", "Lamp 24V 9W"],
  },
  "unit-doubt": {
    guarantee: 27,
    guard: "Asking about a unit that is in doubt",
    patch: ["src/lib/dn-pipeline/kinds/delivery-note/checks/units.ts", "!doubt || isTypedAsOrdered", "true"],
    test: ["pure/check/line-units", "waits for a person"],
  },
  "billed-substitute": {
    guarantee: 27,
    guard: "Holding an invoice line that names other goods",
    patch: ["src/lib/ledger/invoices/find-targets.ts", "!isSubstitute(line, target, false)", "true"],
    test: ["pure/ledger/invoice-matching", "billed at its figures as"],
  },
  "named-note-first": {
    guarantee: 32,
    guard: "Leaving a note to the line that names it",
    patch: ["src/lib/ledger/invoices/order-deliveries.ts", "giveWay(bill, deliveries, context);", ";"],
    test: ["pure/ledger/invoice-matching", "gives way to a later invoice"],
  },
  "same-currency": {
    guarantee: 24,
    guard: "Clearing a receipt only in its own currency",
    patch: ["src/lib/ledger/invoices/three-way-match.ts", "sameCurrency && ", ""],
    test: ["store/ledger/invoices", "another currency is never taken for the order's"],
  },
  "whole-page": {
    guarantee: 26,
    guard: "Doubting text that nothing explains",
    patch: [
      "src/lib/dn-pipeline/extract/unexplained/unexplained-text.ts",
      "!isHarmless(passage, page)",
      "warns(passage.terms)",
    ],
    test: ["pure/extract/accounting", "needs no known word to stop the post"],
  },
  "invoice-warning": {
    guarantee: 26,
    guard: "Doubting a word of warning on an invoice",
    patch: [
      "src/lib/dn-pipeline/kinds/invoice/extract/header/invoice-remarks.ts",
      "saysNotOwed(remark, isCredit, isUnderstood)",
      "false",
    ],
    test: ["pure/invoice/accounting", "holds the invoice, and is lit"],
  },
  "invoice-amount": {
    guarantee: 26,
    guard: "Doubting an amount outside an invoice's sums",
    patch: ["src/lib/dn-pipeline/kinds/invoice/extract/header/stray-amounts.ts", "!isRead(amount)", "false"],
    test: ["pure/invoice/totals", "disagrees with the amount due"],
  },
  "invoice-ticket": {
    guarantee: 26,
    guard: "Doubting a ticket that no line of an invoice took",
    patch: ["src/lib/dn-pipeline/kinds/invoice/assess.ts", "  overlookedTicket,\n", ""],
    test: ["pure/check/invoices", "is not overlooked before it is posted"],
  },
  "misplaced-ticket": {
    guarantee: 26,
    guard: "Doubting a line whose quantity is another ticket's",
    patch: [
      "src/lib/dn-pipeline/kinds/invoice/checks/tickets.ts",
      "isOnNote(left, number, quantity)",
      "false",
    ],
    test: ["pure/invoice/tickets", "a line has the other ticket's quantity"],
  },
  "invoice-pages": {
    guarantee: 26,
    guard: "Keeping an invoice's later pages from being notes",
    patch: [
      "src/lib/dn-pipeline/assemble/invoice-grouping-rules.ts",
      "PRICED_KINDS.includes(kindOfPages(pages))",
      "false",
    ],
    test: ["pure/invoice/grouping", "stays whole and apart"],
  },
  "stray-writing": {
    guarantee: 26,
    guard: "Doubting ink that is no signature",
    patch: ["src/lib/dn-pipeline/extract/unexplained/stray-writing.ts", "isInRemarks || isAdrift", "false"],
    test: ["pure/extract/hidden-remarks", "in a box for remarks is no signature"],
  },
  "plain-remark": {
    guarantee: 26,
    guard: "Doubting a remark that passes for a name",
    patch: ["src/lib/dn-pipeline/extract/unexplained/harmless.ts", "reportsOnGoods(passage, page)", "false"],
    test: ["pure/extract/standing-text", "is no name, address or slogan"],
  },
  "unknown-sentence": {
    guarantee: 26,
    guard: "Doubting a sentence that does not read as harmless",
    patch: ["src/lib/dn-pipeline/extract/unexplained/harmless.ts", "isUnknownSentence(passage, page) ||", ""],
    test: ["pure/extract/standing-text", "in words that no list has"],
  },
  "disguised-remark": {
    guarantee: 26,
    guard: "Doubting known words that read as a remark",
    patch: ["src/lib/dn-pipeline/extract/unexplained/harmless.ts", "|| isDisguisedRemark(passage, page)", ""],
    test: ["pure/extract/standing-text", "in everyday words is no caption"],
  },
  "lost-row": {
    guarantee: 26,
    guard: "Doubting a gap among the rows",
    patch: ["src/lib/dn-pipeline/extract/unexplained/lost-rows.ts", "...blankRows(own, usualGaps), ", ""],
    test: ["pure/check/damage", "a note posts rightly or goes to review"],
  },
  "lost-caption": {
    guarantee: 26,
    guard: "Doubting room for a lost ticket on an invoice",
    patch: ["src/lib/dn-pipeline/kinds/invoice/extract/lines/unread-rows.ts", "...lostCaptions(blocks),", ""],
    test: ["pure/invoice/lines", "does not give its lines to the ticket before"],
  },
  "shared-sheet": {
    guarantee: 26,
    guard: "Doubting words between two notes on one sheet",
    patch: ["src/lib/dn-pipeline/assemble/assemble-pages.ts", "summary.page.isCutInDoubt", "false"],
    test: ["pure/assemble/assemble-pages", "was cut in doubt"],
  },
  stationery: {
    guarantee: 26,
    guard: "Not passing a banner or a figure at once",
    patch: [
      "src/lib/dn-pipeline/extract/unexplained/stationery.ts",
      "PASSES_IF_RISKY = 3",
      "PASSES_IF_RISKY = 1",
    ],
    test: ["pure/extract/accounting", "is not passed by one posting"],
  },
};
