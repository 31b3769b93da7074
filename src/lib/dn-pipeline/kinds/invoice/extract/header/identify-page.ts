import { hasMoney } from "../../../../extract/money";
import { keyOf } from "../../../../layout/tokens";
import type { PageLayout } from "../../../../layout/types";
import type { ReferenceData } from "../../../../model/reference-data";
import type { PageIdentity } from "../../../document-kind";
import { headOf, withInvoiceLabels } from "./head";
import { findInvoiceNumber } from "./invoice-number";
import { findInvoiceSupplier, titledType } from "./read-header";
import { readTotals } from "./read-totals";

/** An invoice's lines may each have an order of their own, so no order tells its pages from another's. */
export function identifyInvoicePage(page: PageLayout, referenceData: ReferenceData): PageIdentity {
  const { onFile, lessons } = findInvoiceSupplier([page], referenceData);
  const layouts = [withInvoiceLabels(page, lessons)];
  const head = headOf(layouts, new Set());
  const number = findInvoiceNumber(layouts, titledType([page], head), head);
  const priced = page.rows.filter(({ cells }) =>
    cells.some(({ tokens }) => tokens.length <= 4 && hasMoney(tokens)),
  );
  const gross = readTotals(layouts, new Set(), []).totals?.gross.parts[0];
  return {
    supplierId: onFile?.id ?? null,
    number: number && !number.guessed ? number.field.value : null,
    orderNumber: null,
    lines: priced.map(({ tokens }) => keyOf(tokens)),
    hasTable: priced.length > 0,
    // A column of the lines may be headed "Total" too, and after a net the VAT may run over to the next page.
    hasTotals: gross !== undefined && gross.role !== null && gross.role !== "net" && !gross.isInColumn,
  };
}
