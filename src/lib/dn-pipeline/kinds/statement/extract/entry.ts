/** What an entry is, and which of the references in its row is the supplier's own number. */
import { fromPennies, type Day, type EntryType, type StatementEntry } from "@/lib/ledger/pure";
import { secondReading } from "../../../extract/field";
import { fold } from "../../../layout/text/fold";
import { levelBoxOf, textOf } from "../../../layout/tokens";
import type { Token } from "../../../layout/types";
import { bestOf } from "../../../model/statistics";
import type { EntryFigures } from "./arithmetic";
import { roleOver } from "./headings";
import { isReference, type RowDate } from "./parse-row";
import type { EntryRow } from "./table";
import { headingPhrases, typePhrases, type HeadingRole } from "./words";

export interface EntryContext {
  dayOf(date: RowDate): Day | null;
  /** The firm's order numbers and job codes, folded. */
  ownReferences: Set<string>;
}

const NUMBER_SCORES: Partial<Record<HeadingRole, number>> = {
  number: 4,
  reference: 3,
  buyerReference: -4,
  dueDate: -8,
};

/** The types that the row names, the surest first: its type column, its other words, and its references' prefixes. */
export function namedTypes({ words, headings, sectionType }: EntryRow): EntryType[] {
  const roleOf = (token: Token): HeadingRole | null => roleOver(headings, token.at);
  const own = words.filter((token) => roleOf(token) !== "buyerReference");
  // In running text "in" and "re" are no codes.
  const phrases = typePhrases(own).filter(
    ({ tokens }) => textOf(tokens).length > 3 || !/^\p{Ll}/u.test(textOf(tokens)),
  );
  const prefixes = own.filter(isReference).flatMap((token) => {
    const text = /^\p{L}+/u.exec(token.text)?.[0] ?? "";
    return typePhrases([{ ...token, text, key: fold(text) }]);
  });
  const inColumn = phrases.filter(({ tokens }) => roleOf(tokens[0]!) === "type");
  return [...[...inColumn, ...phrases, ...prefixes].map(({ meaning }) => meaning), sectionType ?? []].flat();
}

/** A number may be printed in parts, as "RE 2026 0412" is. */
function wholeNumber(token: Token, { cells, words, headings }: EntryRow): Token[] {
  const tokens = cells
    .find((cell) => cell.tokens.includes(token))!
    .tokens.filter((each) => words.includes(each));
  const role = roleOver(headings, token.at);
  const isPart = (other: Token | undefined, shape: RegExp): boolean =>
    !!other && shape.test(other.text) && roleOver(headings, other.at) === role;
  let [from, to] = [tokens.indexOf(token), tokens.indexOf(token) + 1];
  if (role !== "number" && role !== "reference") return [token];
  while (isPart(tokens[from - 1], /^(\p{Lu}{1,4}[-/]?|\d\d?|[-/])$/u) && /^[\d/-]/.test(tokens[from]!.text))
    from--;
  while (isPart(tokens[to], /^[\d/-]+$/)) to++;
  return tokens.slice(from, to);
}

function findNumber(row: EntryRow, ownReferences: Set<string>): Token[] | null {
  const { words, headings } = row;
  const scoreOf = (token: Token): number => {
    const before = words
      .slice(0, words.indexOf(token))
      .filter(({ key }) => key && !/^(no|nr|n)$/.test(key))
      .slice(-1);
    const role = roleOver(headings, token.at);
    const isInText = !role || role === "text" || role === "type";
    return (
      ((role && NUMBER_SCORES[role]) ?? 0) +
      (isInText && typePhrases(before).length ? 2 : 0) -
      (isInText && headingPhrases(before)[0]?.meaning === "buyerReference" ? 4 : 0) -
      (ownReferences.has(token.key) ? 2.5 : 0) -
      (/^\d+\p{Ll}+$/u.test(token.text) ? 2 : 0)
    );
  };
  const isShortNumber = ({ key, at }: Token): boolean =>
    /\d/.test(key) && roleOver(headings, at) === "number";
  const best = bestOf(
    words.filter((token) => isReference(token) || isShortNumber(token)),
    scoreOf,
  );
  return best && scoreOf(best) > -3 ? wholeNumber(best, row) : null;
}

/** The sign decides between what raises the balance and what lowers it, and the words decide the rest. */
function typeOf(named: EntryType[], { original, role }: EntryFigures, hasNumber: boolean): EntryType {
  // A word such as "cash" in an invoice's text must not keep it from being ticked.
  const isOther = named[0] === "adjustment" || (!hasNumber && named.length > 0);
  if (original >= 0) return isOther && !named.includes("invoice") ? "adjustment" : "invoice";
  const lowering = named.find((type) => type !== "invoice");
  return lowering ?? (hasNumber && (role !== "paid" || named.length > 0) ? "credit_note" : "payment");
}

export function readEntry(row: EntryRow, figures: EntryFigures, context: EntryContext): StatementEntry {
  const tokens = findNumber(row, context.ownReferences);
  const clean = (text: string): string => text.replace(/^[#(:]+|[.,:;)]+$/g, "");
  const number = tokens && clean(textOf(tokens));
  const second = tokens && secondReading(tokens);
  const type = typeOf(namedTypes(row), figures, number !== null);
  const sign = type === "adjustment" ? 1 : Math.sign(figures.original);
  const date = row.dates.find(({ tokens: own }) => roleOver(row.headings, levelBoxOf(own)) !== "dueDate");
  return {
    type,
    number,
    ...(number && second && fold(second) !== fold(number) && { secondNumber: clean(second) }),
    date: date ? context.dayOf(date) : null,
    amount: fromPennies(sign * figures.original),
    outstanding: figures.change === figures.original ? null : fromPennies(sign * figures.change),
  };
}
