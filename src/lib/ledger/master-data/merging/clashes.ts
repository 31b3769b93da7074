import type { Store } from "@/lib/store";
import { possibleInvoiceIds, typeAndNumber } from "../../invoices/invoice-identity";
import { INVOICES } from "../../invoices/invoice-table";
import { groupBy } from "../../model/amounts";
import { noteIdentity, referenceKey } from "../../model/identity";
import { currentParty } from "../../model/merged";
import type { Day } from "../../model/types";
import { isUnreversed } from "../../receipts/posted";
import { bodiesOf, NOTE_HISTORIES } from "../../storage/tables";
import { loadMasterData } from "../load";

/** Notes or invoices of one supplier with one number. Only a merge brings them together. */
export interface Clash {
  kind: "note" | "invoice";
  supplier: string;
  number: string;
  records: { id: string; date: Day }[];
}

/** The clashes that no reversal or withdrawal has settled yet. */
export async function listClashes(store: Store): Promise<Clash[]> {
  const { suppliers, mergedSuppliers } = await loadMasterData(store);
  const clashes: Clash[] = [];
  for (const merges of groupBy(mergedSuppliers, ({ id }) => currentParty(suppliers, id)!.id).values()) {
    const { id, name: supplier } = currentParty(suppliers, merges[0].id)!;
    const identities = merges.flatMap(({ merge }) =>
      merge.clashes.noteNumbers.map((number) => noteIdentity(id, number)),
    );
    const invoiceKeys = new Set(
      merges.flatMap(({ merge }) => merge.clashes.invoiceNumbers.map(referenceKey)),
    );
    const invoiceIds = [...invoiceKeys].flatMap((number) => possibleInvoiceIds(suppliers, id, number));
    const notes = bodiesOf(await store.allAmong(NOTE_HISTORIES, "identity", identities));
    const invoices = bodiesOf(await store.allAmong(INVOICES, "id", invoiceIds));
    const standing = {
      note: groupBy(notes.filter(isUnreversed), ({ number }) => referenceKey(number)),
      invoice: groupBy(
        invoices.filter(({ withdrawn }) => !withdrawn),
        typeAndNumber,
      ),
    };
    for (const kind of ["note", "invoice"] as const)
      for (const same of standing[kind].values())
        if (same.length > 1)
          clashes.push({
            kind,
            supplier,
            number: same[0].number,
            records: same.map(({ id, date }) => ({ id, date })),
          });
  }
  return clashes;
}
