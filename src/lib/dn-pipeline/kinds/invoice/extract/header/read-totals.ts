import type { Decimal, VatBand } from "@/lib/ledger";
import type { PageLayout, Token } from "../../../../layout/types";
import type { ExtractedInvoiceLine } from "../../fields";
import { findAdjustments, lineOf, type Adjustment } from "./among-totals";
import { findAmounts, type PrintedAmount } from "./amounts";
import { findTotals, type Totals } from "./totals";
import { findRates, findVatBands, findVatCodes, namesReverseCharge, type TaxedLine } from "./vat";

export interface InvoiceFoot {
  amounts: PrintedAmount[];
  totals: Totals | null;
  isReverseCharge: boolean;
  /** The rate of each VAT code, by the code as printed. */
  vatCodes: Map<string, Decimal>;
  adjustments: Adjustment[];
  /** The adjustments as lines, positive on a credit note as the totals are. */
  linesAmongTotals: ExtractedInvoiceLine[];
  /** `lines` are all of them, with their rates, as they add up to the net. */
  vatBandsOf(lines: TaxedLine[]): VatBand[];
}

/** Reads the totals and the VAT summary. `inLines` and `lineAmounts` are the words and the amounts of the table's lines. */
export function readTotals(layouts: PageLayout[], inLines: Set<Token>, lineAmounts: Decimal[]): InvoiceFoot {
  const amounts = findAmounts(layouts, inLines);
  const rates = findRates(layouts, amounts);
  const isNamed = namesReverseCharge(layouts);
  const totals = findTotals({ amounts, rates, lineAmounts, namesReverseCharge: isNamed });
  const isReverseCharge = isNamed && totals !== null && totals.tax.value.eq(0);
  const adjustments = totals ? findAdjustments(amounts, totals, lineAmounts) : [];
  return {
    ...{ amounts, totals, isReverseCharge, adjustments },
    vatCodes: findVatCodes(layouts, amounts, inLines),
    linesAmongTotals: adjustments.map(lineOf),
    vatBandsOf: (lines) => (totals ? findVatBands({ amounts, rates, lines }, totals, isReverseCharge) : []),
  };
}
