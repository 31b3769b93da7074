import { describe, expect, test } from "vitest";
import { acceptSender, listSenders, removeSender } from "@/lib/dn-pipeline/intake/senders";
import { CHECKS } from "@/lib/dn-pipeline/kinds/delivery-note/assess";
import { isCurrent } from "@/lib/dn-pipeline/model/generation";
import { moveTo } from "@/lib/dn-pipeline/model/states";
import { EXTRACTION_TRIGGERS } from "@/lib/dn-pipeline/model/triggers";
import { editCandidate } from "@/lib/dn-pipeline/review/edit";
import { removeLesson } from "@/lib/dn-pipeline/review/edit-lesson";
import { joinCandidate } from "@/lib/dn-pipeline/review/join";
import { keyNote } from "@/lib/dn-pipeline/review/key-note";
import { regroupPages } from "@/lib/dn-pipeline/review/regroup";
import { attachAsCopy, rejectCandidate, reopenCandidate } from "@/lib/dn-pipeline/review/reject";
import { rereadCandidate } from "@/lib/dn-pipeline/review/retry";
import { listLessons } from "@/lib/queries/lessons/list-lessons";
import { tieSendersToSuppliers } from "../../../migrations/tie-senders-to-suppliers";
import { CLERK, MARLOW, OTHER_CLERK, QUARRY, startFirm } from "../../support/firm";
import { BLOCKS, CEMENT, notesPdf } from "../../support/paper";
import { transactionWith } from "../../support/proxy";

const firm = await startFirm();
const { store } = firm;
const pagesOf = (batch) => firm.rows("dn_pages", "batch = {:batch}", { batch });
const undated = (changes) => firm.newNote({ date: null, ...changes });

/** A worker whose first reading waits, once begun, until it is let go. */
function pausedWorker() {
  const requests = [];
  let release, notice;
  const gate = new Promise((resolve) => (release = resolve));
  const hasBegun = new Promise((resolve) => (notice = resolve));
  const worker = firm.newWorker(store, {
    async readPage(request) {
      const isFirst = requests.push(request) === 1;
      const result = await firm.reader.readPage(request);
      if (isFirst) await (notice(), gate);
      return result;
    },
  });
  return { ...worker, requests, hasBegun, release };
}

const failingOn = (index) =>
  firm.newWorker(store, {
    readPage: (request) =>
      request.index === index
        ? Promise.reject(new Error("The reader crashed."))
        : firm.reader.readPage(request),
  });

describe("guarantee 13: triggers", () => {
  test("every step and check declares what invalidates it", () => {
    for (const { triggers } of [{ triggers: EXTRACTION_TRIGGERS }, ...Object.values(CHECKS)])
      expect(triggers).not.toEqual([]);
  });

  test("an import records its trigger, and a worker then posts the note that waited for that order", async () => {
    const [held] = await firm.take({ number: firm.newNumber(), po: "PO-880022" });
    expect(held.reasons).toEqual(["unknown_order"]);
    await firm.newOrder({ po: "PO-880022" });
    expect(await firm.rows("dn_triggers")).toMatchObject([{ trigger: "directory" }]);

    await firm.settle();
    expect(await firm.candidate(held.id)).toMatchObject({ stage: "posted", decidedBy: "" });
    expect(await firm.rows("dn_triggers")).toEqual([]);
  });

  test("a posting makes a waiting copy that differs urgent", async () => {
    const note = await firm.newNote();
    const [first] = await firm.take({ ...note, date: null });
    const [second] = await firm.take({ ...note, lines: [{ ...BLOCKS, quantity: 55 }] });
    await firm.edit(first.id, { date: "2026-11-23" });
    await firm.post(first.id);
    await firm.settle();
    expect(await firm.candidate(second.id)).toMatchObject({ reasons: ["duplicate"], urgent: true });
  });

  test("a clean copy stays behind its disputed twin while that is being read again", async () => {
    const note = await firm.newNote();
    const [disputed] = await firm.take({ ...note, date: null });
    const [clean] = await firm.take(note);
    await rereadCandidate(store, CLERK, disputed.id);
    await firm.newOrder({ po: note.po, lines: [{ ...BLOCKS, quantity: 200, price: "1.50" }] });
    await firm.settle({ batchIds: [] });
    expect(await firm.candidate(clean.id)).toMatchObject({ stage: "needs_review", reasons: ["duplicate"] });
    await firm.settle();
  });

  test("a lesson cures the note that waits for it, until it is removed", async () => {
    const po = await firm.newOrder();
    const oddlyWorded = () => ({
      number: firm.newNumber(),
      po,
      lines: [{ description: "Grey powder, standard", quantity: 5, unit: "bag" }],
    });
    const [taught] = await firm.take(oddlyWorded());
    const [waiting] = await firm.take(oddlyWorded());
    await firm.edit(taught.id, { lines: [{ source: taught.assessment.lines[0].source, orderLine: 2 }] });
    await firm.post(taught.id);
    await firm.settle();
    expect(await firm.candidate(waiting.id)).toMatchObject({
      stage: "posted",
      assessment: { lines: [{ orderLine: 2 }] },
    });

    const lesson = (await listLessons(store)).find((row) => row.lesson.kind === "item");
    expect(lesson.taughtBy).toBe(CLERK.name);
    const inFlight = await firm.send(oddlyWorded());
    await whilePosting(() => removeLesson(store, CLERK, lesson.id));
    expect(await firm.candidatesOf(inFlight)).toMatchObject([{ reasons: ["unmatched_line"] }]);
    expect(await firm.take(oddlyWorded())).toMatchObject([{ reasons: ["unmatched_line"] }]);
  });

  test("a note does not post once its sender is removed, although its checks had passed", async () => {
    const mail = { address: "notes@marlow.example", authenticated: true };
    await acceptSender(store, CLERK, { address: mail.address, supplier: "any" });
    const files = { "note.pdf": await notesPdf(await firm.newNote()) };
    const batchId = await firm.sendFiles(files, { channel: "mailbox", origin: { mail } });
    await whilePosting(async () => removeSender(store, CLERK, (await listSenders(store))[0].id));
    expect(await firm.candidatesOf(batchId)).toMatchObject([{ reasons: ["untrusted_sender"] }]);
  });

  test("a sender who is accepted for one supplier does not post as another, after an upgrade too", async () => {
    const mail = { address: "office@marlow.example", authenticated: true };
    async function mailed(supplier) {
      const files = { "note.pdf": await notesPdf(await firm.newNote({ supplier })) };
      const batchId = await firm.sendFiles(files, { channel: "mailbox", origin: { mail } });
      await firm.settle();
      return (await firm.candidatesOf(batchId))[0];
    }
    const own = await mailed(MARLOW);
    await acceptSender(store, CLERK, { address: mail.address, supplier: own.supplier });
    expect(await mailed(QUARRY)).toMatchObject({ reasons: ["untrusted_sender"] });
    expect(await firm.candidate(own.id)).toMatchObject({ stage: "posted" });

    const [{ id }] = await listSenders(store, mail.address);
    await firm.superuser.collection("dn_senders").update(id, { supplier: "" });
    await tieSendersToSuppliers(firm.superuser);
    expect(await listSenders(store, mail.address)).toMatchObject([{ supplier: own.supplier }]);
  });

  /** Settles, and lets `change` commit between a posting's checks and its transaction. */
  async function whilePosting(change) {
    const { proxy, settle } = await firm.proxiedWorker();
    const caught = proxy.hold(transactionWith("delivery_note_items"));
    const settled = settle();
    const letGo = await caught;
    await change();
    letGo();
    await settled;
  }
});

test("guarantee 14: a missing date is never today, and what needs it is withheld", async () => {
  const [held] = await firm.take(await undated());
  expect(held).toMatchObject({ date: "", reasons: ["missing_date"] });
  expect(Object.values(held.assessment.results)).toContainEqual({ withheld: true, needs: "a date" });
  await expect(firm.post(held.id)).rejects.toMatchObject({ code: "note_blocked" });
});

describe("guarantees 15 and 18: generations", () => {
  test("work that is stale, or has no generation, is not current", () => {
    const page = { id: "p", generation: 2, stage: "pending" };
    expect([2, 1, undefined].map((generation) => isCurrent({ id: "p", generation }, page))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("a reading in flight is dropped when the page is turned, and rapid turns are read once", async () => {
    const batchId = await firm.send(await undated());
    const worker = pausedWorker();
    const run = worker.settle();
    await worker.hasBegun;
    const [page] = await pagesOf(batchId);
    for (const rotation of [90, 270, 180])
      await regroupPages(store, CLERK, batchId, { rotate: { [page.id]: rotation } });
    worker.release();
    await run;

    expect(worker.requests.map((request) => request.rotation)).toEqual([undefined, 180]);
    expect(await pagesOf(batchId)).toMatchObject([{ stage: "read", rotation: 180, generation: 4 }]);
  });

  test("editing a field leaves the page's reading alone", async () => {
    const [held] = await firm.take(await undated());
    const before = await pagesOf(held.batch);
    expect(await firm.edit(held.id, { date: "2026-11-23" })).toMatchObject({
      reasons: ["edited"],
    });
    expect(await pagesOf(held.batch)).toEqual(before);
  });
});

describe("guarantee 16: supersession", () => {
  test("merging two notes supersedes one at once, keeps both typings, and announces ready once more", async () => {
    const note = await undated();
    const [first, second] = await firm.take(note, {
      ...note,
      number: firm.newNumber(),
      lines: [{ ...CEMENT, quantity: 9 }],
    });
    await firm.edit(first.id, { number: "KEPT-1" });
    await firm.edit(second.id, {
      date: "2026-11-23",
      lines: [{ source: second.assessment.lines[0].source, quantity: "8" }],
    });
    const merge = () =>
      regroupPages(store, CLERK, first.batch, {
        groups: [{ pageIds: [...first.pageIds, ...second.pageIds] }],
      });
    await merge();

    expect((await firm.candidate(second.id)).stage).toBe("superseded");
    expect(await firm.batch(first.batch)).toMatchObject({
      status: "working",
      candidates: [{ status: "pending" }],
    });
    await firm.settle();
    await merge();
    await firm.settle();

    expect((await firm.batch(first.batch)).candidates).toMatchObject([
      { id: first.id, number: "KEPT-1", date: "2026-11-23", lines: [{ quantity: "60" }, { quantity: "8" }] },
    ]);
    const events = await firm.eventsOf(first.batch);
    expect(events.filter((kind) => ["superseded", "batch_ready"].includes(kind))).toEqual([
      "batch_ready",
      "superseded",
      "batch_ready",
    ]);
  });

  test("a worker that comes to a settled batch announces nothing", async () => {
    const [{ batch }] = await firm.take(await firm.newNote());
    await firm.settle({ batchIds: [batch] });
    expect(await firm.eventsOf(batch)).toEqual(["posted", "batch_ready"]);
  });

  test("a page discarded while it is being read is superseded, not failed, and its batch settles", async () => {
    const batchId = await firm.send(await firm.newNote());
    const worker = pausedWorker();
    const run = worker.settle();
    await worker.hasBegun;
    const [page] = await pagesOf(batchId);
    await regroupPages(store, CLERK, batchId, { discard: [page.id] });
    worker.release();
    await run;
    expect(await pagesOf(batchId)).toMatchObject([{ stage: "superseded", reading: null, error: "" }]);
    expect(await firm.batch(batchId)).toMatchObject({ status: "ready", candidates: [] });

    await regroupPages(store, CLERK, batchId, { groups: [{ pageIds: [page.id] }] });
    await firm.settle();
    expect(await firm.candidatesOf(batchId)).toMatchObject([{ reasons: ["edited"] }]);
  });

  test("a later page joins the note that waits for it in another batch", async () => {
    const note = await firm.newNote();
    const [waiting] = await firm.take({ ...note, page: "1 of 2" });
    const [later] = await firm.take({ ...note, page: "2 of 2", lines: [{ ...CEMENT, quantity: 9 }] });
    expect(waiting.reasons).toEqual(["missing_page"]);
    await joinCandidate(store, CLERK, later.id, waiting.id);
    await firm.settle();

    expect((await firm.candidate(later.id)).stage).toBe("superseded");
    expect((await firm.batch(waiting.batch)).candidates).toMatchObject([
      { reasons: ["edited"], lines: [{ quantity: "60" }, { quantity: "9" }] },
    ]);
    expect((await firm.batch(later.batch)).files[0].pages).toMatchObject([{ setAside: "moved" }]);
    await expect(
      regroupPages(store, CLERK, later.batch, { groups: [{ pageIds: later.pageIds }] }),
    ).rejects.toMatchObject({ code: "bad_assembly" });
  });
});

describe("guarantee 19: one bad page", () => {
  test("blocks the notes that it borders, past a blank back, and no others; a retry frees them", async () => {
    const notes = [];
    for (let count = 0; count < 5; count++) notes.push(await firm.newNote());
    const batchId = await firm.send(notes[0], notes[1], null, notes[2], notes[3], notes[4]);
    await failingOn(3).settle();

    const candidates = await firm.candidatesOf(batchId);
    expect(candidates.map(({ stage, reasons }) => reasons.includes("unread_page") || stage)).toEqual([
      "posted",
      true,
      true,
      true,
      "posted",
    ]);

    await rereadCandidate(store, CLERK, candidates[2].id);
    await firm.settle();
    expect(await firm.candidatesOf(batchId)).toMatchObject(
      notes.map(({ number }) => ({ number, stage: "posted" })),
    );
    expect(await firm.candidate(candidates[0].id)).toEqual(candidates[0]);
  });

  test("a failed re-read keeps the last good reading, and what was typed", async () => {
    const [held] = await firm.take(await undated());
    const [before] = await pagesOf(held.batch);
    await firm.edit(held.id, { date: "2026-11-23" });
    await rereadCandidate(store, CLERK, held.id);
    await failingOn(0).settle();

    expect(await pagesOf(held.batch)).toMatchObject([
      { stage: "read", reading: before.reading, error: "The reader crashed." },
    ]);
    expect(await firm.candidate(held.id)).toMatchObject({
      stage: "needs_review",
      date: "2026-11-23",
      reasons: ["edited"],
    });
  });

  test("a posted note's pages can be neither regrouped, turned nor read again", async () => {
    const [posted, held] = await firm.take(await firm.newNote(), await undated());
    const [pageId] = posted.pageIds;
    for (const change of [
      () => regroupPages(store, CLERK, held.batch, { groups: [{ pageIds: [pageId, ...held.pageIds] }] }),
      () => regroupPages(store, CLERK, held.batch, { rotate: { [pageId]: 90 } }),
      () => regroupPages(store, CLERK, held.batch, { discard: [pageId] }),
      () => rereadCandidate(store, CLERK, posted.id),
    ])
      await expect(change()).rejects.toMatchObject({ code: "note_closed" });
  });
});

describe("guarantee 20: transitions", () => {
  test("rejecting or reopening twice does it once, and rejecting a posted note is an error", async () => {
    const [posted, held] = await firm.take(await firm.newNote(), await undated());
    const reject = ({ id, revision }) => rejectCandidate(store, CLERK, id, { revision, reason: "Not ours" });
    await reject(held);
    await reject(held);
    await reopenCandidate(store, CLERK, held.id);
    await reopenCandidate(store, CLERK, held.id);

    expect((await firm.eventsOf(held.batch)).slice(-3)).toEqual(["batch_ready", "rejected", "reopened"]);
    await expect(reject(posted)).rejects.toMatchObject({ code: "invalid_transition" });
    expect(() => moveTo("file", "split", "split")).not.toThrow();
    expect(() => moveTo("file", "split", "refused")).toThrow("cannot be refused");
  });

  test("a copy of a rejected note does not post by itself, and a repeat attaches to the posted one", async () => {
    const note = await firm.newNote();
    const [refused] = await firm.take({ ...note, date: null });
    await rejectCandidate(store, CLERK, refused.id, { revision: 0, reason: "Sent back" });
    const [clean] = await firm.take(note);
    expect(clean.reasons).toEqual(["rejected_before"]);

    const noteId = await firm.post(clean.id);
    const [repeat] = await firm.take(note);
    await attachAsCopy(store, CLERK, repeat.id, { revision: 0 });
    expect(await firm.candidate(repeat.id)).toMatchObject({ stage: "rejected", copyOf: noteId });
  });
});

describe("guarantee 21: people", () => {
  test("a clerk's edit does not wait for the worker, which keeps what it has read", async () => {
    const [first, second] = await firm.take(await undated(), await undated());
    await rereadCandidate(store, CLERK, second.id);
    const worker = pausedWorker();
    const run = worker.settle();
    await worker.hasBegun;

    expect(await firm.edit(first.id, { date: "2026-11-23" })).toMatchObject({ date: "2026-11-23" });
    worker.release();
    await run;
    expect(worker.requests).toHaveLength(1);
    expect((await firm.batch(first.batch)).status).toBe("ready");
  });

  test("the second of two clerks is told who was first and what they typed", async () => {
    const [{ id, revision }] = await firm.take(await undated());
    await editCandidate(store, CLERK, id, { revision, typed: { date: "2026-11-23" } });
    await expect(
      editCandidate(store, OTHER_CLERK, id, { revision, typed: { number: "B-2" } }),
    ).rejects.toMatchObject({
      code: "edit_conflict",
      details: { by: CLERK.name, revision: revision + 1, typed: { date: "2026-11-23" } },
    });
    expect((await firm.candidate(id)).typed).toEqual({ date: "2026-11-23" });
  });

  test("a note whose paper is lost can be keyed, and waits for its figures", async () => {
    const id = await keyNote(store, CLERK, { reason: "Lost on site" });
    await firm.settle();
    expect(await firm.candidate(id)).toMatchObject({ stage: "needs_review", edited: true, pageIds: [] });
  });
});
