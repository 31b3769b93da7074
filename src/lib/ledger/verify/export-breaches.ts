import type { Store } from "@/lib/store";
import { awaitsApproval } from "../approval/approval";
import { EXPORT_FILES, EXPORTS, type ExportedInvoice } from "../exports/export-table";
import { sha256 } from "../exports/plan-export";
import { invoiceTax, invoiceTotal } from "../invoices/invoice";
import { INVOICES } from "../invoices/invoice-table";
import { bodiesOf } from "../storage/tables";

/** Each export has its file, and it and its invoices agree on which went in it, and for how much. */
export async function* exportBreaches(store: Store): AsyncGenerator<string> {
  const standing = new Map<string, ExportedInvoice & { number: number }>();
  for (const { id, number, invoices, ...made } of bodiesOf(await store.all(EXPORTS))) {
    const file = await store.find(EXPORT_FILES, id);
    if (!file || sha256(Buffer.from(file.body.base64, "base64")) !== made.sha256)
      yield `The file of export ${number} is missing, or has changed.`;
    for (const invoice of invoices.filter(({ takenBack }) => !takenBack)) {
      const other = standing.get(invoice.id);
      if (other) yield `Invoice ${invoice.id} is in export ${other.number} and in export ${number}.`;
      standing.set(invoice.id, { ...invoice, number });
    }
  }
  for await (const page of store.pages(INVOICES))
    for (const invoice of bodiesOf(page)) {
      const [listed, name] = [standing.get(invoice.id), `Invoice ${invoice.number} (${invoice.id})`];
      standing.delete(invoice.id);
      if (invoice.exported && awaitsApproval(invoice)) yield `${name} was exported without its approval.`;
      if (listed?.number !== invoice.exported?.number)
        yield `${name} and the exports disagree on which one it is in.`;
      else if (
        listed &&
        (invoice.withdrawn || !invoiceTotal(invoice).eq(listed.net) || !invoiceTax(invoice)?.eq(listed.tax))
      )
        yield `${name} has changed since export ${listed.number}.`;
    }
  for (const [id, { number }] of standing) yield `Export ${number} has invoice ${id}, which is not stored.`;
}
