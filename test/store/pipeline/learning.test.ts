import { describe, expect, test } from "vitest";
import { editLesson } from "@/lib/dn-pipeline/review/edit-lesson";
import {
  correctPostedQuantities,
  reversePostedNote,
  valuePostedLine,
} from "@/lib/dn-pipeline/review/correct-posted";
import { getNote, postedFrom } from "@/lib/ledger";
import { loadNoteView } from "@/lib/queries/desk/note-view";
import { migrate } from "@/lib/store/migrate";
import { lessonsTaughtBy, listLessons } from "@/lib/queries/lessons/list-lessons";
import { describeWithdrawal } from "@/lib/queries/lessons/withdrawal";
import { SCHEMA_ID } from "../../../migrations/rules";
import { CLERK, QUARRY, startFirm } from "../../support/firm";
import { BLOCKS, CEMENT } from "../../support/paper";
import { WORKER_PASSWORD } from "../../support/store";

const firm = await startFirm();
const { store, superuser } = firm;

async function matchAndPost(po, description, orderLine) {
  const [note] = await firm.take({
    number: firm.newNumber(),
    po,
    date: null,
    lines: [{ description, quantity: 2, unit: [BLOCKS, CEMENT][orderLine - 1].unit }],
  });
  await firm.edit(note.id, {
    date: "2026-11-23",
    lines: [{ source: note.assessment.lines[0].source, orderLine }],
  });
  expect(await lessonsTaughtBy(store, note.id)).toEqual([]);
  await firm.post(note.id);
  return note.id;
}

test("guarantee 28: a posting tells of its lesson, and one that would change a posted note is not kept", async () => {
  const po = await firm.newOrder();
  const lesson = "“Grey powder” means CEM25 Portland cement 25kg.";
  const first = await matchAndPost(po, "Grey powder", 2);
  expect(await lessonsTaughtBy(store, first)).toContain(lesson);
  expect(await lessonsTaughtBy(store, await matchAndPost(po, "Grey powder", 1))).toEqual([]);
  expect(await lessonsTaughtBy(store, first)).toContain(lesson);
});

test("guarantee 28: a conversion typed at the desk reaches no other note until its own is posted", async () => {
  const po = await firm.newOrder({ lines: [{ ...CEMENT, quantity: 4000, price: "6" }] });
  const pallets = (quantity) => ({
    number: firm.newNumber(),
    po,
    lines: [{ ...CEMENT, quantity, unit: "pallet" }],
  });
  const [first, other] = await firm.take(pallets(2), pallets(3));
  const { source } = first.assessment.lines[0];
  const answer = (countsAs) => firm.edit(first.id, { lines: [{ source, orderLine: 1, countsAs }] });

  await answer("560");
  await firm.settle();
  expect(await firm.candidate(other.id)).toMatchObject({ stage: "needs_review", reasons: ["unit_mismatch"] });

  await answer("56");
  await firm.post(first.id);
  await firm.settle();
  expect(await lessonsTaughtBy(store, first.id)).toContain(
    `On line 1 of ${po}, “${CEMENT.description}”, 1 pallet is 56 bags.`,
  );
  expect(await firm.candidate(other.id)).toMatchObject({
    stage: "posted",
    assessment: { lines: [{ received: "168" }] },
  });
});

test("the upgrade from format 11 withdraws the lessons that were unsafe to learn", async () => {
  const [clean, penned] = await firm.take(await firm.newNote(), await firm.newNote());
  const doubts = [{ reason: "handwritten_change", message: "A pen has marked this quantity." }];
  await superuser
    .collection("dn_batch_notes")
    .update(penned.id, { extracted: { ...penned.extracted, doubts } });
  const stored = {
    "a column": [clean, { kind: "label", field: "quantity", label: "Ordered" }],
    "a label from a pen change": [penned, { kind: "label", field: "date", label: "Due" }],
    "an item as a name": [clean, { kind: "name", name: "Dense concrete block" }],
    "safe label": [clean, { kind: "label", field: "number", label: "Chit" }],
    "safe name": [penned, { kind: "name", name: "Marlow Direct" }],
    "safe item": [penned, { kind: "item", wording: "Solid grey", itemCode: null, description: "Block" }],
  };
  for (const [topic, [note, lesson]] of Object.entries(stored))
    await superuser.collection("dn_lessons").create({ supplier: "old", topic, candidate: note.id, lesson });
  await superuser.collection("dn_schema").update(SCHEMA_ID, { version: 11 });

  await migrate(superuser, { workerPassword: WORKER_PASSWORD });
  const left = (await listLessons(store)).filter(({ supplier }) => supplier === "old");
  expect(left.map(({ topic }) => topic).sort()).toEqual(["safe item", "safe label", "safe name"]);
  expect(await firm.rows("dn_triggers", 'trigger = "lessons"')).toHaveLength(1);
});

describe("a lesson that is edited", () => {
  const lessonOf = async (kind) => (await listLessons(store)).find(({ lesson }) => lesson.kind === kind);

  test("applies to later notes, and a form that was opened earlier does not undo it", async () => {
    const withDeposit = async () =>
      firm.newNote({
        lines: [
          { ...BLOCKS, quantity: 5 },
          { description: "Pallet deposit", quantity: 2, unit: "each" },
        ],
      });
    const [first] = await firm.take(await withDeposit());
    const { source } = first.assessment.lines[1];
    await firm.edit(first.id, { lines: [{ source, orderLine: null, unitPrice: "150" }] });
    await firm.post(first.id);

    const { id, lesson } = await lessonOf("extra");
    const edit = (change) => editLesson(store, CLERK, { ...lesson, id, seen: lesson, ...change });
    await expect(edit({ unitPrice: "€15" })).rejects.toThrow("is not in GBP");
    await edit({ unitPrice: "£15" });
    await expect(edit({ unitPrice: "16" })).rejects.toMatchObject({ code: "edit_conflict" });
    expect(await firm.take(await withDeposit())).toMatchObject([
      { stage: "posted", assessment: { lines: [{}, { unitPrice: "15.00" }] } },
    ]);
  });

  test("guarantee 28: is refused where a posted note would then be misread", async () => {
    const [note] = await firm.take(await firm.newNote({ supplier: QUARRY, date: "01/12/2026" }));
    expect(note).toMatchObject({ stage: "posted", date: "2026-12-01" });
    const lesson = { supplierId: note.supplier, kind: "day_order", dayFirst: true };
    const { id } = await superuser
      .collection("dn_lessons")
      .create({ supplier: note.supplier, topic: "day_order", lesson });
    await expect(editLesson(store, CLERK, { ...lesson, id, dayFirst: false })).rejects.toMatchObject({
      code: "lesson_harmful",
    });
    expect((await lessonOf("day_order")).lesson).toEqual(lesson);
  });
});

describe("guarantee 28: a correction withdraws what it contradicts", () => {
  async function correct(command, candidate, change) {
    const { id, entries } = await getNote(store, (await postedFrom(store, candidate.id)).id);
    const input = { noteId: id, version: entries.length, reason: "A slip", ...change };
    return (await command(store, CLERK, input)).map(({ kind }) => kind);
  }
  const take = async (po, ...lines) => (await firm.take({ number: firm.newNumber(), po, lines }))[0];
  async function answer(note, at, change) {
    await firm.edit(note.id, { lines: [{ source: note.assessment.lines[at].source, ...change }] });
    const { value } = await loadNoteView(store, note.id);
    await firm.post(note.id);
    return value;
  }

  test("a corrected conversion posts no other note, and the right one outlives the other corrections", async () => {
    const soil = { description: "Inert soil and stones" };
    const po = await firm.newOrder({ lines: [{ ...soil, quantity: 60, unit: "", price: "265" }] });
    const ticket = (quantity) => take(po, { ...soil, quantity, unit: "t" });
    const toOneLoad = { lines: [{ line: 1, quantity: "1" }] };
    const first = await ticket(18.64);
    expect(await answer(first, 0, { orderLine: 1, countsAs: "1" })).toEqual({
      amount: "4939.60",
      currency: "GBP",
    });
    const second = await ticket(16.2);

    const { lesson } = (await listLessons(store)).find(
      (row) => row.candidate === first.id && row.lesson.kind === "unit",
    );
    const withdrawn = await correct(correctPostedQuantities, first, toOneLoad);
    expect(await describeWithdrawal(store, [lesson], (await postedFrom(store, first.id)).id)).toMatchObject({
      affectedNotes: [{ number: second.number }],
      supplierToCheck: null,
    });
    const { supplierId } = lesson;
    expect(
      await describeWithdrawal(store, [{ kind: "day_order", dayFirst: false, supplierId }]),
    ).toMatchObject({
      affectedNotes: [],
      supplierToCheck: supplierId,
    });
    const third = await ticket(17.9);
    expect(third).toMatchObject({ stage: "needs_review", reasons: ["unit_mismatch"] });
    expect(withdrawn).toEqual(["unit"]);

    await answer(third, 0, { orderLine: 1, countsAs: "load" });
    expect(await correct(correctPostedQuantities, second, toOneLoad)).toEqual([]);
    expect(await ticket(19.1)).toMatchObject({ stage: "posted", assessment: { lines: [{ received: "1" }] } });
  });

  test("a new price withdraws an extra's, and a match outlives a short delivery but not a reversal", async () => {
    const po = await firm.newOrder();
    const binder = (quantity) => ({ description: "Binder, the usual", quantity, unit: CEMENT.unit });
    const deposit = { description: "Drum deposit", quantity: 1, unit: "each" };
    const first = await take(po, binder(2), deposit);
    const [goods, extra] = first.assessment.lines.map(({ source }) => source);
    await firm.edit(first.id, {
      lines: [
        { source: goods, orderLine: 2 },
        { source: extra, unitPrice: "90" },
      ],
    });
    await firm.post(first.id);
    const second = await take(po, binder(3), deposit);

    expect(await correct(correctPostedQuantities, second, { lines: [{ line: 1, quantity: "2" }] })).toEqual(
      [],
    );
    expect(await correct(valuePostedLine, second, { line: 2, unitPrice: "9" })).toEqual(["extra"]);
    expect(await correct(reversePostedNote, second, {})).toEqual(["item"]);
    expect((await take(po, binder(4))).reasons).toEqual(["unmatched_line"]);
  });

  test("a reversal as misread withdraws the ways of reading that the note needed, and no others", async () => {
    const { supplier } = await take(await firm.newOrder(), { ...BLOCKS, quantity: 1 });
    for (const lesson of [
      { kind: "day_order", dayFirst: false },
      { kind: "stationery", text: "Ask about our spring offers", passes: 3 },
    ])
      await superuser
        .collection("dn_lessons")
        .create({ supplier, topic: lesson.kind, lesson: { ...lesson, supplierId: supplier } });
    const [note] = await firm.take(await firm.newNote({ date: "11/12/2026" }));
    expect(note.date).toBe("2026-11-12");
    if (note.stage !== "posted") await firm.post(note.id);
    const withdrawn = await correct(reversePostedNote, note, { isMisread: true });
    expect(withdrawn).toContain("day_order");
    expect(withdrawn).not.toContain("stationery");
  });
});
