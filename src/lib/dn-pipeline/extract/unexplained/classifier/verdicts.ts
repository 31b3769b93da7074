/** The trained classifier, and how sure it must be. */
import { fold } from "../../../layout/text/fold";
import { isHandwritten, textOf } from "../../../layout/tokens";
import type { Token } from "../../../layout/types";
import { is, type Term } from "../terms";
import { RemarkClassifier, type Wording } from "./classifier";
import model from "./model.json";

/** In log-odds of a remark. `likely` is enough where the rules lean the same way. */
const MAX_RISK = { likely: -2, surely: -3 };
const MIN_REMARK_SCORE = { likely: 0.5, surely: 2 };

type Certainty = keyof typeof MAX_RISK;

/** The person in "Ask for Jo Bell". */
const CONTACT = /\b(?:[Aa]sk for|[Rr]ing|[Cc]all|[Cc]ontact)((?: \p{Lu}\p{Ll}+[.,]?){1,2})/u;

interface Words {
  tokens: Token[];
  terms: Term[];
}

let classifier: RemarkClassifier | undefined;
const trained = (): RemarkClassifier => (classifier ??= new RemarkClassifier(model));

const wordingOf = ({ tokens, terms }: Words, scanned: boolean): Wording => ({
  text: textOf(tokens),
  scanned,
  names: terms
    .filter((term) => is(term, "party") || CONTACT.exec(textOf(tokens))?.[1]!.includes(term.text))
    .map(({ text }) => fold(text)),
});

export const readsAsHarmless = (words: Words, scanned: boolean, how: Certainty): boolean =>
  !isHandwritten(words.tokens) && trained().risk(wordingOf(words, scanned)) < MAX_RISK[how];

export const readsAsRemark = (words: Words, scanned: boolean, how: Certainty): boolean =>
  trained().score(wordingOf(words, scanned)) > MIN_REMARK_SCORE[how];
