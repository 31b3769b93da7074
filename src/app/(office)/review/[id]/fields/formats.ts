/** How each kind of field turns what a clerk types, or clicks on the page, into a value. */
import Big from "big.js";
import { formatDay } from "@/app/components/format";
import { findDates, readNumber } from "@/lib/dn-pipeline/pure";
import { currencySignIn, referenceKey, withoutCurrencySign, wrongSignIn } from "@/lib/ledger/pure";
import type { PickedText } from "../viewer/pick-words";

const MAX_TEXT_LENGTH = 500;

export interface ParseError {
  problem: string;
  /** Possible values for ambiguous text, offered as buttons. */
  readings?: string[];
}

export interface Format {
  /**
   * `text` is trimmed and not empty. Text picked from the page (`isPrinted`) may use another country's
   * formats.
   */
  parse(text: string, isPrinted: boolean): { value: string } | ParseError;
  show(value: string): string;
  /** Extracts this field's text from a word that was clicked on the page. */
  take(picked: PickedText): string;
  /** The value saved when the field is emptied. Undefined restores the extracted value. */
  whenEmpty: string | null | undefined;
}

export const words: Format = {
  parse: (text) =>
    text.length > MAX_TEXT_LENGTH
      ? { problem: `Keep it within ${MAX_TEXT_LENGTH} characters.` }
      : { value: text },
  show: (value) => value,
  take: ({ phrase }) => phrase,
  whenEmpty: undefined,
};

export const word: Format = { ...words, take: (picked) => picked.word, whenEmpty: null };

export const unit: Format = { ...word, take: (picked) => picked.word.replace(/^[\d.,]+(?=\p{L})/u, "") };

export const reference: Format = {
  ...words,
  parse: (text) =>
    referenceKey(text) ? words.parse(text, false) : { problem: "It needs a letter or a digit." },
  take: (picked) => picked.word.replace(/^.*[:#](?=.)/, "").replace(/[,;.]$/, ""),
};

export const figure: Format = {
  ...words,
  parse(text, isPrinted) {
    const readings = readNumber(text);
    const [value] = readings;
    if (value === undefined) return { problem: "Enter a number, such as 19.42." };
    if (value.startsWith("-"))
      return { problem: "It cannot be below zero. Record a return on the note that delivered the goods." };
    if (readings.length > 1 && (isPrinted || text.includes(",")))
      return { problem: `“${text}” can be read in two ways.`, readings };
    return /^\d{1,12}(\.\d{1,6})?$/.test(value)
      ? { value }
      : { problem: "Use at most 12 digits, and 6 after the point." };
  },
  take: (picked) => /\d(?:[\d.,'’]*\d)?/.exec(picked.word)?.[0] ?? picked.word,
};

/** The one figure in the text that a finding quotes, unless it is money, a rate, or can be read in two ways. */
export function quotedQuantity(message: string): string | undefined {
  const quoted = message.match(/(?<=“)[^”]*/g)?.join(" ") ?? "";
  const [only, ...others] = quoted.split(/\s+/).filter((text) => /^\P{L}*\d/u.test(text));
  if (!only || others.length > 0 || /[\p{Sc}%…]/u.test(quoted)) return undefined;
  const parsed = figure.parse(only, true);
  return "value" in parsed ? parsed.value : undefined;
}

export const factor: Format = {
  ...figure,
  parse(text, isPrinted) {
    const parsed = figure.parse(text, isPrinted);
    return "value" in parsed && Number(parsed.value) === 0 ? { problem: "Enter more than zero." } : parsed;
  },
};

/** A note with no order has no currency until the clerk picks one. */
export const priceIn = (currency: string | undefined): Format => ({
  ...figure,
  parse(text, isPrinted) {
    const problem = currency
      ? wrongSignIn(text, currency)
      : currencySignIn(text) && "Pick the note’s currency first, or leave the sign out.";
    return problem ? { problem } : figure.parse(withoutCurrencySign(text), isPrinted);
  },
  show: (value) => (/\.\d\d/.test(value) ? value : Big(value).toFixed(2)),
});

export const day: Format = {
  parse(text, isPrinted) {
    const spelt = text
      .replace(/^(\d\d)(\d\d)(\d\d|20\d\d)$/, "$1/$2/$3")
      .replace(/^(\d+) (\d+) (\d+)$/, "$1/$2/$3");
    const [found] = findDates(spelt);
    const readings = [...new Set([found?.dayFirst, found?.monthFirst])].filter(
      (one) => typeof one === "string",
    );
    const [value] = readings;
    if (!value) return { problem: "Enter a real date, with its year, such as 3 Nov 2026 or 3/11/26." };
    if (isPrinted && readings.length > 1) return { problem: `“${text}” can be read in two ways.`, readings };
    return { value };
  },
  show: formatDay,
  take({ word: clicked, phrase, offset }) {
    const found = findDates(phrase).find(({ start, end }) => start < offset + clicked.length && offset < end);
    return found ? phrase.slice(found.start, found.end) : clicked;
  },
  whenEmpty: undefined,
};

/** Emptying the field says that there is no such value, where it would otherwise bring back what was read. */
export const optional = (format: Format): Format => ({ ...format, whenEmpty: null });

export const percentage: Format = {
  ...figure,
  parse(text, isPrinted) {
    const parsed = figure.parse(text.replace(/\s*%$/, ""), isPrinted);
    return "value" in parsed && Number(parsed.value) > 100
      ? { problem: "Enter a percentage, such as 20." }
      : parsed;
  },
  whenEmpty: null,
};

/** Money to the penny, which may be below zero. */
export const amountIn = (currency: string): Format => ({
  ...priceIn(currency),
  parse(text, isPrinted) {
    const unsigned = text.replace(/^([^\d]*)[-−]/, "$1").trim();
    const parsed = priceIn(currency).parse(unsigned, isPrinted);
    // Of the two readings of 1,250, only the thousands can be money.
    const readings = "value" in parsed ? [parsed.value] : parsed.readings;
    if (!readings) return parsed;
    const [value = ""] = readings.toSorted((one, other) => Number(other) - Number(one));
    if (!/^\d{1,12}(\.\d{1,2})?$/.test(value)) return { problem: "Enter an amount, such as 1250.00." };
    return {
      value: Big(value)
        .times(unsigned === text ? 1 : -1)
        .toFixed(2),
    };
  },
});

/** A sort code, an account number or an IBAN, as it is stored. */
export const bankReference: Format = {
  ...word,
  parse: (text) => reference.parse(text.toUpperCase().replace(/[^A-Z0-9]/g, ""), false),
};
