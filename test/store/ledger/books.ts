import { expect } from "vitest";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { saveSupplier } from "@/lib/ledger/master-data/edit";
import { addInvoice } from "@/lib/ledger/invoices/add-invoice";
import { changeLedger } from "@/lib/ledger/storage/change";
import { invoiceId } from "@/lib/ledger/invoices/invoice";
import { getNote } from "@/lib/ledger/receipts/load-notes";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { exceptionRows } from "@/lib/ledger/reports/invoices";
import {
  CLERK,
  importCsv,
  INVOICES_HEADER,
  orderNumbered,
  ORDERS_HEADER,
  postNote,
} from "../../support/ledger";

/** What a correction of the note must name. */
export const seen = async (store, noteId, reason = "A test") => ({
  noteId,
  version: (await getNote(store, noteId)).version,
  reason,
});

/** A document's VAT, all at 20%. */
export const vatOn = (net) => ({
  vat: { bands: [{ rate: "20", net: net.toFixed(2), tax: (net / 5).toFixed(2) }], isReverseCharge: false },
});

/** A `newSupplier` with all that an export needs. */
export async function codedSupplier(store) {
  const supplier = await newSupplier(store);
  const details = { code: supplier.po, account: "5000", terms: "30 days" };
  await saveSupplier(store, CLERK, { id: supplier.supplierId, name: supplier.name, ...details });
  return supplier;
}

/** By test file, so that a file's names, and the ids that follow from them, do not depend on which files ran before it. */
const serials = new Map();

/** A supplier of its own, with an order: 1 sand at 20.00 a tonne, 2 cement at 6.35 a bag, 3 ties at 0.425. */
export async function newSupplier(store, moreLines = []) {
  const { testPath } = expect.getState();
  const serial = (serials.get(testPath) ?? 0) + 1;
  serials.set(testPath, serial);
  const [name, po] = [`Supplier ${serial}`, `PO-${serial}`];
  const lines = ["1,SAND,Sharp sand,500,t,20.00", "2,CEM,Cement,500,bag,6.35", "3,TIE,Wall tie,,each,0.425"];
  await importCsv(
    store,
    "orders",
    [
      `${ORDERS_HEADER},order_date`,
      ...[...lines, ...moreLines].map((line) => `${po},${name},S1,${line},GBP,2019-12-02`),
    ].join("\n"),
  );
  const supplierId = (await loadMasterData(store)).suppliers.find((each) => each.name === name).id;

  /** Each line is "note,description,quantity,net", or a document's line. */
  const document = (number, lines, more = {}) => ({
    ...{ supplierId, type: "invoice", number, date: "2025-11-28", currency: "GBP" },
    ...{ vat: null, source: "keyed", candidateId: null, ...more },
    lines: lines.map((line) => {
      const [noteNumber, description, quantity, net] = typeof line === "string" ? line.split(",") : [];
      const printed = net
        ? { noteNumber: noteNumber || null, description, quantity: quantity || null, net }
        : line;
      return { noteNumber: null, orderNumber: po, code: null, quantity: null, ...printed };
    }),
  });

  return {
    document,
    /** Enters a `document`, and returns its id. */
    add: async (...given) =>
      (await changeLedger(store, CLERK, (change) => addInvoice(change, document(...given)))).id,
    name,
    po,
    supplierId,
    order: () => orderNumbered(store, po),
    post: (number, lines, more = {}) => postNote(store, { po, number, date: "2025-11-03", lines, ...more }),
    /** Each line is "note,code,quantity,price". Returns the invoice's id. */
    async bill(number, lines, { date = "2025-11-28", currency = "GBP" } = {}) {
      const rows = lines.map((line) => {
        const [note, code, quantity, price] = line.split(",");
        return [name, number, date, note, po, code, "", quantity, price, currency].join();
      });
      await importCsv(store, "invoices", [INVOICES_HEADER, ...rows].join("\n"));
      return invoiceId(supplierId, number);
    },
    accrued: async (asOf?) =>
      (await accrualRows(store, { supplierId, asOf })).map((row) => `${row.number} ${row.amount}`),
    holds: async () =>
      (await exceptionRows(store, { supplierId })).map((row) => `${row.invoice} ${row.reason}`),
  };
}
