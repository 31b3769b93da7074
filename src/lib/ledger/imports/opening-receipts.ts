/** Notes that were received before goodsin and are not yet billed. They accrue and match as any other. */
import Big from "big.js";
import { matchAndSave } from "../invoices/holds";
import { exactRules } from "../items/matching/exact-rules";
import { matchItem } from "../items/matching/match-item";
import { orderLineWording } from "../items/matching/wording";
import { toOrderUnit } from "../items/units";
import { SiteIndex, SupplierIndex } from "../master-data/parties";
import { groupBy, isZero, priceText } from "../model/amounts";
import { ledgerDay } from "../model/days";
import type { AgreedLine, AgreedOrder, Day, Receipt, ReceiptLine } from "../model/types";
import { orderKey } from "../orders/amendment-rules";
import { deliverySiteOf } from "../orders/line-sites";
import { agreedPart, loadOrders } from "../orders/load-orders";
import { priceOn } from "../orders/prices";
import {
  cancelBalances,
  identityOf,
  startHistory,
  firstMoveOf,
  type NoteHistory,
} from "../receipts/note-history";
import { noteId, isUnreversed } from "../receipts/posted";
import type { LedgerChange } from "../storage/change";
import { ORDERS } from "../storage/tables";
import { UnitOfWork } from "../storage/unit-of-work";
import type { ImportColumns } from "./column-mapping";
import { COMMON_COLUMNS, supplierOf, type Importer } from "./importer";
import { ORDER_COLUMNS } from "./order-rows";
import { judgeDate } from "./row-dates";
import { netUnitPrice, PRICE_COLUMNS } from "./row-price";
import type { ImportRow } from "./rows";

const columns = {
  supplier: COMMON_COLUMNS.supplier,
  noteNumber: { ...COMMON_COLUMNS.noteNumber, names: `${COMMON_COLUMNS.noteNumber.names},number` },
  date: {
    label: "Delivery date",
    names: "delivery date,date,note date,received date",
    type: "day",
    required: true,
  },
  orderNumber: COMMON_COLUMNS.orderNumber,
  line: ORDER_COLUMNS.line,
  itemCode: COMMON_COLUMNS.itemCode,
  description: COMMON_COLUMNS.description,
  quantity: COMMON_COLUMNS.quantity,
  unit: ORDER_COLUMNS.unit,
  unitPrice: { ...COMMON_COLUMNS.unitPrice, required: false },
  ...PRICE_COLUMNS,
  currency: COMMON_COLUMNS.currency,
  site: COMMON_COLUMNS.site,
} satisfies ImportColumns;

type Field = keyof typeof columns;

/** A line number is the export's, which may have renumbered its lines since goodsin first had them. */
function agreedLine(row: ImportRow<Field>, order: AgreedOrder): AgreedLine | null {
  const number = row.decimal("line");
  const wanted = { code: row.text("itemCode"), description: row.text("description") ?? "" };
  const rules = exactRules((line: AgreedLine) => [orderLineWording(line)]);
  const named = matchItem(wanted, order.lines, rules);
  if (number) {
    const exported = order.exported?.lines.find((each) => String(each.number) === number);
    const found = order.lines.find(({ line }) => line === (exported ? exported.line : Number(number)));
    if (!found) return row.reportProblem("line", `${order.number} has no line ${number}.`);
    if (named.length === 0 || named.includes(found)) return found;
    return row.reportProblem(
      "line",
      `Line ${number} of ${order.number} is ${found.description}, not this item.`,
    );
  }
  const open = named.filter(({ closed }) => !closed);
  const [first, second] = open.length > 0 ? open : named;
  if (!second) return first ?? null;
  return row.reportProblem(
    "line",
    `It can be line ${first!.line} or ${second.line} of ${order.number}. Give the line.`,
  );
}

function receiptLine(row: ImportRow<Field>, order: AgreedOrder | null, date: string): ReceiptLine {
  const agreed = order && agreedLine(row, order);
  const printedQuantity = row.required("quantity", row.decimal("quantity")) ?? "0";
  const unit = row.text("unit") ?? agreed?.unit ?? null;
  const converted = agreed ? toOrderUnit(printedQuantity, unit, agreed) : printedQuantity;
  if (converted === null)
    row.reportProblem("unit", `There is no conversion from ${unit} to ${agreed?.unit}.`);
  const net = netUnitPrice(row, unit);
  const given = row.decimal("unitPrice") && net && priceText(net);
  if (given && converted && converted !== printedQuantity)
    row.reportProblem(
      "unitPrice",
      `Give the quantity and its price in ${agreed?.unit}, or leave the price to the order.`,
    );
  const unitPrice = given ?? (agreed && priceOn(agreed, date));
  if (isZero(unitPrice ?? "0"))
    row.reportProblem("unitPrice", "The line needs a price, or an order line that has one.");
  return {
    code: row.text("itemCode") ?? agreed?.itemCode ?? null,
    description:
      row.required("description", row.text("description") ?? agreed?.description ?? row.text("itemCode")) ??
      "",
    printedQuantity,
    unit,
    orderLine: agreed?.line ?? null,
    receivedQuantity: converted ?? "0",
    rejectedQuantity: "0",
    unitPrice,
    kind: agreed ? "ordered" : "extra",
  };
}

interface InFile {
  receipt: Receipt;
  order: AgreedOrder | null;
  firstRow: ImportRow<Field>;
  /** Whether the file itself gives these. Otherwise they are the order's, which may change. */
  givesSite: boolean;
  givesPrices: boolean;
}

async function readReceipts(change: LedgerChange, rows: ImportRow<Field>[]): Promise<Map<string, InFile>> {
  const { masterData, store } = change;
  const [suppliers, sites] = [new SupplierIndex(masterData.suppliers), new SiteIndex(masterData.sites)];
  const orderIds = new Map(masterData.orders.map((order) => [orderKey(order), order.id]));
  const headed = rows.flatMap((row) => {
    const supplierId = supplierOf(row, suppliers)?.id;
    const [number, date] = [
      row.required("noteNumber", row.reference("noteNumber")),
      row.required("date", row.day("date")),
    ];
    const orderNumber = row.reference("orderNumber");
    if (!supplierId || !number || !date) return [];
    const orderId = orderNumber ? orderIds.get(orderKey({ supplierId, number: orderNumber })) : null;
    if (orderId !== undefined) return [{ row, supplierId, number, date, orderId }];
    return (
      row.reportProblem(
        "orderNumber",
        `${orderNumber} is not an order with this supplier. Import orders first.`,
      ) ?? []
    );
  });
  const stored = await loadOrders(
    store,
    headed.flatMap(({ orderId }) => orderId ?? []),
  );
  const orders = new Map([...stored].map(([id, order]) => [id, agreedPart(order)]));

  const notes = [...groupBy(headed, identityOf)].map(([identity, group]): [string, InFile] => {
    const { row: firstRow, ...heading } = group[0];
    const order = orders.get(heading.orderId ?? "") ?? null;
    const siteName = firstRow.reference("site");
    const site = siteName
      ? (sites.findByName(siteName)[0] ??
        firstRow.reportProblem("site", `"${siteName}" is not a site on file.`))
      : null;
    const { baseCurrency } = masterData.settings;
    const currency =
      order?.currency ?? firstRow.currency("currency", "unitPrice", baseCurrency) ?? baseCurrency;
    const lines = group.map(({ row, date, orderId }) => {
      if (date !== heading.date || orderId !== heading.orderId)
        row.reportProblem("noteNumber", `Row ${firstRow.number} gives this note another date or order.`);
      if ((row.currency("currency", "unitPrice", currency) ?? currency) !== currency)
        row.reportProblem("currency", `The note is in ${currency}.`);
      return receiptLine(row, order, date);
    });
    return [
      identity,
      {
        receipt: { ...heading, siteId: site?.id ?? (order && deliverySiteOf(order, lines)), currency, lines },
        order,
        firstRow,
        givesSite: !!site,
        givesPrices: group.some(({ row }) => row.text("unitPrice") !== null),
      },
    ];
  });
  return new Map(notes);
}

/** The note as it was imported, before any correction. */
function asImported(note: NoteHistory): Receipt {
  const lines = note.entries[0].movements.map(({ orderLine, unitPrice, quantity }, at) => ({
    ...note.lines[at]!,
    orderLine,
    unitPrice,
    receivedQuantity: quantity,
  }));
  return { ...note, lines, siteId: (firstMoveOf(note, 1)?.from ?? note).siteId };
}

/** How the file's note differs from the one that was imported. */
function differences(note: NoteHistory, { receipt, order, givesSite, givesPrices }: InFile): string[] {
  const before = asImported(note);
  const linesOf = ({ lines }: Receipt): string =>
    lines
      .map(({ printedQuantity, unit, orderLine, description, unitPrice }) =>
        [
          printedQuantity,
          unit,
          orderLine ? `on line ${orderLine}` : description,
          givesPrices && `at ${unitPrice}`,
        ]
          .filter(Boolean)
          .join(" "),
      )
      .sort()
      .join(", ");
  return [
    before.date !== receipt.date && `Its date changes from ${before.date} to ${receipt.date}.`,
    before.orderId !== receipt.orderId &&
      `Its order changes from ${note.orderNumber ?? "none"} to ${order?.number ?? "none"}.`,
    givesSite && before.siteId !== receipt.siteId && "Its site changes.",
    givesPrices && before.currency !== receipt.currency && `Its currency changes to ${receipt.currency}.`,
    linesOf(before) !== linesOf(receipt) &&
      `Its lines change from ${linesOf(before)} to ${linesOf(receipt)}.`,
  ].flatMap((remark) => remark || []);
}

/** Opening balances count a note of their time already. */
const isInOpening = ({ date }: Receipt, order: AgreedOrder): boolean => date <= (order.openingDay ?? "");

function moveOpening(change: LedgerChange, order: AgreedOrder, { lines }: Receipt, sign: 1 | -1): void {
  for (const agreed of order.lines)
    for (const { orderLine, receivedQuantity } of lines)
      if (orderLine === agreed.line)
        agreed.opening = new Big(receivedQuantity).times(sign).plus(agreed.opening).toFixed();
  change.put(ORDERS, order);
}

/** Takes back a note that nothing has touched since its import, and returns the day from which that counts. */
function takeBack(work: UnitOfWork, note: NoteHistory, order: AgreedOrder | undefined): Day {
  const { change } = work;
  if (order && !isInOpening(note, order)) moveOpening(change, order, note, -1);
  const details = { kind: "reversal", date: note.date, reason: "Replaced by a later import" } as const;
  cancelBalances(note, change.masterData.closedThrough, (day) => ({
    ...work.heading(details, day),
    isReimport: true,
  }));
  return note.entries.at(-1)!.ledgerDate;
}

function addNote(work: UnitOfWork, id: string, { receipt, order, givesSite }: InFile): void {
  const { change } = work;
  const ledgerDate = ledgerDay(receipt.date, change.masterData.closedThrough);
  const note = startHistory({ id, candidateId: null }, receipt, order, {
    kind: "opening",
    changeId: change.id,
    date: receipt.date,
    ledgerDate,
    late: ledgerDate !== receipt.date,
    by: change.actor?.name ?? null,
  });
  if (givesSite) for (const line of note.lines) line.siteId = receipt.siteId;
  work.notes.add(note);
}

export const openingReceiptsImporter: Importer<Field> = {
  columns,
  async apply(change, rows, tally, options) {
    const inFile = await readReceipts(change, rows.all);
    const work = new UnitOfWork(change);
    const known = groupBy(await work.notes.among("identity", inFile.keys()), identityOf);
    const orders = new Map([...inFile.values()].flatMap(({ order }) => (order ? [[order.id, order]] : [])));
    const formerIds = work.notes
      .all()
      .flatMap(({ orderId }) => (orderId && !orders.has(orderId) ? orderId : []));
    for (const [id, order] of await loadOrders(change.store, formerIds)) orders.set(id, agreedPart(order));
    const [posted, takenBackOn]: [string[], Day[]] = [[], []];

    for (const [identity, given] of inFile) {
      const { receipt, order, firstRow } = given;
      const earlier = known.get(identity) ?? [];
      // A note that came with a merged supplier has an id of that supplier's.
      const own = earlier.filter(({ postedUnder }) => !postedUnder);
      const before =
        earlier.find(isUnreversed) ??
        own.find(({ id }) => id === noteId(identity, own.length - 1)) ??
        earlier[0];
      if (before?.candidateId) posted.push(receipt.number);
      const remarks = before && !before.candidateId ? differences(before, given) : [];
      if (before && remarks.length === 0) {
        tally.unchanged++;
        continue;
      }
      const stands = !!before && isUnreversed(before);
      if (stands && before.entries.length > 1) {
        const remedy =
          "It has been billed or corrected since its import. Correct it on its page, or reverse it first.";
        tally.held.push({ name: receipt.number, remarks: [...remarks, remedy] });
        continue;
      }
      tally[before ? "updated" : "added"]++;
      if (before) tally.changes.push({ name: receipt.number, remarks });
      if (stands) takenBackOn.push(takeBack(work, before, orders.get(before.orderId ?? "")));
      judgeDate(firstRow, "date", receipt.date, { orderDate: null, isOpeningBalance: true }, options);

      addNote(work, noteId(identity, own.length), given);
      // A person's reversal took the note out of what the opening balances count.
      const wasTakenOut = !!order && !stands && before?.orderId === order.id && isInOpening(before, order);
      if (order && (wasTakenOut || !isInOpening(receipt, order))) moveOpening(change, order, receipt, 1);
    }
    tally.overriddenOn = takenBackOn.sort()[0];
    tally.notice("Left out, as they are posted already", posted);
    await matchAndSave(
      work,
      [...inFile.values()].map(({ receipt }) => receipt.supplierId),
    );
    // No index keeps these identities from a posting, so the master data version and the count of postings do.
    change.excludePostings();
    change.raiseMasterDataVersion();
  },
};
