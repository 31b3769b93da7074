/** The rarer reasons for review, each settled by the keyboard alone. */
import { readFile } from "node:fs/promises";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { CHECKS } from "@/lib/dn-pipeline/kinds/delivery-note/assess";
import { NOTE_REASONS } from "@/lib/dn-pipeline/model/reasons";
import { keyNote } from "@/lib/dn-pipeline/review/key-note";
import { recordReturn } from "@/lib/ledger/corrections/quantities";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { today } from "@/lib/ledger/model/days";
import { NOTE_HISTORIES } from "@/lib/ledger/storage/tables";
import { rejectCandidate } from "@/lib/dn-pipeline/review/reject";
import { rereadCandidate } from "@/lib/dn-pipeline/review/retry";
import { saveSettings } from "@/lib/ledger/master-data/edit";
import { expectFitsScreen } from "../../support/page-checks";
import {
  answer,
  arrowTo,
  choose,
  confirm,
  focusIsOn,
  lastMonth,
  post,
  press,
  progressIs,
  startDesk,
  tabTo,
  takeAltered,
} from "../../support/desk";
import { CEMENT, notesPdf } from "../../support/paper";
import { CLERK } from "../../support/firm";

const withWords = (change) => (reading) => ({ ...reading, words: reading.words.map(change) });
const dated = { date: "2026-11-23" };

async function withBrokenCheck(firm) {
  const [note] = await firm.take(await firm.newNote({ date: null }));
  vi.spyOn(CHECKS.hasDate, "run").mockImplementationOnce(() => {
    throw new Error("Broken");
  });
  return firm.edit(note.id, dated);
}

let firm, openToCure, becomes, receiptOf, waiting, prepared;
beforeAll(async () => {
  ({ firm, openToCure, becomes, receiptOf, waiting, prepared } = await startDesk(async (firm) => {
    const blurred = withWords((word) => ({ ...word, text: "~~", confidence: 0.3 }));
    const misspelt = withWords((word) => ({ ...word, text: word.text.replace("Dense", "Dunce") }));
    const commented = (text) => (reading) => ({
      ...reading,
      comments: [{ text, box: reading.words[0].box }],
    });
    const lost = await firm.newNote();
    return {
      po: lost.po,
      illegible: (await takeAltered(firm, lost, blurred))[0],
      misread: (await takeAltered(firm, await firm.newNote({ date: null }), misspelt))[0],
      cancelled: (await takeAltered(firm, await firm.newNote(), commented("Cancelled")))[0],
      charged: (await takeAltered(firm, await firm.newNote(), commented("Waiting time 45")))[0],
      unchecked: await withBrokenCheck(firm),
    };
  }));
});

test("every reason has a test that cures it by keyboard", async () => {
  const files = ["desk-cures.test.ts", "desk-rare-cures.test.ts"];
  const sources = await Promise.all(files.map((name) => readFile(new URL(name, import.meta.url), "utf8")));
  const openings = sources
    .join()
    .match(/^ +const page = await openToCure\(.*$/gm)
    .join();
  expect(Object.keys(NOTE_REASONS).filter((reason) => !openings.includes(`"${reason}"`))).toEqual([]);
});

// Before any test adds an order, since the recheck that follows would cure it too.
test("a note whose check broke is read again", async () => {
  const page = await openToCure(prepared.unchecked, "check_failed");
  await confirm(page, "Read it again");
  await post(page);
  await receiptOf(prepared.unchecked);
});

test("a note that cannot be read is keyed from its picture", async () => {
  const page = await openToCure(prepared.illegible, "unreadable");
  await confirm(page, "Key it from the picture");
  await page.getByRole("option", { name: "Marlow" }).waitFor();
  await answer(page, "Supplier", "marlow");
  await answer(page, "Date", lastMonth(20).typed);
  await answer(page, "Note number", "BLUR-1");
  await page.getByRole("option", { name: prepared.po }).waitFor();
  await answer(page, "Order", prepared.po);
  await focusIsOn(page, "Add a line");
  await arrowTo(page, "Dense concrete");
  await answer(page, "Quantity of line 1", "60");
  await post(page);
  expect(await receiptOf(prepared.illegible)).toMatchObject({
    number: "BLUR-1",
    lines: [{ receivedQuantity: "60" }],
  });
});

test("a note with no lines takes one from its order", async () => {
  const note = await waiting({ lines: [] });
  const page = await openToCure(note, "no_lines");
  await focusIsOn(page, "Add a line");
  await arrowTo(page, "Portland cement");
  await answer(page, "Quantity of line 1", "4");
  await post(page);
  expect((await receiptOf(note)).lines).toMatchObject([{ orderLine: 2, receivedQuantity: "4" }]);
});

test("pages that may be two notes are confirmed as one", async () => {
  const first = await firm.newNote({ page: "1 of 2" });
  const [note] = await firm.take(first, { po: first.po, lines: [{ ...CEMENT, quantity: 5 }] });
  const page = await openToCure(note, "doubtful_grouping");
  await confirm(page, "These pages are one note");
  await post(page);
  expect((await receiptOf(note)).lines).toHaveLength(2);
});

test("a note with too many lines is split, and its 500 are mended and posted", async () => {
  const items = Array.from({ length: 501 }, (_, at) => ({
    ...{ code: `FX${1000 + at}`, description: `Fixing type ${at}`, unit: "each" },
    quantity: at === 399 ? 12 : 2,
  }));
  const po = await firm.newOrder({ lines: items.map((item) => ({ ...item, quantity: 9, price: "1" })) });
  const number = firm.newNumber();
  const [note] = await firm.take(
    { number, po, page: "1 of 2", lines: items.slice(0, 500) },
    { number, po, page: "2 of 2", lines: items.slice(500) },
  );
  const page = await openToCure(note, "too_many_lines");
  await confirm(page, "Arrange the pages");
  await focusIsOn(page, "Page 1");
  await press(page, "ArrowRight", "s", "Enter");
  // The page that was split off is offered back once it has been checked.
  await focusIsOn(page, "Join the page that has come");
  await tabTo(page, "Why can it post as it is?", "Shift+Tab");
  await answer(page, "Why can it post as it is?", "The rest is another note");
  await focusIsOn(page, "Why is more accepted?");
  // Only the lines that were in sight have fields, and the keyboard reaches their neighbours.
  expect(await page.locator("[data-line]").count()).toBeLessThan(40);
  await tabTo(page, "Quantity of line 399", "Shift+Tab");
  await page.keyboard.type("3");
  await tabTo(page, "Quantity of line 400");
  await answer(page, "Quantity of line 400", "7");
  await post(page);
  const { lines } = await receiptOf(note);
  expect(lines).toHaveLength(500);
  expect(lines.slice(398, 401).map((line) => line.receivedQuantity)).toEqual(["3", "7", "2"]);
});

test("a change whose line now reads differently is seen, and made again", async () => {
  const note = prepared.misread;
  await firm.edit(note.id, {
    ...dated,
    lines: [{ source: note.assessment.lines[0].source, quantity: "55" }],
  });
  await rereadCandidate(firm.store, CLERK, note.id);
  await firm.settle();
  const page = await openToCure(note, "typing_astray");
  await page.getByText("A line that was changed (quantity 55)").waitFor();
  await focusIsOn(page, "I have seen this");
  await tabTo(page, "Quantity of line 1");
  await answer(page, "Quantity of line 1", "55");
  await confirm(page, "I have seen this");
  await post(page);
  expect((await receiptOf(note)).lines).toMatchObject([{ receivedQuantity: "55" }]);
});

test("a copy of a rejected note posts once a clerk says that the goods were taken", async () => {
  const note = await firm.newNote();
  const [first] = await firm.take({ ...note, date: null });
  await rejectCandidate(firm.store, CLERK, first.id, { revision: first.revision, reason: "Turned away" });
  const [copy] = await firm.take(note);
  const page = await openToCure(copy, "rejected_before");
  await page.getByText("“Turned away”").waitFor();
  await choose(page, "Another copy was rejected", "The goods were taken");
  await post(page);
  await receiptOf(copy);
});

test("a note whose posting failed shows why, and is posted again", async () => {
  const clean = await firm.newNote();
  const mend = await firm.breakRule("delivery_note_items", "createRule", "position = 0");
  const [note] = await firm.take(clean).finally(mend);
  const page = await openToCure(note, "promotion_failed");
  await page.getByRole("alert", { name: "The last attempt to post it failed" }).waitFor();
  await expectFitsScreen(page, "desk failed");
  await confirm(page, "Post it again");
  expect((await receiptOf(note)).lines).toHaveLength(1);
});

test("a note that was edited and left takes one key", async () => {
  const note = await firm.edit((await waiting({ date: null })).id, dated);
  const page = await openToCure(note, "edited");
  await post(page);
  await receiptOf(note);
});

test("a sender who is always accepted is not asked about again", async () => {
  async function mailed() {
    const origin = { mail: { address: "despatch@example.com", authenticated: true } };
    const files = { "note.pdf": await notesPdf(await firm.newNote()) };
    const batchId = await firm.sendFiles(files, { channel: "mailbox", origin });
    await firm.settle();
    return (await firm.candidatesOf(batchId))[0];
  }
  const [note, other] = [await mailed(), await mailed()];
  const page = await openToCure(note, "untrusted_sender");
  await focusIsOn(page, "Accept this note");
  await press(page, "Tab");
  await confirm(page, "Always accept this sender");
  await becomes(other, "posted");
  await page.locator('[data-finish][aria-busy="false"]').waitFor();
  await post(page);
  await receiptOf(note);
  expect(await mailed()).toMatchObject({ stage: "posted", decidedBy: "" });
});

test("a date that looks mistyped is confirmed", async () => {
  const note = await waiting({ date: "14 Jan 2016" });
  const page = await openToCure(note, "implausible_date");
  await tabTo(page, "The date is right");
  await press(page, "Enter");
  await post(page);
  expect((await receiptOf(note)).date).toBe("2016-01-14");
});

test("a call-off's delivery that is far beyond the earlier ones is accepted", async () => {
  const po = await firm.newOrder({ lines: [{ ...CEMENT, quantity: "", price: "6" }] });
  await firm.take({ number: firm.newNumber(), po, lines: [{ ...CEMENT, quantity: 12 }] });
  const note = await waiting({ po, lines: [{ ...CEMENT, quantity: 1200 }] });
  const page = await openToCure(note, "unusual_quantity");
  await choose(page, "Far more than earlier deliveries", "Accept");
  await post(page);
  expect((await receiptOf(note)).lines).toMatchObject([{ receivedQuantity: "1200" }]);
});

test("text that was not understood is not accepted by Enter alone", async () => {
  const note = prepared.cancelled;
  const page = await openToCure(note, "unexplained_text");
  await focusIsOn(page, "Some text was not understood");
  await expectFitsScreen(page, "desk unexplained");
  await choose(page, "Some text was not understood", "It changes nothing");
  await post(page);
  await receiptOf(note);
});

test("text that was not understood is added as a line, and asked about again if that is removed", async () => {
  const note = prepared.charged;
  const page = await openToCure(note, "unexplained_text");
  async function addLine() {
    await choose(page, "Some text was not understood", "Add it as a line");
    await focusIsOn(page, "Quantity of line");
    expect(await page.locator("input:focus").inputValue()).toBe("45");
    await press(page, "Enter");
    await page.getByRole("button", { name: "Price it as an extra" }).waitFor();
  }
  await addLine();
  await tabTo(page, "More for line", "Shift+Tab");
  await press(page, "Enter");
  await page.getByRole("menuitem", { name: "Remove the line" }).press("Enter");
  await addLine();
  await page.getByRole("button", { name: "Price it as an extra" }).press("Enter");
  await answer(page, "Unit price of line", "1.50");
  await progressIs(page, "Ready to post");
  await post(page);
  expect((await receiptOf(note)).lines.at(-1)).toMatchObject({ kind: "extra", receivedQuantity: "45" });
});

test("nor is a note for another firm", async () => {
  await saveSettings(firm.store, CLERK, { firmNames: ["Bramhope Builders Ltd"] });
  onTestFinished(() => saveSettings(firm.store, CLERK, { firmNames: [] }));
  const note = await waiting({ customer: "Calder Homes Ltd" });
  const page = await openToCure(note, "other_customer");
  await choose(page, "Addressed to another firm", "It is ours");
  await post(page);
  await receiptOf(note);
});

test("a reversed note that is posted again keeps its return", async () => {
  const [first] = await firm.take(await firm.newNote());
  const { id: noteId } = await receiptOf(first);
  await recordReturn(firm.store, CLERK, {
    noteId,
    version: 1,
    date: today(),
    reason: "Cracked",
    lines: [{ line: 1, quantity: "10" }],
  });
  await reverseNote(firm.store, CLERK, { noteId, version: 2, reason: "Posted too soon" });
  const again = {
    id: await keyNote(firm.store, CLERK, { reason: "It did come", fromCandidateId: first.id }),
  };
  await firm.settle();
  const page = await openToCure(again, "adjusted_before");
  await page.locator("dt:text-is('This note') + dd").getByText("50", { exact: true }).waitFor();
  await confirm(page, "Go on with these");
  await choose(page, "Was posted and reversed", "Post it again");
  await post(page);
  const { entries } = (await firm.store.get(NOTE_HISTORIES, (await receiptOf(again)).id, "note")).body;
  expect(entries.map(({ kind }) => kind)).toEqual(["receipt", "return"]);
});

test("a note of high value is looked at", async () => {
  await saveSettings(firm.store, CLERK, { alwaysReviewAbove: "10" });
  onTestFinished(() => saveSettings(firm.store, CLERK, { alwaysReviewAbove: null }));
  const note = await waiting();
  const page = await openToCure(note, "high_value");
  await choose(page, "Above the limit", "I have looked at it");
  await post(page);
  await receiptOf(note);
});
