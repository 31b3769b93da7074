/** Days and figures as people read them, on pages and in mail. */
import { format } from "date-fns/format";
import { isValid } from "date-fns/isValid";
import { parseISO } from "date-fns/parseISO";

/** "3 Nov 2026", from YYYY-MM-DD. The month is a word, so that no reader takes it for the day. */
export function formatDay(day: string | null | undefined, pattern = "d MMM yyyy"): string {
  const date = parseISO(day ?? "");
  return isValid(date) ? format(date, pattern) : (day ?? "");
}

/** "November 2026", from YYYY-MM. */
export const formatMonth = (month: string): string => formatDay(`${month}-01`, "MMMM yyyy");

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

const TIME_UNIT = /^(?:hour|day|week|month)$/;

/** "1,200", "19.42 t" or "60 days". */
export function formatQuantity(quantity: string | number, unit?: string | null): string {
  const isPlural = TIME_UNIT.test(unit ?? "") && Math.abs(Number(quantity)) !== 1;
  return [formatDecimal(quantity), isPlural ? `${unit}s` : unit].filter(Boolean).join("\u00a0");
}

const QUOTATION = /“[^”]*”/;
const ISO_DAY = /(?<![\w/"-])(20\d\d-[01]\d-[0-3]\d)(?![\w/"-]|\.\w)/;
/** Other currencies have no sign that is theirs alone. */
const CODED_AMOUNT = /(?<![\w/"-])(GBP|EUR|USD) (-?\d+\.\d{2,})(?![\w/"-]|\.\w)/;
const MESSAGE_PART = new RegExp(
  [QUOTATION, ISO_DAY, CODED_AMOUNT].map(({ source }) => source).join("|"),
  "g",
);

/**
 * A message as people read it: "GBP 4.50 from 2026-11-20" becomes "£4.50 from 20 Nov 2026". Messages are stored and
 * given to programs in the first form. What is quoted from a document stays as it is.
 */
export function formatMessage(message: string): string {
  return message.replace(MESSAGE_PART, (quotation, day?: string, currency?: string, amount?: string) =>
    day ? formatDay(day) : currency && amount ? formatMoney(amount, currency) : quotation,
  );
}
