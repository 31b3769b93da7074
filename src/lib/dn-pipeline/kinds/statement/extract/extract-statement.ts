import { fromPennies, type Day, type Supplier } from "@/lib/ledger/pure";
import { countryOf, isDayFirst } from "../../../extract/conventions";
import { otherCustomer } from "../../../extract/header/addressee";
import { indexMasterData, lessonsAbout } from "../../../extract/header/master-data-index";
import { findOrderMentions } from "../../../extract/header/order";
import { findPaging, missingPages } from "../../../extract/header/paging";
import { findSupplier } from "../../../extract/header/supplier";
import { layoutsOf } from "../../../layout/stored-layout";
import { fold } from "../../../layout/text/fold";
import type { PageLayout } from "../../../layout/types";
import type { PageReading } from "../../../model/page-reading";
import type { ReferenceData } from "../../../model/reference-data";
import type { PageIdentity } from "../../document-kind";
import { findCurrency } from "../../invoice/extract/header/currency";
import type { ExtractedStatement } from "../fields";
import { solveColumns } from "./arithmetic";
import { findAmountColumns } from "./columns";
import { namedTypes, readEntry } from "./entry";
import type { RowDate } from "./parse-row";
import { findStatementDates } from "./statement-date";
import { findSums, type Sums } from "./sums";
import { findTable } from "./table";

function readPages(
  layouts: PageLayout[],
  referenceData: ReferenceData,
  pickedSupplierId?: string,
): Omit<ExtractedStatement, "doubts"> & { onFile: Supplier | undefined; sums: Sums } {
  const { masterData } = referenceData;
  const index = indexMasterData(masterData);
  const orders = findOrderMentions(layouts, index).map(({ order }) => order);
  const supplier = findSupplier(layouts, referenceData, orders);
  const onFile = index.suppliers.get(pickedSupplierId ?? supplier?.value.id ?? "");
  const lessons = lessonsAbout(referenceData, onFile?.id);
  const dayFirst = isDayFirst(layouts, onFile, lessons).value;
  const dayOf = (date: RowDate): Day | null =>
    (dayFirst ? date.dayFirst : date.monthFirst) ?? date.dayFirst ?? date.monthFirst;

  const table = findTable(layouts);
  const sums = findSums(table);
  const { figures, opening, balance } = solveColumns(
    findAmountColumns(table.entries),
    table.entries.map((row) => namedTypes(row)[0] ?? null),
    sums,
  );
  const ownReferences = new Set(
    [...orders.map(({ number }) => number), ...masterData.sites.map(({ code }) => code)].map(fold),
  );
  return {
    supplier,
    onFile,
    sums,
    ...findStatementDates(table, dayOf),
    currency: findCurrency(layouts, undefined, countryOf(layouts, onFile))?.value ?? null,
    broughtForward: opening === null ? null : fromPennies(opening),
    balance: balance === null ? null : fromPennies(balance),
    entries: table.entries.flatMap((row, at) =>
      figures[at]!.original ? readEntry(row, figures[at]!, { dayOf, ownReferences }) : [],
    ),
  };
}

/** A statement has no number, so its date stands for one: a supplier's pages of one date belong together. */
export function identifyStatementPage(layout: PageLayout, referenceData: ReferenceData): PageIdentity {
  const { onFile, date, entries } = readPages([layout], referenceData);
  return {
    supplierId: onFile?.id ?? null,
    number: date,
    orderNumber: null,
    lines: entries.map(({ number, amount }) => `${number?.slice(-4) ?? ""}${amount}`),
    hasTable: entries.length > 0,
  };
}

/** Reads one statement from the words of its pages. A null page failed to read. */
export function extractStatement(
  pages: (PageReading | null)[],
  referenceData: ReferenceData,
  pickedSupplierId?: string,
): ExtractedStatement {
  const layouts = layoutsOf(pages);
  const { onFile, sums, ...read } = readPages(layouts, referenceData, pickedSupplierId);
  // A statement also brings a balance forward from last month, and may carry one forward to the next.
  const pagings = layouts
    .map(findPaging)
    .map((paging) => ({ ...paging, continued: false, continues: paging.continues && !sums.isClosed }));
  const doubts = [
    ...missingPages(pagings, pages.length),
    ...otherCustomer(layouts, referenceData.masterData, onFile),
  ];
  if (read.balance !== null && sums.balances.length === 0)
    doubts.push({
      reason: "low_confidence",
      message: "It has only a running balance, so its last entries may be missing.",
    });
  return { ...read, doubts };
}
