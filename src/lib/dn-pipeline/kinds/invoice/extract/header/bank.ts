import { distance } from "fastest-levenshtein";
import { countrySpecs, validateIBAN, ValidationErrorsIBAN } from "ibantools";
import type { BankDetails } from "@/lib/ledger";
import { toField } from "../../../../extract/field";
import { textOf, tokensBetween } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import { cellBelow } from "../../../../layout/value-positions";
import type { Field } from "../../../../model/fields";
import { centreY } from "../../../../model/geometry";
import { bestOf } from "../../../../model/statistics";

interface Found {
  layout: PageLayout;
  tokens: Token[];
  value: string;
  /** The second reader's, where it has the same length. */
  second: string | null;
}

const SORT_CODE = /\b(?:sort(?:ing)? ?(?:code)?|s\/c|sc)\W{0,4}(\d\d[-– .]{0,3}\d\d[-– .]{0,3}\d\d)(?!\d)/dgi;
const ACCOUNT =
  /(?:\b|(?<=\d))(?:account|acct?|a\/c|ac)\.? ?(?:no|number|num|nr|#)?\W{0,4}(\d{4} ?\d{4})(?!\d)/dgi;
/** "20-45-77 12345678", with no labels. */
const BARE_SORT_CODE = /\b(\d\d-\d\d-\d\d)\W{1,4}\d{8}\b/dg;
const BARE_ACCOUNT = /\b\d\d-\d\d-\d\d\W{1,4}(\d{8})\b/dg;
/** In letter heights. A customer's own account number stands further from the sort code. */
const BANK_BLOCK = 5;
const MISREAD_DIGITS = 2;

const secondText = (tokens: Token[]): string =>
  textOf(tokens.map((token) => ({ ...token, text: token.second ?? "?" })));

/** Each row, and each cell with the one under it, since a value may stand below its label, or wrap. */
function passagesOn(layout: PageLayout): Token[][] {
  const stacked = layout.cells
    .filter(({ tokens }) => tokens.slice(-3).some(({ text }) => /^(sort|acc|a\/c)/i.test(text)))
    .map((cell) => [...cell.tokens, ...(cellBelow(cell.at, cell.row, layout, 1.5)?.tokens ?? [])]);
  return [...layout.rows.map((row) => row.tokens), ...stacked];
}

function digitsAfter(patterns: RegExp[], layout: PageLayout): Found[] {
  return passagesOn(layout).flatMap((words) =>
    patterns
      .flatMap((pattern) => [...textOf(words).matchAll(pattern)])
      .map((match) => {
        const tokens = tokensBetween(words, ...match.indices![1]!);
        const value = match[1]!.replace(/\D/g, "");
        const [first, second] = [textOf(tokens), secondText(tokens)].map((text) => text.replace(/\D/g, ""));
        const start = first!.indexOf(value);
        return {
          layout,
          tokens,
          value,
          second: first!.length === second!.length ? second!.slice(start, start + value.length) : null,
        };
      }),
  );
}

/**
 * An IBAN at the start of some text. On a scan its check digits must hold, and a reader takes 0 for O and 1 for I.
 * A PDF's own text cannot be misread, so what it labels as an IBAN only needs its country's form.
 */
function ibanAt(text: string, needsCheck: boolean): string | undefined {
  const { WrongAccountBankBranchChecksum, WrongIBANChecksum } = ValidationErrorsIBAN;
  const allowed = [WrongAccountBankBranchChecksum, ...(needsCheck ? [] : [WrongIBANChecksum])];
  const compact = text.toUpperCase().replace(/[\s.-]/g, "");
  const printed = compact.slice(0, countrySpecs[compact.slice(0, 2)]?.chars ?? 0);
  const digits = (part: string): string => part.replace(/O/g, "0").replace(/[IL]/g, "1");
  const letters = (part: string): string => part.replace(/0/g, "O").replace(/1/g, "I");
  const start = printed.slice(0, 2) + digits(printed.slice(2, 4));
  return [
    printed,
    start + digits(printed.slice(4)),
    start + letters(printed.slice(4, 8)) + digits(printed.slice(8)),
  ].find((iban) => validateIBAN(iban).errorCodes.every((code) => allowed.includes(code)));
}

function ibansOn(layout: PageLayout): Found[] {
  return layout.cells.flatMap((cell) =>
    cell.tokens.flatMap((token, at) => {
      if (!/^(IBAN\W?)?[A-Z]{2}[\dOI]{2}/.test(token.text)) return [];
      const { tokens: row } = layout.rows[cell.row]!;
      // A narrow footer wraps it.
      const wrapped = [...cell.tokens.slice(at), ...(cellBelow(cell.at, cell.row, layout, 1)?.tokens ?? [])];
      // Without a label, a row of references such as "SO4200 9063734 9063885" has the form of one.
      const isLabelled = layout.rows
        .slice(Math.max(0, cell.row - 2), cell.row + 1)
        .some(({ tokens }) => tokens.some(({ key }) => key.includes("iban")));
      for (const words of isLabelled ? [row.slice(row.indexOf(token)), wrapped] : [wrapped]) {
        const [value] = [textOf(words), secondText(words)].flatMap(
          (text) => ibanAt(text.replace(/^IBAN\W?/, ""), layout.scanned || !isLabelled) ?? [],
        );
        if (value)
          return [{ layout, value, second: value, tokens: tokensBetween(words, 0, value.length + 4) }];
      }
      return [];
    }),
  );
}

/**
 * The first account that the invoice asks to be paid into. On a scan an IBAN counts only where its check digits hold, so a
 * misread one is absent, and not different. A sort code and account that the two readers dispute have alternatives.
 */
export function findBank(layouts: PageLayout[]): Field<BankDetails> | null {
  const [iban] = layouts.flatMap(ibansOn);
  const [sortCode] = layouts.flatMap((layout) => digitsAfter([SORT_CODE, BARE_SORT_CODE], layout));
  const gapTo = ({ tokens }: Found): number =>
    Math.abs(centreY(tokens[0]!.at) - centreY(sortCode!.tokens[0]!.at));
  const accounts = sortCode ? digitsAfter([ACCOUNT, BARE_ACCOUNT], sortCode.layout) : [];
  const account = bestOf(
    accounts.filter((each) => gapTo(each) < BANK_BLOCK * each.layout.size),
    (each) => -gapTo(each),
  );
  const inIban = /^(?:GB|IE)\d\d[A-Z]{4}(\d{6})(\d{8})$/.exec(iban?.value ?? "");
  const isIbans =
    !sortCode ||
    !account ||
    (inIban !== null &&
      distance(sortCode.value + account.value, inIban[1]! + inIban[2]!) <=
        (sortCode.layout.scanned ? MISREAD_DIGITS : 0));
  if (isIbans) {
    if (!iban) return null;
    const value = { iban: iban.value, sortCode: inIban?.[1] ?? null, accountNumber: inIban?.[2] ?? null };
    return toField({ ...iban, value, agreed: false, support: iban.layout.scanned ? ["arithmetic"] : [] });
  }
  const value = { iban: iban?.value ?? null, sortCode: sortCode.value, accountNumber: account.value };
  return toField({
    value,
    layout: sortCode.layout,
    tokens: [...sortCode.tokens, ...account.tokens],
    agreed: sortCode.second === sortCode.value && account.second === account.value,
    alternatives: [
      {
        ...value,
        sortCode: sortCode.second ?? value.sortCode,
        accountNumber: account.second ?? value.accountNumber,
      },
    ],
  });
}
