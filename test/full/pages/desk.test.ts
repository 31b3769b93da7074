import { beforeAll, describe, expect, test } from "vitest";
import { PASSWORD } from "../../support/app";
import { visit } from "../../support/browser";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";
import {
  answer,
  arrowTo,
  confirm,
  focusIsOn,
  lastMonth,
  post,
  press,
  progressIs,
  startDesk,
} from "../../support/desk";
import { BLOCKS, CEMENT, notesPdf } from "../../support/paper";
import { QUARRY } from "../../support/firm";

const blocks = (quantity) => ({ ...BLOCKS, quantity });
const field = (page, name) => page.getByLabel(name, { exact: true }).and(page.locator("input"));

let firm, app, open, becomes, stageOf, receiptOf, waiting;
beforeAll(async () => void ({ firm, app, open, becomes, stageOf, receiptOf, waiting } = await startDesk()));

async function signIn(page, { email }) {
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await press(page, "Enter");
}

async function clickWord(page, candidate, text) {
  const [pageId] = candidate.pageIds;
  const words = await (await app.request("clerk", `/api/review/pages/${pageId}/words`)).json();
  const word = words.find((one) => one.text === text);
  const sheet = page.locator(`[data-sheet="${pageId}"]`);
  const { x, y, width, height } = await sheet.boundingBox();
  const point = [x + (word.x + word.width / 2) * width, y + (word.y + word.height / 2) * height];
  await expect
    .poll(async () => (await page.mouse.move(...point), sheet.getAttribute("data-on-word")))
    .toBe("true");
  await page.mouse.click(...point);
}

test("a clerk signs in, uploads a note, corrects it and posts it", async () => {
  await app.addUser("administrator");
  const page = await app.pageAs(null);
  await visit(page, "/review");
  await signIn(page, await app.addUser("clerk", { name: "Nia Newcomer" }));
  await page.getByText("Nothing is waiting for review").waitFor();
  await expectFitsScreen(page, "queue empty");

  await page.getByRole("link", { name: "Upload notes" }).click();
  const note = await firm.newNote({ date: null });
  const buffer = Buffer.from(await notesPdf(note));
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "note.pdf", mimeType: "application/pdf", buffer });
  await expect.poll(async () => (await firm.rows("dn_batches")).length).toBe(1);
  await visit(page, "/review");
  await page.getByRole("row", { name: note.number }).getByText("No date").waitFor();
  await press(page, "Enter");

  await answer(page, "Date", lastMonth(23).typed);
  await post(page);
  await page.getByText("Nothing is waiting for review").waitFor();
  expect(await firm.rows("dn_batch_notes")).toMatchObject([
    { stage: "posted", date: lastMonth(23).stored, decidedBy: "Nia Newcomer" },
  ]);
});

test("the queue is live, keeps its filter in the address, and leads past notes that others have open", async () => {
  const quarry = () => waiting({ supplier: QUARRY, date: null }, { supplier: QUARRY });
  const [first, taken, other, last] = [
    await quarry(),
    await quarry(),
    await waiting({ number: null }),
    await quarry(),
  ];
  const page = await app.pageAs("clerk");
  await visit(page, "/review");
  const posted = await firm.newNote();
  await firm.take(posted);
  await firm.take({ ...posted, lines: [blocks(55)] });
  await open(taken, await app.addUser("clerk", { name: "Omar Other" }));
  await page.getByRole("row", { name: taken.number }).getByText("Omar Other has it open").waitFor();
  await page.getByRole("row").nth(1).getByText("Differs from the posted note").waitFor();
  await expectAccessible(page, "queue");

  await field(page, "Supplier").click();
  await page.getByRole("option", { name: QUARRY }).click();
  await page.waitForURL(`**/review?supplier=${first.supplier}`);
  await page.getByText("3 notes are waiting").waitFor();
  await page.getByRole("link", { name: "Start reviewing" }).click();
  await page.getByText("1 of 3").waitFor();
  await answer(page, "Date", lastMonth(23).typed.replaceAll("/", ""));
  await post(page);
  await page.locator(`[data-note="${last.id}"]`).waitFor();
  expect(page.url()).toContain(`/review/${last.id}?supplier=`);
  await page.getByRole("link", { name: `${first.number} posted` }).waitFor();

  await page.goBack();
  await page.getByText("Posted by Clare Clerk").waitFor();
  await expectFitsScreen(page, "desk posted");
  expect(await stageOf(other)).toBe("needs_review");
});

test("Back shows the note that was left, however soon it is pressed", async () => {
  const [first] = [await waiting({ date: null }), await waiting({ date: null })];
  const page = await open(first);
  await page.getByRole("button", { name: "Skip to the next note" }).and(page.locator(":enabled")).waitFor();
  await page.evaluate(async () => {
    const isBack = new Promise((resolve) => addEventListener("popstate", resolve));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true }));
    history.back();
    await isBack;
  });
  await page.locator(`[data-note="${first.id}"]`).waitFor();
  await answer(page, "Date", lastMonth(23).typed);
  await expect.poll(async () => (await firm.candidate(first.id)).date).toBe(lastMonth(23).stored);
});

test("a field lights its place on the page, and a click on the page fills it", async () => {
  const note = await waiting({
    number: null,
    date: lastMonth(23).shown,
    lines: [blocks(60), { ...CEMENT, quantity: 12 }],
  });
  const page = await open(note);
  await focusIsOn(page, "Note number");
  await clickWord(page, note, "CEM25");
  await expect.poll(async () => (await firm.candidate(note.id)).number).toBe("CEM25");

  await field(page, "Quantity of line 1").focus();
  const lit = await page.locator('[data-kind="focus"]').boundingBox();
  await page.mouse.click(lit.x + lit.width / 2, lit.y + lit.height / 2);
  await expect
    .poll(async () => (await firm.candidate(note.id)).typed.lines)
    .toMatchObject([{ quantity: "60" }]);

  await page.getByRole("button", { name: "Zoom in" }).click();
  await field(page, "Date").fill("");
  await expect
    .poll(async () => (await page.locator("[data-sheet]").boundingBox()).width)
    .toBeGreaterThan(950);
  await page.getByRole("button", { name: "Fit the width" }).click();
  await expect.poll(async () => (await page.locator("[data-sheet]").boundingBox()).width).toBeLessThan(750);
  await field(page, "Date").focus();
  await clickWord(page, note, lastMonth(23).shown.split(" ")[1]);
  await expect.poll(async () => (await firm.candidate(note.id)).typed.date).toBe(lastMonth(23).stored);

  await press(page, "?");
  await page.getByRole("dialog", { name: "Keyboard shortcuts" }).waitFor();
  await expectFitsScreen(page, "desk keys");
});

test("a note whose paper is lost is keyed from its order", async () => {
  const po = await firm.newOrder();
  const page = await app.pageAs("clerk");
  await visit(page, "/review");
  await page.getByRole("button", { name: "Key a note" }).click();
  await answer(page, "Why is it keyed?", "Lost on site");
  await page.getByText("Clare Clerk keyed it: Lost on site").waitFor();
  await page.getByRole("option", { name: "Marlow" }).waitFor();
  await answer(page, "Supplier", "marlow");
  await answer(page, "Date", lastMonth(20).shown.toLowerCase());
  await answer(page, "Note number", "LOST-88");
  await page.getByRole("option", { name: "Wharf Road" }).first().waitFor();
  await answer(page, "Order", po);
  await focusIsOn(page, "Add a line");
  await arrowTo(page, "Portland cement");
  await answer(page, "Quantity of line 1", "15");
  await progressIs(page, "Ready to post");
  await expectFitsScreen(page, "desk keyed");
  const id = await page.locator("[data-note]").getAttribute("data-note");
  await post(page);
  expect(await receiptOf({ id })).toMatchObject({
    number: "LOST-88",
    lines: [{ orderLine: 2, receivedQuantity: "15" }],
  });
});

test("a match that a clerk made lets the next such note post untouched", async () => {
  const lines = [{ description: "Blue Circle GP", quantity: 10, unit: "bag" }];
  const [taught, alike] = [await waiting({ lines }), await waiting({ lines })];
  const page = await open(taught);
  await answer(page, "Order line of line 1", "portland");
  await post(page);
  expect((await receiptOf(alike)).lines).toMatchObject([{ orderLine: 2 }]);
  const [later] = await firm.take({ number: firm.newNumber(), po: await firm.newOrder(), lines });
  expect(later).toMatchObject({ stage: "posted", decidedBy: "" });
});

describe("pages", () => {
  const pagesOf = async (batch) => (await firm.batch(batch)).candidates.map(({ pageIds }) => pageIds);

  test("a stack is regrouped by keyboard, and what was typed is kept", async () => {
    const [one, other] = [await firm.newNote({ date: null }), await firm.newNote({ date: null })];
    const stack = await firm.take(
      { ...one, page: "1 of 2" },
      { ...one, page: "2 of 2", lines: [{ ...CEMENT, quantity: 5 }] },
      other,
      await firm.newNote({ date: null }),
      await firm.newNote(),
    );
    const [[a, b], [c], [d], [posted]] = stack.map(({ pageIds }) => pageIds);
    const page = await open(stack[0]);
    await answer(page, "Date", lastMonth(23).typed);
    await progressIs(page, "Ready to post");
    await expectFitsScreen(page, "desk two pages");
    await press(page, "Alt+p");
    await focusIsOn(page, "Page 1");
    await press(
      page,
      "ArrowRight",
      "s",
      "ArrowRight",
      "m",
      "Shift+ArrowLeft",
      "ArrowRight",
      "ArrowRight",
      "Delete",
    );
    await expectFitsScreen(page, "desk arrange");
    await press(page, "Enter");

    await expect.poll(() => pagesOf(stack[0].batch)).toEqual([[a], [c, b], [posted]]);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await field(page, "Quantity of line 2").waitFor({ state: "detached" });
    expect(await field(page, "Date").inputValue()).toBe(lastMonth(23).shown);
    expect((await firm.batch(stack[0].batch)).files[0].pages.find(({ id }) => id === d).setAside).toBe(
      "discarded",
    );
  });

  test("a page is dragged to another note and turned, by mouse", async () => {
    const stack = await firm.take(await firm.newNote({ date: null }), await firm.newNote({ date: null }));
    const page = await open(stack[1]);
    await page.getByRole("button", { name: "Pages" }).click();
    await page
      .getByRole("button", { name: "Page 2" })
      .dragTo(page.getByRole("group", { name: stack[0].number }), { targetPosition: { x: 20, y: 10 } });
    await page.getByRole("button", { name: "Turn" }).click();
    await page.getByRole("button", { name: "Apply" }).click();
    await page.locator(`[data-note="${stack[0].id}"]`).waitFor();
    const { candidates, files } = await firm.batch(stack[0].batch);
    expect(candidates).toMatchObject([{ pageIds: stack.flatMap(({ pageIds }) => pageIds) }]);
    expect(files[0].pages[1].rotation).toBe(90);
  });

  test("a later page joins the note that waits for it", async () => {
    const note = await firm.newNote();
    const [first] = await firm.take({ ...note, page: "1 of 2" });
    await firm.take({ ...note, page: "2 of 2", lines: [{ ...CEMENT, quantity: 5 }] });
    const page = await open(first);
    await confirm(page, "Join the page that has come");
    await focusIsOn(page, "It comes after this note");
    await expectFitsScreen(page, "desk join");
    await press(page, "Enter");
    await post(page);
    expect((await receiptOf(first)).lines).toMatchObject([
      { receivedQuantity: "60" },
      { receivedQuantity: "5" },
    ]);
  });
});

describe("typing is never lost", () => {
  /** Holds back all of a page's news of the note, until the returned function is called. */
  async function cutOff(page) {
    await page.context().setOffline(true);
    return () => page.context().setOffline(false);
  }

  test("a late reply leaves the focus in an input that the clerk reached with no key or click", async () => {
    const page = await open(await waiting({ date: null }));
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    await page.route("**/api/review/*", async (route) => {
      if (route.request().method() === "PUT") await held;
      await route.continue();
    });
    await answer(page, "Date", lastMonth(19).typed);
    await focusIsOn(page, "Post");
    await field(page, "Note number").focus();
    letThrough();
    await progressIs(page, "Ready to post");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await focusIsOn(page, "Note number");
  });

  test("when two clerks change one note, the second is told and chooses", async () => {
    const note = await waiting({ date: null });
    const [first, second] = [
      await open(note, await app.addUser("clerk", { name: "Fay First" })),
      await open(note),
    ];
    await second.getByText("Fay First has it open").waitFor();
    const reconnect = await cutOff(second);
    await answer(first, "Date", lastMonth(20).typed);
    await field(first, "Note number").fill("FAY-1");
    await press(first, "Enter");
    await progressIs(first, "Ready to post");

    await answer(second, "Date", lastMonth(21).typed);
    await field(second, "Quantity of line 1").fill("58");
    await press(second, "Enter");
    await reconnect();
    await second
      .getByText(`Fay First entered ${lastMonth(20).shown} while you entered ${lastMonth(21).shown}.`)
      .waitFor();
    await progressIs(second, "1 thing to check");
    await expectFitsScreen(second, "desk clash");
    await press(second, "Control+Enter");
    await focusIsOn(second, "Keep theirs");
    await press(second, "Tab", "Enter");
    await first.getByText("Clare Clerk changed this note").waitFor();
    await post(second);
    expect(await receiptOf(note)).toMatchObject({
      number: "FAY-1",
      date: lastMonth(21).stored,
      lines: [{ receivedQuantity: "58" }],
    });
  });

  test("a clerk does not post a figure that another typed unseen", async () => {
    const note = await waiting({ date: null });
    const page = await open(note);
    await focusIsOn(page, "Date");
    await page.keyboard.type(lastMonth(23).typed.slice(0, -1));
    await page.route(`**/api/review/${note.id}`, (route) =>
      route.request().method() === "GET"
        ? undefined
        : page
            .unrouteAll()
            .then(() => route.continue())
            .catch(() => undefined),
    );
    await firm.edit(note.id, { lines: [{ source: note.assessment.lines[0].source, quantity: "99" }] });
    await press(page, lastMonth(23).typed.at(-1), "Control+Enter");
    await page.getByText("Not posted yet. Look at what changed").waitFor();
    expect(await field(page, "Quantity of line 1").inputValue()).toBe("99");
    expect(await stageOf(note)).toBe("needs_review");
  });

  test("through a lost connection, a lost reply and a reload", async () => {
    const note = await waiting({ date: null });
    const page = await open(note);
    await focusIsOn(page, "Date");
    const saves = (handle) =>
      page.route(`**/api/review/${note.id}`, (route) =>
        route.request().method() === "PUT" ? handle(route) : route.fallback(),
      );
    await saves(async (route) => (await route.fetch(), route.abort()));
    await press(page, "Alt+a");
    await arrowTo(page, "Portland cement");
    await expect.poll(async () => (await firm.candidate(note.id)).typed.lines).toHaveLength(1);

    await saves((route) => route.abort());
    await answer(page, "Quantity of line 2", "7");
    await page.getByText("Your typing is kept").waitFor();
    await field(page, "Date").fill("23 Nov");
    await expectFitsScreen(page, "desk offline");
    await page.reload();
    expect(await field(page, "Date").inputValue()).toBe("23 Nov");
    expect(await field(page, "Quantity of line 2").inputValue()).toBe("7");

    await page.unrouteAll();
    await field(page, "Date").fill(lastMonth(23).shown);
    await press(page, "Enter");
    await post(page);
    expect((await receiptOf(note)).lines).toMatchObject([
      { receivedQuantity: "60" },
      { receivedQuantity: "7" },
    ]);
  });

  test("through an expired sign-in", async () => {
    const [note, user] = [await waiting({ date: null }), await app.addUser("clerk", { name: "Eve Expired" })];
    const page = await open(note, user);
    await focusIsOn(page, "Date");
    await page.keyboard.type(lastMonth(19).typed);
    await page.context().clearCookies();
    await page.getByRole("dialog", { name: "Sign in again" }).waitFor();
    await signIn(page, user);
    await expect.poll(async () => (await firm.candidate(note.id)).date).toBe(lastMonth(19).stored);
  });

  test("when the note is posted by another meanwhile", async () => {
    const note = await waiting({ date: null });
    const page = await open(note);
    const reconnect = await cutOff(page);
    await answer(page, "Date", lastMonth(18).typed);
    await firm.edit(note.id, { date: lastMonth(23).stored });
    await firm.post(note.id);
    await reconnect();
    await page.getByText(`Date: ${lastMonth(18).shown}.`).waitFor();
    await becomes(note, "posted");
  });
});
