/** Random months against a model that knows only each note's quantities and price. LEDGER_RUNS runs more. */
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { waitingNotes } from "@/lib/queries/receipts/waiting-notes";
import { clearReceipts } from "@/lib/ledger/corrections/clear-receipts";
import { correctQuantities, recordReturn } from "@/lib/ledger/corrections/quantities";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { repriceReceipts } from "@/lib/ledger/corrections/value-lines";
import { saveSettings } from "@/lib/ledger/master-data/edit";
import { withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { acceptHold, dismissHold, markBooked, settleHolds } from "@/lib/ledger/invoices/holds";
import { closeMonth, viewMonth } from "@/lib/ledger/month-end/close-month";
import { exportJournal } from "@/lib/ledger/month-end/journal-files";
import { getNote } from "@/lib/ledger/receipts/load-notes";
import { isReceiving } from "@/lib/ledger/receipts/note-history";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { receiptRows } from "@/lib/ledger/reports/receipts";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { CLERK } from "../../support/ledger";
import { startStore } from "../../support/store";
import { newSupplier, seen } from "../../store/ledger/books";

const RUNS = Number(process.env.LEDGER_RUNS ?? 3);

// The model counts whole numbers: quantities in hundredths, prices in thousandths, and money in pence.
const pence = (quantity, price) =>
  Math.sign(quantity) * Math.floor((Math.abs(quantity) * price + 500) / 1000) + 0;
const asQuantity = (hundredths) => (hundredths / 100).toFixed(2);
const asPrice = (thousandths) => (thousandths / 1000).toFixed(3);
const inPence = (amount) => Math.round(Number(amount) * 100);
const total = (figures) => figures.reduce((sum, figure) => sum + figure, 0);
const open = (note) => note.received - note.cleared;

async function startFirm() {
  const server = await startStore();
  const { store } = server;
  const supplier = await newSupplier(store);
  await saveSettings(store, CLERK, { costAccount: "5000", accrualAccount: "2109" });
  const orderId = (await supplier.order()).id;

  const notes = new Map();
  let bills = [];
  const closed = [];
  let [price, month, serial] = [20_000, 1, 1000];
  const monthName = () =>
    `${2020 + Math.floor((month - 1) / 12)}-${String(((month - 1) % 12) + 1).padStart(2, "0")}`;
  const reason = "A test";

  function clear(bill, quantity) {
    notes.get(bill.note).cleared += bill.cleared = quantity;
    bill.waits = false;
  }
  function reopen(bill) {
    if (bill.cleared) notes.get(bill.note).cleared -= bill.cleared;
    Object.assign(bill, { cleared: 0, waits: true, accepted: false });
  }
  /** How much has gone off a note by entries that count only after a day. */
  async function goneAfter(note, day) {
    const { entries } = await getNote(store, note.id);
    const later = entries.filter((entry) => isReceiving(entry) && entry.ledgerDate > day);
    const from = (first) =>
      later.filter(({ ledgerDate }) => ledgerDate >= first).flatMap(({ movements }) => movements);
    return Math.max(
      0,
      ...later.map(({ ledgerDate }) => -total(from(ledgerDate).map(({ quantity }) => inPence(quantity)))),
    );
  }
  async function match() {
    const posted = bills.filter(({ note }) => notes.has(note));
    for (const bill of posted.filter(({ waits, accepted }) => waits && accepted))
      clear(bill, Math.max(0, Math.min(bill.quantity, open(notes.get(bill.note)))));

    // The rest are judged afresh, by ledger date. One that has passed is not judged on its price again.
    const undecided = posted.filter(({ accepted, dismissed }) => !accepted && !dismissed);
    const hadPassed = new Set(undecided.filter(({ cleared }) => cleared));
    undecided.forEach(reopen);
    for (const bill of undecided) {
      const note = notes.get(bill.note);
      const room =
        open(note) + Math.max(0, (await goneAfter(note, bill.ledgerDate)) + Math.min(0, note.byHand));
      if (bill.quantity <= room && (bill.price === note.price || hadPassed.has(bill)))
        clear(bill, bill.quantity);
    }
    for (const bill of [...hadPassed].filter(({ waits }) => waits)) {
      const isTwin = (other) => ["note", "quantity", "price"].every((key) => other[key] === bill[key]);
      const newcomer = undecided.find((other) => other.cleared && !hadPassed.has(other) && isTwin(other));
      if (!newcomer) continue;
      reopen(newcomer);
      clear(bill, bill.quantity);
    }
  }
  const held = () => bills.filter((bill) => bill.waits && !bill.accepted);
  const accrual = () => total([...notes.values()].map((note) => pence(open(note), note.price)));
  function booked(note) {
    const claims = held().filter((bill) => bill.booked && bill.note === note.number);
    return pence(Math.max(0, Math.min(open(note), total(claims.map((bill) => bill.quantity)))), note.price);
  }

  const monthAsSeen = async ({ name, asOf }) => ({
    accruals: await accrualRows(store, { asOf }),
    receipts: await receiptRows(store, { asOf }),
    movement: (await viewMonth(store, name)).movement,
    journal: Buffer.from((await exportJournal(store, name, "xero")).bytes).toString(),
  });

  const onNote = (act) => async (event) => {
    const note = [...notes.values()][event.pick % notes.size];
    if (note) await act(note, await seen(store, note.id), event);
  };
  const onHold = (act) => async (event) => {
    const bill = held()[event.pick % held().length];
    if (bill) await act(bill, { invoiceId: bill.id, line: 1, reason });
  };

  const events = {
    async post({ number, quantity, flag }) {
      if (notes.has(number)) return;
      // Some are dated in the first month, however long ago that was closed.
      const date = `${flag ? "2020-01" : monthName()}-05`;
      const id = await supplier.post(number, [[1, asQuantity(quantity)]], { date, by: CLERK });
      notes.set(number, { id, number, received: quantity, returned: 0, cleared: 0, byHand: 0, price });
      await settleHolds(store, { supplier: supplier.supplierId });
    },
    async bill({ number, quantity, pick, flag }) {
      const note = notes.get(number);
      const bill = {
        note: number,
        quantity: pick % 2 && note?.received ? note.received : quantity,
        price: (note?.price ?? price) + (pick % 5 ? 0 : 1500),
        cleared: 0,
        waits: true,
        date: `${flag ? "2020-01" : monthName()}-20`,
        ledgerDate: `${monthName()}-${flag && month > 1 ? "01" : "20"}`,
      };
      const line = `${number},SAND,${asQuantity(bill.quantity)},${asPrice(bill.price)}`;
      bill.id = await supplier.bill(`I-${++serial}`, [line], { date: bill.date });
      bills = [...bills, bill].sort((a, b) => (a.ledgerDate + a.date).localeCompare(b.ledgerDate + b.date));
    },
    giveBack: onNote(async (note, correction, event) => {
      const quantity = Math.min(event.quantity >> 2, note.received);
      if (!quantity) return;
      await recordReturn(store, CLERK, {
        ...correction,
        date: `${monthName()}-25`,
        lines: [{ line: 1, quantity: asQuantity(quantity) }],
      });
      note.received -= quantity;
      note.returned += quantity;
    }),
    correct: onNote(async (note, correction, { quantity }) => {
      if (quantity === note.received) return;
      await correctQuantities(store, CLERK, {
        ...correction,
        lines: [{ line: 1, quantity: asQuantity(quantity + note.returned) }],
      });
      note.received = quantity;
    }),
    reverse: onNote(async (note, correction) => {
      await reverseNote(store, CLERK, correction);
      bills.filter((bill) => bill.note === note.number && bill.cleared).forEach(reopen);
      for (const bill of bills) if (bill.note === note.number && bill.accepted) bill.waits = true;
      notes.delete(note.number);
    }),
    writeOff: onNote(async (note, _, { flag }) => {
      const as = flag ? "written_off" : "invoiced_elsewhere";
      await clearReceipts(store, CLERK, { as, noteIds: [note.id], date: `${monthName()}-10`, reason });
      note.byHand += open(note);
      note.cleared = note.received;
    }),
    async reprice({ pick }) {
      price = [20_000, 21_500, 16_875][pick % 3];
      await repriceReceipts(store, CLERK, { orderId, orderLine: 1, unitPrice: asPrice(price), reason });
      for (const note of notes.values()) if (open(note)) note.price = price;
    },
    accept: onHold((bill, line) => acceptHold(store, CLERK, line).then(() => (bill.accepted = true))),
    dismiss: onHold((bill, line) =>
      dismissHold(store, CLERK, line).then(() => Object.assign(bill, { waits: false, dismissed: true })),
    ),
    book: onHold((bill, line) => markBooked(store, CLERK, { ...line, booked: (bill.booked = !bill.booked) })),
    async withdraw({ pick }) {
      const [bill] = bills.splice(pick % bills.length, 1);
      if (!bill) return;
      await withdrawInvoice(store, CLERK, { invoiceId: bill.id, reason });
      reopen(bill);
    },
    async close() {
      const name = monthName();
      await closeMonth(store, CLERK, { month: name }, waitingNotes);
      const period = { name, asOf: new Date(Date.UTC(2020, month++, 0)).toISOString().slice(0, 10) };
      const kept = await monthAsSeen(period);
      const { currency, closing = "0", late, booked: _, ...moved } = kept.movement[0] ?? {};

      expect(inPence(closing)).toBe(accrual());
      expect(total(kept.accruals.map((row) => inPence(row.amount)))).toBe(accrual());
      expect(total(Object.values(moved).map(inPence))).toBe(accrual());
      expect(moved.opening ?? "0.00").toBe(closed.at(-1)?.kept.movement[0]?.closing ?? "0.00");

      const journal = Papa.parse(kept.journal.trim(), { header: true }).data;
      const sumOf = (rows) => total(rows.map((row) => inPence(row["*Amount"])));
      const accruing = journal.filter((row) => !row["*Narration"].startsWith("Reversal"));
      expect([sumOf(accruing), sumOf(journal)]).toEqual([0, 0]);
      expect(sumOf(accruing.filter((row) => row["*AccountCode"] === "5000"))).toBe(
        accrual() - total([...notes.values()].map(booked)),
      );
      closed.push({ period, kept });
    },
  };

  return {
    stop: server.stop,
    async apply(event) {
      await events[event.kind](event);
      await match();
      const owed = [...notes.values()]
        .filter(open)
        .map((note) => `${note.number} ${asQuantity(pence(open(note), note.price))}`);
      expect((await supplier.accrued()).sort()).toEqual(owed.sort());
      expect(await supplier.holds()).toHaveLength(held().length);
    },
    async audit() {
      for (const { period, kept } of closed) expect(await monthAsSeen(period)).toEqual(kept);
      const received = total([...notes.values()].map((note) => note.received));
      expect(inPence((await supplier.order()).lines[0].received)).toBe(received);
      expect(await checkLedger(store)).toEqual([]);
    },
  };
}

const KINDS =
  "post post post post bill bill bill bill bill giveBack correct reverse writeOff reprice accept accept dismiss book book withdraw close close";
const event = fc.noBias(
  fc.record({
    kind: fc.constantFrom(...KINDS.split(" ")),
    number: fc.constantFrom("A1", "B2", "C3", "D4", "E5", "F6"),
    quantity: fc.integer({ min: 100, max: 3000 }),
    pick: fc.nat(59),
    flag: fc.boolean(),
  }),
);

test(
  "after any events, received less cleared is the accrual, journals balance, and closed months stand",
  { timeout: RUNS * 120_000 },
  async () => {
    const property = fc.asyncProperty(fc.array(event, { minLength: 50, maxLength: 50 }), async (events) => {
      const firm = await startFirm();
      for (const each of [...events, { kind: "close" }]) await firm.apply(each);
      await firm.audit();
      await firm.stop();
    });
    await fc.assert(property, { seed: 6, numRuns: RUNS, endOnFailure: true });
  },
);
