import type { Character } from "../engine";

/** The models know thousands of other signs, which on these notes are only ever misreadings. */
export const isExpected = (sign: string): boolean => /^[\x20-\x7E\u00A1-\u017F€–—‘’“”•√✓✔⌀]$/.test(sign);

/** Doubt between these changes no value, so it does not count against a character. */
const ALIKE = ["0Oo", "xX×", "-–—", "3³", "2²", "cC", "sS", "vV", "wW", "zZ"];
/** These are alike too, except before three digits, where one may mark thousands and the other decimals. */
const POINTS = ".,";

/** The recogniser gives the chance of each class at each step along a line. Repeats are one character. */
export function decoderFor(signs: string[]): (chances: Float32Array) => Character[] {
  // The first class is "nothing here", and the last a space.
  const alphabet = ["", ...signs, " "];
  const expected = Int32Array.from([...alphabet.keys()].filter((at) => isExpected(alphabet[at]!)));
  const kin = new Map<string, number[]>();
  for (const group of [...ALIKE, POINTS]) {
    const classes = [...group].map((sign) => alphabet.indexOf(sign)).filter((at) => at > 0);
    for (const sign of group) kin.set(sign, classes);
  }

  return (chances) => {
    const steps = chances.length / alphabet.length;
    if (!Number.isInteger(steps)) throw new Error("the alphabet does not fit the recogniser");
    const characters: (Character & { exact: number })[] = [];
    const passedOver: { text: string; chance: number; before: number }[] = [];
    for (let step = 0, previous = 0; step < steps; step++) {
      const row = chances.subarray(step * alphabet.length);
      let best = expected[0]!;
      for (const at of expected) if (row[at]! > row[best]!) best = at;
      const [text, exact] = [alphabet[best]!, row[best]!];
      const confidence = Math.min(1, kin.get(text)?.reduce((total, at) => total + row[at]!, 0) ?? exact);
      const last = characters.at(-1);
      if (row[0]! >= confidence) {
        if (exact > 0.2 && /[\d.,]/.test(text))
          passedOver.push({ text, chance: exact, before: characters.length });
        best = 0;
      } else if (last && best === previous) {
        last.confidence = Math.max(last.confidence, confidence);
        last.exact = Math.max(last.exact, exact);
        last.place += 0.5 / steps;
      } else characters.push({ text, confidence, exact, place: (step + 0.5) / steps });
      previous = best;
    }
    // A digit or a point that was nearly read, and left out, is doubt about the figure that lacks it.
    for (const { text, chance, before } of passedOver) {
      const around = characters.slice(Math.max(0, before - 1), before + 1);
      const digits = around.filter((character) => /\d/.test(character.text));
      if (around.some((character) => character.text === text) || (POINTS.includes(text) && digits.length < 2))
        continue;
      for (const digit of digits) digit.confidence = Math.min(digit.confidence, 1 - chance);
    }
    return characters.map(({ exact, ...character }, at) => {
      const ahead = characters.slice(at, at + 5).map(({ text }) => text);
      return /^[.,]\d{3}(?!\d)/.test(ahead.join("")) ? { ...character, confidence: exact } : character;
    });
  };
}
