import { allOf, where, type Filter } from "@/lib/store/filter";
import type { Store } from "@/lib/store/store";
import type { Account } from "../account";
import { loadDirectory, readSteadily, type FullDirectory } from "../directory";
import type { Day } from "../model";
import { ACCOUNTS } from "../tables";

/** Ids are spread evenly over 0-9 and a-z. */
const MIDDLE_ID = "i";

export interface ReportQuery {
  /** Counts only what had reached the ledger by the end of this day. */
  asOf?: Day;
  /** For receipts and variances, the first day to count. */
  from?: Day;
  supplierId?: string;
  siteId?: string;
}

/** The names that reports give to ids. */
export interface Names {
  supplier(id: string): string;
  /** Its code. */
  site(id: string | null): string | null;
}

export function namesIn({ suppliers, sites }: FullDirectory): Names {
  const supplierNames = new Map(suppliers.map(({ id, name }) => [id, name]));
  const siteCodes = new Map(sites.map(({ id, code }) => [id, code]));
  return { supplier: (id) => supplierNames.get(id) ?? id, site: (id) => siteCodes.get(id ?? "") ?? null };
}

/** The notes that had posted by `asOf`, and were not done with before `from`. */
export function activeBetween(from: Day | undefined, asOf: Day | undefined): Filter {
  return allOf(asOf && where`openedOn <= ${asOf}`, from && where`settledOn = "" || settledOn >= ${from}`);
}

/** Rows from every matching note, read a page at a time, as of one state of the ledger. */
export function scanAccounts<Row>(
  store: Store,
  filter: Filter,
  rowsOf: (account: Account, names: Names) => Row[],
): Promise<Row[]> {
  return readSteadily(store, async () => {
    const names = namesIn(await loadDirectory(store));
    // Two halves at once, so that the store fetches one page while we work through another.
    const halves = [where`id < ${MIDDLE_ID}`, where`id >= ${MIDDLE_ID}`].map(async (half) => {
      const rows: Row[] = [];
      for await (const page of store.pages(ACCOUNTS, allOf(filter, half)))
        for (const { body } of page) rows.push(...rowsOf(body, names));
      return rows;
    });
    return (await Promise.all(halves)).flat();
  });
}

/** What every row about a note begins with. `candidateId` leads to its document. */
export interface NoteColumns {
  noteId: string;
  candidateId: string | null;
  supplierId: string;
  supplier: string;
  number: string;
  orderId: string | null;
  po: string | null;
  siteId: string | null;
  site: string | null;
  line: number;
  description: string;
  currency: string;
}

export function noteColumns(account: Account, line: number, names: Names): NoteColumns {
  const { siteId, description } = account.lines[line - 1]!;
  return {
    noteId: account.id,
    candidateId: account.candidateId,
    supplierId: account.supplierId,
    supplier: names.supplier(account.supplierId),
    number: account.number,
    orderId: account.orderId,
    po: account.orderNumber,
    siteId,
    site: names.site(siteId),
    line,
    description,
    currency: account.currency,
  };
}

export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** A note's own rows stay in their order. */
export const bySupplierAndNote = (a: NoteColumns, b: NoteColumns): number =>
  compareText(a.supplier, b.supplier) || compareText(a.number, b.number);
