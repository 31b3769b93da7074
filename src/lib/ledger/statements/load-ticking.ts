import { allOf, among, where, type Store } from "@/lib/store";
import { invoiceGross, invoiceTotal, type Invoice } from "../invoices/invoice";
import { possibleInvoiceIds } from "../invoices/invoice-identity";
import { INVOICES } from "../invoices/invoice-table";
import { money } from "../model/amounts";
import { daysAfter } from "../model/days";
import { equivalentIds } from "../model/merged";
import type { Supplier } from "../model/types";
import { bodiesOf } from "../storage/tables";
import type { Statement } from "./statement";
import { isBilling, periodStart, tickStatement, type LedgerDocument, type Ticking } from "./tick";

/** A supplier's ledger may date an entry some days from the date on the invoice. */
const DATE_SLACK_DAYS = 31;

function ledgerDocumentOf(invoice: Invoice): LedgerDocument {
  const { id, type, number, date, currency, lines } = invoice;
  const sign = type === "credit_note" ? -1 : 1;
  const gross = invoiceGross(invoice);
  return {
    ...{ id, type, number, date, currency },
    net: money(invoiceTotal(invoice).times(sign)),
    gross: gross && money(gross.times(sign)),
    isHeld: lines.some(({ status }) => status === "held"),
  };
}

/** Ticks a statement against the ledger as it stands now. */
export async function loadTicking(
  store: Store,
  suppliers: Supplier[],
  statement: Statement,
): Promise<Ticking> {
  const { supplierId, entries } = statement;
  const from = daysAfter(periodStart(statement), -DATE_SLACK_DAYS);
  const to = daysAfter(statement.date, DATE_SLACK_DAYS);
  const isTheirs = among("supplierId", equivalentIds(suppliers, supplierId));
  const dated = bodiesOf(await store.all(INVOICES, allOf(isTheirs, where`date >= ${from} && date <= ${to}`)));
  const tickAgainst = (invoices: Invoice[]): Ticking =>
    tickStatement(statement, invoices.filter(({ withdrawn }) => !withdrawn).map(ledgerDocumentOf));

  const { entries: ticked } = tickAgainst(dated);
  const otherIds = entries
    .filter((entry, at) => isBilling(entry) && ticked[at]!.tick?.match === "missing")
    .flatMap(({ number }) => (number ? possibleInvoiceIds(suppliers, supplierId, number) : []));
  const others = bodiesOf(await store.allAmong(INVOICES, "id", otherIds));
  return tickAgainst([...dated, ...others.filter(({ date }) => date < from || date > to)]);
}
