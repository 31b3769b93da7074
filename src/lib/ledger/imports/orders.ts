/** An export is each of its orders as it stands now. Orders that it leaves out stay as they are. */
import { isDeepStrictEqual } from "node:util";
import { unusedId } from "../master-data/parties";
import { today } from "../model/days";
import { referenceKey, withoutLeadingZeros } from "../model/identity";
import type { AgreedOrder, OrderDetails } from "../model/types";
import { amendmentProblems, MAX_ORDER_LINES, orderKey } from "../orders/amendment-rules";
import { describeOrderChanges } from "../orders/describe-changes";
import { agreedPart, loadOrders } from "../orders/load-orders";
import { withOpeningBalances } from "../orders/opening-balances";
import { exportedFromRevisions, loadOrderRevisions } from "../orders/order-history";
import type { LedgerChange } from "../storage/change";
import { ORDERS } from "../storage/tables";
import { deliveredFigures, openingTerms } from "./delivered-column";
import type { Importer } from "./importer";
import { mergeOrder } from "./merge-order";
import { ORDER_COLUMNS, readOrders, refuseLookalike, type OrderField, type OrderRows } from "./order-rows";
import { judgePriceDates } from "./row-dates";

/** A spreadsheet may drop the zeros from 007002, or put them back. */
const keyWithoutZeros = ({ supplierId, number }: Pick<OrderRows, "supplierId" | "number">): string =>
  orderKey({ supplierId, number: withoutLeadingZeros(number) });

/** The order on file that each of a file's orders is, with its last export. */
async function findOnFile(
  { store, masterData }: LedgerChange,
  files: OrderRows[],
): Promise<Map<OrderRows, OrderDetails>> {
  const inFile = new Set(files.map(orderKey));
  const ids = new Map(masterData.orders.map((heading) => [orderKey(heading), heading.id]));
  const others = masterData.orders.filter((heading) => !inFile.has(orderKey(heading)));
  const idsWithoutZeros = new Map(others.map((heading) => [keyWithoutZeros(heading), heading.id]));
  const found = files.flatMap((file) => {
    const id = ids.get(orderKey(file)) ?? idsWithoutZeros.get(keyWithoutZeros(file));
    return id ? [[file, id] as const] : [];
  });

  const orders = await loadOrders(
    store,
    found.map(([, id]) => id),
  );
  const withoutExport = [...orders.values()].filter((order) => !order.exported).map(({ id }) => id);
  for (const [id, revisions] of await loadOrderRevisions(store, withoutExport))
    orders.get(id)!.exported = exportedFromRevisions(revisions);
  return new Map(found.map(([file, id]) => [file, orders.get(id)!]));
}

const hasNewCallOff = (before: AgreedOrder, order: AgreedOrder): boolean =>
  order.lines.some(
    ({ line, ordered }) =>
      ordered === null && !before.lines.some((old) => old.line === line && old.ordered === null),
  );

type Noted = "opened" | "ignored" | "callOffs" | "inBase" | "shared";

export const ordersImporter: Importer<OrderField> = {
  columns: ORDER_COLUMNS,
  async apply(change, rows, tally, options) {
    const files = readOrders(change, rows, tally);
    const { masterData } = change;
    const { baseCurrency } = masterData.settings;
    const usedIds = new Set(masterData.orders.map(({ id }) => id));
    const usedNumbers = new Set(masterData.orders.map(({ number }) => referenceKey(number)));
    const onFile = await findOnFile(change, files);
    const opening = rows.has("delivered") ? await openingTerms(change, options) : null;
    const merging = { hasColumn: (field: OrderField) => rows.has(field), pricesFrom: options.pricesFrom };
    const noted: Record<Noted, string[]> = { opened: [], ignored: [], callOffs: [], inBase: [], shared: [] };

    for (const file of files) {
      const { number, supplierId, firstRow } = file;
      const isNew = !onFile.has(file);
      if (isNew && file.lines.length === 0) continue;
      const stored = onFile.get(file) ?? {
        id: unusedId((id) => usedIds.has(id), "order", orderKey(file)),
        number,
        supplierId,
        siteId: null,
        date: today(),
        currency: baseCurrency,
        openingDay: null,
        lines: [],
        version: 0,
      };
      const before = agreedPart(stored);
      refuseLookalike(firstRow, number, before.number);
      const { order: merged, doubts } = mergeOrder(stored, file, merging);
      if (merged.lines.length > MAX_ORDER_LINES)
        firstRow.reportProblem("orderNumber", "An order has at most 5,000 lines.");
      const objections = isNew ? [] : amendmentProblems(change, stored, merged).map(({ cause }) => cause);
      if (doubts.length + objections.length > 0) {
        tally.held.push({ name: number, remarks: [...doubts, ...objections] });
        continue;
      }
      judgePriceDates(firstRow, before, merged, options);
      // Whether a row may be taken for a new line depends on what has been delivered.
      if (!isNew && merged.lines.length > before.lines.length) change.excludePostings();

      const figures = opening && deliveredFigures(stored, merged.exported, opening);
      const order = figures
        ? await withOpeningBalances(change, stored, merged, opening.day, figures.taken)
        : merged;
      if (figures?.taken.size) noted.opened.push(number);
      if (figures?.isIgnored) noted.ignored.push(number);
      if (hasNewCallOff(before, order)) noted.callOffs.push(number);
      if (isNew && !file.currency) noted.inBase.push(number);
      if (isNew && usedNumbers.has(referenceKey(number))) noted.shared.push(number);

      const remarks = isNew ? [] : describeOrderChanges(before, order, masterData);
      tally[isNew ? "added" : remarks.length > 0 ? "updated" : "unchanged"]++;
      if (remarks.length > 0) tally.changes.push({ name: number, remarks });
      if (!isDeepStrictEqual(before, order)) change.put(ORDERS, order);
    }
    tally.notice(`Opening balances count deliveries up to ${opening?.day}`, noted.opened);
    tally.notice(
      `Delivered quantities are ignored unless you choose to replace the opening balances, as deliveries after the firm's opening day, ${opening?.day}, come in as notes`,
      noted.ignored,
    );
    tally.notice("Lines with no quantity are call-offs, which take any delivery", noted.callOffs);
    tally.notice(`Taken to be in ${baseCurrency}`, noted.inBase);
    tally.notice("Added beside another supplier's order of the same number", noted.shared);
  },
};
