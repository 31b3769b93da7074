/**
 * An invoice's identity is its supplier, its type and its number.
 *
 * The first document with a number takes the id that follows from its supplier and that number, as every one did in
 * format 11. A document of the other type with that number takes an id that has the type in it too. One that came
 * with a merged supplier has an id of that supplier's.
 */
import { GoodsinError } from "@/lib/errors";
import { derivedId, type Store } from "@/lib/store";
import { referenceKey } from "../model/identity";
import { equivalentIds } from "../model/merged";
import type { Supplier } from "../model/types";
import { bodiesOf } from "../storage/tables";
import { invoiceId, invoiceName, type Invoice } from "./invoice";
import { INVOICES } from "./invoice-table";
import type { InvoiceType } from "./invoice-terms";

export type InvoiceIdentity = Pick<Invoice, "supplierId" | "type" | "number">;

const TYPES: InvoiceType[] = ["invoice", "credit_note"];

const typedId = ({ supplierId, type, number }: InvoiceIdentity): string =>
  derivedId("invoice", supplierId, referenceKey(number), type);

/** Equal for two documents of one supplier that are the same document. */
export const typeAndNumber = ({ type, number }: Omit<InvoiceIdentity, "supplierId">): string =>
  `${type} ${referenceKey(number)}`;

/** The ids that a document of either type with this number may have. */
export const possibleInvoiceIds = (suppliers: Supplier[], supplierId: string, number: string): string[] =>
  equivalentIds(suppliers, supplierId).flatMap((id) => [
    invoiceId(id, number),
    ...TYPES.map((type) => typedId({ supplierId: id, type, number })),
  ]);

/** Of `stored`, which has every document with this number, the id of the one that stands, or else that of a new one. */
export function chooseInvoiceId(identity: InvoiceIdentity, stored: Invoice[]): string {
  const standing = stored.find(({ type, withdrawn }) => type === identity.type && !withdrawn);
  const plain = invoiceId(identity.supplierId, identity.number);
  const isTaken = stored.some(({ id, type }) => id === plain && type !== identity.type);
  return standing?.id ?? (isTaken ? typedId(identity) : plain);
}

async function withNumber(
  store: Store,
  suppliers: Supplier[],
  { supplierId, number }: InvoiceIdentity,
): Promise<Invoice[]> {
  return bodiesOf(await store.allAmong(INVOICES, "id", possibleInvoiceIds(suppliers, supplierId, number)));
}

/** The document with this identity that is entered and not withdrawn. */
export async function findEnteredInvoice(
  store: Store,
  suppliers: Supplier[],
  identity: InvoiceIdentity,
): Promise<Invoice | null> {
  const stored = await withNumber(store, suppliers, identity);
  return stored.find(({ type, withdrawn }) => type === identity.type && !withdrawn) ?? null;
}

/** The last document with this identity to have been withdrawn, where none stands now. */
export async function findWithdrawnInvoice(
  store: Store,
  suppliers: Supplier[],
  identity: InvoiceIdentity,
): Promise<Invoice | null> {
  const alike = (await withNumber(store, suppliers, identity)).filter(({ type }) => type === identity.type);
  return alike.every(({ withdrawn }) => withdrawn) ? (alike[0] ?? null) : null;
}

/** The id for a new document, which may be that of a withdrawn one. Throws `invoice_exists` for a repeat. */
export async function newInvoiceId(
  store: Store,
  suppliers: Supplier[],
  identity: InvoiceIdentity,
): Promise<{ id: string; replacesWithdrawn: boolean }> {
  const stored = await withNumber(store, suppliers, identity);
  const id = chooseInvoiceId(identity, stored);
  const before = stored.find((invoice) => invoice.id === id);
  if (before && !before.withdrawn)
    throw new GoodsinError("invoice_exists", `The ${invoiceName(before)} is entered already.`, {
      status: 409,
      details: { field: "number", invoiceId: id },
    });
  return { id, replacesWithdrawn: !!before };
}
