/** The print on an invoice that may say that it is not owed as it stands. */
import { hasMoney } from "../../../../extract/money";
import { quoted, type Leftover } from "../../../../extract/unexplained/leftovers";
import { overlaysOf } from "../../../../extract/unexplained/overlays";
import { isBanner } from "../../../../extract/unexplained/page-context";
import {
  endsSentence,
  isStacked,
  passagesOf,
  runsOf,
  type Passage,
  type TermReader,
} from "../../../../extract/unexplained/runs";
import { PASSES_IF_RISKY } from "../../../../extract/unexplained/stationery";
import { termsOf } from "../../../../extract/unexplained/terms";
import { isHandwritten, textOf, toTokens } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import { changesTotal, saysNotOwed, statesStatus, warnsOfInvoice, type Remark } from "./remark-meaning";
import type { StrayAmount } from "./stray-amounts";

export interface RemarkSearch {
  inTable: Set<Token>;
  /** Words that read as a warning and are understood, as those of "Deposit paid 50.00" are. */
  captions: Set<Token>;
  isCredit: boolean;
  /** The amounts that nothing explains, by their first token. */
  stray: Map<Token, StrayAmount>;
}

/** A sentence this long may be a condition of sale, and one with a warning in it can be stationery from the second. */
const [SENTENCE_WORDS, LEGAL_WORDS] = [5, 8];

const warning = (tokens: Token[]): Leftover => ({
  tokens,
  message: `It says ${quoted(tokens)}. Is it still owed as it stands?`,
});

/** The unfinished line above a passage that starts in the middle of a sentence. */
function openingOf({ tokens, runs: [run] }: Passage): Token[] {
  const { above } = run!;
  const isWrapped =
    above &&
    tokens[0] === run!.tokens[0] &&
    !/^\p{Lu}\p{L}{3}/u.test(tokens[0]!.text) &&
    isStacked(above, run!);
  return isWrapped && above.tokens.length >= SENTENCE_WORDS && !/[.!]$/.test(textOf(above.tokens))
    ? above.tokens
    : [];
}

function leftoverOf(
  passage: Passage,
  layout: PageLayout,
  { captions, isCredit, stray }: RemarkSearch,
): Leftover | null {
  const { tokens, terms, runs } = passage;
  const opening = openingOf(passage);
  const sentence = [...opening, ...tokens];
  const remark: Remark = {
    tokens: sentence,
    terms,
    isSentence: sentence.length >= SENTENCE_WORDS && !isBanner(passage, { layout, bodySize: layout.size }),
    paragraph: runs.flatMap((run) => [...run.cell.tokens, ...(run.below?.tokens ?? [])]),
  };
  // The opening is judged in its own passage.
  const isUnderstood = (token: Token): boolean => captions.has(token) || opening.includes(token);
  if (saysNotOwed(remark, isCredit, isUnderstood))
    return {
      ...warning(tokens),
      passable: tokens.length < LEGAL_WORDS ? undefined : { text: textOf(tokens), passes: PASSES_IF_RISKY },
    };

  const [amount] = tokens.flatMap((token) => stray.get(token) ?? []);
  if (!amount) return null;
  const isCaptionApart = !amount.caption.some((token) => amount.cell.tokens.includes(token));
  const caption = runs.length === 1 && isCaptionApart && !hasMoney(amount.caption) ? amount.caption : [];
  const shown = [...caption, ...tokens];
  if (!changesTotal({ ...remark, tokens: [...caption, ...sentence] }, amount)) return null;
  return {
    tokens: shown,
    message: `${quoted(shown)} is no part of its sums. Does it change what is owed?`,
    // A second total, or a charge that the total leaves out, is never stationery.
    passable:
      amount.role && !remark.isSentence
        ? undefined
        : { text: textOf(shown), passes: PASSES_IF_RISKY, isFixed: true },
  };
}

function stampsOn(layout: PageLayout, read: TermReader): Leftover[] {
  const overlays = overlaysOf(layout, read).filter((tokens) => !isHandwritten(tokens));
  const seen = new Set(overlays.flat().map(({ word }) => word));
  // A word that warns only on an invoice, beside a goods-in stamp or too small to count as an overlay.
  const slanted = layout.reading.words
    .filter((word) => word.slanted && !word.handwritten && !seen.has(word))
    .flatMap(toTokens);
  return [...overlays, ...(warnsOfInvoice(slanted, layout.scanned) ? [slanted] : [])].map((tokens) => ({
    tokens,
    message: `${quoted(tokens)} is stamped or printed across the page.`,
    passable: warnsOfInvoice(tokens, layout.scanned)
      ? undefined
      : { text: textOf(tokens), passes: PASSES_IF_RISKY },
  }));
}

/** Goods may be "void formers" or "revised drawings", so in the table a warning must be large, or stand alone. */
function warningsInTable({ cells, size, scanned }: PageLayout, { inTable }: RemarkSearch): Leftover[] {
  return cells.flatMap((cell) => {
    const tokens = cell.tokens.filter((token) => token.key && inTable.has(token) && !token.word.handwritten);
    const loud = tokens.length === 1 ? tokens : tokens.filter(({ at }) => at.height > 1.6 * size);
    return statesStatus(tokens) || warnsOfInvoice(loud, scanned) ? warning(tokens) : [];
  });
}

export function remarksOn(layout: PageLayout, search: RemarkSearch): Leftover[] {
  const read: TermReader = (tokens) => termsOf(tokens, layout.scanned);
  const isLast = (token: Token): boolean => endsSentence(token) || /\d[.,]\d\d[.!]$/.test(token.text);
  const runs = runsOf(layout, (token) => search.inTable.has(token) || token.word.handwritten === true, read);
  return [
    ...stampsOn(layout, read),
    ...warningsInTable(layout, search),
    ...passagesOf(runs, read, isLast).flatMap((passage) => leftoverOf(passage, layout, search) ?? []),
  ];
}
