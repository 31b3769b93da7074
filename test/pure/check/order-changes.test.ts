import { expect, test } from "vitest";
import { affectedByOrders } from "@/lib/dn-pipeline/runner/affected-by-orders";
import { changedOrders } from "@/lib/ledger/orders/changed-orders";
import { inputOf } from "./notes";

const { masterData } = inputOf().referenceData;
const [first] = masterData.orders;
const newOrder = (number, supplierId = "acme") => ({ id: "new", number, supplierId, siteId: null });

const waiting = (changes) => ({
  ...{ kind: "", edited: false, supplier: "acme", order: "", orderNumber: "" },
  printedNumbers: [],
  ...changes,
});
const WAITING = {
  onFirst: waiting({ order: "po1", orderNumber: "PO-1001", printedNumbers: ["p01001"] }),
  onNeighbour: waiting({ order: "po2", orderNumber: "PO-1007", printedNumbers: ["p01007"] }),
  onAnother: waiting({ order: "po3", orderNumber: "PO-4455", printedNumbers: ["p04455"] }),
  unknownOrder: waiting({ orderNumber: "00862", printedNumbers: ["00862"] }),
  unknownSupplier: waiting({ supplier: "", printedNumbers: ["0rderp0862"] }),
  noOrder: waiting({}),
  invoice: waiting({ kind: "invoice", order: "po3", orderNumber: "PO-4455" }),
  othersInvoice: waiting({ kind: "invoice", supplier: "other" }),
  byJob: waiting({ supplier: "third", printedNumbers: ["j2401"] }),
  storedEarlier: waiting({ supplier: "third", printedNumbers: null }),
};

function affectedBy(order) {
  const sites = [{ id: "job", code: "J2401", name: "Wharf Road" }];
  const isAffected = affectedByOrders(changedOrders(masterData.orders, [order]), { ...masterData, sites });
  return Object.keys(WAITING).filter((name) => isAffected(WAITING[name]));
}

test("a change of an order's lines affects its own notes, and what its supplier's orders may price", () => {
  expect(affectedBy({ ...first, lines: [] })).toEqual(["onFirst", "noOrder", "invoice"]);
});

test("guarantee 13: a new order affects whatever quotes its number in any spelling", () => {
  expect(affectedBy(newOrder("PO-0862", "other"))).toEqual([
    "unknownOrder",
    "unknownSupplier",
    "othersInvoice",
    "storedEarlier",
  ]);
});

test("an order that is renumbered or moved affects the notes of both its headings, and their neighbours", () => {
  const asItWas = ["onFirst", "onNeighbour", "noOrder", "invoice", "storedEarlier"];
  expect(new Set(affectedBy({ ...first, number: "PO-4456" }))).toEqual(new Set([...asItWas, "onAnother"]));
  expect(new Set(affectedBy({ ...first, supplierId: "other" }))).toEqual(
    new Set([...asItWas, "othersInvoice"]),
  );
});

test("an order whose number has the shape of a job's code affects the notes that quote that job", () => {
  expect(affectedBy(newOrder("J7777", "other"))).toContain("byJob");
});
