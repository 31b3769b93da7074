import { amountOf, money, sumBy, vatOn, withoutCurrencySign, type InvoiceVat } from "@/lib/ledger/pure";

export interface TypedCredit {
  lines: Record<"quantity" | "unitPrice" | "amount", string>[];
  vat: InvoiceVat;
}

interface CreditTotals {
  /** Each is absent until what it needs is typed, as a plain number. */
  net?: string;
  gross?: string;
  taxByRate?: string;
  /** As typed, with `taxByRate` filled in. */
  vat: InvoiceVat;
}

function numberIn(typed: string): string | undefined {
  return /^-?(\d+(\.\d+)?)$/.exec(withoutCurrencySign(typed).trim())?.[1];
}

function netOfLine({ quantity, unitPrice, amount }: TypedCredit["lines"][number]): string | undefined {
  if (!quantity) return amount ? numberIn(amount) : "0";
  const [count, price] = [numberIn(quantity), numberIn(unitPrice)];
  return count && price && !amount ? money(amountOf(count, price)) : undefined;
}

/** What a credit note comes to while it is being typed. */
export function creditTotals({ lines, vat }: TypedCredit): CreditTotals {
  const nets = lines.map(netOfLine);
  if (!nets.every(Boolean)) return { vat };
  const net = money(sumBy(nets, (each) => money(each!)));
  const [band, another] = vat.bands;
  const rate = band && !another && !band.tax && !vat.isReverseCharge ? numberIn(band.rate) : undefined;
  const taxByRate = rate && money(vatOn(net, rate));
  const bands = taxByRate ? [{ ...band!, tax: taxByRate }] : vat.bands;
  const taxes = bands.map(({ tax }) => numberIn(tax));
  const gross = taxes.every(Boolean) ? money(sumBy(taxes, (tax) => tax!).plus(net)) : undefined;
  return { net, gross, taxByRate, vat: { ...vat, bands } };
}
