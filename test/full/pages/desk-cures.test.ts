/** The usual reasons for review, each settled by the keyboard alone. */
import { format } from "date-fns";
import { beforeAll, describe, expect, test } from "vitest";

import { allFindings } from "@/lib/dn-pipeline/model/assessment";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { closeOrderLines } from "@/lib/ledger/orders/edit-order";
import { saveSettings } from "@/lib/ledger/master-data/edit";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";
import {
  answer,
  arrowTo,
  choose,
  confirm,
  focusIsOn,
  lastMonth,
  penThrough,
  post,
  press,
  progressIs,
  startDesk,
  tabTo,
  takeAltered,
  unsureOf,
} from "../../support/desk";
import { BLOCKS, CEMENT, notesPdf } from "../../support/paper";
import { CLERK, MARLOW, QUARRY } from "../../support/firm";

const WAITING_TIME = { description: "Waiting time", quantity: 2, unit: "each" };
const blocks = (quantity) => ({ ...BLOCKS, quantity });

let firm, open, openToCure, becomes, stageOf, receiptOf, waiting, prepared;
beforeAll(async () => {
  ({ firm, open, openToCure, becomes, stageOf, receiptOf, waiting, prepared } = await startDesk(
    async (firm) => {
      const altered = async (alter, changes?) =>
        (await takeAltered(firm, await firm.newNote(changes), alter))[0];
      const twice = await firm.newNote();
      const [original] = await firm.take(twice);
      return {
        unsure: await altered(unsureOf("60")),
        misread: await altered(unsureOf("60")),
        penned: await altered(penThrough("60")),
        original,
        signedCopy: (await takeAltered(firm, twice, penThrough("60")))[0],
        strayRow: await altered((reading) => {
          const { box } = reading.words.find(({ text }) => text === "BLK100");
          return {
            ...reading,
            unread: [{ ...box, y: box.y + box.height * 1.6, width: reading.width * 0.7 }],
          };
        }),
        unread: await altered(() => {
          throw new Error("The reader broke.");
        }),
      };
    },
  ));
});

describe("a doubtful figure", () => {
  test("that is right takes two keys", async () => {
    const page = await openToCure(prepared.unsure, "low_confidence");
    await focusIsOn(page, "Quantity of line 1");
    await expectFitsScreen(page, "desk doubt");
    await press(page, "Enter", "Enter");
    expect((await receiptOf(prepared.unsure)).lines).toMatchObject([{ receivedQuantity: "60" }]);
  });

  test("that is wrong takes its value and one key, with no wait for the save", async () => {
    const page = await open(prepared.misread);
    await focusIsOn(page, "Quantity of line 1");
    await page.keyboard.type("68");
    await press(page, "Control+Enter");
    expect((await receiptOf(prepared.misread)).lines).toMatchObject([{ receivedQuantity: "68" }]);
  });

  test("that a pen changed is not passed over by Enter, and takes what the pen wrote", async () => {
    const page = await openToCure(prepared.penned, "handwritten_change");
    await confirm(page, "Quantity of line 1");
    await focusIsOn(page, "60 is right");
    await press(page, "Control+Enter");
    await focusIsOn(page, "Quantity of line 1");
    await expectFitsScreen(page, "desk pen");
    expect(await stageOf(prepared.penned)).toBe("needs_review");
    await answer(page, "Quantity of line 1", "54");
    await post(page);
    expect((await receiptOf(prepared.penned)).lines).toMatchObject([{ receivedQuantity: "54" }]);
  });

  test("that can be read in two ways takes the other reading", async () => {
    const note = await waiting({ date: "03/11/2026", supplier: "Zenith Hire" });
    const page = await openToCure(note, "ambiguous");
    // The date comes first, since a known supplier's country would settle it.
    await focusIsOn(page, "Supplier");
    await tabTo(page, "It is ");
    const offered = await page.locator(":focus").textContent();
    await press(page, "Enter");
    await answer(page, "Supplier", "marlow");
    await post(page);
    expect((await receiptOf(note)).date).toBe(offered.includes("Mar") ? "2026-03-11" : "2026-11-03");
  });
});

describe("the header", () => {
  test("an unknown supplier is picked from those on file, with the order's own offered first", async () => {
    const note = await waiting({ supplier: "Northern Stone Trading" }, { supplier: QUARRY });
    const page = await openToCure(note, "unknown_supplier");
    await focusIsOn(page, "Supplier");
    await page.getByRole("option", { name: "Has order" }).waitFor();
    await expectFitsScreen(page, "desk supplier");
    await press(page, "ArrowDown", "Enter");
    await post(page);
    await receiptOf(note);
    expect((await firm.candidate(note.id)).supplierName).toBe(QUARRY);
  });

  test("a collection from a new supplier is given a supplier, a site and a price", async () => {
    const note = await waiting({
      supplier: "Pennine Fixings Ltd",
      po: null,
      date: format(new Date(), "d MMM yyyy"),
    });
    const page = await open(note);
    await arrowTo(page, "as a new supplier");
    await focusIsOn(page, "Name");
    await expectFitsScreen(page, "desk add supplier");
    await press(page, "Enter");
    await focusIsOn(page, "Order");
    await arrowTo(page, "It has no order");
    await answer(page, "Site", "wharf");
    await answer(page, "Unit price of line 1", "1.80");
    await progressIs(page, "Ready to post");
    await expectFitsScreen(page, "desk collection");
    await post(page);

    const { suppliers, sites } = await loadMasterData(firm.store);
    expect(await receiptOf(note)).toMatchObject({
      supplierId: suppliers.find(({ name }) => name === "Pennine Fixings Ltd").id,
      ...{ orderId: null, siteId: sites[0].id, currency: "GBP" },
      lines: [{ kind: "extra", receivedQuantity: "60", unitPrice: expect.stringMatching(/^1\.80?$/) }],
    });
  });

  test("a missing order is the first suggestion, and Enter alone picks none", async () => {
    const sand = { code: "SND", description: "Washed sharp sand", unit: "t" };
    const po = await firm.newOrder({ lines: [{ ...sand, quantity: 20, price: "31" }] });
    const note = await waiting({ po: null, lines: [{ ...sand, quantity: 8 }] });
    const page = await openToCure(note, "unknown_order");
    await page.getByRole("option", { name: po }).waitFor();
    await confirm(page, "Order");
    await expectFitsScreen(page, "desk order");
    expect((await firm.candidate(note.id)).typed).toEqual({});
    await press(page, "ArrowDown", "Enter");
    await post(page);
    await receiptOf(note);
    expect((await firm.candidate(note.id)).orderNumber).toBe(po);
  });

  test("a missing date is typed, and a wrong one is explained beside its field", async () => {
    const note = await waiting({ date: null });
    const page = await openToCure(note, "missing_date");
    await answer(page, "Date", "31/2/26");
    await page.getByText("Enter a real date").waitFor();
    await press(page, "Control+Enter");
    expect(await page.getByLabel("Date", { exact: true }).inputValue()).toBe("31/2/26");
    await expectFitsScreen(page, "desk wrong date");
    await press(page, "Control+a");
    await answer(page, "Date", lastMonth(3).typed);
    await post(page);
    expect((await receiptOf(note)).date).toBe(lastMonth(3).stored);
  });

  test("a note with no number gets one, beside that day's notes", async () => {
    const [earlier] = await firm.take(await firm.newNote({ date: "17 Nov 2026" }));
    const note = await waiting({ number: null, date: "17 Nov 2026", lines: [blocks(12)] });
    const page = await openToCure(note, "missing_number");
    await focusIsOn(page, "Note number");
    await page.getByRole("link", { name: earlier.number }).waitFor();
    await expectFitsScreen(page, "desk no number");
    await tabTo(page, "Number it");
    await press(page, "Enter");
    await post(page);
    expect((await receiptOf(note)).number).toBe("NONE-2026-11-17-A");
  });

  test.for([
    ["Already counted", "0"],
    ["It was left out", "60"],
  ])("a note from before the opening balances: %s", async ([cure, receivedQuantity]) => {
    const po = `OPEN-${receivedQuantity}-7`;
    const heading =
      "po_number,supplier,site,item_code,description,quantity,qty_delivered,unit,unit_price,order_date";
    await firm.load(
      "orders",
      `${heading}\n${po},${MARLOW},S1,${BLOCKS.code},${BLOCKS.description},500,200,each,1.5,2025-01-06`,
    );
    const note = await waiting({ po, date: "14 Jan 2025" });
    const page = await openToCure(note, "before_opening");
    await choose(page, "Dated before the opening balances", cure);
    await post(page);
    expect((await receiptOf(note)).lines).toMatchObject([{ receivedQuantity }]);
  });
});

describe("a line", () => {
  test("that matches nothing is matched, priced as an extra, or accepted at no value", async () => {
    const pallets = { description: "Returnable pallet", quantity: 3, unit: "each" };
    const note = await waiting({
      lines: [{ description: "Blue Circle GP", quantity: 10, unit: "bag" }, WAITING_TIME, pallets],
    });
    const page = await openToCure(note, "unmatched_line");
    await focusIsOn(page, "Order line of line 1");
    await expectFitsScreen(page, "desk unmatched");
    await answer(page, "Order line of line 1", "cement");
    await focusIsOn(page, "Order line of line 2");
    await arrowTo(page, "Price it as an extra");
    await answer(page, "Unit price of line 2", "45");
    await focusIsOn(page, "Order line of line 3");
    await arrowTo(page, "Accept it at no value");
    await progressIs(page, "Ready to post");
    await expectAccessible(page, "desk matched");
    await post(page);
    expect((await receiptOf(note)).lines).toMatchObject([
      { kind: "ordered", orderLine: 2, receivedQuantity: "10" },
      { kind: "extra", receivedQuantity: "2" },
      { kind: "unmatched", receivedQuantity: "0", printedQuantity: "3" },
    ]);
  });

  test("that brings too much needs a reason, or has its excess rejected", async () => {
    const note = await waiting({ lines: [blocks(130), { ...CEMENT, quantity: 50 }] });
    const page = await openToCure(note, "over_delivery");
    await confirm(page, "Why is more accepted?");
    await page.getByText("Fill this in first.").waitFor();
    await expectFitsScreen(page, "desk over");
    await answer(page, "Why is more accepted?", "Agreed with the site manager");
    await progressIs(page, "1 thing to check");
    await tabTo(page, "Reject the 10 over");
    await press(page, "Enter");
    await post(page);
    expect((await receiptOf(note)).lines).toMatchObject([
      { receivedQuantity: "130" },
      { receivedQuantity: "40", rejectedQuantity: "10" },
    ]);
  });

  test("on a closed order line needs a reason", async () => {
    const note = await firm.newNote();
    const { id: orderId } = (await loadMasterData(firm.store)).orders.find(
      ({ number }) => number === note.po,
    );
    await closeOrderLines(firm.store, CLERK, { orderId });
    const [candidate] = await firm.take(note);
    const page = await openToCure(candidate, "closed_line");
    await answer(page, "Why is it accepted on a closed line?", "Came late");
    await post(page);
    await receiptOf(candidate);
  });

  test("in another unit is asked about once", async () => {
    const po = await firm.newOrder({ lines: [{ ...CEMENT, quantity: 400, price: "6" }] });
    const lines = [{ ...CEMENT, quantity: 2, unit: "pallet" }];
    const note = await waiting({ po, lines });
    const page = await openToCure(note, "unit_mismatch");
    await focusIsOn(page, "How many bags make 1 pallet?");
    await expectFitsScreen(page, "desk unit");
    await answer(page, "How many bags make 1 pallet?", "56");
    await page.getByText("1 pallet is 56 bags").waitFor();
    await post(page);
    expect((await receiptOf(note)).lines).toMatchObject([{ printedQuantity: "2", receivedQuantity: "112" }]);
    expect(await firm.take({ number: firm.newNumber(), po, lines })).toMatchObject([{ stage: "posted" }]);
  });

  test("that comes by the piece is counted in the thousands of an order with no unit", async () => {
    const bricks = { description: "Engineering brick 65mm" };
    const po = await firm.newOrder({ lines: [{ ...bricks, quantity: 4, unit: "", price: "420" }] });
    const note = await waiting({ po, lines: [{ ...bricks, quantity: 1600, unit: "each" }] });
    const page = await openToCure(note);
    await focusIsOn(page, "How much of the order is 1 item?");
    await tabTo(page, "The order counts thousands");
    await press(page, "Enter");
    await progressIs(page, "Ready to post");
    await post(page);
    expect((await receiptOf(note)).lines).toMatchObject([
      { printedQuantity: "1600", receivedQuantity: "1.6" },
    ]);
  });

  test("that is only like an order line is confirmed with one key, and its unit is asked about once", async () => {
    const po = await firm.newOrder({
      lines: [
        { description: "Inert soil and stones", quantity: 60, unit: "", price: "265" },
        { description: "Sealant grey 600ml", quantity: 50, unit: "each", price: "7" },
      ],
    });
    const lines = [
      { description: "Inert soil and stones, overburden", quantity: 18.64, unit: "t" },
      { description: "Zapflex grey 600ml", quantity: 12, unit: "each" },
    ];
    const note = await waiting({ po, lines });
    const page = await openToCure(note, "unmatched_line");
    await page.getByRole("button", { name: "Confirm these 2 matches" }).waitFor();
    await expectFitsScreen(page, "desk proposals");
    await expectAccessible(page, "desk proposals");
    await press(page, "Alt+m");
    await page.getByRole("button", { name: "They are the same unit" }).waitFor();
    await expectFitsScreen(page, "desk unit in doubt");
    await page.getByLabel("How much of the order is 1 tonne?").fill("0");
    await press(page, "Enter");
    await page.getByText("Enter more than zero.", { exact: true }).waitFor();
    await page.getByLabel("How much of the order is 1 tonne?").fill("2");
    await press(page, "Enter");
    await page.getByText("1 tonne is 2 on the order").waitFor();
    await progressIs(page, "Ready to post");
    await tabTo(page, "Undo", "Shift+Tab");
    await press(page, "Enter");
    await focusIsOn(page, "How much of the order is 1 tonne?");
    await tabTo(page, "The order counts loads");
    await press(page, "Enter");
    await progressIs(page, "Ready to post");
    await post(page);
    expect((await receiptOf(note)).lines).toMatchObject([
      { orderLine: 1, printedQuantity: "18.64", receivedQuantity: "1" },
      { orderLine: 2, receivedQuantity: "12" },
    ]);
    const next = [{ ...lines[0], quantity: 17.2 }, lines[1]];
    expect(await firm.take({ number: firm.newNumber(), po, lines: next })).toMatchObject([
      { stage: "posted" },
    ]);
  });

  test("of a hired machine's buckets is asked about once", async () => {
    const digger = { description: "Mini excavator 3t", quantity: 1 };
    const po = await firm.newOrder({ lines: [{ ...digger, unit: "week", quantity: 8, price: "320" }] });
    const onHire = async (...names) => {
      const lines = [digger, ...names.map((description) => ({ description, quantity: 1 }))];
      return (await firm.take({ title: "ON-HIRE NOTE", number: firm.newNumber(), po, lines }))[0];
    };
    const note = await onHire("Grading bucket", "Ignition keys");
    const page = await openToCure(note, "unmatched_line");
    await focusIsOn(page, "Order line of line 2");
    await page.getByRole("button", { name: "They are in the machine’s rate" }).first().waitFor();
    await arrowTo(page, "They are in the machine’s rate");
    await progressIs(page, "Ready to post");
    await post(page);
    expect((await receiptOf(note)).lines).toMatchObject([{ kind: "hire" }]);
    expect((await onHire("Ditching bucket")).stage).toBe("posted");
  });

  test("of hire is put on hire, and one with no price is priced", async () => {
    const hire = { code: "EXC3", description: "Mini excavator 3t", unit: "week" };
    const ordered = [
      { ...hire, quantity: 4, price: "320" },
      { ...BLOCKS, quantity: 100, price: "" },
    ];
    const note = await waiting({ lines: [{ ...hire, quantity: 1 }, blocks(60)] }, { lines: ordered });
    const page = await openToCure(note, "hire", "no_price");
    await confirm(page, "Put it on hire");
    await answer(page, "Unit price of line 2", "1.45");
    await post(page);
    expect((await receiptOf(note)).lines).toMatchObject([
      { kind: "hire", hire: { per: "week", items: "1" } },
      { kind: "ordered", unitPrice: "1.45" },
    ]);
  });

  test("that could not be read is added from the order", async () => {
    const page = await openToCure(prepared.strayRow, "row_not_understood");
    await confirm(page, "Add the line");
    await arrowTo(page, "Portland cement");
    await answer(page, "Quantity of line 2", "9");
    await confirm(page, "No line is missing now");
    await post(page);
    expect((await receiptOf(prepared.strayRow)).lines).toMatchObject([
      { orderLine: 1 },
      { orderLine: 2, receivedQuantity: "9" },
    ]);
  });

  test("that is a return is removed", async () => {
    const note = await waiting({ lines: [blocks(60), { ...CEMENT, quantity: -4 }] });
    const page = await openToCure(note, "impossible_quantity");
    await focusIsOn(page, "Quantity of line 2");
    await tabTo(page, "Remove the line");
    await press(page, "Enter");
    await post(page);
    expect((await receiptOf(note)).lines).toHaveLength(1);
  });
});

describe("a repeat", () => {
  async function repeatOf(changes = {}) {
    const note = await firm.newNote();
    const [original] = await firm.take(note);
    const [copy] = await firm.take({ ...note, ...(typeof changes === "function" ? changes(note) : changes) });
    return { original, copy };
  }

  test("that is plain attaches with one key", async () => {
    const { original, copy } = await repeatOf();
    const page = await openToCure(copy, "duplicate");
    await focusIsOn(page, "Attach the copy");
    await expectFitsScreen(page, "desk repeat");
    await press(page, "Enter");
    await becomes(copy, "rejected");
    expect((await firm.candidate(copy.id)).copyOf).toBe((await receiptOf(original)).id);
  });

  test("with a pen change shows the difference, and opens a correction with what the pen wrote", async () => {
    const { original, signedCopy } = prepared;
    const page = await open(signedCopy);
    await answer(page, "Quantity of line 1", "52");
    await page
      .getByRole("list", { name: "Differences" })
      .getByText("is 52 each here, and was posted as 60")
      .waitFor();
    await page.getByRole("region", { name: "The posted note's pages" }).waitFor();
    await expectFitsScreen(page, "desk differing");
    await confirm(page, "Correct the posted note");
    await page.waitForURL(`**/receipts/${(await receiptOf(original)).id}?from=${signedCopy.id}`);
  });

  test("stops Ctrl+Enter at a pen change with no answer, and is corrected by keys alone", async () => {
    const { original, copy } = await repeatOf({ struck: [0] });
    const page = await open(copy);
    await press(page, "Escape", "Control+Enter");
    await answer(page, "Quantity of line 1", "52");
    await confirm(page, "Correct the posted note");
    await focusIsOn(page, "Actually accepted");
    await expectFitsScreen(page, "correction from a copy");
    await press(page, "Enter");
    await focusIsOn(page, "Record the correction");
    await press(page, "Control+Enter");
    await page.waitForURL("**/review");
    expect((await receiptOf(original)).lines).toMatchObject([{ receivedQuantity: "52" }]);
    await (await open(original)).getByText("now stands at 52 each").waitFor();
  });

  test("keeps a quantity that is still being typed when Ctrl+Enter is pressed", async () => {
    const page = await open((await repeatOf()).copy);
    await page.getByLabel("Quantity of line 1").fill("45");
    await press(page, "Control+Enter");
    expect(await page.getByLabel("Actually accepted").inputValue()).toBe("45");
  });

  test("with another date is posted in the note's place", async () => {
    const { copy } = await repeatOf({ date: "24 Nov 2026" });
    const page = await open(copy);
    await confirm(page, "Correct the posted note");
    await page.getByRole("button", { name: "Post the copy in its place" }).waitFor();
    await expectFitsScreen(page, "copy with another date");
    await page.getByRole("button", { name: "Post the copy in its place" }).click();
    await page.getByRole("button", { name: "Reverse it, and open the copy" }).click();
    await page.getByRole("button", { name: "Post it again" }).click();
    await post(page);
    expect((await receiptOf(copy)).date).toBe("2026-11-24");
  });

  test("that is a late page is added to its posted note", async () => {
    const { original, copy } = await repeatOf({ isBare: true, lines: [blocks(7)] });
    const page = await open(copy);
    await page.getByRole("button", { name: "More", exact: true }).click();
    await page.getByRole("menuitem", { name: "Join it to another note" }).click();
    await page.getByLabel("Or add it to a posted note").fill(original.number);
    await page.getByRole("button", { name: original.number }).click();
    await page.getByText("Add this page to the note").waitFor();
    await expectFitsScreen(page, "late page");
    await page.getByRole("button", { name: "Record the correction" }).click();
    await becomes(copy, "rejected");
    expect((await receiptOf(original)).lines).toMatchObject([
      { receivedQuantity: "60" },
      { receivedQuantity: "7" },
    ]);
  });

  test("that is another delivery gets a number of its own", async () => {
    const { original, copy } = await repeatOf({ date: "24 Nov 2026", lines: [blocks(30)] });
    const page = await open(copy);
    await focusIsOn(page, "Correct the posted note");
    await tabTo(page, "It is another delivery");
    await press(page, "Enter");
    await confirm(page, "Number it");
    await post(page);
    expect((await receiptOf(copy)).number).toBe(`${original.number}-B`);
  });

  test("under a number that is spelt otherwise is attached", async () => {
    const { copy } = await repeatOf(({ number }) => ({ number: number.replace("DN-", "") }));
    const page = await openToCure(copy, "possible_duplicate");
    await confirm(page, "It is the same note");
    await becomes(copy, "rejected");
  });

  test("of a note that still waits leads to that note", async () => {
    const note = await firm.newNote({ date: null });
    const [[first], [second]] = [await firm.take(note), await firm.take({ ...note, date: "23 Nov 2026" })];
    const page = await open(second);
    await confirm(page, "Deal with the other copy first");
    await page.locator(`[data-note="${first.id}"]`).waitFor();
  });

  test("of a reversed note is posted again by a person", async () => {
    const note = await firm.newNote();
    const [original] = await firm.take(note);
    await reverseNote(firm.store, CLERK, {
      noteId: (await receiptOf(original)).id,
      version: 1,
      reason: "Wrong site",
    });
    const [again] = await firm.take(note);
    const page = await openToCure(again, "reversed_before");
    await choose(page, "Was posted and reversed", "Post it again");
    await post(page);
    await receiptOf(again);
  });
});

describe("the document", () => {
  test("a quotation is rejected with a reason, and can be reopened", async () => {
    const note = await waiting({ title: "QUOTATION" });
    const page = await openToCure(note, "not_a_delivery_note");
    await focusIsOn(page, "Reject it");
    await expectFitsScreen(page, "desk other document");
    await press(page, "Enter");
    await focusIsOn(page, "Why is it rejected?");
    await expectFitsScreen(page, "desk reject");
    await press(page, "Enter");
    await becomes(note, "rejected");

    const again = await open(note);
    await again.getByText("Not a delivery note").first().waitFor();
    await focusIsOn(again, "Next note");
    await expectFitsScreen(again, "desk rejected");
    await tabTo(again, "Reopen", "Shift+Tab");
    await press(again, "Enter");
    await becomes(note, "needs_review");
  });

  test("a returns note leads to the delivery that it lowers", async () => {
    const delivery = await firm.newNote();
    const [original] = await firm.take(delivery);
    const note = await waiting({ title: "RETURNS NOTE", po: delivery.po, lines: [blocks(5)] });
    const page = await open(note);
    await confirm(page, "Enter the return");
    await confirm(page, delivery.number);
    await page.waitForURL(`**/receipts/${(await receiptOf(original)).id}?from=${note.id}`);
  });

  test("a collection note may be a purchase, and its doubts are shown before that is answered", async () => {
    const paper = await firm.newNote({ title: "COLLECTION NOTE", number: "CN-48213" });
    const [note] = await takeAltered(firm, paper, unsureOf("60"));
    const page = await open(note);
    const { length } = allFindings(note.assessment);
    expect(length).toBeGreaterThan(2);
    await progressIs(page, `${length} things to check`);
    await page.getByText(/If you collected these goods.*If the supplier took them back/).waitFor();
    await page.getByRole("button", { name: "Enter the return" }).waitFor();
    await confirm(page, "Why does it count as a delivery note?");
    await page.getByText("Fill this in first.").waitFor();
    await answer(page, "Why does it count as a delivery note?", "Bought at the counter");
    await progressIs(page, `${length - 1} things to check`);
  });

  test("a missing page is accepted only with a reason", async () => {
    const note = await waiting({ page: "1 of 2" });
    const page = await openToCure(note, "missing_page");
    await answer(page, "Why can it post as it is?", "Page 2 is only terms");
    await post(page);
    await receiptOf(note);
  });

  test("a page that failed is read again", async () => {
    const page = await openToCure(prepared.unread, "unread_page");
    await focusIsOn(page, "Why can it post as it is?");
    await expectFitsScreen(page, "desk unread");
    await tabTo(page, "Read it again");
    await press(page, "Enter");
    await expect
      .poll(async () => (await firm.batch(prepared.unread.batch)).candidates)
      .toMatchObject([{ status: "posted" }]);
  });

  async function sent(delivery) {
    const batchId = await firm.sendFiles({ "note.pdf": await notesPdf(await firm.newNote()) }, delivery);
    await firm.settle();
    return (await firm.candidatesOf(batchId))[0];
  }

  test("a damage report asks what was rejected, and another site is accepted", async () => {
    await firm.load("sites", "code,name\nS2,Mill Lane\n");
    const siteId = (await loadMasterData(firm.store)).sites.find(({ code }) => code === "S2").id;
    const note = await sent({ channel: "phone", siteId, origin: { damageRemark: "<b>Six</b> broken" } });
    const page = await openToCure(note, "damage_reported", "site_differs");
    await page.getByText("“<b>Six</b> broken”").waitFor();
    await confirm(page, "Enter what was rejected");
    await answer(page, "Rejected on site of line 1", "6");
    await expectFitsScreen(page, "desk damage");
    await confirm(page, "That is all that was rejected");
    await confirm(page, "Accept it on this order");
    await post(page);
    expect((await receiptOf(note)).lines).toMatchObject([{ receivedQuantity: "54", rejectedQuantity: "6" }]);
  });

  test("mail from a stranger is accepted", async () => {
    const note = await sent({
      channel: "mailbox",
      origin: { mail: { address: "a@example.com", authenticated: false } },
    });
    const page = await openToCure(note, "untrusted_sender");
    await confirm(page, "Accept this note");
    await post(page);
    await receiptOf(note);
  });

  test("a doubt that an edit raises stops the post that follows it at once", async () => {
    await saveSettings(firm.store, CLERK, { alwaysReviewAbove: "10" });
    const note = await waiting({ date: null });
    const page = await open(note);
    await focusIsOn(page, "Date");
    await page.keyboard.type(lastMonth(23).typed);
    await press(page, "Control+Enter");
    await focusIsOn(page, "Above the limit");
    expect(await stageOf(note)).toBe("needs_review");
    await choose(page, "Above the limit", "I have looked at it");
    await post(page);
    await receiptOf(note);
    await saveSettings(firm.store, CLERK, { alwaysReviewAbove: null });
  });
});
