/** Days and figures as people read them, on pages and in mail. */
import { format } from "date-fns/format";
import { isValid } from "date-fns/isValid";
import { parseISO } from "date-fns/parseISO";

/** "3 Nov 2026", from YYYY-MM-DD. The month is a word, so that no reader takes it for the day. */
export function formatDay(day: string | null | undefined, pattern = "d MMM yyyy"): string {
  const date = parseISO(day ?? "");
  return isValid(date) ? format(date, pattern) : (day ?? "");
}

/** Formatters are cached by currency: creating one is slow, and a list formats hundreds of figures. */
const formatters = new Map<string | undefined, Intl.NumberFormat>();

/** Intl formats a decimal string exactly, without passing through a float. */
function formatDecimal(value: string | number, currency?: string): string {
  const style = currency ? "currency" : "decimal";
  if (!formatters.has(currency))
    formatters.set(currency, new Intl.NumberFormat("en-GB", { style, currency, maximumFractionDigits: 20 }));
  return formatters.get(currency)!.format(value as number);
}

/** "£1,234.50". It never rounds: a price of 0.125 keeps its three places. */
export function formatMoney(amount: string, currency: string): string {
  return formatDecimal(amount, currency);
}

/** "1,200" or "19.42 t". */
export function formatQuantity(quantity: string | number, unit?: string | null): string {
  return [formatDecimal(quantity), unit].filter(Boolean).join("\u00a0");
}
