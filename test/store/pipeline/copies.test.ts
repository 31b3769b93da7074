/** Second copies, late pages, regrouping and posting again, from the upload to the ledger. */
import { afterAll, describe, expect, test } from "vitest";
import { lineRowsOf } from "@/app/(office)/review/[id]/lines/rows";
import { evaluate } from "@/lib/dn-pipeline/kinds/evaluate";
import { addPromotion } from "@/lib/dn-pipeline/promote/promote";
import { today } from "@/lib/ledger/model/days";
import { batchScope } from "@/lib/store/scope";
import { writeAsPerson } from "@/lib/store/writing";
import { invoiceDesk } from "../../support/invoices";
import { enterFromDocument } from "@/lib/dn-pipeline/review/enter-from-document";
import { getVisibleFile, getVisiblePage, maySeeDocument } from "@/lib/queries/documents/access";
import { joinCandidate } from "@/lib/dn-pipeline/review/join";
import { keyNote } from "@/lib/dn-pipeline/review/key-note";
import { regroupPages } from "@/lib/dn-pipeline/review/regroup";
import { rejectCandidate } from "@/lib/dn-pipeline/review/reject";
import { correctQuantities, recordReturn } from "@/lib/ledger/corrections/quantities";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { viewMonth } from "@/lib/ledger/month-end/close-month";
import { amendOrder } from "@/lib/ledger/orders/amend-order";
import { loadOrder } from "@/lib/ledger/orders/load-orders";
import { getNote } from "@/lib/ledger/receipts/load-notes";
import { postedFrom } from "@/lib/ledger/receipts/posted";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { listPhoneUploads } from "@/lib/queries/batches/phone-uploads";
import { loadNoteView } from "@/lib/queries/desk/note-view";
import { listReceiptsForPage } from "@/lib/queries/desk/related-notes";
import { listReceiptDocuments } from "@/lib/queries/receipts/receipt-view";
import { loadCorrectingDocument } from "@/lib/queries/receipts/source-document";
import { findNotes, searchSchema } from "@/lib/queries/search/search";
import { CLERK, startFirm } from "../../support/firm";
import { BLOCKS, CEMENT, notesPdf } from "../../support/paper";
import { loseRequest, startProxy, transactionWith } from "../../support/proxy";
import { connect } from "../../support/store";
import { seen } from "../ledger/books";

const firm = await startFirm();
const { store } = firm;
afterAll(async () => expect(await checkLedger(store)).toEqual([]));

const goods = (blocks, cement) => [
  { ...BLOCKS, quantity: blocks },
  { ...CEMENT, quantity: cement },
];
const noteOf = async ({ id }) => getNote(store, (await postedFrom(store, id)).id);
const owed = async (candidate) => (await noteOf(candidate)).amount;

/** 60 blocks at 1.50 and 10 bags at 6.25, which is 152.50. */
async function postedNote() {
  const paper = await firm.newNote({ lines: goods(60, 10) });
  const [original] = await firm.take(paper);
  return { paper, original };
}

/** Takes in a copy, and types these changes on its lines, by their index. */
async function copyOf(paper, changes = {}) {
  const [copy] = await firm.take(paper);
  const lines = Object.entries(changes).map(([at, change]) => ({
    source: copy.assessment.lines[at].source,
    ...change,
  }));
  return lines.length > 0 ? firm.edit(copy.id, { lines }) : copy;
}

/** Records the correction as its form opens. */
async function correctFrom(original, document, isLatePage?) {
  const note = await noteOf(original);
  const { draft } = await loadCorrectingDocument(store, document.id, note, isLatePage);
  await enterFromDocument(store, CLERK, document.id, (filing) =>
    correctQuantities(
      store,
      CLERK,
      { ...draft, candidateId: document.id, reason: "As on the paper" },
      filing,
    ),
  );
}

async function acceptAndPost(id) {
  await firm.settle();
  const findings = Object.values((await firm.candidate(id)).assessment.results).flatMap(
    (one) => one.findings ?? [],
  );
  await firm.edit(id, { accepted: Object.fromEntries(findings.map(({ key }) => [key, "Seen"])) });
  await firm.post(id);
  return findings.map(({ message }) => message).join(" ");
}

describe("a second copy", () => {
  test("leaves an earlier correction standing, and a line that is removed from it is not owed", async () => {
    const { paper, original } = await postedNote();
    await correctFrom(original, await copyOf({ ...paper, struck: [0] }, { 0: { quantity: "50" } }));
    expect(await owed(original)).toBe("137.50");
    const second = await copyOf({ ...paper, struck: [1] }, { 1: { removed: true } });
    const { repeat, findings } = await loadNoteView(store, second.id);
    expect(findings.find(({ repeats }) => repeats).repeats.differences[0]).toMatch(
      /^“Portland cement 25kg”: A pen has/,
    );
    const corrected = ["“Dense concrete block 100mm” now stands at 50 each."];
    expect(repeat.posted.laterChanges).toEqual(corrected);
    expect((await loadNoteView(store, original.id)).laterChanges).toEqual(corrected);
    await correctFrom(original, second);
    expect(await owed(original)).toBe("75.00");
  });

  test("is no plain repeat once goods are rejected on it", async () => {
    const { paper, original } = await postedNote();
    const copy = await copyOf(paper, { 1: { rejected: "2" } });
    expect(copy.urgent).toBe(true);
    await correctFrom(original, copy);
    expect(await owed(original)).toBe("140.00");
  });
});

describe("a return that is entered from a document", async () => {
  const proxy = await startProxy(firm.url);
  const desk = connect(proxy.url);

  async function returnsNote() {
    const { paper, original } = await postedNote();
    const [document] = await firm.take({ ...paper, title: "RETURNS NOTE", number: firm.newNumber() });
    const { id, date } = await noteOf(original);
    const lines = [{ line: 1, quantity: "10" }];
    const input = { ...(await seen(store, id)), candidateId: document.id, date, lines };
    const enter = () =>
      enterFromDocument(desk, CLERK, document.id, (filing) => recordReturn(desk, CLERK, input, filing));
    return { original, document, enter };
  }

  test("is stored together with the document's filing, or not at all", async () => {
    const { original, document, enter } = await returnsNote();
    for (const half of ["dn_batch_notes", "dn_changes"]) {
      proxy.intercept(transactionWith(half), loseRequest);
      await expect(enter()).rejects.toMatchObject({ code: "outcome_unknown" });
      expect(await owed(original)).toBe("152.50");
      expect(await firm.candidate(document.id)).toMatchObject({ stage: "needs_review" });
    }

    await enter();
    expect(await owed(original)).toBe("137.50");
    expect((await firm.candidate(document.id)).decisionReason).toMatch(/^Entered as a return/);
    expect(await firm.rows("dn_pipeline_locks")).toEqual([]);
  });

  test("is not stored once another clerk has rejected the document", async () => {
    const { original, document, enter } = await returnsNote();
    const caught = proxy.hold(transactionWith("dn_changes"));
    const outcome = enter().catch((error) => error.code);
    const letGo = await caught;
    await rejectCandidate(store, CLERK, document.id, { revision: document.revision, reason: "Not ours" });
    letGo();
    expect([await outcome, await owed(original)]).toEqual(["note_closed", "152.50"]);
  });
});

test("a late page adds its lines to the posted note, and only once", async () => {
  const { original } = await postedNote();
  const page = { isBare: true, lines: goods(4, 2) };
  const [late] = await firm.take(page);
  expect(await listReceiptsForPage(store, late.id, original.number)).toMatchObject([
    { number: original.number },
  ]);
  await correctFrom(original, late, true);
  expect(await owed(original)).toBe("171.00");
  expect(await listReceiptDocuments(store, [await noteOf(original)])).toMatchObject([
    { kind: "original" },
    { kind: "page" },
  ]);

  await expect(correctFrom(original, (await firm.take(page))[0], true)).rejects.toThrow("change nothing");
});

describe("posting a reversed note again", () => {
  /** Corrected to 50 blocks, with 4 more added and 2 bags returned, it came to 131.00. */
  async function reversedNote() {
    const { paper, original } = await postedNote();
    const { id } = await noteOf(original);
    const added = [{ description: "More blocks", quantity: "4", orderLine: 1 }];
    await correctQuantities(store, CLERK, {
      ...(await seen(store, id)),
      lines: [{ line: 1, quantity: "50" }],
      added,
    });
    const lines = [{ line: 2, quantity: "2" }];
    await recordReturn(store, CLERK, {
      ...(await seen(store, id)),
      date: "2026-12-02",
      returnNumber: "R1",
      lines,
    });
    await reverseNote(store, CLERK, await seen(store, id));
    return { paper, original };
  }

  test("keeps its returns and corrections, under another number too", async () => {
    const { original } = await reversedNote();
    const id = await keyNote(store, CLERK, { reason: "Misread", fromCandidateId: original.id });
    await firm.edit(id, { number: firm.newNumber() });
    await firm.settle();
    const view = await loadNoteView(store, id);
    const balances = lineRowsOf({ view, typed: view.typed }).map(({ quantityOnNote }) => quantityOnNote);
    expect(balances).toEqual(["54", "8", "54"]);
    expect(await acceptAndPost(id)).toContain("2 bag of “Portland cement 25kg” returned on 2026-12-02");

    const note = await noteOf({ id });
    expect(note.amount).toBe("131.00");
    expect(note.entries.at(-1)).toMatchObject({
      kind: "return",
      ledgerDate: "2026-12-02",
      returnNumber: "R1",
    });
    expect((await loadOrder(store, note.orderId)).lines.map(({ received }) => received)).toEqual(["54", "8"]);
    expect((await viewMonth(store, "2026-12")).movement).toMatchObject([{ returned: "-12.50" }]);
  });

  test("from a copy with another date does not take a correction off twice, and names what it lacks", async () => {
    const { paper } = await reversedNote();
    const [copy] = await firm.take({ ...paper, date: "25 Nov 2026", lines: goods(50, 10) });
    expect(await acceptAndPost(copy.id)).toContain("left out: the line “More blocks”");
    expect(await noteOf(copy)).toMatchObject({ date: "2026-11-25", amount: "125.00" });
  });

  test("is no over-delivery where its correction brings it back within the order", async () => {
    const { paper, original } = await postedNote();
    const { id: noteId, orderId } = await noteOf(original);
    await correctQuantities(store, CLERK, {
      ...(await seen(store, noteId)),
      lines: [{ line: 1, quantity: "40" }],
    });
    await reverseNote(store, CLERK, await seen(store, noteId));
    await amendOrder(store, CLERK, {
      ...(await loadOrder(store, orderId)).lines[0],
      orderId,
      part: "line",
      ordered: "40",
    });
    const copy = await copyOf(paper);
    expect(copy.reasons).not.toContain("over_delivery");
    expect((await firm.edit(copy.id, { startsAfresh: true })).reasons).toContain("over_delivery");
  });

  test("carries nothing over where the clerk says so", async () => {
    const copy = await copyOf((await reversedNote()).paper);
    await firm.edit(copy.id, { startsAfresh: true });
    await acceptAndPost(copy.id);
    expect(await owed(copy)).toBe("152.50");
  });
});

test("a reversed note, a copy and an entered page each have their own status everywhere", async () => {
  const { paper, original } = await postedNote();
  const copy = await copyOf({ ...paper, lines: goods(50, 10) });
  await correctFrom(original, copy);
  const [page] = await firm.take({ ...paper, number: null, lines: goods(3, 1) });
  await correctFrom(original, page, true);
  await reverseNote(store, CLERK, await seen(store, (await noteOf(original)).id));

  const clerk = { ...CLERK, role: "clerk", siteIds: [] };
  const find = async (status) =>
    (await findNotes(store, clerk, searchSchema.parse({ q: paper.po, status }))).hits;
  const hits = await find("");
  for (const [{ id, batch }, status] of [
    [original, "reversed"],
    [copy, "copy"],
    [page, "entered"],
  ]) {
    const [{ outcome }] = (await firm.batch(batch)).candidates;
    const shown = [hits.find((hit) => hit.id === id).status, outcome, (await loadNoteView(store, id)).status];
    expect(shown).toEqual([status, status, status]);
    expect(await find(status)).toMatchObject([{ id }]);
  }
  expect([await find("posted"), await find("rejected")]).toEqual([[], []]);
});

test("the phone that sent a note sees that it was reversed", async () => {
  const sender = { id: "phone0000000000", name: "Gate" };
  const file = await notesPdf(await firm.newNote());
  const batchId = await firm.sendFiles({ "note.pdf": file }, { channel: "phone", sender });
  await firm.settle();
  const [note] = await firm.candidatesOf(batchId);
  await reverseNote(store, CLERK, await seen(store, (await noteOf(note)).id));
  expect(await listPhoneUploads(store, { ...sender, hasAccount: false })).toMatchObject([
    { notes: [{ status: "reversed" }] },
  ]);
});

test.for(["one batch", "two batches"])(
  "typing leaves with its page when notes of %s are merged and split",
  async (batches) => {
    const one = await firm.newNote({ date: null });
    const other = { ...one, number: firm.newNumber(), lines: [{ ...CEMENT, quantity: 9 }] };
    const [first, second] =
      batches === "one batch"
        ? await firm.take(one, other)
        : [...(await firm.take(one)), ...(await firm.take(other))];
    const [number, keyed] = [firm.newNumber(), { ...BLOCKS, source: null, quantity: "2" }];
    await firm.edit(second.id, { number, date: "2026-11-20", lines: [keyed] });

    await joinCandidate(store, CLERK, second.id, first.id);
    await firm.settle();
    const merged = await firm.candidate(first.id);
    expect(merged).toMatchObject({ number: one.number, date: "2026-11-20" });

    const groups = merged.pageIds.map((id, at) => ({
      pageIds: [id],
      candidateId: at ? undefined : first.id,
    }));
    const [, splitId] = await regroupPages(store, CLERK, first.batch, { groups });
    await firm.settle();
    expect(await firm.candidate(first.id)).toMatchObject({
      number: one.number,
      date: "",
      assessment: { lines: [{}] },
    });
    await firm.post(splitId);
    expect(await noteOf({ id: splitId })).toMatchObject({ number, date: "2026-11-20", amount: "59.25" });
  },
);

test("a joined page does not give the batch's sender the whole file that it came from", async () => {
  const foreman = { id: "foreman00000001", name: "Foreman", role: "site", siteIds: [] };
  const own = await notesPdf(await firm.newNote({ date: null }));
  const batchId = await firm.sendFiles({ "own.pdf": own }, { sender: foreman });
  const [later] = await firm.take(await firm.newNote({ date: null }));
  await joinCandidate(store, CLERK, later.id, (await firm.candidatesOf(batchId))[0].id);

  const files = await firm.rows("dn_files", "batch = {:batchId}", { batchId });
  const givenTo = (person) =>
    Promise.all(
      files.map(({ id }) =>
        getVisibleFile(store, person, id).then(
          ({ name }) => name,
          ({ code }) => code,
        ),
      ),
    );
  expect(await givenTo(foreman)).toEqual(["own.pdf", "not_found"]);
  expect(await givenTo({ ...CLERK, role: "clerk" })).toEqual(["own.pdf", "notes.pdf"]);

  const [{ id, pageIds }] = await firm.candidatesOf(batchId);
  expect(await maySeeDocument(store, foreman, id)).toBe(false);
  await getVisiblePage(store, foreman, pageIds[0]);
  await expect(getVisiblePage(store, foreman, pageIds[1])).rejects.toMatchObject({ code: "not_found" });
});

describe("guarantee 33: an invoice", async () => {
  const invoices = invoiceDesk(firm);
  const proxy = await startProxy(firm.url);

  test("is entered together with its candidate, or not at all", async () => {
    const paper = invoices.newInvoice({ date: null });
    const [{ id }] = await invoices.take(paper);
    await invoices.edit(id, { date: today() });
    proxy.intercept(transactionWith("dn_batch_notes"), loseRequest);
    await expect(invoices.enter(id, connect(proxy.url))).rejects.toMatchObject({ code: "outcome_unknown" });
    expect(await invoices.stored(paper)).toEqual([]);

    const [invoiceId, again] = [await invoices.enter(id), await invoices.enter(id)];
    expect(await invoices.stored(paper)).toMatchObject([{ id: invoiceId, candidateId: id }]);
    expect([again, (await invoices.candidate(id)).stage]).toEqual([invoiceId, "posted"]);
    expect(await firm.rows("dn_pipeline_locks")).toEqual([]);
  });

  test("is checked again under the ledger's lease", async () => {
    const paper = invoices.newInvoice({ date: today() });
    const [{ id }] = await invoices.take({ ...paper, date: null });
    const checked = await evaluate(store, await invoices.edit(id, { date: today() }));
    await invoices.take({ ...paper, number: invoices.newInvoice().number });

    const entering = writeAsPerson(store, batchScope(checked.candidate.batch), (tx) =>
      addPromotion(store, tx, checked, CLERK).catch((error) => error.code),
    );
    expect(await entering).toBe("write_conflict");
    expect(await invoices.stored(paper)).toEqual([]);
  });
});
