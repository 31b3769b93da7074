import Big from "big.js";
import type { Decimal } from "@/lib/ledger";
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
const FIGURE = new RegExp(
  String.raw`^(?<open>\(?)[+@*]?(?<minus>-?)(?<before>${CURRENCY})?(?<inner>[-(]?)(?<digits>\d(?:[\d.,'’ ]*\d)?)(?:,-)?` +
    String.raw`(?<after>%|${CURRENCY})?(?<credit>-|CR|Cr|)(?<close>\)?)[.,;:*]?$`,
);
/** Two last digits are pence whichever mark stands before them, since a reader confuses a point and a comma. */
const WITH_PENCE = /^(0|[1-9]\d*|[1-9]\d{0,2}(?:,\d\d)*(?:[.,'’ ]\d{3})+)[.,](\d\d)$/;

export const currencyIn = (token: Token | undefined): string | undefined =>
  CURRENCY_ALONE.exec(token?.text ?? "")?.[1];

function parse(text: string): { value: Big; hasPence: boolean; mark: string | undefined } | null {
  const parts = FIGURE.exec(text)?.groups;
  if (!parts) return null;
  const pence = WITH_PENCE.exec(parts.digits!);
  // "1,250" and "€1.250" are in thousands, and "20,000%" is not.
  const readings = readNumber(parts.digits!).toSorted((a, b) => Number(a) - Number(b));
  const isLarge =
    parts.after !== "%" && (parts.digits!.includes(",") || [parts.before, parts.after].includes("€"));
  const size = pence ? `${pence[1]!.replace(/\D/g, "")}.${pence[2]}` : readings.at(isLarge ? -1 : 0);
  if (size === undefined) return null;
  const isBracketed = (parts.open || parts.inner === "(") && parts.close && parts.after !== "%";
  const isNegative = parts.minus || parts.inner === "-" || parts.credit || isBracketed;
  return {
    value: new Big(size).times(isNegative ? -1 : 1),
    hasPence: pence !== null,
    mark: parts.before ?? parts.after,
  };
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
    const isPercent = first.mark === "%" || /^%/.test(after?.text ?? "");
    const currency = isPercent ? null : (first.mark ?? currencyIn(after) ?? currencyIn(before) ?? null);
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
