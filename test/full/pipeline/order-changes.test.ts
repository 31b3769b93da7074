/** After a change of orders, checking only the affected documents must give what checking them all does. */
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { printedNumbers } from "@/lib/dn-pipeline/extract/header/printed-numbers";
import { candidateFields } from "@/lib/dn-pipeline/kinds/delivery-note/records";
import { sameJson } from "@/lib/dn-pipeline/model/same-json";
import { affectedByOrders } from "@/lib/dn-pipeline/runner/affected-by-orders";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { changedOrders } from "@/lib/ledger/orders/changed-orders";
import { closeOrderLines, getOrder, saveOrder } from "@/lib/ledger/orders/edit-order";
import { changeLedger } from "@/lib/ledger/storage/change";
import { loadRecording, pathOfSet } from "../../../scripts/score/recording";
import { Replay } from "../../../scripts/score/replay";
import { CLERK, MARLOW, QUARRY, startFirm } from "../../support/firm";
import { invoicesPdf } from "../../support/invoice-paper";
import { BLOCKS } from "../../support/paper";
import { connect } from "../../support/store";

const pick = (items, at) => items[at % items.length];

const RESPELLINGS = [
  (number) => number,
  (number) => `PO-${number}`,
  (number) => number.replace(/^\D+/, ""),
  (number) => number.replace(/\d/, "00$&"),
  (number) => number.replace(/0/, "O"),
  (number) => number.replace(/\d$/, (digit) => (Number(digit) + 1) % 10),
  (number) => `${number}1`,
];

test("no recorded note that an order's heading changes is left out, and most others are", () => {
  const recording = loadRecording(pathOfSet("varied"));
  const firm = new Replay(recording);
  const notes = recording.files.slice(0, 40).flatMap((file) => firm.take(file));
  const { masterData } = firm.referenceData;
  function checked(note, orders) {
    firm.referenceData = { masterData: { ...masterData, orders }, lessons: [] };
    firm.extract(note);
    const { input, assessment } = firm.evaluate(note);
    return { ...candidateFields(input, assessment, false), kind: "", edited: false };
  }

  const outcomes = { changed: 0, spared: 0 };
  const choices = fc.array(fc.noBias(fc.nat()), { minLength: 6, maxLength: 6 });
  const property = fc.property(choices, ([noteAt, orderAt, numberAt, spellingAt, supplierAt, siteAt]) => {
    const note = pick(notes, noteAt);
    const { supplierId, orderId, orderNumber } = note.header;
    const own = masterData.orders.find(({ id }) => id === orderId);
    const old = (orderAt % 3 === 0 && own) || pick(masterData.orders, orderAt);
    const words = note.readings.flatMap((reading) => reading?.words.map(({ text }) => text) ?? []);
    const numbers = words.filter((text) => /\d{3}/.test(text));
    const number = pick([old.number, orderNumber, pick(numbers, spellingAt)], numberAt) ?? old.number;
    const revised = {
      id: old.id,
      number: pick(RESPELLINGS, spellingAt)(number),
      supplierId: pick([supplierId ?? old.supplierId, old.supplierId], supplierAt),
      siteId: pick(masterData.sites, siteAt).id,
    };
    const others = masterData.orders.filter((order) => order !== old);
    const after = [...others, revised];
    const now = checked(note, after);
    for (const before of [others, [...others, old]]) {
      const then = checked(note, before);
      const isAffected = affectedByOrders(
        changedOrders(before, [revised]),
        masterData,
      )({
        ...then,
        printedNumbers: printedNumbers(note.readings),
      });
      if (!sameJson(then, now)) {
        outcomes.changed++;
        expect(isAffected, note.id).toBe(true);
      } else if (!isAffected) outcomes.spared++;
    }
  });
  fc.assert(property, { seed: 19, numRuns: 80, endOnFailure: true });
  expect(outcomes.changed).toBeGreaterThan(25);
  expect(outcomes.spared).toBeGreaterThan(25);
});

const firm = await startFirm();
const { store } = firm;
await firm.load("sites", "code,name\nJ2401,Moor Lane School\n");

const orderNumbered = async (number) =>
  (await loadMasterData(store)).orders.find((order) => order.number === number);
const inputOf = (order) => ({
  ...order,
  lines: order.lines.map((line) => ({ ...line, unitPrice: line.prices.at(-1).unitPrice })),
});
async function editOrder(id, edit) {
  const order = inputOf(await getOrder(store, id));
  await saveOrder(store, CLERK, { ...order, ...edit(order) });
}
const withLines =
  (changes) =>
  ({ lines }) => ({ lines: lines.map((line) => ({ ...line, ...changes })) });

test("whatever is done to an order, a full recheck afterwards finds nothing more to change", async () => {
  const NUMBERS = ["PO-3101", "PO-3102", "PO-6464", "PO-0862", "7788", "J7777", "PO-9090"];
  for (const [at, po] of NUMBERS.slice(0, 3).entries())
    await firm.newOrder({ po, supplier: pick([MARLOW, QUARRY], at), orderDate: "2026-11-01" });
  // Each lacks its date or its number, so that no order lets it post.
  const quoting = [...NUMBERS, "862", "PO 7788", "J2401", "3101/J2401", null].flatMap((po) => [
    { po, number: firm.newNumber(), date: null },
    { po, number: null, supplier: QUARRY },
  ]);
  // The order says whose these twins are, which changes their identity.
  const twin = { number: firm.newNumber(), date: null, po: "PO-9090" };
  for (const note of [...quoting, { ...twin, supplier: "Marlow" }, twin]) await firm.send(note);
  const picked = await firm.send({ number: null, po: "PO-1" });
  const unordered = await firm.send({ number: null, po: "PO-2" });
  const lines = [{ quantity: 5, price: "1.50" }];
  for (const [at, po] of ["PO-3101", "PO-0862", "7788", undefined].entries())
    await firm.sendFiles({
      "invoice.pdf": await invoicesPdf({ number: `SI-${at}55`, po, lines, gross: "1.00" }),
    });
  await firm.settle();
  await firm.edit((await firm.candidatesOf(picked))[0].id, { orderId: (await orderNumbered("PO-3102")).id });
  await firm.edit((await firm.candidatesOf(unordered))[0].id, { orderId: null });
  await firm.settle();

  const { suppliers, sites } = await loadMasterData(store);
  const EDITS = [
    (id, at) => editOrder(id, () => ({ number: pick(NUMBERS, at) })),
    (id, at) => editOrder(id, () => ({ supplierId: pick(suppliers, at).id })),
    (id, at) => editOrder(id, () => ({ siteId: pick(sites, at).id })),
    (id, at) => editOrder(id, () => ({ currency: pick(["GBP", "EUR"], at) })),
    (id, at) => editOrder(id, withLines({ ordered: pick(["5", "500"], at) })),
    (id, at) => editOrder(id, withLines({ unitPrice: `${2 + (at % 90)}`, priceFrom: "2026-11-02" })),
    (id) => editOrder(id, ({ lines }) => ({ lines: lines.slice(-1) })),
    (id, at) => closeOrderLines(store, CLERK, { orderId: id, closed: at % 3 > 0 }),
    (id, at) => editOrder(id, () => ({ id: undefined, number: pick(NUMBERS, at) })),
    (_, at) => firm.newOrder({ po: pick(NUMBERS, at), supplier: pick([MARLOW, QUARRY], at >> 4) }),
  ];
  const stored = () => firm.rows("dn_batch_notes");
  let before = await stored();
  let changedRounds = 0;
  const choices = fc.sample(fc.tuple(fc.noBias(fc.nat()), fc.noBias(fc.nat())), { seed: 19, numRuns: 10 });
  for (const [round, [orderAt, at]] of choices.entries()) {
    const orders = (await loadMasterData(store)).orders.toSorted((a, b) => a.number.localeCompare(b.number));
    await pick(EDITS, round)(pick(orders, orderAt).id, at).catch(({ message }) =>
      expect(message).toContain("has an order with this number already"),
    );
    await firm.settle();
    const narrow = await stored();
    await changeLedger(store, CLERK, (change) => {
      change.record({ kind: "settings", summary: "Checked everything again" });
      change.raiseMasterDataVersion();
    });
    await firm.settle();
    expect(await stored(), `round ${round}`).toEqual(narrow);
    if (!sameJson(before, narrow)) changedRounds++;
    before = narrow;
  }
  expect(changedRounds).toBeGreaterThan(5);
});

test("an edit of one order's lines reads the pages of its own notes alone, and an unchanged import reads none", async () => {
  await firm.load("suppliers", "name\nCalder Timber Ltd\n");
  const undated = () => firm.newNote({ supplier: "Calder Timber Ltd", date: null });
  const [own] = await firm.take(await undated(), await undated());
  const lists = vi.spyOn(store, "list");
  const readPageIds = () =>
    new Set(
      lists.mock.calls.flatMap(([{ name, view }, { filter }]) =>
        name === "dn_pages" && !view ? filter.match(/\w{15}/g) : [],
      ),
    );

  await firm.newOrder({ supplier: "Calder Timber Ltd", po: own.orderNumber });
  await firm.settle();
  expect(readPageIds()).toEqual(new Set());
  await editOrder(own.order, withLines({ ordered: "5" }));
  await firm.settle();
  expect(readPageIds()).toEqual(new Set(own.pageIds));
  lists.mockRestore();
  expect((await firm.candidate(own.id)).reasons).toContain("over_delivery");
});

test("another process follows each change of an order without loading them all, until a restore", async () => {
  const other = connect(firm.url);
  const lists = vi.spyOn(other, "list");
  const fullLoads = () => lists.mock.calls.filter(([{ name }]) => name === "dn_order_headings").length;
  async function expectUpToDate() {
    const [followed, fresh] = [await loadMasterData(other), await loadMasterData(connect(firm.url))];
    expect(followed).toEqual(fresh);
    return followed;
  }
  const { id } = await orderNumbered(
    await firm.newOrder({ lines: [{ ...BLOCKS, quantity: 9, price: "1" }] }),
  );
  const first = await expectUpToDate();
  await editOrder(id, withLines({ ordered: "10" }));
  const edited = await expectUpToDate();
  expect([edited.version, edited.orders === first.orders]).toEqual([first.version + 1, true]);
  await firm.newOrder();
  await editOrder(id, () => ({ number: "RENUMBERED-1" }));
  await editOrder(id, () => ({ number: "RENUMBERED-2" }));
  await expectUpToDate();
  expect(fullLoads()).toBe(1);

  // As after a restore, the last change is gone, and another has its revision.
  const [last] = (await firm.rows("dn_order_revisions")).slice(-1);
  await firm.superuser.sql.run(`DELETE FROM dn_changes WHERE id = '${last.changeId}';
DELETE FROM dn_order_revisions WHERE id = '${last.id}'; UPDATE dn_ledger SET revision = revision - 1, editionMark = ''`);
  await firm.newOrder();
  expect((await expectUpToDate()).orders).toContainEqual(
    expect.objectContaining({ id, number: "RENUMBERED-1" }),
  );
});
