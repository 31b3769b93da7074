/** The trained classifier, and how sure it must be. */
import { fold } from "../../../layout/text/fold";
import { isHandwritten, textOf } from "../../../layout/tokens";
import type { Token } from "../../../layout/types";
import { is, type Term } from "../terms";
import { RemarkClassifier } from "./classifier";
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

export function readsAsHarmless({ tokens, terms }: Words, scanned: boolean, how: Certainty): boolean {
  if (isHandwritten(tokens)) return false;
  const text = textOf(tokens);
  const contact = CONTACT.exec(text)?.[1];
  const names = terms
    .filter((term) => is(term, "party") || contact?.includes(term.text))
    .map((term) => fold(term.text));
  return trained().risk(text, scanned, names) < MAX_RISK[how];
}

export const readsAsRemark = ({ tokens }: Words, scanned: boolean, how: Certainty): boolean =>
  trained().score(textOf(tokens), scanned) > MIN_REMARK_SCORE[how];
