/** Carriage that an order provides for, whatever the invoice calls it. */
import { expect, test } from "vitest";
import { isSameCarriage, namesCarriage } from "@/lib/ledger/invoices/carriage";
import { booksOf } from "../../support/matching";

test("carriage is known in its usual wordings, and goods and other charges are not taken for it", () => {
  const wordings = (list) => list.split(/\s*\|\s*/).map((text) => text.split("@"));
  const named = (list) =>
    wordings(list).filter(([description, unit]) => namesCarriage({ description, unit }));
  const carriage = `Delivery|Delivery charge|DELIVERY & COLLECTION|Transport each way|Transport (per movement)|Haulage@t|
    Low loader to site|13t excavator delivery@each|Hire transport|Carriage and packing|P&P|Collection from site|Transport 13t|
    Mobilisation|Transportkosten|Frais de livraison|Spese di trasporto|Portes`;
  expect(named(carriage)).toEqual(wordings(carriage));
  const others = `Delivery hose 2in|Carriage bolts M10|Collection chamber|Topsoil delivery@t|Muck away haulage@load|
    Sand including delivery|Sand, delivery by tipper|Fuel surcharge on delivery|Delivery - waiting time|Damage waiver|Portland cement`;
  expect(named(others)).toEqual([]);
});

test("a collection is not the delivery that was ordered", () => {
  const isSame = (billed, ordered) => isSameCarriage({ description: billed }, { description: ordered });
  const ordered = ["Delivery", "Transport", "Delivery and collection", "Uplift"];
  expect(ordered.map((each) => isSame("Collection", each))).toEqual([false, true, true, true]);
});

const newBooks = () => booksOf(["Sharp sand,t,20.00", "Transport each way,each,150.00"]);

test.each([
  ["one amount for two trips", ["|Delivery||300.00"]],
  ["a line each way", ["|Delivery|1|150.00", "|Collection|1|150.00"]],
  ["each ticket", ["N1|Haulage||150.00", "N2|Low loader||150.00"]],
])("transport that tickets show is cleared by a bill with %s", (_, lines) => {
  const books = newBooks();
  for (const number of ["N1", "N2"]) books.post(number, [[2, "1"]]);
  expect([books.bill("I1", lines), books.accrued()]).toEqual([lines.map(() => null), []]);
});

test("carriage at another price than its ticket's is held", () => {
  const books = newBooks();
  books.post("N1", [[2, "1"]]);
  expect(books.bill("I1", ["N1|Delivery||300.00"])).toEqual(["price"]);
  expect(books.accrued()).toEqual(["N1 150.00"]);
});

test("carriage that no ticket shows waits as a charge, and its hold names the order's line", () => {
  const books = newBooks();
  expect(books.bill("I1", ["|Delivery||300.00", "|Damage waiver||50.00"])).toEqual(["charge", "charge"]);
  expect(books.lines("I1").map(({ hold }) => hold.message.includes("“Transport each way”"))).toEqual([
    true,
    false,
  ]);
});

test("carriage that passed as a charge takes its tickets whenever they come, but no later trip", () => {
  const books = newBooks();
  const wording = { code: null, description: "Delivery" };
  const coding = { account: null, costCode: null, siteId: null, toOwnJob: true };
  books.rules.push({
    id: "r",
    by: "Clerk",
    supplierId: "s",
    kind: "charge",
    currency: "GBP",
    upTo: "300",
    wording,
    coding,
  });
  books.post("N1", [[2, "1"]]);
  expect([books.bill("I1", ["|Delivery||300.00"]), books.accrued()]).toEqual([[null], []]);
  books.post("N3", [[2, "1"]], { date: "2025-12-05" });
  books.post("N2", [[2, "1"]], { date: "2025-11-20" });
  expect(books.accrued()).toEqual(["N3 150.00"]);
});
