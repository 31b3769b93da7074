/** Guarantee 32, on the ledger's own records with no store behind them. LEDGER_RUNS runs more. */
import Big from "big.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { unclearLine } from "@/lib/ledger/invoices/clear-lines";
import { newInvoiceLine } from "@/lib/ledger/invoices/invoice";
import { summariseInvoice } from "@/lib/ledger/invoices/invoice-summary";
import { linesOf } from "@/lib/ledger/invoices/positions";
import { settleLines } from "@/lib/ledger/invoices/settle-lines";
import { accruedAgainOn } from "@/lib/ledger/receipts/accrued-again";
import { balancesOf, startHistory } from "@/lib/ledger/receipts/note-history";
import { UnitOfWork } from "@/lib/ledger/storage/unit-of-work";
import {
  DELIVERED,
  DELIVERED_ON,
  deliveries,
  expectAsModelled,
  heldBillsOf,
  modelOf,
  pence,
  pounds,
  PRICE,
  stepsOf,
  total,
} from "../../support/net-position";

const RUNS = 150 * Number(process.env.LEDGER_RUNS ?? 1);
const ITEM = { code: "DUCT", description: "Duct" };
const settings = { pricePercent: "0", priceCap: null, quantityPercent: "0", quantityCap: null };

function ledgerAfter(steps, { item = ITEM, orderId = null } = {}) {
  const work = new UnitOfWork({ id: "change", actor: null, masterData: { settings, closedThrough: null } });
  const quantities = {
    printedQuantity: `${DELIVERED}`,
    receivedQuantity: `${DELIVERED}`,
    rejectedQuantity: "0",
  };
  const lines = [
    { ...item, ...quantities, unit: "m", orderLine: null, unitPrice: pounds(PRICE), kind: "extra" },
  ];
  const receipt = { supplierId: "s", orderId, number: "N1", date: DELIVERED_ON, currency: "GBP", lines };
  const heading = work.heading({ kind: "receipt", date: DELIVERED_ON }, DELIVERED_ON);
  const note = startHistory({ id: "note", candidateId: null }, receipt, null, heading);
  work.notes.add(note);
  const settle = () => settleLines(work, work.invoices.all().flatMap(linesOf));

  const act = {
    return: ({ date, quantity }) => work.addMovement(note, { kind: "return", date }, 1, new Big(-quantity)),
    correct: ({ date, quantity }) =>
      work.addMovement(note, { kind: "correction", date }, 1, new Big(-quantity)),
    enter({ number, date, quantity, price, against }) {
      const wording = number.startsWith("L") ? { code: null, description: "Overcharge" } : item;
      const line = newInvoiceLine({
        ...wording,
        noteNumber: "N1",
        quantity: `${quantity}`,
        unitPrice: pounds(price),
      });
      const lines = [{ ...line, against: against ? { invoiceId: against, line: 1 } : null }];
      work.invoices.add({
        id: number,
        supplierId: "s",
        number,
        date,
        ledgerDate: date,
        currency: "GBP",
        lines,
      });
    },
    withdraw({ number }) {
      const invoice = work.invoices.loaded(number);
      unclearLine(work, invoice, invoice.lines[0]);
      invoice.withdrawn = { by: "Clerk", reason: "A test" };
    },
  };
  for (const step of steps) {
    act[step.kind](step);
    settle();
  }
  const settled = JSON.stringify([note, work.invoices.all()]);
  settle();
  expect(JSON.stringify([note, work.invoices.all()]), "settling again changes nothing").toBe(settled);
  return { work, note };
}

function booksAfter(steps) {
  const { work, note } = ledgerAfter(steps);
  const summaries = work.invoices.all().map(summariseInvoice);
  const sum = (figure) => total(summaries.map((summary) => pence(summary[figure])));
  expect([sum("variance"), sum("credited")]).toEqual([0, 0]);
  return {
    toPay: sum("toPay"),
    held: sum("held") - sum("heldInOurFavour"),
    heldLines: total(summaries.map(({ heldLines }) => heldLines)),
    // By their figures, since of two bills that are alike the first to pass stays passed.
    heldFigures: work.invoices
      .all()
      .flatMap(({ withdrawn, lines }) => (withdrawn ? [] : lines.filter(({ status }) => status === "held")))
      .map(({ quantity, unitPrice }) => `${quantity} at ${unitPrice}`)
      .sort(),
    accrued: pence(balancesOf(note).get(1).amount),
  };
}

test("what is held and what is owed follow from all of a delivery's documents, in any order", () => {
  const inTwoOrders = deliveries.chain((delivery) =>
    fc.tuple(fc.constant(delivery), stepsOf(delivery), stepsOf(delivery)),
  );
  const seen = { agreeing: 0, held: 0, predicted: 0 };
  fc.assert(
    fc.property(inTwoOrders, ([delivery, oneOrder, another]) => {
      const books = booksAfter(oneOrder);
      expectAsModelled(delivery, books);
      expect(booksAfter(another)).toEqual(books);
      const heldBills = heldBillsOf(delivery);
      if (heldBills) expect(books.heldFigures).toEqual(heldBills);
      seen.predicted += Number(heldBills?.length > 0);
      seen.agreeing += Number(modelOf(delivery).agrees);
      seen.held += Number(books.heldLines > 0);
    }),
    { seed: 32, numRuns: RUNS },
  );
  expect(Math.min(seen.agreeing, seen.held)).toBeGreaterThan(RUNS / 5);
  expect(seen.predicted).toBeGreaterThan(RUNS / 30);
});

const enter = (number, day, quantity, price = PRICE) => ({
  kind: "enter",
  number,
  date: `2025-12-0${day}`,
  quantity,
  price,
});
const giveBack = (quantity) => ({ kind: "return", date: "2025-12-02", quantity });
const [BILL, CREDIT] = [enter("I1", 1, 10), enter("C1", 3, -10)];

// Of what was delivered, 10 are billed. The figures are in units: refunded, and accrued again.
test.each([
  ["credited", [BILL, CREDIT], [10, 0], [0, 10]],
  ["credited in part", [BILL, enter("C1", 3, -4)], [4, 0], [0, 4]],
  ["credited, and the credit withdrawn", [BILL, CREDIT, { kind: "withdraw", number: "C1" }], [0, 0], [0, 0]],
  ["credited and returned", [BILL, CREDIT, giveBack(10)], [0, 0], [0, 0]],
  ["credited, and 4 returned", [BILL, CREDIT, giveBack(4)], [6, 0], [0, 6]],
  ["credited and billed again", [BILL, CREDIT, enter("I2", 4, 10)], [0, 0], [0, 0]],
  ["credited, and billed again too dear", [BILL, CREDIT, enter("I2", 4, 10, PRICE * 2)], [0, 10], [0, 10]],
])("goods that were billed rightly and %s", (_, steps, ofRefundable, ofGoods) => {
  const onlyTen = { kind: "correct", date: DELIVERED_ON, quantity: DELIVERED - 10 };
  function figures(taken, line) {
    const { work, note } = ledgerAfter([onlyTen, ...taken], line);
    const live = work.invoices.all().filter(({ withdrawn }) => !withdrawn);
    const again = accruedAgainOn(note, 1);
    expect(pence(again?.amount ?? "0")).toBe(pence(balancesOf(note).get(1).amount));
    return [
      total(live.map((each) => -pence(summariseInvoice(each).variance))) / PRICE + 0,
      Number(again?.quantity ?? 0),
    ];
  }
  for (const taken of steps.at(-1).kind === "withdraw" ? [steps] : [steps, steps.toReversed()]) {
    expect(figures(taken, { item: { code: "PAL", description: "Pallet deposit" } })).toEqual(ofRefundable);
    expect(figures(taken, { orderId: "an extra beside this order" })).toEqual(ofRefundable);
    expect(figures(taken)).toEqual(ofGoods);
  }
});
