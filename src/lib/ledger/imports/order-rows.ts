/** Reads an orders file into orders and their lines, adding the suppliers and sites that it brings. */
import { orderKey } from "../orders/amendment-rules";
import { isZero, money, priceText } from "../model/amounts";
import type { LedgerChange } from "../storage/change";
import type { Day, Decimal, ExportedLine, SiteDetails, SupplierDetails } from "../model/types";
import { SiteIndex, SupplierIndex } from "../master-data/parties";
import { SITES, SUPPLIERS } from "../storage/tables";
import { COMMON_COLUMNS, supplierOf, type ImportTally } from "./importer";
import type { ImportColumns } from "./column-mapping";
import { netUnitPrice, PRICE_COLUMNS } from "./row-price";
import { standingOf, STATUS_COLUMN } from "./row-status";
import type { ImportRow, ImportRows } from "./rows";

export const ORDER_COLUMNS = {
  orderNumber: {
    ...COMMON_COLUMNS.orderNumber,
    names: `${COMMON_COLUMNS.orderNumber.names},id,number`,
    required: true,
  },
  supplier: COMMON_COLUMNS.supplier,
  supplierCode: {
    label: "Supplier's account reference",
    names: "account ref,account reference,supplier code",
  },
  date: { label: "Order date", names: "order date,date,po date,confirmation date", type: "day" },
  site: COMMON_COLUMNS.site,
  address: { label: "Delivery address", names: "delivery address,deliver to,ship to,shipping address" },
  currency: COMMON_COLUMNS.currency,
  line: { label: "Line number", names: "line,line number,line no,order line,item number", type: "number" },
  lineId: { label: "Line id", names: "id (items),order lines/id,line id,line item id" },
  itemCode: COMMON_COLUMNS.itemCode,
  product: { label: "Product", names: "order lines/product,product,item" },
  description: COMMON_COLUMNS.description,
  quantity: COMMON_COLUMNS.quantity,
  unit: {
    label: "Unit",
    names:
      "unit,unit of sale,uom (items),uom,unit of measure,order lines/unit of measure,order lines/unit,units",
  },
  unitPrice: COMMON_COLUMNS.unitPrice,
  ...PRICE_COLUMNS,
  priceFrom: { label: "Price from", names: "price from,price date,valid from,effective date", type: "day" },
  delivered: {
    label: "Delivered already",
    names:
      "qty delivered,quantity delivered,delivered,received,qty received,quantity received,order lines/received qty,received qty (items)",
    type: "number",
  },
  account: {
    label: "Nominal account",
    names: "account code,nominal code,nominal,expense head (items),gl code,account",
  },
  costCode: COMMON_COLUMNS.costCode,
  status: STATUS_COLUMN,
} satisfies ImportColumns;

export type OrderField = keyof typeof ORDER_COLUMNS;

export interface OrderLineRow extends Omit<ExportedLine, "line" | "closed"> {
  row: ImportRow<OrderField>;
}

export interface OrderRows {
  number: string;
  supplierId: string;
  date: Day | null;
  currency: string | null;
  /** Empty where the order is a draft, or cancelled. */
  lines: OrderLineRow[];
  firstRow: ImportRow<OrderField>;
}

/** Sage's stand-ins for an item that is not in stock records, and for a line that is only a message. */
const SAGE_NON_STOCK = /^S[123]$/i;
const SAGE_MESSAGE = /^M$/i;
const SUBTOTAL = /^(grand |sub-? ?)?totals?\b/i;
const DISCOUNT = /discount|rebate/i;
const ODOO_PRODUCT = /^\[([^\]]+)\]\s*/;

class Parties {
  readonly addedSuppliers: string[] = [];
  readonly addedSites: string[] = [];
  private readonly suppliers: SupplierIndex;
  private readonly sites: SiteIndex;
  private readonly addresses = new Map<string, SiteDetails>();

  constructor(private readonly change: LedgerChange) {
    this.suppliers = new SupplierIndex(change.masterData.suppliers);
    this.sites = new SiteIndex(change.masterData.sites);
  }

  supplier(row: ImportRow<OrderField>): SupplierDetails | null {
    const code = row.reference("supplierCode");
    const add = (name: string): SupplierDetails => {
      const supplier = { ...this.suppliers.blank(name), code };
      this.suppliers.set(supplier);
      this.change.put(SUPPLIERS, supplier);
      this.addedSuppliers.push(name);
      return supplier;
    };
    return this.suppliers.withCode(code) ?? supplierOf(row, this.suppliers, add);
  }

  /** For a row that must add nothing. */
  supplierOnFile(row: ImportRow<OrderField>): SupplierDetails | null {
    return (
      this.suppliers.withCode(row.reference("supplierCode")) ?? supplierOf(row, this.suppliers, () => null)
    );
  }

  site(row: ImportRow<OrderField>): SiteDetails | null {
    const [name, address] = [row.reference("site"), row.reference("address")];
    // Sage gives 0 for no job.
    if (name && name !== "0") {
      const [first, second] = this.sites.findByName(name);
      if (first && second)
        return row.reportProblem("site", `"${name}" can be ${first.code} or ${second.code}.`);
      return first ?? this.addSite(name, address ?? "");
    }
    if (!address) return null;
    const firstLine = address.split(",")[0]!.trim() || address;
    const site =
      this.addresses.get(address) ??
      this.sites.findByAddress(address) ??
      this.addSite(this.sites.withCode(firstLine) ? address : firstLine, address);
    this.addresses.set(address, site);
    return site;
  }

  private addSite(code: string, address: string): SiteDetails {
    const site = { ...this.sites.blank(code), address };
    this.sites.set(site);
    this.change.put(SITES, site);
    this.addedSites.push(code);
    return site;
  }
}

function lineNumber(row: ImportRow<OrderField>): number | null {
  const line = row.decimal("line");
  if (line === null || /^[1-9]\d{0,8}$/.test(line)) return line === null ? null : Number(line);
  return row.reportProblem("line", `${line} is not a whole number from 1.`);
}

/** A row that orders nothing is a `remark`, such as a heading, a message or a subtotal, or else a sum off the order. */
function readLine(
  row: ImportRow<OrderField>,
  isSage: boolean,
  siteId: string | null,
): OrderLineRow | "remark" | { discount: Decimal } {
  const product = row.text("product");
  const code = row.text("itemCode") ?? product?.match(ODOO_PRODUCT)?.[1] ?? null;
  if (isSage && SAGE_MESSAGE.test(code ?? "")) return "remark";
  const wording = row.text("description") ?? product;
  const description = (product ? wording?.replace(ODOO_PRODUCT, "") : wording) || code || "";
  const [number, unit] = [lineNumber(row), row.text("unit")];
  const [quantity, price] = [row.signed("quantity"), netUnitPrice(row, unit)];

  const namesGoods = !!(code ?? product ?? unit) || !isZero(price ?? "0");
  if (!namesGoods && (isZero(quantity ?? "0") || SUBTOTAL.test(description))) return "remark";
  const isLumpSum = !quantity || quantity.abs().eq(1);
  const amount = price?.times(quantity ?? 1);
  if (amount?.lt(0) && (DISCOUNT.test(description) || (isLumpSum && !unit)))
    return { discount: money(amount.neg()) };

  if (!description) row.reportProblem("description", "The line has neither a description nor an item code.");
  const ordered = row.decimal("quantity");
  const unitPrice = row.decimal("unitPrice") && price && priceText(price);
  return {
    row,
    number,
    id: row.text("lineId"),
    itemCode: isSage && SAGE_NON_STOCK.test(code ?? "") ? null : code,
    description,
    ordered,
    unit,
    prices: [{ from: row.day("priceFrom"), unitPrice }],
    delivered: row.decimal("delivered"),
    account: row.accountCode("account"),
    costCode: row.accountCode("costCode"),
    siteId,
  };
}

/** A line number may come again only to give the line a later price. */
function joinDatedPrices({ number: orderNumber, lines }: OrderRows): OrderLineRow[] {
  const numbered = new Map<number, OrderLineRow>();
  return lines.filter((line) => {
    if (line.number === null) return true;
    const first = numbered.get(line.number);
    if (!first) return numbered.set(line.number, line);
    if ((line.prices[0]!.from ?? "") > (first.prices.at(-1)!.from ?? "")) first.prices.push(...line.prices);
    else
      line.row.reportProblem("line", `Row ${first.row.number} is line ${line.number} of ${orderNumber} too.`);
    return false;
  });
}

/** J12/345 and J123/45 are two orders, but a note could not say which it is for. */
export function refuseLookalike(row: ImportRow<OrderField>, number: string, other: string): void {
  const [own, others] = [number, other].map((each) => each.match(/\d+/g) ?? []);
  if (own!.length > 1 && others!.length > 1 && own!.join() !== others!.join())
    row.reportProblem(
      "orderNumber",
      `${number} differs from this supplier's ${other} only in punctuation. Renumber one.`,
    );
}

export function readOrders(
  change: LedgerChange,
  rows: ImportRows<OrderField>,
  tally: ImportTally,
): OrderRows[] {
  const parties = new Parties(change);
  const { baseCurrency } = change.masterData.settings;
  const orders = new Map<string, OrderRows>();
  const isSage = /^stock_?code$/i.test(rows.nameOf("itemCode")) && rows.has("supplierCode");
  const passedOver = { remark: [] as string[], discount: [] as string[], notLive: [] as string[] };
  let above:
    | { number: string; supplierId: string | undefined; siteId: string | null; status: string | null }
    | undefined;

  for (const row of rows.all) {
    // Many exports give an order's own cells on its first row only.
    const ownNumber = row.reference("orderNumber");
    const carried = (ownNumber ?? above?.number) === above?.number ? above : undefined;
    const namesSupplier = !!(row.text("supplier") ?? row.text("supplierCode"));
    const status = row.text("status") ?? (namesSupplier ? null : (carried?.status ?? null));
    const isLive = standingOf(status) === "live";
    const given = ownNumber ?? (namesSupplier ? null : (carried?.number ?? null));
    const number = isLive ? row.required("orderNumber", given) : given;
    const supplierId =
      carried && !namesSupplier
        ? carried.supplierId
        : (isLive ? parties.supplier(row) : namesSupplier ? parties.supplierOnFile(row) : null)?.id;
    if (isLive && !supplierId && carried && standingOf(carried.status) !== "live")
      row.required("supplier", null);
    const siteId = (isLive ? parties.site(row)?.id : null) ?? carried?.siteId ?? null;
    const key = orderKey({ supplierId: supplierId ?? "", number: number ?? "" });
    const date = row.day("date", "day-first");
    const currency = row.currency("currency", "unitPrice", orders.get(key)?.currency ?? baseCurrency);
    const line = isLive ? readLine(row, isSage, siteId) : "notLive";
    above = { number: number ?? "", supplierId, siteId, status };
    if (line === "notLive") passedOver[line].push(`${number ?? `row ${row.number}`} (${status})`);
    else if (line === "remark") passedOver[line].push(String(row.number));
    else if ("discount" in line)
      passedOver.discount.push(`${line.discount} off ${number} in row ${row.number}`);
    if (!number || !supplierId) continue;

    const order = orders.get(key) ?? { number, supplierId, date, currency, lines: [], firstRow: row };
    orders.set(key, order);
    order.currency ??= currency;
    refuseLookalike(row, number, order.number);
    if (currency && currency !== order.currency)
      row.reportProblem(
        "currency",
        `An order has one currency, and ${number} is in ${order.currency} above.`,
      );
    if (typeof line !== "string" && "row" in line) order.lines.push(line);
  }
  tally.notice("Added suppliers that were not on file", parties.addedSuppliers);
  tally.notice("Added sites that were not on file", parties.addedSites);
  if (rows.has("discount"))
    tally.notice("Prices are taken less the percentage in", [rows.nameOf("discount")]);
  if (rows.has("pricePer")) tally.notice("Prices are divided by the number in", [rows.nameOf("pricePer")]);
  tally.notice(
    "Nothing shows whether the day or the month comes first, so dates are read day first in",
    rows.guessedDates,
  );
  tally.notice("Skipped drafts and cancelled orders", passedOver.notLive);
  tally.notice("Skipped rows that order nothing", passedOver.remark);
  tally.notice(
    "Deliveries accrue at their lines' full prices, and these discounts count only when an invoice gives them. To accrue less, give each line its discount as a percentage. Left out",
    passedOver.discount,
  );
  return [...orders.values()].map((order) => ({ ...order, lines: joinDatedPrices(order) }));
}
