/** Hire from its first note to its off-hire, in the browser. */
import { beforeAll, expect, test } from "vitest";
import { requestOffHire } from "@/lib/ledger/hire/off-hire-requests";
import { hireRows } from "@/lib/ledger/reports/hire";
import { fillIn, hasRow, openDialog, press, submit } from "../../support/books";
import { visit } from "../../support/browser";
import { confirm, post, startDesk } from "../../support/desk";
import { MARLOW } from "../../support/firm";
import { postNote } from "../../support/ledger";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";

let desk;
beforeAll(async () => void (desk = await startDesk()));

test("a roller on an order with no unit goes on hire, is off-hired, corrected and put back", async () => {
  const { firm, app, openToCure, becomes } = desk;
  const roller = { description: "Twin drum roller", quantity: 8, price: "215" };
  const panels = { description: "Fence panel", quantity: 400, unit: "week", price: "1.50" };
  const po = await firm.newOrder({ lines: [roller, panels] });
  const lines = [{ description: roller.description, quantity: 1 }];
  const [note] = await firm.take({
    title: "ON-HIRE NOTE",
    date: "16 Nov 2026",
    number: firm.newNumber(),
    po,
    lines,
  });
  const review = await openToCure(note, "hire");
  await confirm(review, "By the week");
  await post(review);
  await becomes(note, "posted");

  const [{ noteId }] = await hireRows(firm.store);
  await requestOffHire(
    firm.store,
    { id: "site", name: "Site agent" },
    { noteId, line: 1, day: "2026-11-24" },
  );
  const filed = [{ kind: "hire", description: "Mesh panel", printedQuantity: "20", orderLine: 2 }];
  await postNote(firm.store, { po, number: firm.newNumber(), date: "2026-11-02", lines: filed });

  const page = await app.pageAs("clerk");
  await visit(page, "/hire");
  await hasRow(page, "Twin drum roller", "£215.00 a week", "Off-hire asked for", "Site agent");
  await expectAccessible(page, "hire");
  await submit(await openDialog(page, "Off-hire: Twin drum roller"), { Reason: "Phoned through" });
  await hasRow(page, "Twin drum roller", "Off-hired 24 Nov 2026", "£301.00");

  const more = "More for Twin drum roller";
  const correction = await openDialog(page, more, "Correct dates or quantities");
  await expectFitsScreen(page, "correcting a hire");
  await submit(correction, { "Last day of off-hire 1": "2026-11-20", Reason: "It was the Friday" });
  await hasRow(page, "Twin drum roller", "Off-hired 20 Nov 2026", "£215.00");

  const terms = await openDialog(page, `Change terms: ${MARLOW}`);
  await press(terms, "Add a holiday that is not charged");
  await fillIn(terms, { "Holiday 1": "2026-11-18" });
  await submit(terms);
  await hasRow(page, "Twin drum roller", "£172.00");

  await submit(await openDialog(page, more, "Undo the last off-hire"), { Reason: "It is still there" });
  await hasRow(page, "Twin drum roller", "1 on hire");
  await submit(await openDialog(page, "Add to the register: Mesh panel"), { Reason: "Still on site" });
  await hasRow(page, "Mesh panel", "20 on hire");
  await submit(await openDialog(page, "Put on hire"), {
    ...{ "Order line": `${po}: Fence panel`, "First day": "2026-11-09", "How many": "35" },
    ...{ Reference: "Phoned 9 Nov", Reason: "No note came" },
  });
  await hasRow(page, "Fence panel", "35 on hire");
  expect((await hireRows(firm.store, { asOf: "2026-11-13" })).map(({ cost }) => cost)).toEqual([
    "60.00",
    "52.50",
  ]);
  await visit(page, `/receipts/${noteId}`);
  await page.getByText("It was the Friday").first().waitFor();
});
