/** What a clerk can e-mail to a supplier, as things now stand. */
import { PAGES, type Pipeline } from "@/lib/dn-pipeline";
import { currentParty, loadMasterData, supplierQuery } from "@/lib/ledger";
import { derivedId, type Store } from "@/lib/store";
import { pagePicture } from "../documents/downloads";
import { listReceiptDocuments } from "../receipts/receipt-view";
import { draftCopyRequest } from "../statements/copy-request";
import { loadStatementView } from "../statements/statement-view";
import { draftInvoiceQuery } from "./invoice-query";

/** Keeps a message within the size that mail servers take. */
const MAX_PICTURES = 10;

export const LETTER_KINDS = ["invoice_query", "copy_request"] as const;

export type LetterKind = (typeof LETTER_KINDS)[number];

export interface SupplierLetter {
  /** The supplier's address on file, or empty. */
  to: string;
  subject: string;
  body: string;
  /** The pages of the disputed notes. */
  pictures: { pageId: string; name: string }[];
  /** Changes with whatever would be sent. */
  etag: string;
}

type Contents = Omit<SupplierLetter, "etag"> | null;

async function invoiceQuery(store: Store, invoiceId: string): Promise<Contents> {
  const [query, { suppliers, firmNames }] = await Promise.all([
    supplierQuery(store, invoiceId),
    loadMasterData(store),
  ]);
  const supplier = currentParty(suppliers, query.invoice.supplierId);
  if (!supplier || query.lines.length === 0) return null;
  const pictures = (await listReceiptDocuments(store, query.notes))
    .flatMap(({ number, pageIds }) => pageIds.map((pageId) => ({ pageId, number })))
    .slice(0, MAX_PICTURES)
    .map(({ pageId, number }, at) => ({
      pageId,
      name: `${at + 1} note ${number.replace(/[^\w-]+/g, "-")}.jpg`,
    }));
  return { to: supplier.email ?? "", ...draftInvoiceQuery(query, supplier.name, firmNames[0]), pictures };
}

async function copyRequest(store: Store, statementId: string): Promise<Contents> {
  const [view, { firmNames }] = await Promise.all([
    loadStatementView(store, statementId),
    loadMasterData(store),
  ]);
  const request = draftCopyRequest(view, firmNames[0]);
  return request && { to: view.supplierEmail ?? "", ...request, pictures: [] };
}

/** Null where there is nothing to ask. `id` is the invoice's or the statement's. */
export async function loadSupplierLetter(
  store: Store,
  kind: LetterKind,
  id: string,
): Promise<SupplierLetter | null> {
  const letter = await (kind === "invoice_query" ? invoiceQuery : copyRequest)(store, id);
  return (
    letter && { ...letter, etag: derivedId(letter.subject, letter.body, JSON.stringify(letter.pictures)) }
  );
}

export function letterAttachments(
  pipeline: Pipeline,
  { pictures }: SupplierLetter,
): Promise<{ filename: string; content: Buffer }[]> {
  return Promise.all(
    pictures.map(async ({ pageId, name }) => {
      const page = await pipeline.store.get(PAGES, pageId, "page");
      return { filename: name, content: Buffer.from(await pagePicture(pipeline, page)) };
    }),
  );
}
