import Big from "big.js";
import type { Decimal, DecimalMark } from "@/lib/ledger";
import { readNumber } from "../layout/text/numbers";
import type { Token } from "../layout/types";
import { isThousands, isUnit } from "./lines/figure";

/** A figure that may be money, or a percentage. */
export interface MoneyFigure {
  /** With its sign. */
  value: Decimal;
  /** What the second reader made of it, where that is a figure. */
  second: Decimal | null;
  tokens: Token[];
  /** `money` has pence or a currency. `plain` has neither, and is money only where its caption says so. */
  form: "money" | "plain" | "percent";
  /** The sign or code beside it, as printed. */
  currency: string | null;
}

/** A code that is also a word, such as ALL or TOP, would be found on every page. */
const CODES = "GBP|EUR|USD|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|RON|INR|JPY|CNY|ZAR|AED|SGD|HKD|MXN";
export const CURRENCY = String.raw`(?:${CODES}|(?:US|CA?|AU?|NZ)?\$|[£€₹]|Euros?|EURO|Rs\.?)`;
const CURRENCY_ALONE = new RegExp(String.raw`^\(?-?(${CURRENCY})[).,:]*$`);
const BEFORE = new RegExp(String.raw`^\(?[-+@*]?(${CURRENCY})?[-(]?$`);
const AFTER = new RegExp(
  String.raw`^(?:,-)?(?<percent>%)?\)?(?<currency>${CURRENCY})?(?<credit>-|C[Rr]\.?)?\)?\*?$`,
);
const FIGURE = /^(?<before>(?:[^\d.,]|(?<=Rs)\.){0,6})(?<digits>[\d.,'’ ]*\d)(?<after>.*)$/;
/** Two last digits are pence whichever mark stands before them, since a reader confuses a point and a comma. */
const WITH_PENCE = /^(0|[1-9]\d*|[1-9]\d{0,2}(?:,\d\d)*(?:[.,'’ ]\d{3})+)[.,](\d\d)$/;

export const currencyIn = (token: Token | undefined): string | undefined =>
  CURRENCY_ALONE.exec(token?.text ?? "")?.[1];

/** Whether some text is only the signs that may stand before a figure, or after it. */
export const opensFigure = (text: string): boolean => BEFORE.test(text);
export const closesFigure = (text: string): boolean => AFTER.test(text);

export interface PrintedFigure {
  /** Without its sign. */
  value: Decimal;
  decimals: number;
  /** Its signs before the digits, and whatever follows them. */
  before: string;
  after: string;
}

/** Where the document's decimal `mark` is not known, "1,250" and "€1.250" are in thousands, and "20,000%" is not. */
export function parseFigure(text: string, mark?: DecimalMark): PrintedFigure | null {
  const { before = "", digits = "", after = "" } = FIGURE.exec(text.replace(/[.,;:]$/, ""))?.groups ?? {};
  if (!opensFigure(before)) return null;
  const isComma = after.startsWith("%") ? digits.includes(",") : !digits.includes(",") && text.includes("€");
  const pence = WITH_PENCE.exec(digits);
  const [value] = readNumber(
    pence ? `${pence[1]!.replace(/\D/g, "")}.${pence[2]}` : digits,
    mark ?? (isComma ? "," : "."),
  );
  if (value === undefined) return null;
  const fraction = /[.,](\d+)$/.exec(digits)?.[1] ?? "";
  const isWhole = fraction.length === 3 && value === digits.replace(/\D/g, "");
  return { value, decimals: isWhole ? 0 : fraction.length, before, after };
}

/** What the signs around a figure say of it. */
export function signsOf(
  before: string,
  after: string,
): { isNegative: boolean; isPercent: boolean; currency: string | null } {
  const { percent, currency, credit } = AFTER.exec(after)?.groups ?? {};
  const isBracketed = before.includes("(") && after.includes(")") && !percent;
  return {
    isNegative: isBracketed || before.includes("-") || credit !== undefined,
    isPercent: percent !== undefined,
    currency: BEFORE.exec(before)?.[1] ?? currency ?? null,
  };
}

function parse(text: string): (ReturnType<typeof signsOf> & { value: Big; hasPence: boolean }) | null {
  const figure = parseFigure(text);
  if (!figure || !closesFigure(figure.after)) return null;
  const signs = signsOf(figure.before, figure.after);
  // "03.11" is a day or an hour.
  const hasPence = figure.decimals === 2 && !/^\D*0\d/.test(text);
  return { ...signs, hasPence, value: new Big(figure.value).times(signs.isNegative ? -1 : 1) };
}

/** The figures among the words of one cell. One that a unit follows is a quantity, and is left out. */
export function moneyFiguresIn(tokens: readonly Token[]): MoneyFigure[] {
  const figures: MoneyFigure[] = [];
  for (let from = 0; from < tokens.length; from++) {
    if (!/\d/.test(tokens[from]!.text)) continue;
    let end = from + 1;
    while (tokens[end] && isThousands(digitsOf(tokens[end - 1]!), digitsOf(tokens[end]!))) end++;
    const own = tokens.slice(from, end);
    const [before, after] = [tokens[from - 1], tokens[end]];
    const opens = tokens.slice(0, from).every((token) => !token.key || currencyIn(token));
    const first = parse(own.map(({ text }) => text).join(" "));
    from = end - 1;
    if (!first) continue;
    const isPercent = first.isPercent || /^%/.test(after?.text ?? "");
    const currency = isPercent ? null : (first.currency ?? currencyIn(after) ?? currencyIn(before) ?? null);
    if (!isPercent && !currency && after && isUnit(after.text) && after.text.length > 1) continue;
    // A dash after a caption only leads to the figure.
    const hasMinus =
      (opens && tokens.slice(0, tokens.indexOf(own[0]!)).some(({ text }) => text.startsWith("-"))) ||
      /^(CR|Cr)\.?$/.test(after?.text ?? "") ||
      (after?.text === "-" && end === tokens.length - 1);
    const signed = (value: Big): Decimal => (hasMinus ? value.abs().neg() : value).plus(0).toFixed();
    const second = own.every((token) => token.second !== undefined)
      ? parse(own.map((token) => token.second!.replace(/^[^\d(-]+|\s/g, "")).join(" "))
      : null;
    figures.push({
      value: signed(first.value),
      second: second && signed(second.value),
      tokens: own,
      form: isPercent ? "percent" : first.hasPence || currency ? "money" : "plain",
      currency,
    });
  }
  return figures;
}

const digitsOf = (token: Token): Token => ({ ...token, text: token.text.replace(/^[-(£€$]+|[-)€]+$/g, "") });

export const hasMoney = (tokens: readonly Token[]): boolean =>
  moneyFiguresIn(tokens).some(({ form }) => form === "money");
