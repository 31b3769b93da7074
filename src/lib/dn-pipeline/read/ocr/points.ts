import type { Raster } from "../picture/raster";
import type { Character } from "./engine";
import { inkSpans, type Line } from "./lines";

/** Too little for any support but the page's own arithmetic. */
const DOUBTFUL = 0.45;
/** Digits with a point between them stand at least this share of their height apart. */
const ROOM_FOR_POINT = 0.22;

/**
 * A scanner's speck is a decimal point to both readers alike, so their agreement proves nothing. This puts
 * in doubt a point that begins a figure, read or not, and one between digits that stand too close to have had one printed.
 */
export function doubtSpecks<T extends { text: string; confidence: number; x: number }>(
  word: T[],
  line: Line,
  mask: Raster,
): T[] {
  return word.map((character, at) => {
    const [before, after] = [word[at - 1], word[at + 1]];
    const doubted = { ...character, confidence: Math.min(character.confidence, DOUBTFUL) };
    if (!before && /\d/.test(character.text))
      return hasPointBefore(character.x, line, mask) ? doubted : character;
    if (!/^[.,]\d$/.test(character.text + after?.text)) return character;
    if (!before) return doubted;
    if (!/\d/.test(before.text)) return character;
    // Measured above the point, which may touch a digit.
    const { box } = line;
    const tops = inkSpans({ ...line, box: { ...box, height: box.height * 0.55 } }, mask);
    const hasRoom = tops.slice(1).some(({ left }, index) => {
      const { right } = tops[index]!;
      return left > before.x && right < after!.x && left - right >= box.height * ROOM_FOR_POINT;
    });
    return hasRoom ? character : doubted;
  });
}

/** A lone dot on the baseline, close before the digit at `x`. */
function hasPointBefore(x: number, { box, slope }: Line, mask: Raster): boolean {
  const { height } = box;
  const around = { ...box, x: x - height * 2, width: height * 2.3 };
  const spans = inkSpans({ box: around, slope }, mask);
  const tops = inkSpans({ box: { ...around, height: height * 0.7 }, slope }, mask);
  return spans.slice(0, -1).some(({ left, right }, at) => {
    const low = !tops.some((top) => top.left < right && top.right > left);
    const dotSized = right - left > height * 0.1 && right - left < height * 0.3;
    const alone = left - (spans[at - 1]?.right ?? around.x) > height * 0.7;
    return low && dotSized && alone && right < x && spans[at + 1]!.left - right < height * 0.3;
  });
}

/** No word has an accented o straight after two digits. It is likely a zero under a speck, but may be a 6. */
export function withoutSpeckAccents(characters: Character[]): Character[] {
  return characters.map((character, at) =>
    /^\d\d[òóôöÒÓÔÖ]$/.test(`${characters[at - 2]?.text}${characters[at - 1]?.text}${character.text}`)
      ? { ...character, text: "0", confidence: Math.min(character.confidence, DOUBTFUL) }
      : character,
  );
}
