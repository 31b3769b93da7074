/**
 * An invoice's sums vouch for its figures, and it is full of terms. So only what could change what is owed is
 * doubted: a word of warning, an amount that nothing explains, a stamp, and a pen on the figures.
 */
import { sumBy } from "@/lib/ledger/pure";
import { findPaging, missingPages } from "../../../../extract/header/paging";
import { isLegible } from "../../../../extract/legibility";
import { hasTooMuchText, leftoverDoubts, tooMuchText } from "../../../../extract/unexplained/leftovers";
import { boxOf } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import type { Doubt } from "../../../../model/fields";
import type { ReferenceData } from "../../../../model/reference-data";
import type { ExtractedInvoice } from "../../fields";
import { isAbove, type PrintedAmount } from "./amounts";
import { otherPayer } from "./invoice-addressee";
import { remarksOn, type RemarkSearch } from "./invoice-remarks";
import { penChanges } from "./pen-changes";
import type { InvoiceSupplier } from "./read-header";
import type { InvoiceFoot } from "./read-totals";
import { strayAmounts } from "./stray-amounts";

interface ReadInvoice {
  invoice: ExtractedInvoice;
  supplier: InvoiceSupplier;
  foot: InvoiceFoot;
  inTable: Set<Token>;
  /** With the pages that failed to read. */
  pageCount: number;
}

const CAPTION_WORDS = 8;

/** A deposit leaves the rest to pay. An invoice with nothing left could be paid a second time. */
function paidInFull({ invoice, foot: { amounts, totals } }: ReadInvoice): Doubt[] {
  if (invoice.type !== "invoice" || !totals || totals.gross.value.eq(0)) return [];
  const payments = amounts.filter(({ role }) => role === "paid");
  // A monthly bill shows the payment of the last one, which may have been for the same amount.
  const isStillDue = (payment: PrintedAmount): boolean =>
    amounts.some((due) => due.role === "due" && due.size.eq(totals.gross.value) && isAbove(payment, due));
  const settled =
    sumBy(payments, ({ size }) => size).eq(totals.gross.value) && !payments.every(isStillDue)
      ? payments[0]
      : amounts.find(({ role, size }) => role === "due" && size.eq(0));
  if (!settled) return [];
  const message = "It says that nothing is left to pay. If it is entered, see that it is not paid again.";
  return [
    {
      reason: "unexplained_text",
      message,
      page: settled.layout.page,
      box: boxOf([...settled.caption, ...settled.tokens]),
    },
  ];
}

/** Doubts about whatever is on an invoice, could change what is owed, and was not understood. */
export function accountForInvoice(
  layouts: PageLayout[],
  { masterData }: ReferenceData,
  read: ReadInvoice,
): Doubt[] {
  const { invoice, supplier, foot, inTable, pageCount } = read;
  if (pageCount && !layouts.some(isLegible))
    return [{ reason: "unreadable", message: "Too little of it could be read." }];
  const isCredit = invoice.type === "credit_note";
  const search: RemarkSearch = {
    inTable,
    isCredit,
    captions: new Set(
      foot.amounts.flatMap(({ role, caption }) =>
        role === "paid" && caption.length <= CAPTION_WORDS ? caption : [],
      ),
    ),
    stray: new Map(strayAmounts(invoice, foot).map((amount) => [amount.tokens[0]!, amount])),
  };
  // Where the lines make the net, what is brought forward is the account's balance, and no lost page's.
  const isWhole = invoice.net !== null && sumBy(invoice.lines, ({ net }) => net.value).eq(invoice.net.value);
  // Nor does anything continue overleaf that stands above the VAT and the total, as "hire continues" does.
  const end = isWhole && foot.totals?.tax.how === "printed" ? foot.totals.gross.parts[0] : undefined;
  const pagings = layouts.map((layout) => {
    const paging = findPaging(layout);
    const cells = layout.cells.filter(({ row }) => layout.page !== end?.layout.page || row >= end.cell.row);
    const continues = paging.continues && findPaging({ ...layout, cells }).continues;
    return { ...paging, continues, continued: paging.continued && !isWhole };
  });
  return [
    ...otherPayer(layouts, masterData, supplier),
    ...missingPages(pagings, pageCount, isCredit ? "credit note" : "invoice"),
    ...paidInFull(read),
    ...layouts.flatMap((layout) =>
      hasTooMuchText(layout)
        ? [tooMuchText(layout)]
        : [
            ...penChanges(layout, invoice),
            ...leftoverDoubts(remarksOn(layout, search), layout, supplier.lessons),
          ],
    ),
  ];
}
