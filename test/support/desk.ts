import { format, setDate, subMonths } from "date-fns";
import { expect } from "vitest";
import { postedFrom } from "@/lib/ledger/receipts/posted";
import { startSharedApp } from "./app";
import { visit } from "./browser";
import { startFirm } from "./firm";

/**
 * A firm with the app on it. `prepare` runs before the app's own worker is there, so it can have pages
 * read in a way of its choosing.
 */
export async function startDesk(prepare?) {
  const firm = await startFirm();
  const prepared = await prepare?.(firm);
  const app = await startSharedApp({ server: firm, worker: true });

  async function open(candidate, who = "clerk", query = "") {
    const page = await app.pageAs(who);
    await visit(page, `/review/${candidate.id}${query}`);
    await page.locator("[data-note]").waitFor();
    return page;
  }
  /** For a note that must wait for these reasons. A touch of the mouse then fails the test. */
  async function openToCure(candidate, ...reasons) {
    expect((await firm.candidate(candidate.id)).reasons).toEqual(expect.arrayContaining(reasons));
    const page = await open(candidate);
    await page.evaluate(() => addEventListener("pointerdown", () => console.error("The mouse was used.")));
    return page;
  }
  const stageOf = async ({ id }) => (await firm.candidate(id)).stage;
  const becomes = (candidate, stage) => expect.poll(() => stageOf(candidate)).toBe(stage);
  async function receiptOf(candidate) {
    await becomes(candidate, "posted");
    return postedFrom(firm.store, candidate.id);
  }
  /** One new note that waits, on an order of its own. */
  async function waiting(changes = {}, order = {}) {
    const [candidate] = await firm.take({
      number: firm.newNumber(),
      po: await firm.newOrder(order),
      ...changes,
    });
    expect(candidate.stage).toBe("needs_review");
    return candidate;
  }
  return { firm, app, prepared, open, openToCure, stageOf, becomes, receiptOf, waiting };
}

/** Takes a note in with its true reading changed by `alter`, as a scan or a pen would change it. */
export async function takeAltered(firm, note, alter) {
  async function readPage(request) {
    const read = await firm.reader.readPage(request);
    return { ...read, reading: alter({ ...read.reading, layout: undefined }, request) };
  }
  const batchId = await firm.send(...[note].flat());
  await firm.newWorker(firm.store, { readPage }).settle();
  return firm.candidatesOf(batchId);
}

/** As a scan on which two readers agree about all but this word. */
export const unsureOf = (text) => (reading) => ({
  ...reading,
  source: "two_readers",
  words: reading.words.map((word) =>
    word.text === text ? { ...word, confidence: 0.6 } : { ...word, confidence: 0.99, second: word.text },
  ),
});

export const penThrough = (text) => (reading) => ({
  ...reading,
  penMarks: [{ shape: "writing", box: reading.words.find((word) => word.text === text).box }],
});

/** The desk asks about a date long past, so the dates that tests type move with the calendar. */
export function lastMonth(dayOfMonth) {
  const date = setDate(subMonths(new Date(), 1), dayOfMonth);
  const [typed, shown, stored] = ["dd/MM/yy", "d MMM yyyy", "yyyy-MM-dd"].map((form) => format(date, form));
  return { typed, shown, stored };
}

const nameOfFocus = (page) =>
  page.evaluate(() => {
    const focused = document.activeElement;
    if (focused === document.body) return "";
    return focused.getAttribute("aria-label") ?? focused.labels?.[0]?.textContent ?? focused.textContent;
  });

/** Waits until the focus is on the control whose name starts so. */
export const focusIsOn = (page, name) =>
  expect.poll(async () => (await nameOfFocus(page)).slice(0, name.length)).toBe(name);

export const progressIs = (page, text) =>
  expect.poll(() => page.getByRole("status", { name: "Progress" }).textContent()).toBe(text);

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Types into the field that must have the focus, and presses Enter. */
export async function answer(page, name, text) {
  await focusIsOn(page, name);
  await page.keyboard.type(text);
  await press(page, "Enter");
}

/** Presses Tab until the named control has the focus. */
export async function tabTo(page, name, key = "Tab") {
  for (let presses = 0; presses < 25 && !(await nameOfFocus(page)).startsWith(name); presses++)
    await press(page, key);
  await focusIsOn(page, name);
}

/** Presses Enter on the button that must have the focus. */
export async function confirm(page, name) {
  await focusIsOn(page, name);
  await press(page, "Enter");
}

/** For a question on which Enter must stop: presses Enter in vain, and then tabs to the answer. */
export async function choose(page, question, name) {
  await confirm(page, question);
  await focusIsOn(page, question);
  await tabTo(page, name);
  await press(page, "Enter");
}

/** Picks from the open list by arrow keys. */
export async function arrowTo(page, label) {
  await page.getByRole("option", { name: label }).waitFor();
  const marked = page.locator("[data-combobox-selected]:visible");
  for (let presses = 0; presses < 40; presses++) {
    await press(page, "ArrowDown");
    if ((await marked.textContent()).includes(label)) return press(page, "Enter");
  }
  throw new Error(`No arrow key reaches “${label}”.`);
}

export async function post(page) {
  await progressIs(page, "Ready to post");
  await confirm(page, "Post");
}
