/** A price that goodsin has learnt is offered, and once it is withdrawn its notes are listed. */
import { expect, test } from "vitest";
import { startSharedApp } from "../../support/app";
import { hasRow, openDialog, press, submit } from "../../support/books";
import { visit } from "../../support/browser";
import { startFirm } from "../../support/firm";
import { expectFitsScreen } from "../../support/page-checks";
import { BLOCKS } from "../../support/paper";
import { postedFrom } from "@/lib/ledger/receipts/posted";

test("a clerk prices an extra as before, corrects that price, and is led to the other notes that have it", async () => {
  const firm = await startFirm();
  const po = await firm.newOrder();
  async function take(unit) {
    const lines = [
      { ...BLOCKS, quantity: 1 },
      { description: "Drum deposit", quantity: 1, unit },
    ];
    return (await firm.take({ number: firm.newNumber(), po, lines }))[0];
  }
  const first = await take("each");
  await firm.edit(first.id, { lines: [{ source: first.assessment.lines[1].source, unitPrice: "90" }] });
  await firm.post(first.id);
  const [second, inOtherUnit] = [await take("each"), await take("bag")];
  const page = await (await startSharedApp({ server: firm })).pageAs("clerk");

  await visit(page, `/review/${inOtherUnit.id}`);
  await page.getByRole("option", { name: "Price it as an extra" }).waitFor();
  await page.getByRole("button", { name: "Price it as before, at £90.00" }).waitFor();
  await page.getByRole("option", { name: "Price it as before, at £90.00" }).click();
  await expect
    .poll(async () => (await firm.candidate(inOtherUnit.id)).assessment.lines[1].unitPrice)
    .toBe("90");

  await visit(page, `/receipts/${(await postedFrom(firm.store, first.id)).id}`);
  const form = await openDialog(page, "More for line 2", "Correct the price on this note");
  await submit(form, { "Unit price": "9", Reason: "A slip" });
  const notice = page.getByRole("alert").filter({ hasText: "goodsin has dropped this rule" });
  await notice.waitFor();
  expect(await notice.getByRole("link").allInnerTexts()).toEqual([second.number]);
  await expectFitsScreen(page, "a withdrawn rule");
  await notice.getByRole("link").click();
  await page.getByRole("heading", { name: `Note ${second.number}` }).waitFor();
  await hasRow(page, "Drum deposit", "£90.00");
  await press(notice, "Close");
  await notice.waitFor({ state: "detached" });

  await visit(page, "/lessons");
  await page
    .getByRole("button", { name: /^Remove: / })
    .first()
    .click();
  await press(page.getByRole("dialog"), "Remove");
  await notice.getByRole("link", { name: "this supplier's deliveries" }).waitFor();
});
