/** Invoices as documents, from the file to the ledger. */
import { expect, test } from "vitest";
import { documentName } from "@/app/components/kind-name";
import { findingsOf } from "@/lib/dn-pipeline/kinds/delivery-note/findings";
import { invoiceFindings } from "@/lib/dn-pipeline/kinds/invoice/records";
import { changeKind } from "@/lib/dn-pipeline/review/change-kind";
import { editInvoice } from "@/lib/dn-pipeline/review/edit";
import { keyNote } from "@/lib/dn-pipeline/review/key-note";
import { attachAsCopy, rejectCandidate, reopenCandidate } from "@/lib/dn-pipeline/review/reject";
import { checkPipeline } from "@/lib/dn-pipeline/verify/check-pipeline";
import { enterFromDocument } from "@/lib/dn-pipeline/review/enter-from-document";
import { enterInvoice, withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { exceptionRows } from "@/lib/ledger/reports/invoices";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import {
  getVisibleBatch,
  getVisibleFile,
  getVisiblePage,
  maySeeDocument,
} from "@/lib/queries/documents/access";
import { loadOverview } from "@/lib/queries/home/overview";
import { loadBatchPart } from "@/lib/queries/batches/load-batch-part";
import { waitingNotes } from "@/lib/queries/receipts/waiting-notes";
import { findNotes, searchSchema } from "@/lib/queries/search/search";
import { LISTED_NOTES } from "@/lib/queries/search/listed-notes";
import { outcomeOf } from "../../../scripts/command/ingest-report";
import { CLERK, MARLOW, OTHER_CLERK, QUARRY, startFirm } from "../../support/firm";
import { invoicesPdf } from "../../support/invoice-paper";
import { invoiceDesk } from "../../support/invoices";
import { INVOICES_HEADER } from "../../support/ledger";
import { BLOCKS } from "../../support/paper";

const firm = await startFirm();
const { store } = firm;
const desk = invoiceDesk(firm);
const OFFICE = { ...CLERK, role: "clerk", siteIds: [] };
/** An invoice on a dated order is never too old, so the fixed dates do not age. */
const [po, quarryPo] = [await firm.newOrder(), await firm.newOrder({ supplier: QUARRY })];
const newInvoice = (changes?) => desk.newInvoice({ po, ...changes });
const statusOf = async ({ batch }) => (await firm.batch(batch)).invoices[0].status;
const search = async (person, query) => (await findNotes(store, person, searchSchema.parse(query))).hits;

test("an invoice is entered with its holds, and `ingest` reports them as they stand", async () => {
  const note = await firm.newNote();
  const lines = [
    { ticket: note.number, quantity: 60, price: "1.50" },
    { ticket: firm.newNumber(), quantity: 10, price: "1.50" },
  ];
  const paper = newInvoice({ po: note.po, lines });
  const [{ id, batch }] = await desk.take(paper);
  const report = async () => outcomeOf("a.pdf", await firm.batch(batch));
  expect((await report()).invoices[0].lines.map(({ hold }) => hold)).toEqual([
    "not_received",
    "not_received",
  ]);

  await firm.take(note);
  const billed = { description: BLOCKS.description, po: note.po };
  expect(await report()).toMatchObject({
    notes: [],
    invoices: [
      {
        ...{ id, status: "entered", reasons: [], type: "invoice", pages: [1], supplier: MARLOW },
        ...{ number: paper.number, date: "2026-11-30", currency: "GBP" },
        ...{ net: "105.00", tax: "21.00", gross: "126.00" },
        lines: [
          { ...billed, quantity: 60, net: "90.00", note: note.number, hold: null },
          { ...billed, quantity: 10, net: "15.00", note: lines[1].ticket, hold: "not_received" },
        ],
      },
    ],
  });
});

test("of four copies that two workers take at once, one is entered and the rest attach themselves", async () => {
  const paper = newInvoice();
  const pdf = await invoicesPdf(paper);
  const batchIds = [
    await firm.sendFiles({ "a.pdf": pdf, "b.pdf": pdf }),
    await desk.send(paper),
    await desk.send(paper),
  ];
  await Promise.all([firm.settle(), firm.newWorker().settle()]);
  const [invoice, ...others] = await desk.stored(paper);
  const candidates = (await Promise.all(batchIds.map(firm.candidatesOf))).flat();
  expect(others).toEqual([]);
  expect(candidates.map(({ stage, copyOf }) => [stage, copyOf]).sort()).toEqual([
    ["posted", ""],
    ...Array(3).fill(["rejected", invoice.id]),
  ]);
});

test("the paper of an imported invoice gives it its document, and its VAT only where the net agrees", async () => {
  const [same, other] = [newInvoice(), newInvoice()];
  const row = ({ number, lines }, quantity) =>
    [
      MARLOW,
      number,
      "2026-11-30",
      lines[0].ticket,
      po,
      "",
      BLOCKS.description,
      quantity,
      "1.50",
      "GBP",
    ].join();
  await firm.load("invoices", [INVOICES_HEADER, row(same, 60), row(other, 50)].join("\n"));
  const [plain, differing] = await desk.take(same, other);
  expect(await desk.stored(same)).toMatchObject([
    { candidateId: plain.id, vat: { bands: [{ tax: "18.00" }] } },
  ]);
  expect(differing).toMatchObject({ stage: "needs_review", reasons: ["duplicate"], urgent: true });
  expect(invoiceFindings(differing.assessment)[0].message).toContain(
    "90.00 here, which is 15.00 more than the 75.00",
  );

  await attachAsCopy(store, CLERK, differing.id, differing);
  const [attached] = await desk.stored(other);
  expect([attached.candidateId, attached.vat]).toEqual([differing.id, undefined]);
  await reopenCandidate(store, CLERK, differing.id);
  expect(await desk.stored(other)).toMatchObject([{ candidateId: null }]);
});

test("wrong sums are entered only with a reason, which goes to the auditor's pack", async () => {
  const paper = newInvoice({ net: "100.00" });
  const [{ id, reasons, revision }] = await desk.take(paper);
  expect(reasons).toContain("wrong_sums");
  await expect(desk.enter(id)).rejects.toMatchObject({ code: "note_blocked" });
  await desk.acceptAll(id, "They added carriage");
  await expect(
    editInvoice(store, OTHER_CLERK, id, { revision, typed: { net: "90.00" } }),
  ).rejects.toMatchObject({
    code: "edit_conflict",
  });

  const subject = await desk.enter(id);
  const [change] = await firm.rows("dn_changes", "subject = {:subject}", { subject });
  expect(change).toMatchObject({ overriddenOn: "2026-11-30", actorName: CLERK.name });
  expect(change.overrides).toContainEqual({
    what: expect.stringContaining("10.00 more"),
    why: "They added carriage",
  });
  expect((await desk.stored(paper))[0].lines).toMatchObject([
    { amount: "90.00" },
    { amount: "10.00", status: "held" },
  ]);
});

test("a withdrawn invoice waits when it comes again, and its document can be mended and entered", async () => {
  const paper = newInvoice();
  const [first] = await desk.take(paper);
  const [{ id: invoiceId }] = await desk.stored(paper);
  await withdrawInvoice(store, CLERK, { invoiceId, reason: "Wrong ticket" });
  const [copy] = await desk.take(paper);
  expect([await statusOf(first), copy.reasons]).toEqual(["withdrawn", ["withdrawn_before"]]);

  const id = await keyNote(store, CLERK, { reason: "Mending it", fromCandidateId: first.id });
  await firm.settle();
  const [{ key }] = (await desk.candidate(id)).assessment.lines;
  await desk.edit(id, { lines: [{ source: key, noteNumber: "DN-7" }] });
  await desk.acceptAll(id, "");
  await desk.enter(id);
  await firm.settle();
  expect(await desk.stored(paper)).toMatchObject([
    { candidateId: id, withdrawn: null, changedBy: [CLERK], lines: [{ noteNumber: "DN-7" }] },
  ]);
  expect((await desk.candidate(copy.id)).reasons).toEqual(["duplicate"]);
  expect((await search(OFFICE, { status: "withdrawn" })).map((hit) => hit.id)).toEqual([first.id]);
});

test("an invoice that waits as a repeat is checked again when the first is withdrawn", async () => {
  const paper = newInvoice();
  await desk.take(paper);
  const [{ id }] = await desk.take({ ...paper, lines: [{ ...paper.lines[0], quantity: 50 }] });
  await withdrawInvoice(store, CLERK, { invoiceId: (await desk.stored(paper))[0].id, reason: "Reissued" });
  await firm.settle();
  expect((await desk.candidate(id)).reasons).toEqual(["withdrawn_before"]);
});

test("new bank details wait until a person has confirmed them once", async () => {
  const from = (account) => newInvoice({ supplier: QUARRY, po: quarryPo, account });
  const [usual, changed, later] = await desk.take(from("41234567"), from("99887766"), from("99887766"));
  expect([usual, changed, later].map(({ reasons }) => reasons)).toEqual([
    [],
    ["bank_changed"],
    ["bank_changed"],
  ]);
  await desk.acceptAll(changed.id, "Jo in their accounts, by phone");
  await desk.enter(changed.id);
  await firm.settle();
  expect(await statusOf(usual)).toBe("entered");
  expect((await desk.candidate(later.id)).stage).toBe("posted");
});

test("ticking an invoice's notes does not get round its changed bank details", async () => {
  const from = (account, more?) => newInvoice({ supplier: QUARRY, po: quarryPo, account, ...more });
  const [paper, nameless] = [
    from("55001122"),
    from("66003344", { supplier: "Tarn Timber Ltd", po: "PO-9191" }),
  ];
  const [{ supplier: supplierId }, changed, unknown] = await desk.take(from("41234567"), paper, nameless);
  const tick = ({ id: candidateId }, { number, lines: [{ ticket }] }) => {
    const heading = { supplierId, candidateId, number, date: "2026-11-30", currency: "GBP" };
    const input = { ...heading, total: "90.00", noteIds: [], awaitedNotes: [ticket] };
    return enterFromDocument(store, CLERK, candidateId, (filing) =>
      enterInvoice(store, CLERK, input, filing),
    );
  };
  const refusal = { code: "needs_review", details: { reason: "bank_changed" } };
  await expect(tick(changed, paper)).rejects.toMatchObject(refusal);
  expect(unknown.reasons).not.toContain("bank_changed");
  await expect(tick(unknown, nameless)).rejects.toMatchObject(refusal);
  await changeKind(store, CLERK, unknown.id, { revision: unknown.revision, kind: "delivery_note" });
  await expect(tick(unknown, nameless)).rejects.toMatchObject(refusal);
  expect([await desk.stored(paper), await desk.stored(nameless)]).toEqual([[], []]);
  await changeKind(store, CLERK, unknown.id, { ...(await firm.candidate(unknown.id)), kind: "invoice" });
  await rejectCandidate(store, CLERK, unknown.id, {
    ...(await firm.candidate(unknown.id)),
    reason: "Forged",
  });

  await desk.acceptAll(changed.id, "Jo in their accounts, by phone");
  await tick(changed, paper);
  expect(await desk.stored(paper)).toMatchObject([{ source: "ticked", bank: { accountNumber: "55001122" } }]);
  const changes = await firm.rows("dn_changes", "subject = {:id}", (await desk.stored(paper))[0]);
  expect(changes).toMatchObject([{ overrides: [{ why: "Jo in their accounts, by phone" }] }]);
});

test("a credit note is called one in the lists", async () => {
  const papers = [newInvoice(), newInvoice({ title: "CREDIT NOTE" })];
  await desk.take(...papers);
  const hits = await Promise.all(papers.map(({ number }) => search(OFFICE, { q: number })));
  expect(hits.flat().map(documentName)).toEqual([
    `Invoice ${papers[0].number}`,
    `Credit note ${papers[1].number}`,
  ]);
  const holds = await exceptionRows(store);
  const marks = papers.map(({ number }) => holds.find(({ invoice }) => invoice === number).isCreditNote);
  expect(marks).toEqual([undefined, true]);

  const [{ id }] = await desk.take(newInvoice({ title: "CREDIT NOTE", number: "" }));
  expect(documentName(await store.find(LISTED_NOTES, id))).toBe("Credit note with no number");
});

test("a note that is titled as an invoice is given its kind, and keeps the typing that fits", async () => {
  const [document] = await firm.take(await firm.newNote({ title: "INVOICE" }));
  expect(document).toMatchObject({ kind: "invoice", stage: "needs_review" });
  const { revision } = await desk.edit(document.id, { number: "DN-5", net: "1.00" });
  await expect(
    changeKind(store, CLERK, document.id, { ...document, kind: "delivery_note" }),
  ).rejects.toMatchObject({
    code: "edit_conflict",
  });
  await changeKind(store, CLERK, document.id, { revision, kind: "delivery_note" });
  await expect(desk.edit(document.id, { net: "2.00" })).rejects.toMatchObject({ code: "other_kind" });

  const note = await firm.candidate(document.id);
  expect(note).toMatchObject({ kind: "delivery_note", number: "DN-5", reasons: ["not_a_delivery_note"] });
  expect(note.typed).toEqual({ number: "DN-5" });
  await firm.edit(note.id, { accepted: { [findingsOf(note.assessment)[0].key]: "The driver's copy" } });
  await firm.post(note.id);
  expect(await firm.rows("delivery_notes", "batch_note = {:id}", note)).toHaveLength(1);
});

test("an invoice that format 11 held as no delivery note is entered at its next check", async () => {
  const [paper, rejected] = [newInvoice(), newInvoice()];
  const stranger = { supplier: "Tarn Timber Ltd", po: "PO-9090" };
  const candidates = await desk.take({ ...paper, ...stranger }, { ...rejected, ...stranger });
  await rejectCandidate(store, CLERK, candidates[1].id, { revision: 0, reason: "An invoice" });
  await firm.settle();
  const asFormat11 = {
    kind: "",
    reasons: ["not_a_delivery_note"],
    extracted: { kind: "invoice" },
    identity: "",
  };
  for (const { id } of candidates) await firm.superuser.collection("dn_batch_notes").update(id, asFormat11);

  await firm.load("suppliers", `name\n${stranger.supplier}\n`);
  await firm.newOrder(stranger);
  await firm.settle();
  expect(await desk.stored(paper)).toMatchObject([{ candidateId: candidates[0].id }]);
  expect(await desk.candidate(candidates[1].id)).toMatchObject({ kind: "", stage: "rejected" });
  await reopenCandidate(store, CLERK, candidates[1].id);
  expect(await desk.candidate(candidates[1].id)).toMatchObject({
    kind: "invoice",
    reasons: ["edited"],
    decidedBy: "",
  });
});

test("an entered invoice teaches where its number is, and nothing about the supplier's notes", async () => {
  const odd = () => newInvoice({ numberLabel: "Folio:", number: firm.newNumber().replace("DN-", "Q") });
  const paper = odd();
  const [first, second] = await desk.take(paper, odd());
  expect([first.stage, second.stage]).toEqual(["needs_review", "needs_review"]);
  await desk.edit(first.id, { number: paper.number });
  await desk.enter(first.id);
  await firm.settle();
  expect((await desk.candidate(second.id)).stage).toBe("posted");
  expect(await firm.rows("dn_lessons", "candidate = {:id}", first)).toMatchObject([
    { topic: "invoice:label:number", lesson: { document: "invoice", label: "Folio" } },
  ]);
});

test("site staff see no invoice's page, words or prices, even where they sent it", async () => {
  const [site] = (await loadMasterData(store)).sites;
  const foreman = { id: "foreman00000001", name: "Foreman", role: "site", siteIds: [site.id] };
  const paper = newInvoice();
  const batchId = await firm.sendFiles({ "a.pdf": await invoicesPdf(paper) }, { sender: foreman });
  await firm.settle();
  const { files, invoices } = await getVisibleBatch(store, foreman, batchId);
  expect(invoices).toMatchObject([{ status: "entered", net: null, tax: null, gross: null, lines: [] }]);
  const partFor = (person) => loadBatchPart(store, person, batchId, { page: 1, show: "all" });
  const [forSite, forOffice] = [await partFor(foreman), await partFor(OFFICE)];
  expect([forSite.files[0].stored, forSite.heldLines]).toEqual([false, {}]);
  expect([forOffice.files[0].stored, Object.keys(forOffice.heldLines)]).toEqual([true, [invoices[0].id]]);
  expect(await maySeeDocument(store, foreman, invoices[0].id)).toBe(false);
  await expect(getVisibleFile(store, foreman, files[0].id)).rejects.toMatchObject({ code: "not_found" });
  await expect(getVisiblePage(store, foreman, files[0].pages[0].id)).rejects.toMatchObject({
    code: "not_found",
  });
  expect(await search(foreman, { q: paper.number })).toEqual([]);
  expect(await search(OFFICE, { q: paper.number })).toMatchObject([{ status: "entered" }]);
});

test("the counts of notes leave invoices out", async () => {
  const notes = await firm.rows("dn_batch_notes", 'kind = "delivery_note" || kind = ""');
  const waiting = await firm.rows("dn_batch_notes", 'kind = "invoice" && stage = "needs_review"');
  expect(waiting.length).toBeGreaterThan(0);
  expect(await waitingNotes(store, "2099-12-31")).toEqual([]);
  expect(
    (await firm.superuser.collection("dn_note_days").getFullList()).reduce((sum, day) => sum + day.notes, 0),
  ).toBe(notes.length);
  expect((await loadOverview(store)).waiting.count).toBe(waiting.length);
  expect(await search(OFFICE, { status: "posted" })).toHaveLength(notes.length);
});

test("`verify` passes all of this, and finds an invoice and a candidate that disagree", async () => {
  expect([...(await checkLedger(store)), ...(await checkPipeline(store))]).toEqual([]);
  const [entered, waiting] = await desk.take(newInvoice(), newInvoice({ date: null }));
  const candidates = firm.superuser.collection("dn_batch_notes");
  await candidates.update(entered.id, { stage: "rejected" });
  await candidates.update(waiting.id, { stage: "posted" });
  expect(await checkPipeline(store)).toEqual([
    `Invoice ${entered.number} is entered, but its candidate is not marked so.`,
    `Candidate ${waiting.number} is marked as entered, but has no invoice.`,
  ]);
});
