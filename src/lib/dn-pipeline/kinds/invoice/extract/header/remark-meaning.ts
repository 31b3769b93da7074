/** Whether some words say that this invoice is not owed, or not at its total. */
import { has, type Term } from "../../../../extract/unexplained/terms";
import { textOf } from "../../../../layout/tokens";
import type { Token } from "../../../../layout/types";
import { amountWords, meaningsIn, phrasesIn, type Phrase } from "./header-words";
import { contextWords, remarkWords, type ContextWord, type RemarkWord } from "./remark-words";
import type { StrayAmount } from "./stray-amounts";

export interface Remark {
  tokens: Token[];
  terms: Term[];
  /** False for a label, a banner or a stamp, which has no grammar to qualify its words. */
  isSentence: boolean;
  /** With the sentences around it. */
  paragraph: Token[];
}

function warningsIn(tokens: Token[], mayBeMisread: (token: Token) => boolean): Phrase<RemarkWord>[] {
  return phrasesIn(remarkWords(), tokens, mayBeMisread).filter(
    // Only its accent tells the French "payée" from a payee.
    ({ meanings, from }) => !meanings.includes("harmless") && !/^payee/i.test(tokens[from]!.text),
  );
}

export const warnsOfInvoice = (tokens: Token[], scanned: boolean): boolean =>
  warningsIn(tokens, () => scanned).some(({ meanings }) => !meanings.includes("creditReason"));

export const statesStatus = (tokens: Token[]): boolean =>
  warningsIn(tokens, () => false).some(({ meanings: [word] }) => word === "status" || word === "noPayment");

/** A condition governs all that follows it, and what comes before it in its own clause. */
function isSupposed({ from, end }: Phrase<RemarkWord>, tokens: Token[]): boolean {
  const isOneClause = (start: number, stop: number): boolean =>
    !/[,;:]| [-–] /.test(textOf(tokens.slice(start, stop)));
  return phrasesIn(contextWords(), tokens, () => false).some((other) =>
    other.from < from
      ? other.meanings.includes("hypothetical") ||
        (other.meanings.includes("general") && isOneClause(other.from, from))
      : other.meanings.includes("hypothetical") && isOneClause(end - 1, other.from + 1),
  );
}

const isRule = ({ terms }: Remark): boolean => has(terms, "condition") && !has(terms, "narrative");

const isOfThisOne = (context: Set<ContextWord>): boolean => context.has("thisOne") || context.has("past");
const isTariff = (context: Set<ContextWord>): boolean => context.has("tariff") && !isOfThisOne(context);

/** `isUnderstood` tells the words that read as a warning and are not one, as those of "Deposit paid 50.00". */
export function saysNotOwed(
  remark: Remark,
  isCredit: boolean,
  isUnderstood: (token: Token) => boolean,
): boolean {
  const { tokens, isSentence, paragraph } = remark;
  const context = meaningsIn(contextWords(), tokens);
  // Prose has many words that are one letter from a warning, so there the readers must differ too.
  const mayBeMisread = ({ text, second }: Token): boolean =>
    second !== undefined && (!isSentence || second !== text);
  return warningsIn(tokens, mayBeMisread).some((phrase) => {
    const [word] = phrase.meanings;
    if (isUnderstood(tokens[phrase.from]!) || (word === "creditReason" && isCredit)) return false;
    if (word === "noPayment" && meaningsIn(contextWords(), paragraph).has("directDebit")) return false;
    if (!isSentence) return true;
    if (isSupposed(phrase, tokens)) return false;
    if (word === "status" || word === "noPayment") return true;
    const isHeadword = phrase.from === 0 && /^\P{Ll}+ .*\p{Ll}|^\S+ ?[-–,:!]/u.test(textOf(tokens));
    if (isHeadword) return true;
    if (word === "creditReason" && isTariff(context)) return false;
    return !isRule(remark) && (word !== "weakWarning" || context.has("invoice") || context.has("thisOne"));
  });
}

/** Whether an amount that is no part of the sums claims to be. Prices, offers and the account's history do not. */
export function changesTotal(remark: Remark, { role, isByTotals }: StrayAmount): boolean {
  const { tokens, isSentence } = remark;
  if (!isSentence && isByTotals) return true;
  const context = meaningsIn(contextWords(), tokens);
  const words = meaningsIn(amountWords(), tokens);
  if (context.has("hypothetical") || words.has("aside")) return false;
  if (isTariff(context)) return false;
  if (!isSentence) return role !== null || context.has("change");
  if (isOfThisOne(context) && (context.has("change") || words.has("charge") || words.has("discount")))
    return true;
  return (
    !isRule(remark) &&
    (context.has("change") || (["total", "gross", "due"] as const).some((word) => words.has(word)))
  );
}
