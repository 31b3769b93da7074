import Big from "big.js";
import { allOf, anyOf, containsText, where, type Filter, type Store } from "@/lib/store";
import { awaitsApproval } from "../approval/approval";
import {
  isInAccounts,
  invoiceAsOf,
  passedOn,
  pastHold,
  quotedNumbers,
  varianceOf,
  type Hold,
  type Invoice,
  type InvoiceLine,
} from "../invoices/invoice";
import { summariseInvoice } from "../invoices/invoice-summary";
import { INVOICES } from "../invoices/invoice-table";
import { loadMasterData } from "../master-data/load";
import { isZero, money, sumBy } from "../model/amounts";
import { daysAfter } from "../model/days";
import { equivalentIds } from "../model/merged";
import type { Day, Decimal } from "../model/types";
import { ledgerAsOf } from "../storage/history";
import { compareText, partyNames, type ReportQuery } from "./scan";

export interface InvoiceColumns {
  invoiceId: string;
  supplierId: string;
  supplier: string;
  invoice: string;
  isCreditNote?: true;
  date: Day;
  currency: string;
}

interface LineColumns extends InvoiceColumns {
  /** Its place on the invoice, from 1. */
  line: number;
  /** The note's number. */
  number: string | null;
  noteId: string | null;
  po: string | null;
  description: string;
  quantity: Decimal;
  unitPrice: Decimal;
  amount: Decimal;
}

export interface ExceptionRow extends LineColumns, Hold {
  /** It is in the firm's accounts already. */
  booked: boolean;
  /** For a line that is no longer held, the ledger date from which it is not. */
  releasedOn: Day | null;
}

export interface VarianceRow extends LineColumns {
  /** At the receipts' prices. */
  cleared: Decimal;
  variance: Decimal;
  /** What an earlier period reported for the line. `variance` is then the change since. */
  varianceBefore: Decimal | null;
  acceptedBy: string | null;
  why: string | null;
}

export interface DoNotPayRow extends InvoiceColumns {
  total: Decimal;
  held: Decimal;
  heldLines: number;
  awaitsApproval: boolean;
  /** The total, less what is payable. */
  doNotPay: Decimal;
  payable: Decimal;
  credited: Decimal;
  /** What is payable, less the credits that are passed. */
  toPay: Decimal;
}

const bySupplierAndInvoice = (a: InvoiceColumns, b: InvoiceColumns): number =>
  compareText(a.supplier, b.supplier) || compareText(a.date, b.date) || compareText(a.invoice, b.invoice);

export async function scanInvoices<Row extends InvoiceColumns>(
  store: Store,
  { from, asOf, supplierId }: ReportQuery,
  filter: Filter | null,
  rowsOf: (invoice: Invoice, columns: InvoiceColumns) => Row[],
): Promise<Row[]> {
  const ledger = await ledgerAsOf(store, asOf);
  const names = partyNames(await loadMasterData(ledger));
  const rows: Row[][] = [];
  for await (const page of ledger.pages(
    INVOICES,
    allOf(filter, supplierId && where`supplierId = ${supplierId}`),
  ))
    for (const { body: invoice } of page) {
      const { id, supplierId, number, date, ledgerDate, currency, withdrawn } = invoice;
      if (withdrawn || ledgerDate < (from ?? "") || (asOf && ledgerDate > asOf)) continue;
      const supplier = names.supplier(supplierId);
      const columns = { invoiceId: id, supplierId, supplier, invoice: number, date, currency };
      rows.push(
        rowsOf(invoice, invoice.type === "credit_note" ? { ...columns, isCreditNote: true } : columns),
      );
    }
  return rows.flat().sort(bySupplierAndInvoice);
}

function lineColumns(columns: InvoiceColumns, line: InvoiceLine, at: number): LineColumns {
  const { orderNumber: po, quantity, unitPrice, amount } = line;
  const number = quotedNumbers(line).join(", ") || null;
  const description = line.description || (line.code ?? "");
  return {
    ...columns,
    line: at + 1,
    number,
    noteId: line.noteIds[0] ?? null,
    po,
    description,
    quantity,
    unitPrice,
    amount,
  };
}

const heldAsOf = (asOf: Day | undefined): Filter =>
  anyOf(where`waiting = true`, asOf && where`releasedOn > ${asOf}`);

/** A row for each invoice line that is on hold, and with `asOf` for each whose release counts from a later day. */
export function exceptionRows(store: Store, query: ReportQuery = {}): Promise<ExceptionRow[]> {
  const { asOf } = query;
  const holdOf = (invoice: Invoice, line: InvoiceLine): (Hold & Pick<ExceptionRow, "releasedOn">) | null => {
    if (line.status === "held") return line.hold && { ...line.hold, releasedOn: null };
    const past = pastHold(invoice, line);
    return asOf && past && past.releasedOn > asOf ? { ...past.hold, releasedOn: past.releasedOn } : null;
  };
  return scanInvoices(store, query, heldAsOf(asOf), (invoice, columns) =>
    invoice.lines.flatMap((line, at) => {
      const hold = holdOf(invoice, line);
      return hold
        ? [{ ...lineColumns(columns, line, at), ...hold, booked: line.booked || isInAccounts(invoice) }]
        : [];
    }),
  );
}

/** A row for each invoice that waits for approval, or has a line on hold, or one dismissed and not yet credited. */
export function doNotPayRows(store: Store, query: ReportQuery = {}): Promise<DoNotPayRow[]> {
  const { asOf } = query;
  // No column marks a dismissed line, so the store looks for the word, and the summary decides.
  const filter = anyOf(heldAsOf(asOf), where`awaitsApproval = true`, containsText("body", "dismissed"));
  return scanInvoices(store, query, filter, (invoice, columns) => {
    const summary = summariseInvoice(asOf ? invoiceAsOf(invoice, asOf) : invoice);
    const { total, held, heldLines, dismissedLines, payable, credited, toPay } = summary;
    const doNotPay = money(new Big(total).minus(payable));
    const isListed = heldLines > 0 || awaitsApproval(invoice) || (dismissedLines > 0 && !isZero(doNotPay));
    const figures = { total, held, heldLines, doNotPay, payable, credited, toPay };
    return isListed ? [{ ...columns, ...figures, awaitsApproval: awaitsApproval(invoice) }] : [];
  });
}

/** A row for each invoice line that is to be paid at another amount than it cleared, from the day that it passed. */
function variancesUpTo(store: Store, query: ReportQuery): Promise<VarianceRow[]> {
  return scanInvoices(store, query, null, (invoice, columns) =>
    invoice.lines.flatMap((line, at) => {
      const [variance, day] = [money(varianceOf(line)), passedOn(invoice, line)];
      if (isZero(variance) || day > (query.asOf ?? day)) return [];
      const cleared = money(sumBy(line.cleared, (share) => share.amount));
      const { by: acceptedBy = null, reason: why = null } = line.decision ?? {};
      return [
        { ...lineColumns(columns, line, at), cleared, variance, varianceBefore: null, acceptedBy, why },
      ];
    }),
  );
}

/**
 * A period's variances are those at its end, less those before it. So where a credit or a withdrawal undoes one
 * that a closed month reported, the next month has a row that reverses it.
 */
export async function varianceRows(
  store: Store,
  { from, ...query }: ReportQuery = {},
): Promise<VarianceRow[]> {
  if (!from) return variancesUpTo(store, query);
  if (from > (query.asOf ?? from)) return [];
  const keyOf = ({ invoiceId, line }: VarianceRow): string => `${invoiceId}/${line}`;
  const rows = new Map((await variancesUpTo(store, query)).map((row) => [keyOf(row), row]));
  // A closed month has the suppliers as they were, and some may have been merged since.
  const { suppliers } = await loadMasterData(await ledgerAsOf(store, query.asOf));
  const wanted = query.supplierId && equivalentIds(suppliers, query.supplierId);
  for (const before of await variancesUpTo(store, { asOf: daysAfter(from, -1) })) {
    if (wanted && !wanted.includes(before.supplierId)) continue;
    const now = rows.get(keyOf(before));
    const variance = money(new Big(now?.variance ?? 0).minus(before.variance));
    rows.set(keyOf(before), { ...(now ?? before), variance, varianceBefore: before.variance });
  }
  return [...rows.values()].filter(({ variance }) => !isZero(variance)).sort(bySupplierAndInvoice);
}
