/** An exact decimal in plain notation, such as "19.42". Never a float. */
export type Decimal = string;

/** A calendar day as YYYY-MM-DD. */
export type Day = string;

/** ISO 4217's code for no currency, on a note that has neither an order nor a price. */
export const NO_CURRENCY = "XXX";

/** What files and old records may still know a merged supplier or site by. */
export interface MergedParty {
  id: string;
  name: string;
  code: string | null;
  address?: string;
}

/** A supplier or a site. */
export interface Party {
  id: string;
  /** Those that were merged into it, and into them. */
  merged?: MergedParty[];
}

/** Marks a supplier or a site that was merged into another, and is on no list. */
export interface Merge {
  intoId: string;
  /** The change that merged it, and the ledger's revision that it made. */
  changeId: string;
  revision: number;
  by: string;
  on: Day;
  /** The numbers that both suppliers had. `orderIds` are the orders that were renumbered for it. */
  clashes: { noteNumbers: string[]; invoiceNumbers: string[]; orderIds: string[] };
}

export interface Supplier extends Party {
  name: string;
  aliases: string[];
  vatNumber: string | null;
  /** ISO 3166 alpha-2. */
  country: string | null;
  /** Absent where it hires on the standard terms. */
  hireTerms?: HireTerms | null;
}

export interface HireTerms {
  /** The days that are charged, from 0 for Sunday. They share a week's rate equally. */
  weekdays: number[];
  /** Days that are not charged. */
  holidays: Day[];
  /** The fewest days that an item is charged for. */
  minimumDays: number;
}

/** What a rate of hire is for. Hire by the hour is in the register, but no day of it has a price. */
export type HireUnit = "week" | "day" | "month" | "hour";

/** Some items that went on hire together. */
export interface Hire {
  per: HireUnit;
  /** The first day that is charged. */
  from: Day;
  /** Nothing, once the hire is undone. */
  items: Decimal;
  /** The supplier's contract number. */
  contract?: string;
  /** Its off-hires. Each `day` is the last that is charged, and `paper` is the off-hire note. */
  returns: { day: Day; items: Decimal; paper: { noteId: string; number: string } | null }[];
  /** Copies of the order line's prices and the supplier's terms, so that a closed month keeps those that it had. */
  prices: OrderLine["prices"];
  terms: HireTerms;
  /** The last closed day when any of the above last changed. What they change up to it counts on the next day. */
  fixedThrough: Day | null;
  /** The site has asked for it to be off-hired on `day`. */
  request?: { by: string; on: Day; day: Day; remark: string };
}

/** The part of an off-hire that falls on one line of an on-hire note. */
export interface OffHireShare {
  noteId: string;
  line: number;
  items: Decimal;
}

export interface Site extends Party {
  code: string;
  name: string;
  aliases?: string[];
  address: string;
  latitude: number | null;
  longitude: number | null;
}

/** Stands for a site's id where a cost is on no job. */
export const OVERHEADS = "overhead";

/** A cost's job, which is null for overheads, and the cost code that a person gave it. */
export interface Placement {
  siteId: string | null;
  costCode: string | null;
}

/** A cost with no code of its own takes that of its order line. */
export interface CostOrigin extends Placement {
  orderId: string | null;
  orderLine: number | null;
  /** It is billed on its order line with no priced receipt, so it comes off what that line has committed. */
  drawsOnOrder?: true;
}

/** Enough of an order to recognise its number on a page. */
export interface OrderHeading {
  id: string;
  number: string;
  supplierId: string;
  siteId: string | null;
}

export interface OrderLine {
  line: number;
  itemCode: string | null;
  description: string;
  /** Null for a call-off: agreed prices and no quantity. */
  ordered: Decimal | null;
  /** So far, in the line's unit, with the opening balance and corrections. */
  received: Decimal;
  unit: string | null;
  /** Oldest first. A price holds from its day on, or from the start where `from` is null. */
  prices: { from: Day | null; unitPrice: Decimal | null }[];
  /** One `unit` on a note is `factor` of the line's own unit. */
  conversions: { unit: string; factor: Decimal }[];
  /** Set where the line is for another site than its order. */
  siteId?: string | null;
  closed: boolean;
}

export interface Order extends OrderHeading {
  date?: Day;
  /** A file or a person gave `date`. Otherwise it may only be the day on which the order was loaded. */
  isDated?: true;
  currency: string;
  lines: OrderLine[];
  /** The day up to which opening balances count deliveries, where the order has any. */
  openingDay: Day | null;
  /** Raised by every change to its balances. A posting names the version that it checked. */
  version: number;
}

export interface ExchangeRates {
  baseCurrency: string;
  /** What one unit of each other currency is worth in the base currency, in the latest month that has its rate. */
  rates: Record<string, Decimal>;
}

/** The cap and the limit are in the base currency. */
export interface ReceivingRules extends ExchangeRates {
  overDeliveryPercent: Decimal;
  /** The most that an over-delivery may be worth and still post. */
  overDeliveryCap: Decimal | null;
  /** A note worth more than this always goes to a person. */
  alwaysReviewAbove: Decimal | null;
}

/** The firm's suppliers, sites, orders and receiving rules, at one version. */
export interface MasterData {
  /** Stored as `edition`. Raised whenever suppliers, sites, orders, rules or closed months change. */
  version: number;
  /** The buyer's own names, which are never a supplier's. */
  firmNames: string[];
  suppliers: Supplier[];
  sites: Site[];
  orders: OrderHeading[];
  rules: ReceivingRules;
  /** The last day of the last closed month. */
  closedThrough: Day | null;
}

export interface ReceiptLine {
  code: string | null;
  description: string;
  /** As on the paper, in `unit`. */
  printedQuantity: Decimal;
  unit: string | null;
  orderLine: number | null;
  /** Accepted, in the order's unit. Zero for a line that is on no order and has no price. */
  receivedQuantity: Decimal;
  /** Turned away on site, in the order's unit, or in `unit` where the line is on no order. */
  rejectedQuantity: Decimal;
  unitPrice: Decimal | null;
  /**
   * `extra` was priced by a clerk. `unordered` came with no order: its price is an estimate or null, and its invoice
   * sets its cost. `unmatched`, `hire` and `already_counted` post at no value.
   */
  kind: "ordered" | "extra" | "unordered" | "unmatched" | "hire" | "already_counted";
  /** Its job, where a person has said that this is not its order's. */
  siteId?: string | null;
  /** The hire that the line began. Its received quantity is then the days that have been entered for it. */
  hire?: Hire;
  /** The hires that the line ended. A line of hire with neither is not in the register. */
  offHire?: OffHireShare[];
}

export const isValued = ({ kind }: Pick<ReceiptLine, "kind">): boolean =>
  kind === "ordered" || kind === "extra" || kind === "unordered";

/** A delivery note, ready to post or posted. */
export interface Receipt {
  supplierId: string;
  number: string;
  date: Day;
  orderId: string | null;
  siteId: string | null;
  currency: string;
  lines: ReceiptLine[];
}

export interface PostedReceipt extends Receipt {
  id: string;
  /** Empty for an opening receipt, which was imported and has no document. */
  candidateId: string;
  /** A sentence for each line that a return or a correction has changed since it was posted. */
  laterChanges: string[];
}

/** Something that a person let through, for the auditor. */
export interface Override {
  what: string;
  why: string;
}

export interface SupplierDetails extends Supplier {
  merge?: Merge;
  /** Its reference in the firm's accounts package. */
  code: string | null;
  /** The nominal account that its costs go to, unless an order line names one. */
  account: string | null;
  /** The cost code of what it supplies to a job, unless an order line names one. */
  costCode: string | null;
  /** As `readTerms` words them. */
  terms: string | null;
  /** Sage's code or Xero's name for what it bills with no VAT, such as exempt supplies. */
  taxCode: string | null;
  email: string | null;
  /** Replaces the firm's setting of this name. */
  unorderedLimit?: Decimal | null;
}

export interface JobApprover {
  userId: string;
  /** The largest share of an invoice that they may approve: without VAT, in the base currency. Null for any. */
  limit: Decimal | null;
  /** Has the approver's limit, on both days and those between. */
  standIn: { userId: string; from: Day; to: Day } | null;
}

export interface SiteDetails extends Site {
  merge?: Merge;
  /** Absent or null where it has none, and never empty. */
  approvers?: JobApprover[] | null;
  /** Other names and codes that files give it, such as those that it had before. */
  aliases: string[];
  /** Sage's department, or Xero's tracking option. */
  department: string | null;
  /** Replaces the firm's setting of this name. */
  unorderedLimit?: Decimal | null;
}

export interface AgreedLine extends Omit<OrderLine, "received"> {
  /** Delivered before goodsin kept the order. */
  opening: Decimal;
  account: string | null;
  /** Absent where the supplier's applies. */
  costCode?: string | null;
  siteId: string | null;
}

/** A line as the last export had it. */
export interface ExportedLine extends Pick<
  AgreedLine,
  "itemCode" | "description" | "ordered" | "unit" | "account" | "costCode" | "prices"
> {
  /** The order line that it is, or null once a person has removed that. */
  line: number | null;
  /** Its number and its id in the export. The number may change from one export to the next. */
  number: number | null;
  id: string | null;
  /** Its own site, even where that is the order's. */
  siteId: string | null;
  delivered: Decimal | null;
  /** It has left the export, or its order is cancelled. */
  closed: boolean;
}

/** An order as the last export had it. What differs from this was amended in goodsin. */
export interface ExportedOrder {
  siteId: string | null;
  date: Day | null;
  currency: string | null;
  lines: ExportedLine[];
}

/** An order as it was agreed, without what notes have delivered on it. */
export interface AgreedOrder extends Omit<Order, "lines" | "version"> {
  date: Day;
  lines: AgreedLine[];
  /** Absent on an order that was typed in, or last imported in format 11. */
  exported?: ExportedOrder;
}

export interface OrderDetails extends AgreedOrder {
  lines: (AgreedLine & OrderLine)[];
  version: number;
}

export type DecimalMark = "." | ",";
