import type { RecognisedCharacter } from "../recogniser";

/**
 * Whether a character can occur on a note. The models know thousands of others, which here are always
 * misreadings.
 */
export const isExpectedCharacter = (symbol: string): boolean =>
  /^[\x20-\x7E\u00A1-\u017F€–—‘’“”•√✓✔⌀]$/.test(symbol);

/** Groups of look-alike characters. Confusing them changes no value, so their probabilities are added together. */
const LOOK_ALIKES = ["0Oo", "xX×", "-–—", "3³", "2²", "cC", "sS", "vV", "wW", "zZ"];
/**
 * Point and comma count as look-alikes too, except before three digits, where one may mark thousands and the
 * other decimals.
 */
const POINTS = ".,";

/**
 * A greedy CTC decoder. Its input is the probability of each class at each step along a line; repeats
 * collapse into one character.
 */
export function createCtcDecoder(charset: string[]): (probabilities: Float32Array) => RecognisedCharacter[] {
  // The first class is the CTC blank, and the last is a space.
  const alphabet = ["", ...charset, " "];
  const expected = Int32Array.from([...alphabet.keys()].filter((at) => isExpectedCharacter(alphabet[at]!)));
  const lookAlikeClasses = new Map<string, number[]>();
  for (const group of [...LOOK_ALIKES, POINTS]) {
    const classes = [...group].map((symbol) => alphabet.indexOf(symbol)).filter((at) => at > 0);
    for (const symbol of group) lookAlikeClasses.set(symbol, classes);
  }

  return (probabilities) => {
    const steps = probabilities.length / alphabet.length;
    if (!Number.isInteger(steps)) throw new Error("the alphabet does not fit the recogniser");
    const characters: (RecognisedCharacter & { exact: number })[] = [];
    const nearMisses: { text: string; probability: number; before: number }[] = [];
    for (let step = 0, previous = 0; step < steps; step++) {
      const row = probabilities.subarray(step * alphabet.length);
      let best = expected[0]!;
      for (const at of expected) if (row[at]! > row[best]!) best = at;
      const text = alphabet[best]!;
      const exact = row[best]!;
      const confidence = Math.min(
        1,
        lookAlikeClasses.get(text)?.reduce((total, at) => total + row[at]!, 0) ?? exact,
      );
      const last = characters.at(-1);
      if (row[0]! >= confidence) {
        if (exact > 0.2 && /[\d.,]/.test(text))
          nearMisses.push({ text, probability: exact, before: characters.length });
        best = 0;
      } else if (last && best === previous) {
        last.confidence = Math.max(last.confidence, confidence);
        last.exact = Math.max(last.exact, exact);
        last.place += 0.5 / steps;
      } else characters.push({ text, confidence, exact, place: (step + 0.5) / steps });
      previous = best;
    }
    // A digit or point that narrowly lost to the blank lowers the confidence of the digits beside it.
    for (const { text, probability, before } of nearMisses) {
      const around = characters.slice(Math.max(0, before - 1), before + 1);
      const digits = around.filter((character) => /\d/.test(character.text));
      if (around.some((character) => character.text === text) || (POINTS.includes(text) && digits.length < 2))
        continue;
      for (const digit of digits) digit.confidence = Math.min(digit.confidence, 1 - probability);
    }
    return characters.map(({ exact, ...character }, at) => {
      const ahead = characters.slice(at, at + 5).map(({ text }) => text);
      return /^[.,]\d{3}(?!\d)/.test(ahead.join("")) ? { ...character, confidence: exact } : character;
    });
  };
}
