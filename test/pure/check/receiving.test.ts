import { expect, test } from "vitest";
import { BLOCK, CEMENT, check, checkAccepted, field, line, orderLine, postedNote } from "./notes";

const blocks = (quantity, terms = {}, more = {}) => ({
  read: { lines: [line(BLOCK, quantity, more)] },
  orderLines: [orderLine(1, BLOCK, terms)],
});
const withChange = (note, change, at = 0) => ({
  ...note,
  typed: { ...note.typed, lines: [{ source: check(note).sources[at], ...change }] },
});

test("a clean note posts unattended as exactly what it says, without its rows of nought", () => {
  const lines = [line(BLOCK, "40"), line("Something to follow", "0"), line(CEMENT, "3", { unit: "Sack" })];
  const common = { code: null, rejectedQuantity: "0", kind: "ordered" };
  expect(check({ read: { lines } }).unattended.receipt).toEqual({
    supplierId: "acme",
    number: "DN-20453",
    date: "2026-11-03",
    orderId: "po1",
    siteId: "north",
    currency: "GBP",
    lines: [
      {
        ...common,
        description: BLOCK,
        printedQuantity: "40",
        unit: null,
        orderLine: 1,
        receivedQuantity: "40",
        unitPrice: "2.50",
      },
      {
        ...common,
        description: CEMENT,
        printedQuantity: "3",
        unit: "Sack",
        orderLine: 2,
        receivedQuantity: "3",
        unitPrice: "6",
      },
    ],
  });
});

test("over-delivery starts exactly past 10%, counting earlier notes and this note's other lines", () => {
  expect(check(blocks("0.23", { ordered: "0.3", received: "0.1" })).reasons).toEqual([]);
  expect(check(blocks("51", { received: "60" })).reasons).toEqual(["over_delivery"]);
  expect(check({ read: { lines: [line(BLOCK, "60"), line(BLOCK, "60")] } }).reasons).toEqual([
    "over_delivery",
  ]);
});

test("the money cap holds an excess that the percentage would let through", () => {
  const capped = (quantity) => check({ ...blocks(quantity), rules: { overDeliveryCap: "10" } }).reasons;
  expect([capped("104"), capped("105")]).toEqual([[], ["over_delivery"]]);
});

test("a call-off's first delivery may be of any quantity, until it is closed", () => {
  expect(check(blocks("9000", { ordered: null })).unattended.post).toBe(true);
  expect(check(blocks("1", { ordered: null, closed: true })).reasons).toEqual(["closed_line"]);
});

test("an over-delivery needs a reason, and its acceptance lapses when the figures change", () => {
  expect(checkAccepted(blocks("120"), " ").byPerson.post).toBe(false);
  const accepted = { [check(blocks("120")).findings[0].key]: "Site asked for more" };
  const after = (note) => check({ ...note, typed: { accepted } });
  expect(after(blocks("120")).byPerson.post).toBe(true);
  expect(after(blocks("120")).unattended.post).toBe(false);
  expect(after(blocks("1200")).byPerson.post).toBe(false);
  expect(after(blocks("120", { received: "50" })).byPerson.post).toBe(false);
});

test("rejected goods are not owed, in the order's unit, and cannot exceed what came", () => {
  const note = blocks("1500", { unit: "t", ordered: "1" }, { unit: "kg" });
  expect(check(withChange(note, { rejected: "600" })).byPerson.receipt.lines).toMatchObject([
    { printedQuantity: "1500", receivedQuantity: "0.9", rejectedQuantity: "0.6" },
  ]);
  expect(checkAccepted(withChange(note, { rejected: "1501" })).reasons).toEqual(["impossible_quantity"]);
});

test("a return on a note never posts as a delivery", () => {
  expect(checkAccepted(blocks("-4")).byPerson.post).toBe(false);
});

test("pallets are not posted as blocks until the order line says how many one holds", () => {
  expect(checkAccepted(blocks("2", {}, { unit: "pallet" })).reasons).toEqual(["unit_mismatch"]);
  const known = blocks("2", { conversions: [{ unit: "pallets", factor: "44" }] }, { unit: "PAL" });
  expect(check(known).unattended.receipt.lines[0].receivedQuantity).toBe("88");
});

test("bars that are ordered by weight post at their printed weight, and a bare count never as tonnes", () => {
  const otherMeasures = [{ quantity: field("840"), unit: "kg" }];
  const bars = (unit) => check(blocks("4", { unit: "t" }, { unit, otherMeasures }));
  expect(bars("pcs").unattended.receipt.lines).toMatchObject([
    { printedQuantity: "840", receivedQuantity: "0.84" },
  ]);
  expect([bars(null).reasons, bars("pallet").reasons]).toEqual([
    ["ambiguous", "unit_mismatch"],
    ["unit_mismatch"],
  ]);
});

test("an unmatched line posts at no value once accepted, or as an extra once priced", () => {
  const note = { read: { lines: [line(BLOCK, "40"), line("Waiting time", "2")] } };
  expect(check(note).byPerson.post).toBe(false);
  expect(checkAccepted(note).byPerson.receipt.lines[1]).toMatchObject({
    kind: "unmatched",
    printedQuantity: "2",
    receivedQuantity: "0",
  });
  expect(checkAccepted(withChange(note, { rejected: "1" }, 1)).byPerson.receipt.lines[1]).toMatchObject({
    receivedQuantity: "0",
    rejectedQuantity: "1",
  });
  expect(check(withChange(note, { unitPrice: "15" }, 1)).byPerson.receipt.lines[1]).toMatchObject({
    kind: "extra",
    receivedQuantity: "2",
    unitPrice: "15",
  });
});

test("a collection with no order posts once it has a price and a currency", () => {
  const note = withChange(
    { read: { order: null }, typed: { orderId: null, siteId: "south" } },
    { unitPrice: "3" },
  );
  expect(checkAccepted(note).byPerson.post).toBe(false);
  expect(check({ ...note, typed: { ...note.typed, currency: "eur" } }).byPerson.receipt).toMatchObject({
    orderId: null,
    siteId: "south",
    currency: "EUR",
    lines: [{ kind: "extra", receivedQuantity: "40", unitPrice: "3" }],
  });
});

test.each(["0", null])("a price of %s waits for a clerk's", (price) => {
  const note = blocks("40", { price });
  expect(check(note).reasons).toEqual(["no_price"]);
  expect(check(withChange(note, { unitPrice: "2" })).byPerson.receipt.lines[0].unitPrice).toBe("2");
});

test("a receipt takes the agreed price of its delivery date, whatever is typed", () => {
  const prices = [null, "2026-11-03", "2026-11-04"].map((from, at) => ({ from, unitPrice: String(at + 1) }));
  const note = withChange(blocks("40", { prices }), { unitPrice: "99" });
  expect(check(note).byPerson.receipt.lines[0].unitPrice).toBe("2");
});

test("hire is never received as goods from its ticket", () => {
  const note = blocks("1", { unit: "week" }, { unit: "each" });
  expect(check(note).reasons).toEqual(["hire"]);
  expect(checkAccepted(note).byPerson.receipt.lines).toMatchObject([
    { kind: "hire", receivedQuantity: "0", unitPrice: null },
  ]);
});

test("a note above the firm's limit is posted only by a person", () => {
  const worth = (limit) => check({ rules: { alwaysReviewAbove: limit } });
  expect(worth("100").unattended.post).toBe(true);
  expect([worth("99.99").unattended.post, worth("99.99").byPerson.post]).toEqual([false, true]);
});

test("a cap or a limit is money in the base currency, and with no rate nothing is within it", () => {
  const inYen = (rates, rules, note) =>
    check({ ...note, orderTerms: { currency: "JPY" }, rules: { rates, ...rules } });
  // The note is worth ¥100, and 8 blocks too many are worth ¥20.
  const [large, over] = [{ alwaysReviewAbove: "0.50" }, { overDeliveryCap: "0.10" }];
  const reasons = (rates) => [...inYen(rates, large).reasons, ...inYen(rates, over, blocks("108")).reasons];
  expect(reasons({ JPY: "0.005" })).toEqual([]);
  expect(reasons({ JPY: "0.0051" })).toEqual(["high_value", "over_delivery"]);
  expect(reasons({})).toEqual(["high_value", "over_delivery"]);
  expect(inYen({}, large).findings[0].message).toContain(
    "above £0.50 is reviewed. JPY has no exchange rate yet.",
  );
});

test("a note that the opening balances count is not counted again", () => {
  const note = { ...blocks("40", { received: "100" }), orderTerms: { openingDay: "2026-11-03" } };
  expect(check(note).reasons).toEqual(["before_opening"]);
  expect(checkAccepted(note).byPerson.receipt.lines).toMatchObject([
    { kind: "already_counted", receivedQuantity: "0" },
  ]);
  expect(check({ ...note, typed: { notYetCounted: true } }).reasons).toEqual(["over_delivery"]);
});

test("a note of over 500 lines is refused", () => {
  const lines = (length) => Array.from({ length }, () => line(BLOCK, "0.1"));
  expect(check({ read: { lines: lines(500) } }).unattended.post).toBe(true);
  expect(checkAccepted({ read: { lines: lines(501) } }).reasons).toEqual(["too_many_lines"]);
});

test.each([
  [{ mail: { address: "a@example.com", authenticated: true, acceptedFor: [] } }, "untrusted_sender"],
  [{ siteId: "south" }, "site_differs"],
  [{ damageRemark: "" }, "damage_reported"],
])("a note that came with %j waits for a person", (origin, reason) => {
  expect(check({ origin }).reasons).toEqual([reason]);
  expect(checkAccepted({ origin }).byPerson.post).toBe(true);
});

test("a delivery far beyond the earlier ones on a call-off waits for a person", () => {
  const callOff = (quantity) => blocks(quantity, { ordered: null });
  const after = (earlier, quantity) =>
    check({ ...callOff(quantity), earlierReceipts: earlier.map((each) => postedNote(callOff(each))) })
      .reasons;
  expect([after(["18", "20", "19"], "60"), after(["18", "20", "19"], "61")]).toEqual([
    [],
    ["unusual_quantity"],
  ]);
  expect([after(["2"], "20"), after(["2"], "21")]).toEqual([[], ["unusual_quantity"]]);
});

test("a note that is addressed to another of the firm's sites than its order's waits", () => {
  const reasonsAt = (...siteIds) => check({ read: { siteIds } }).reasons;
  expect([reasonsAt("south"), reasonsAt("north"), reasonsAt("south", "north")]).toEqual([
    ["site_differs"],
    [],
    [],
  ]);
});
