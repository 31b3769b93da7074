import { clausesOf, featuresOf, phrasesOf, wordsIn, type Model } from "@/lib/dn-pipeline/pure";
import { groupBy } from "@/lib/ledger/pure";
import type { LabelledLine } from "./lines";

const ROUNDS = 100;
const STEP = 0.5;
const L2_PENALTY = 0.3;

/** Logistic regression by AdaGrad over all the lines at once, so that the same lines give the same model. */
export function fit(lines: LabelledLine[]): Model {
  const features = lines.map(({ text }) => featuresOf(wordsIn(text)));
  // A pair of words that only one line has would be learnt by heart.
  const kept = [...groupBy(features.flat(), (feature) => feature)]
    .filter(([feature, uses]) => uses.length > 1 || !/[ -]/.test(feature))
    .map(([feature]) => feature)
    .sort();
  const index = new Map(kept.map((feature, at) => [feature, at]));
  const rows = features.map((own) => own.flatMap((feature) => index.get(feature) ?? []));

  const weights = new Float64Array(kept.length);
  const squares = new Float64Array(kept.length).fill(Number.EPSILON);
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = weights.map((weight) => L2_PENALTY * weight);
    for (const [line, row] of rows.entries()) {
      const logOdds = row.reduce((sum, at) => sum + weights[at]!, 0);
      const error = 1 / (1 + Math.exp(-logOdds)) - Number(lines[line]!.isRemark);
      for (const at of row) gradient[at]! += error;
    }
    for (const [at, slope] of gradient.entries()) {
      squares[at]! += slope ** 2;
      weights[at]! -= (STEP * slope) / Math.sqrt(squares[at]!);
    }
  }

  const byWeight = groupBy(kept, (feature) => String(Math.round(10 * weights[index.get(feature)!]!) / 10));
  byWeight.delete("0");
  const phrases = lines
    .filter(({ isRemark }) => !isRemark)
    .flatMap(({ text }) => clausesOf(text).map(wordsIn).flatMap(phrasesOf));
  return { phrases: [...new Set(phrases)].sort(), weights: Object.fromEntries(byWeight) };
}
