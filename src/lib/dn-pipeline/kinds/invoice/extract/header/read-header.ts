/** Reads all of an invoice or a credit note but its table of lines. */
import type { Decimal, InvoiceType, Supplier } from "@/lib/ledger";
import { countryOf, isDayFirst } from "../../../../extract/conventions";
import { indexMasterData, lessonsAbout } from "../../../../extract/header/master-data-index";
import { findOrderMentions } from "../../../../extract/header/order";
import { findSupplier } from "../../../../extract/header/supplier";
import { findTitle } from "../../../../extract/header/title";
import { boxOf } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import type { Doubt, Field, SupplierField } from "../../../../model/fields";
import type { Lesson } from "../../../../model/lessons";
import type { ReferenceData } from "../../../../model/reference-data";
import type { ExtractedInvoice } from "../../fields";
import { findBank } from "./bank";
import { findCurrency } from "./currency";
import { headOf, withInvoiceLabels, type Head } from "./head";
import { amountWords, meaningsIn, type AmountWord } from "./header-words";
import { findDueDate, findInvoiceDate } from "./invoice-dates";
import { findCreditedInvoice, findInvoiceNumber } from "./invoice-number";
import { findJob } from "./job";
import { readTotals, type InvoiceFoot } from "./read-totals";

export interface InvoiceSupplier {
  /** What the page shows. */
  printed: SupplierField | null;
  /** The one that a clerk picked, or else the one that the page shows. */
  onFile: Supplier | undefined;
  lessons: Lesson[];
}

/** What was read of the table of lines. */
export interface ReadTable {
  /** All its words, with its headings, captions and subtotals, and without the totals under it. */
  tokens: Set<Token>;
  /** Each line's amount, as printed. */
  amounts: Decimal[];
}

export interface ReadHeader {
  fields: Omit<ExtractedInvoice, "lines" | "vatBands">;
  /** The job or the site that it names outside its table, as printed. */
  job: string | null;
  foot: InvoiceFoot;
}

export function findInvoiceSupplier(
  layouts: PageLayout[],
  referenceData: ReferenceData,
  pickedId?: string,
): InvoiceSupplier {
  const index = indexMasterData(referenceData.masterData);
  const orders = findOrderMentions(layouts, index).map(({ order }) => order);
  const printed = findSupplier(layouts, referenceData, orders);
  const id = pickedId ?? printed?.value.id ?? "";
  return {
    printed,
    onFile: index.suppliers.get(id),
    lessons: lessonsAbout(referenceData, id),
  };
}

/** Whether a word stands in the head, or in a short remark or a stamp. In a long sentence it is a condition of sale. */
function isDeclared(word: AmountWord, layouts: PageLayout[], head: Head): boolean {
  return layouts.some(({ cells, scanned }) =>
    cells.some(
      ({ tokens }) =>
        tokens.length <= (head.has(tokens[0]!) ? 12 : 6) &&
        meaningsIn(amountWords(), tokens, scanned).has(word),
    ),
  );
}

/** By its title. In German, an invoice that the buyer raises for its supplier is titled as a credit note is. */
export function titledType(layouts: PageLayout[], head: Head): InvoiceType {
  const isCredit = findTitle(layouts).kind === "credit_note" && !isDeclared("selfBilling", layouts, head);
  return isCredit ? "credit_note" : "invoice";
}

const unsure = (message: string, { page, box }: Pick<Field<unknown>, "page" | "box">): Doubt => ({
  reason: "low_confidence",
  message,
  page,
  box,
});

export function readInvoiceHeader(
  pages: PageLayout[],
  supplier: InvoiceSupplier,
  table: ReadTable,
): ReadHeader {
  const { onFile, lessons } = supplier;
  const layouts = pages.map((page) => withInvoiceLabels(page, lessons));
  const head = headOf(layouts, table.tokens);
  const foot = readTotals(layouts, table.tokens, table.amounts);
  const { totals } = foot;
  const titled = titledType(pages, head);
  const type = totals?.isNegative ? "credit_note" : titled;
  const number = findInvoiceNumber(layouts, titled, head);
  const search = {
    type: titled,
    dayFirst: isDayFirst(layouts, onFile, lessons),
    head,
    inTable: table.tokens,
    number: number?.field,
  };
  const date = findInvoiceDate(layouts, search);

  const title = findTitle(pages);
  const doubts: Doubt[] = [];
  if (layouts.length && !(title.sure && (title.kind === "invoice" || title.kind === "credit_note")))
    doubts.push({
      reason: "low_confidence",
      message: `It is unclear whether this is ${type === "invoice" ? "an invoice" : "a credit note"}.`,
      ...(title.titles[0] &&
        pages.length === 1 && { page: pages[0]!.page, box: boxOf(title.titles[0].tokens) }),
    });
  if (number?.guessed)
    doubts.push(unsure("Nothing says that this reference is its own number.", number.field));
  if (date?.guessed)
    doubts.push({ ...unsure("Nothing says that this is its own date.", date.field), isAboutDate: true });
  return {
    fields: {
      type,
      isProForma: isDeclared("proForma", layouts, head),
      supplier: supplier.printed,
      number: number?.field ?? null,
      date: date?.field ?? null,
      dueDate: type === "invoice" ? findDueDate(layouts, date?.field ?? null, search) : null,
      currency: findCurrency(layouts, totals?.gross.parts[0], countryOf(layouts, onFile)),
      creditedInvoice: type === "credit_note" ? findCreditedInvoice(layouts, number?.field.value) : null,
      ...(totals?.fields ?? { net: null, tax: null, gross: null }),
      isReverseCharge: foot.isReverseCharge,
      bank: findBank(layouts),
      doubts,
    },
    job: findJob(layouts, table.tokens),
    foot,
  };
}
