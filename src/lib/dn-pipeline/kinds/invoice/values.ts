/** An invoice's header and lines as they now stand: what was typed over what was read. */
import Big from "big.js";
import {
  currentParty,
  money,
  referenceKey,
  type Decimal,
  type InvoiceType,
  type MasterData,
  type Supplier,
} from "@/lib/ledger/pure";
import { isProven } from "../../check/evidence";
import { lineSources } from "../../check/line-source";
import { lineKey } from "../../model/line-key";
import type { InvoiceHeader, InvoiceRow } from "./assessment";
import type { ExtractedInvoice, ExtractedInvoiceLine } from "./fields";
import type { TypedInvoice, TypedInvoiceLine } from "./typed";

/** A pro forma often has the number of the invoice that follows it. Search finds the number after the colon. */
const invoiceIdentity = (
  supplierId: string | null,
  type: InvoiceType | "pro_forma",
  number: string,
): string => `${supplierId ?? "unknown"}/${type}:${referenceKey(number)}`;

/** A due date in doubt is left to the supplier's terms, since it is not worth a person's time. */
function sureDueDate({ dueDate }: ExtractedInvoice, date: string | null): string | null {
  const isSure = dueDate && dueDate.alternatives.length === 0 && isProven(dueDate);
  return isSure && dueDate.value >= (date ?? "") ? dueDate.value : null;
}

export const supplierOf = (
  extracted: ExtractedInvoice,
  typed: TypedInvoice,
  { suppliers }: MasterData,
): Supplier | undefined => currentParty(suppliers, typed.supplierId ?? extracted.supplier?.value.id);

export function resolveInvoiceHeader(
  extracted: ExtractedInvoice,
  typed: TypedInvoice,
  masterData: MasterData,
  currency: string,
): InvoiceHeader {
  const supplier = supplierOf(extracted, typed, masterData);
  const written = typed.number ?? extracted.number?.value ?? "";
  const number = referenceKey(written) ? written : null;
  const type = typed.type ?? extracted.type;
  const date = typed.date ?? extracted.date?.value ?? null;
  const {
    dueDate = sureDueDate(extracted, date),
    creditedInvoice = extracted.creditedInvoice?.value ?? null,
    // An account that may be misread is not kept, or the supplier's next invoice would seem to change it.
    bank = extracted.bank && isProven(extracted.bank) ? extracted.bank.value : null,
  } = typed;
  return {
    ...{ type, number, date, dueDate, currency },
    supplierId: supplier?.id ?? null,
    supplierName: supplier?.name ?? extracted.supplier?.value.name ?? null,
    creditedInvoice: (type === "credit_note" && creditedInvoice) || null,
    bank: bank && Object.values(bank).some(Boolean) ? bank : null,
    identity:
      number && invoiceIdentity(supplier?.id ?? null, extracted.isProForma ? "pro_forma" : type, number),
  };
}

/** The price of `pricePer` units after a discount in per cent. */
export function discountedPrice({ unitPrice, discountPercent }: InvoiceRow): Big | null {
  return unitPrice === null
    ? null
    : new Big(100)
        .minus(discountPercent ?? 0)
        .times(unitPrice)
        .div(100);
}

export const priceOfOne = (row: InvoiceRow): Decimal | null =>
  discountedPrice(row)?.div(row.pricePer).abs().toFixed() ?? null;

/** What a line's quantity and price come to. Null where it has no price. */
export function productOf(row: InvoiceRow, price = discountedPrice(row)): Decimal | null {
  const units = new Big(row.quantity ?? 1).times(row.duration ?? 1);
  return (
    price &&
    money(
      price
        .times(units)
        .div(row.pricePer)
        .minus(row.discountAmount ?? 0),
    )
  );
}

const EMPTY_ROW: Omit<InvoiceRow, "key"> = {
  ...{ extractedIndex: null, code: null, description: "", quantity: null, unit: null },
  ...{ unitPrice: null, pricePer: "1", discountPercent: null, discountAmount: null, duration: null },
  ...{ net: null, vatRate: null },
  ...{ noteNumber: null, orderNumber: null, jobReference: null, period: null, isAmongTotals: false },
};

function rowAsRead(line: ExtractedInvoiceLine, key: string, extractedIndex: number): InvoiceRow {
  const { code, description, unit, pricePer, discountPercent, vatRate, jobReference, period } = line;
  return {
    ...{
      key,
      extractedIndex,
      code,
      description,
      unit,
      pricePer,
      discountPercent,
      vatRate,
      jobReference,
      period,
    },
    quantity: line.quantity?.value ?? null,
    unitPrice: line.unitPrice?.value ?? null,
    discountAmount: line.discountAmount ?? null,
    duration: line.duration ?? null,
    net: line.net.value,
    noteNumber: line.noteNumber?.value ?? null,
    orderNumber: line.order?.value.number ?? null,
    isAmongTotals: line.isAmongTotals,
  };
}

function withTyping(row: InvoiceRow, typed: TypedInvoiceLine | undefined): InvoiceRow {
  const { source: _source, addedId: _addedId, removed: _removed, ...values } = typed ?? { source: null };
  const changed = {
    ...row,
    ...Object.fromEntries(Object.entries(values).filter(([, is]) => is !== undefined)),
  };
  const net = changed.net ?? productOf(changed);
  const { noteNumber, orderNumber } = changed;
  return {
    ...changed,
    net: net && money(net),
    noteNumber: noteNumber || null,
    orderNumber: orderNumber || null,
  };
}

/** The lines that were read and not removed, and then those that were added. */
export function resolveInvoiceLines(
  extracted: ExtractedInvoice,
  { lines: changes = [] }: TypedInvoice,
  pageIds: string[],
): InvoiceRow[] {
  const bySource = new Map(changes.map((change) => [change.source, change]));
  const read = lineSources(extracted.lines, pageIds).flatMap((key, at) =>
    bySource.get(key)?.removed ? [] : withTyping(rowAsRead(extracted.lines[at]!, key, at), bySource.get(key)),
  );
  const added = changes.flatMap((change, at) =>
    change.source === null && !change.removed
      ? withTyping({ ...EMPTY_ROW, key: lineKey(change, at) }, change)
      : [],
  );
  return [...read, ...added];
}
