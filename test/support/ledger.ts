import { z } from "zod";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { importTable } from "@/lib/ledger/imports/import-table";
import { loadOrder } from "@/lib/ledger/orders/load-orders";
import { priceOn } from "@/lib/ledger/orders/prices";
import { addReceipt } from "@/lib/ledger/receipts/posting";
import { toOrderUnit } from "@/lib/ledger/items/units";
import { defineCollection, newId } from "@/lib/store/collection";
import { commitAtOnce } from "@/lib/store/lease";
import { batchScope } from "@/lib/store/scope";
import { Transaction } from "@/lib/store/transaction";

export const CLERK = { id: "clerk0000000000", name: "Clerk" };

export const ORDERS_HEADER =
  "po_number,supplier,site,line,item_code,description,quantity,unit,unit_price,currency";
export const INVOICES_HEADER =
  "supplier,invoice_number,invoice_date,note_number,po_number,item_code,description,quantity,unit_price,currency";

/** CSV text as a file. Lines may be indented. */
export const csvFile = (text, name = "table.csv") => ({
  name,
  bytes: Buffer.from(text.trim().replace(/^ +/gm, "")),
});

export const importCsv = (store, kind, text, options?) =>
  importTable(store, CLERK, kind, csvFile(text, `${kind}.csv`), options);

/** Imports whichever of the three CSV texts are given. Orders bring in the suppliers and sites they name. */
export async function loadFirm(store, texts: { suppliers?: string; sites?: string; orders?: string }) {
  for (const kind of ["suppliers", "sites", "orders"])
    if (texts[kind]) await importCsv(store, kind, texts[kind]);
  return loadMasterData(store);
}

export async function orderNumbered(store, number) {
  const { orders } = await loadMasterData(store);
  return loadOrder(store, orders.find((order) => order.number === number).id);
}

const BATCHES = defineCollection("dn_batches", {});
const NOTE_CANDIDATES = defineCollection("dn_batch_notes", { stage: z.string() });

/**
 * Builds a posting as the pipeline would, with no document behind it, and gives what commits it. A line
 * is `[orderLine, quantity, unit?]`, or the fields of a receipt's line. Without `hasOrder`, `po` only names its
 * supplier and its site.
 */
export async function preparePosting(
  store,
  { po, number, date, lines, by = null, overrides = [], checkedOrder, hasOrder = true },
) {
  const masterData = await loadMasterData(store);
  const order = checkedOrder ?? (await orderNumbered(store, po));
  const receiptLine = (line) => {
    const blank = { code: null, unit: null, orderLine: null, rejectedQuantity: "0", unitPrice: null };
    if (!Array.isArray(line)) return { ...blank, receivedQuantity: "0", kind: "unmatched", ...line };
    const agreed = order.lines.find((each) => each.line === line[0]);
    const [orderLine, printedQuantity, unit = agreed.unit] = line;
    return {
      ...blank,
      code: agreed.itemCode,
      description: agreed.description,
      printedQuantity,
      unit,
      orderLine,
      receivedQuantity: toOrderUnit(printedQuantity, unit, agreed),
      unitPrice: priceOn(agreed, date),
      kind: "ordered",
    };
  };
  const { supplierId, siteId, currency } = order;
  const receipt = {
    supplierId,
    number,
    date,
    orderId: hasOrder ? order.id : null,
    siteId,
    currency,
    lines: lines.map(receiptLine),
  };

  const [batchId, candidateId] = [newId(), newId()];
  const tx = new Transaction();
  tx.create(BATCHES, { id: batchId, stage: "ready", channel: "upload", origin: {} });
  tx.create(NOTE_CANDIDATES, { id: candidateId, batch: batchId, stage: "pending", pageIds: [] });
  const posting = { receipt, batchId, candidateId, order, masterData, postedBy: by, source: null, overrides };
  const id = await addReceipt(store, tx, hasOrder ? posting : { ...posting, order: null });
  tx.update(NOTE_CANDIDATES, candidateId, { stage: "posted" });
  const commit = () => commitAtOnce(store, batchScope(batchId), null, tx).then(() => id);
  return { id, batchId, candidateId, tx, commit };
}

/** Posts a note straight to the ledger, and returns its id. */
export const postNote = async (store, note) => (await preparePosting(store, note)).commit();
