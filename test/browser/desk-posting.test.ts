/** What stands between a clerk's key and a posted note. */
import { beforeAll, describe, expect, test } from "vitest";
import { waitingNotes } from "@/lib/queries/receipts/waiting-notes";
import { listJoinCandidates } from "@/lib/queries/desk/related-notes";
import { closeMonth } from "@/lib/ledger/month-end/close-month";
import { expectFitsScreen } from "../support/page-checks";
import {
  answer,
  confirm,
  focusIsOn,
  lastMonth,
  post,
  press,
  progressIs,
  startDesk,
  tabTo,
} from "../support/desk";
import { BLOCKS } from "../support/paper";
import { CLERK, QUARRY } from "../support/firm";

let firm, open, stageOf, receiptOf, waiting;
beforeAll(async () => void ({ firm, open, stageOf, receiptOf, waiting } = await startDesk()));

describe("the next note shows while the posting is under way", () => {
  const shows = (page, { id }) => page.locator(`[data-note="${id}"]`).waitFor();
  const noteBefore = (page) => page.getByRole("status", { name: "The note before" });
  const soFar = (page) => page.locator("dt:text('So far') + dd").textContent();

  /** Two notes on one order that are ready to post. The first is open, and its posting is held on its way. */
  async function twoReadyNotes() {
    const po = await firm.newOrder();
    const notes = [30, 20].map((quantity) => ({
      number: firm.newNumber(),
      po,
      date: null,
      lines: [{ ...BLOCKS, quantity }],
    }));
    const [first, second] = await firm.take(...notes);
    for (const { id } of [first, second]) await firm.edit(id, { date: "2026-11-23" });
    const page = await open(first);
    const held = new Promise((resolve) => page.route(`**/${first.id}/post`, resolve, { times: 1 }));
    await page.getByRole("button", { name: "Skip to the next note", disabled: false }).waitFor();
    return { first, second, page, held };
  }

  test("and neither calls it posted nor shows a balance that lacks it", async () => {
    const { first, second, page, held } = await twoReadyNotes();
    await post(page);
    await shows(page, second);
    expect((await noteBefore(page).textContent()).trim()).toBe(`Posting ${first.number}…`);
    expect(await soFar(page)).toBe("…");
    await (await held).continue();
    await noteBefore(page).getByText(`${first.number} posted`).waitFor();
    await expect.poll(() => soFar(page)).toBe("30");
  });

  test("and a key or a click that comes twice does not post it unseen", async () => {
    const { first, second, page, held } = await twoReadyNotes();
    const postings = [];
    page.on("request", (request) => request.url().endsWith("/post") && postings.push(request.url()));
    // From inside the page, so that the presses come at once however busy the machine is.
    await page.evaluate((id) => {
      addEventListener("focusin", function again({ target }) {
        if (!target.closest(`[data-note="${id}"]`)) return;
        removeEventListener("focusin", again);
        queueMicrotask(() => {
          target.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true }));
          target.click();
        });
      });
    }, second.id);
    await post(page);
    await shows(page, second);
    await (await held).continue();
    await expect.poll(() => soFar(page)).toBe("30");
    await page.locator('[data-finish][aria-busy="false"]').waitFor();
    expect(postings).toEqual([expect.stringContaining(first.id)]);

    const pressAfterPause = async () => (await press(page, "Control+Enter"), postings.length);
    await expect.poll(pressAfterPause, { interval: 1000 }).toBeGreaterThan(1);
    await receiptOf(second);
  });

  test("and one that is refused comes back by name, next, with its typing", async () => {
    const { first, second, page, held } = await twoReadyNotes();
    await post(page);
    await shows(page, second);
    await firm.edit(first.id, { date: "2026-11-24" });
    await (await held).continue();
    const alert = page.getByRole("alert").filter({ hasText: `${first.number} from Marlow` });
    await alert.getByText("was not posted").waitFor();
    await expectFitsScreen(page, "desk returned");
    // Any other key shows that the click is no second half of a double click.
    await press(page, "Tab");
    await page.getByRole("button", { name: "Post", exact: true }).click();

    await shows(page, first);
    await alert.waitFor({ state: "detached" });
    await page.getByText("This note has changed since you saw it").waitFor();
    expect(await page.getByLabel("Date", { exact: true }).inputValue()).toBe("24 Nov 2026");
    await receiptOf(second);
    expect(await stageOf(first)).toBe("needs_review");
  });

  test("and a lost reply is reported as unknown, even away from the desk", async () => {
    const { first, second, page, held } = await twoReadyNotes();
    await post(page);
    await shows(page, second);
    await press(page, "Alt+q");
    await page.getByRole("heading", { name: "Review" }).waitFor();
    await (await held).fetch();
    await (await held).abort();
    await page.getByRole("alert").getByText("may not have been posted").waitFor();
    await page.getByRole("link", { name: "Go back to it" }).click();
    await shows(page, first);
    await page.getByText("Posted by Clare Clerk").waitFor();
    expect(await page.getByText("goodsin cannot be reached").and(page.locator("[data-note] *")).count()).toBe(
      0,
    );
  });
});

test("a note is not ready while a field holds what is no value", async () => {
  const page = await open(await waiting({ date: null }));
  await answer(page, "Date", lastMonth(23).typed);
  await progressIs(page, "Ready to post");
  await page.getByLabel("Quantity of line 1").fill("6o");
  await progressIs(page, "1 thing to check");
  await press(page, "Escape");
  await progressIs(page, "Ready to post");
});

test("a date long past is asked about, and one in a closed month says where it will count", async () => {
  await closeMonth(firm.store, CLERK, { month: "2025-01" }, waitingNotes);
  const note = await waiting({ date: null });
  const page = await open(note);
  await answer(page, "Date", "14/1/25");
  await page.getByText("14 Jan 2025 is over a month before its order").waitFor();
  await tabTo(page, "The date is right");
  await press(page, "Enter");
  await page.getByText("January 2025 is closed, so this note will count on 1 Feb 2025.").waitFor();
  await expectFitsScreen(page, "desk closed month");
  await confirm(page, "Post");
  expect((await receiptOf(note)).date).toBe("2025-01-14");
});

test("a line's list of order lines has first what is still to come, and leaves its quantity in sight", async () => {
  const lines = [10, 11, 12].map((quantity) => ({ ...BLOCKS, quantity }));
  const page = await open(
    await waiting({ lines: [...lines, { description: "Blue Circle GP", quantity: 9, unit: "bag" }] }),
  );
  await focusIsOn(page, "Order line of line 4");
  await page.getByRole("option", { name: "Accept it at no value" }).waitFor();
  expect((await page.getByRole("option").allTextContents()).slice(0, 2)).toEqual([
    "2. Portland cement 25kg40 bag to come",
    "1. Dense concrete block 100mmOn this note already",
  ]);
  const isUncovered = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => page.getByRole("option").last().evaluate(isUncovered)).toBe(true);
  expect(await page.getByLabel("Quantity of line 4").evaluate(isUncovered)).toBe(true);
  await expectFitsScreen(page, "desk list");
});

test("the search for a missing page puts the same supplier's pages first", async () => {
  const note = await waiting({ page: "1 of 2" });
  const own = await waiting({ number: null });
  const foreign = await waiting({ supplier: QUARRY, page: "2 of 2" }, { supplier: QUARRY });
  expect(await listJoinCandidates(firm.store, note.id)).toMatchObject([{ id: own.id }, { id: foreign.id }]);
});
