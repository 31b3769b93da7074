/** Sorts the tokens of a row into dates, amounts and the rest. */
import { toPennies } from "@/lib/ledger/pure";
import { currencyIn, moneyFiguresIn } from "../../../extract/money";
import { findDates, type PrintedDate } from "../../../layout/text/dates";
import { levelBoxOf, textOf, tokensBetween } from "../../../layout/tokens";
import type { PageCell, PageLayout, Token } from "../../../layout/types";
import type { Box } from "../../../model/page-reading";

export interface PrintedAmount {
  /** Negative where a minus, brackets or a mark such as CR says so. */
  pennies: number;
  /** The second reader's figure, where it differs. */
  secondPennies: number | null;
  tokens: Token[];
  /** Without its marks, which may hang outside the column. */
  at: Box;
}

export interface RowDate extends Pick<PrintedDate, "dayFirst" | "monthFirst"> {
  tokens: Token[];
}

export interface ParsedRow {
  layout: PageLayout;
  cells: PageCell[];
  dates: RowDate[];
  amounts: PrintedAmount[];
  /** The tokens that are neither. */
  words: Token[];
}

/** A mark of the debit or the credit side, which may have a narrow column of its own. */
const SIDE_MARK = /^(?:CR|DR|[CDHS])\.?$/i;
const CREDIT_MARK = /^[CH]/i;
const GLUED_MARK = /(?<=\d)(?:DR|[CDHS])$/i;
const DAY_WITHOUT_YEAR = /^(?:[0-3]\d\/[01]\d|[0-3]\d\.[01]\d\.|\d\d?[ -]\p{L}{3})$/u;

function datesIn({ tokens }: PageCell): RowDate[] {
  const text = textOf(tokens);
  if (DAY_WITHOUT_YEAR.test(text)) return [{ dayFirst: null, monthFirst: null, tokens }];
  const read = (some: Token[]): RowDate[] =>
    findDates(textOf(some)).map(({ start, end, dayFirst, monthFirst }) => ({
      dayFirst,
      monthFirst,
      tokens: tokensBetween(some, start, end).map((token) => tokens[some.indexOf(token)]!),
    }));
  const first = read(tokens);
  return first.length ? first : read(tokens.map((token) => ({ ...token, text: token.second ?? token.text })));
}

/** The amounts among some words of one cell. `row` has the words around them, where their marks may be. */
function amountsIn(tokens: Token[], row: Token[]): PrintedAmount[] {
  const bare = tokens.map((token) => ({ ...token, text: token.text.replace(GLUED_MARK, "") }));
  return moneyFiguresIn(bare)
    .filter(({ form }) => form === "money")
    .map(({ value, second, tokens: found }) => {
      const figure = found.map((token) => tokens[bare.indexOf(token)]!);
      const [before, after] = [row[row.indexOf(figure[0]!) - 1], row.slice(row.indexOf(figure.at(-1)!) + 1)];
      const marks = after
        .slice(0, currencyIn(after[0]) ? 2 : 1)
        .filter((token) => SIDE_MARK.test(token.text));
      const mark = GLUED_MARK.exec(figure.at(-1)!.text)?.[0] ?? marks[0]?.text ?? "";
      const penniesOf = (amount: string): number => {
        const pennies = toPennies(amount);
        return CREDIT_MARK.test(mark) ? -Math.abs(pennies) : pennies;
      };
      return {
        pennies: penniesOf(value),
        secondPennies: second === null || second === value ? null : penniesOf(second),
        tokens: [
          ...figure,
          ...marks,
          ...[before, after[0]].flatMap((token) => (currencyIn(token) ? token! : [])),
        ],
        at: levelBoxOf(figure),
      };
    });
}

export function parseRow(layout: PageLayout, cells: PageCell[]): ParsedRow {
  const dates = cells.flatMap(datesIn);
  const inDates = new Set(dates.flatMap(({ tokens }) => tokens));
  const isFree = (token: Token): boolean => !token.word.handwritten && !inDates.has(token);
  const free = cells.flatMap(({ tokens }) => tokens.filter(isFree));
  const amounts = cells.flatMap(({ tokens }) => amountsIn(tokens.filter(isFree), free));
  const inAmounts = new Set(amounts.flatMap(({ tokens }) => tokens));
  return { layout, cells, dates, amounts, words: free.filter((token) => !inAmounts.has(token)) };
}

/** Whether a token may be a document's number. Shorter figures are counts of days, or of lines. */
export const isReference = ({ key }: Token): boolean => key.length >= 3 && /\d/.test(key);
