import { PDFDocument } from "@cantoo/pdf-lib";
import { describe, expect, test } from "vitest";
import { allFindings } from "@/lib/dn-pipeline/model/assessment";
import { CANDIDATES, FILES, PAGES } from "@/lib/dn-pipeline/model/records";
import { etagOf } from "@/lib/dn-pipeline/kinds/delivery-note/etag";
import { postCandidate } from "@/lib/dn-pipeline/review/post";
import { repriceReceipts } from "@/lib/ledger/corrections/value-lines";
import { withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { invoiceId } from "@/lib/ledger/invoices/invoice";
import { getInvoice } from "@/lib/ledger/invoices/load-invoices";
import { listNotes } from "@/lib/ledger/receipts/load-notes";
import { accrualRows, unpricedRows } from "@/lib/ledger/reports/accruals";
import { varianceRows } from "@/lib/ledger/reports/invoices";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { noteDocument, originalFile } from "@/lib/queries/documents/downloads";
import { batchScope } from "@/lib/store/scope";
import { writeAsPerson } from "@/lib/store/writing";
import { CLERK, OTHER_CLERK, QUARRY, startFirm } from "../../support/firm";
import { INVOICES_HEADER, orderNumbered } from "../../support/ledger";
import { BLOCKS, CEMENT, notesPdf } from "../../support/paper";
import { loseReply, loseRequest, transactionWith, truncateReply } from "../../support/proxy";

const firm = await startFirm();
const isPosting = transactionWith("delivery_note_items");
const notesNumbered = (number) => firm.rows("delivery_notes", "number = {:number}", { number });
const linesOf = (number) => firm.rows("delivery_note_items", "delivery_note.number = {:number}", { number });
const stagesOf = async (...batchIds) =>
  (await Promise.all(batchIds.map(firm.candidatesOf)))
    .flat()
    .map((candidate) => candidate.stage)
    .sort();
const twoLines = [
  { ...BLOCKS, quantity: 20 },
  { ...CEMENT, quantity: 7 },
];

/** Two workers each check a batch, and only then may either commit. */
async function raceToPost(...batchIds) {
  const workers = await Promise.all(batchIds.map(() => firm.proxiedWorker()));
  const held = workers.map(({ proxy }) => proxy.hold(isPosting));
  const runs = workers.map((worker, at) => worker.settle({ batchIds: [batchIds[at]] }));
  for (const release of await Promise.all(held)) release();
  await Promise.all(runs);
}

describe("guarantee 6: identity", () => {
  test("a repeat is blocked within a batch and across batches, however its number is punctuated", async () => {
    const note = await firm.newNote({ lines: twoLines });
    const [first, again] = await firm.take(note, note);
    const [later] = await firm.take({ ...note, number: note.number.toLowerCase().replace("-", "/") });

    expect(first.stage).toBe("posted");
    for (const repeat of [again, later])
      expect(repeat).toMatchObject({ stage: "needs_review", reasons: ["duplicate"] });
    await expect(firm.post(later.id)).rejects.toMatchObject({ code: "note_blocked" });
    expect(await linesOf(note.number)).toHaveLength(2);
  });

  test("the same file sent twice at once posts once", async () => {
    const note = await firm.newNote({ lines: twoLines });
    const batchIds = await Promise.all([firm.send(note), firm.send(note)]);
    await raceToPost(...batchIds);

    expect(await stagesOf(...batchIds)).toEqual(["needs_review", "posted"]);
    expect(await linesOf(note.number)).toHaveLength(2);
  });

  test("one number on two orders at once posts once, though no order's version can tell", async () => {
    const note = await firm.newNote();
    await raceToPost(await firm.send(note), await firm.send({ ...note, po: await firm.newOrder() }));
    expect(await notesNumbered(note.number)).toHaveLength(1);
  });

  test("one file sent twice does not post twice under the numbers that clerks give it", async () => {
    const note = await firm.newNote({ number: null, lines: twoLines });
    const [[first], [second]] = [await firm.take(note), await firm.take(note)];
    await firm.edit(first.id, { number: "MON-1" });
    await firm.post(first.id);

    expect((await firm.edit(second.id, { number: "88-TICKET-52" })).reasons).toEqual(["possible_duplicate"]);
    await expect(firm.post(second.id)).rejects.toMatchObject({ code: "note_blocked" });
  });

  test("a respelt or misread number waits, and the next load of a run posts, among the day's other notes", async () => {
    const po = await firm.newOrder({ lines: [{ ...BLOCKS, quantity: 9000, price: "1" }] });
    const outcomes = [];
    for (const number of ["T-720453", "T-720454", "T-720455", "0720453", "T-726454"])
      outcomes.push((await firm.take({ number, po, date: "9 Nov 2026" }))[0].reasons);
    expect(outcomes).toEqual([[], [], [], ["possible_duplicate"], ["possible_duplicate"]]);
  });

  test("another supplier may use the same number, and an unknown one neither posts nor blocks", async () => {
    const note = await firm.newNote();
    const stranger = { number: note.number, po: "ZZ-77", supplier: "Nobody Known Timber Ltd" };
    const [unknown] = await firm.take(stranger);
    const [unknownAgain] = await firm.take(stranger);
    const [known] = await firm.take(note);
    const [other] = await firm.take(await firm.newNote({ supplier: QUARRY, number: note.number }));

    expect(unknown).toMatchObject({
      identity: `unknown:${note.number.replace("-", "")}`,
      reasons: expect.arrayContaining(["unknown_supplier"]),
    });
    expect(unknownAgain.reasons).toContain("duplicate");
    await expect(firm.post(unknown.id)).rejects.toMatchObject({ code: "note_blocked" });
    expect([known.stage, other.stage]).toEqual(["posted", "posted"]);
  });
});

test("guarantee 7: of clerks who post one candidate at once, each gets the one posted note", async () => {
  const note = await firm.newNote({ date: null });
  const [{ id }] = await firm.take(note);
  const { assessment, revision } = await firm.edit(id, { date: "2026-11-23" });
  const seal = etagOf(assessment, revision);
  const noteIds = await Promise.all(
    [CLERK, OTHER_CLERK, CLERK].map((clerk) =>
      postCandidate(firm.store, clerk, id, seal).catch(({ code }) => code),
    ),
  );

  const stored = await notesNumbered(note.number);
  expect(stored).toMatchObject([{ batch_note: id }]);
  expect(noteIds).toEqual(Array(3).fill(stored[0].id));
});

describe("guarantee 8: one transaction", () => {
  test.each([
    ["request is lost", loseRequest],
    ["reply is lost", loseReply],
    ["reply is cut short", truncateReply],
    ["request arrives twice", async (forward) => (await forward(), forward())],
  ])("a posting whose %s ends as one whole set of lines, and is no failure", async (_, fault) => {
    const note = await firm.newNote({ lines: twoLines });
    const batchId = await firm.send(note);
    const worker = await firm.proxiedWorker();
    worker.proxy.intercept(isPosting, fault);
    await worker.settle();

    expect(await linesOf(note.number)).toMatchObject([
      { receivedQuantity: "20", amount: "30.00" },
      { receivedQuantity: "7", amount: "43.75" },
    ]);
    expect(await firm.eventsOf(batchId)).toEqual(["posted", "batch_ready"]);
  });
});

test("guarantee 9: a line on no order line waits, then posts as received zero with its printed quantity", async () => {
  const pallet = { code: "PAL", description: "Pallet deposit", quantity: 3, unit: "each" };
  const note = { number: firm.newNumber(), po: await firm.newOrder(), lines: [twoLines[0], pallet] };
  const [held] = await firm.take(note);
  expect(held).toMatchObject({ stage: "needs_review", reasons: ["unmatched_line"] });
  await expect(firm.post(held.id)).rejects.toMatchObject({ code: "note_blocked" });

  await firm.edit(held.id, { lines: [{ source: held.assessment.lines[1].source, orderLine: null }] });
  await firm.post(held.id);
  expect((await linesOf(note.number))[1]).toMatchObject({ printedQuantity: "3", receivedQuantity: "0" });
});

test("a note with a job for its order accrues as an estimate, until its invoice prices it", async () => {
  const { store } = firm;
  const supplier = "Calder Fixings Ltd";
  await firm.newOrder({ supplier });
  const [number, day] = [firm.newNumber(), new Date().toISOString().slice(0, 10)];
  const lines = [twoLines[1], { code: "PEG", description: "Sawn peg 600mm", quantity: 100, unit: "each" }];
  const [posted] = await firm.take({ supplier, number, date: day, po: "S1 ORLA", lines });
  expect(posted).toMatchObject({ stage: "posted", order: "" });
  const query = { supplierId: posted.supplier };
  const accrued = async () =>
    (await accrualRows(store, query)).map(({ site, amount, estimate }) => `${site} ${amount} ${estimate}`);
  expect(await accrued()).toEqual(["S1 43.75 true", "S1 0.00 false"]);
  expect(await unpricedRows(store, query)).toMatchObject([{ description: "Sawn peg 600mm" }]);

  const billed = [`${CEMENT.code},${CEMENT.description},7,6.50`, "PEG,Sawn peg 600mm,100,0.62"];
  const rows = billed.map((line) => `${supplier},F1,${day},${number},,${line},GBP`);
  await firm.load("invoices", [INVOICES_HEADER, ...rows].join("\n"));
  const id = invoiceId(posted.supplier, "F1");
  expect(await accrued()).toEqual([]);
  expect(await listNotes(store, query)).toMatchObject([{ amount: "107.50", status: "billed" }]);
  expect(await getInvoice(store, id)).toMatchObject({ overLimit: [{ amount: "107.50" }] });
  expect(await varianceRows(store, query)).toEqual([]);
  expect(await checkLedger(store)).toEqual([]);

  await withdrawInvoice(store, CLERK, { invoiceId: id, reason: "Not ours" });
  expect(await listNotes(store, query)).toMatchObject([{ amount: "43.75", openAmount: "43.75" }]);
});

describe("guarantee 10: a failed promotion", () => {
  test("stores nothing of the note, and leaves it with a person and the cause", async () => {
    const note = await firm.newNote({ lines: twoLines });
    const mend = await firm.breakRule("delivery_note_items", "createRule", "position = 1");
    const [failed] = await firm.take(note).finally(mend);

    expect(failed).toMatchObject({ stage: "needs_review", reasons: ["promotion_failed"] });
    expect(await firm.eventsOf(failed.batch)).toEqual(["promotion_failed", "needs_review", "batch_ready"]);
    expect(await notesNumbered(note.number)).toEqual([]);
    await firm.post(failed.id);
    expect(await linesOf(note.number)).toHaveLength(2);
  });

  test("puts both errors on the batch where even the failure cannot be stored", async () => {
    const batchId = await firm.send(await firm.newNote());
    const mends = [
      await firm.breakRule("delivery_note_items", "createRule", "position = 0"),
      await firm.breakRule("dn_review_events", "createRule", 'kind != "promotion_failed"'),
    ];
    const faults = await firm.settle().finally(() => Promise.all(mends.map((mend) => mend())));

    expect([...faults.keys()]).toEqual([batchId]);
    expect((await firm.batch(batchId)).error).toMatch(/delivery_note_items.*dn_review_events/);
    await firm.settle();
    expect(await firm.batch(batchId)).toMatchObject({
      status: "ready",
      error: null,
      candidates: [{ status: "posted" }],
    });
  });

  test("an order that changed meanwhile is no failure: the note is checked again", async () => {
    const note = await firm.newNote();
    const batchId = await firm.send(note);
    const worker = await firm.proxiedWorker();
    const held = worker.proxy.hold(isPosting);
    const run = worker.settle();
    const release = await held;
    await firm.newOrder({ po: note.po, lines: [{ ...BLOCKS, quantity: 30, price: "1.50" }] });
    release();
    await run;

    expect(await firm.candidatesOf(batchId)).toMatchObject([{ reasons: ["over_delivery"] }]);
    expect(await firm.eventsOf(batchId)).not.toContain("promotion_failed");
  });
});

test("guarantee 11: the store refuses any change to a posted note, its lines, its candidate or its pages", async () => {
  const note = await firm.newNote();
  const [posted] = await firm.take(note);
  const [[{ id: noteId }], [{ id: lineId }]] = [await notesNumbered(note.number), await linesOf(note.number)];
  const [notes, items] = [{ name: "delivery_notes" }, { name: "delivery_note_items" }];
  const line = {
    delivery_note: noteId,
    kind: "ordered",
    printedQuantity: "1",
    receivedQuantity: "1",
    rejectedQuantity: "0",
    amount: "1",
  };

  for (const change of [
    (tx) => tx.update(notes, noteId, { number: "other" }),
    (tx) => tx.delete(notes, noteId),
    (tx) => tx.update(items, lineId, { receivedQuantity: "600" }),
    (tx) => tx.delete(items, lineId),
    (tx) => tx.create(items, { ...line, id: "addedlater00000", position: 2 }),
    (tx) => tx.update(CANDIDATES, posted.id, { stage: "needs_review" }),
    (tx) => tx.update(PAGES, posted.pageIds[0], { candidate: "" }),
  ])
    await expect(
      writeAsPerson(firm.store, batchScope(posted.batch), async (tx) => change(tx)),
    ).rejects.toMatchObject({
      code: "write_refused",
    });
  await expect(firm.edit(posted.id, { number: "other" })).rejects.toMatchObject({ code: "note_closed" });
});

test("guarantee 12: content decides a note's type, and its own document holds only its pages", async () => {
  const notes = [await firm.newNote(), await firm.newNote()];
  const bytes = await notesPdf(...notes);
  const batchId = await firm.sendFiles({ "Müller stack.jpg": bytes });
  await firm.settle();

  expect(await notesNumbered(notes[1].number)).toMatchObject([
    { sourceName: "Müller stack.jpg", sourceType: "application/pdf" },
  ]);
  const own = await noteDocument(firm.pipeline, (await firm.candidatesOf(batchId))[1].id);
  expect(own).toMatchObject({ name: "Müller stack.pdf", mimeType: "application/pdf" });
  expect((await PDFDocument.load(own.body)).getPageCount()).toBe(1);

  const [{ id: fileId }] = (await firm.batch(batchId)).files;
  const original = await originalFile(firm.pipeline, await firm.store.find(FILES, fileId));
  expect(new Uint8Array(await new Response(original.body).arrayBuffer())).toEqual(bytes);
});

describe("guarantee 22: checks across batches hold at the commit", () => {
  test("of two notes sent at once, each for 60% of one order line, one posts", async () => {
    const note = await firm.newNote();
    await firm.take({ ...note, number: firm.newNumber(), lines: [{ ...CEMENT, quantity: 1 }] });
    const batchIds = [await firm.send(note), await firm.send({ ...note, number: firm.newNumber() })];
    await raceToPost(...batchIds);

    expect(await stagesOf(...batchIds)).toEqual(["needs_review", "posted"]);
    const reasons = (await Promise.all(batchIds.map(firm.candidatesOf))).flat().flatMap((one) => one.reasons);
    expect(reasons).toEqual(["over_delivery"]);
  });

  test("a clerk cannot post figures or findings other than those on their screen", async () => {
    const note = await firm.newNote({ date: null });
    const [{ id }] = await firm.take(note);
    const seen = await firm.edit(id, { date: "2026-11-23" });
    await firm.take({ ...note, number: firm.newNumber(), date: "24 Nov 2026" });

    await expect(
      postCandidate(firm.store, CLERK, id, etagOf(seen.assessment, seen.revision)),
    ).rejects.toMatchObject({
      code: "note_changed",
    });
    expect(allFindings((await firm.candidate(id)).assessment)).toMatchObject([{ reason: "over_delivery" }]);
  });
});

test("guarantee 23: a note that a person has edited is posted only by a person, even once it is clean", async () => {
  const note = { number: firm.newNumber(), po: "PO-990011" };
  const [held] = await firm.take(note);
  await firm.edit(held.id, { date: "2026-11-20" });
  await firm.newOrder({ po: note.po });
  await firm.settle();

  expect(await firm.candidate(held.id)).toMatchObject({ stage: "needs_review", reasons: ["edited"] });
  await firm.post(held.id);
  expect(await notesNumbered(note.number)).toMatchObject([{ date: "2026-11-20", postedByName: CLERK.name }]);
});

test("guarantee 23: a clerk does not post at a price that changed after they looked", async () => {
  const note = await firm.newNote({ date: null });
  const [{ id }] = await firm.take(note);
  const { assessment, revision } = await firm.edit(id, { date: "2026-11-23" });
  const { id: orderId } = await orderNumbered(firm.store, note.po);
  await repriceReceipts(firm.store, CLERK, { orderId, orderLine: 1, unitPrice: "15.00", reason: "Agreed" });

  const posting = postCandidate(firm.store, CLERK, id, etagOf(assessment, revision));
  await expect(posting).rejects.toMatchObject({ code: "note_changed" });
  await firm.post(id);
  expect(await linesOf(note.number)).toMatchObject([{ unitPrice: "15.00" }]);
});

test("guarantee 24: an amount is exact, and rounds half up where a float would round down", async () => {
  const sand = { code: "SND", description: "Sharp sand", unit: "t" };
  const po = await firm.newOrder({ lines: [{ ...sand, quantity: 100, price: "1.005" }] });
  const note = { number: firm.newNumber(), po, lines: [{ ...sand, quantity: "1.00" }] };
  await firm.take(note);
  expect(await linesOf(note.number)).toMatchObject([{ unitPrice: "1.005", amount: "1.01" }]);
});

// Last, because each later import would check the long note that waits again.
test("guarantee 8: a note of 500 lines posts whole, and one of 501 is refused", async () => {
  const item = (at) => ({
    code: `FX${1000 + at}`,
    description: `Anchor bolt size ${at}`,
    unit: "each",
    quantity: 2,
  });
  const items = Array.from({ length: 501 }, (_, at) => item(at));
  const po = await firm.newOrder({ lines: items.map((line) => ({ ...line, quantity: 9, price: "1" })) });
  const [longest, tooLong] = [500, 501].map((count) => ({
    number: firm.newNumber(),
    po,
    lines: items.slice(0, count),
  }));

  expect(await firm.take(longest)).toMatchObject([{ stage: "posted" }]);
  expect(await linesOf(longest.number)).toHaveLength(500);
  expect((await firm.take(tooLong))[0].reasons).toContain("too_many_lines");
});

test("a call-off's delivery waits where it is far beyond those that were posted", async () => {
  const po = await firm.newOrder({ lines: [{ ...CEMENT, quantity: "", price: "6" }] });
  const take = (quantity) => firm.take({ number: firm.newNumber(), po, lines: [{ ...CEMENT, quantity }] });
  expect(await take(12)).toMatchObject([{ stage: "posted" }]);
  expect(await take(1200)).toMatchObject([{ stage: "needs_review", reasons: ["unusual_quantity"] }]);
});
