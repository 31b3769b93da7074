// Tesseract's trained network, on onnxruntime. Tesseract itself runs in Node only as WebAssembly, at a third of the speed.
import { readFile } from "node:fs/promises";
import { clamp, quantile } from "../../../model/statistics";
import type { Raster } from "../../picture/raster";
import { resizeRaster } from "../../picture/sharp";
import type { RecognisedCharacter, Recogniser } from "../recogniser";
import { createOnnxSession } from "./onnx-session";
import { tesseractPath } from "./tesseract-files";

export interface Tesseract {
  recognise: Recogniser;
  /** Reads one word. `allowed` is a whitelist of characters. */
  readWord(word: Raster, allowed?: string): Promise<string>;
}

/** The line height, in pixels, that the network expects. */
export const TESSERACT_HEIGHT = 36;
/** Tesseract's confidence in a character falls by this much for each unit of its log probability. */
const CONFIDENCE_SLOPE = 0.1125;

export async function loadTesseract(): Promise<Tesseract> {
  const alphabet: string[] = JSON.parse(await readFile(tesseractPath("alphabet"), "utf8"));
  // One thread: the LSTM's steps are sequential, and too small to share among threads.
  const network = await createOnnxSession(await readFile(tesseractPath("network")), 1);

  async function read(line: Raster, allowed = ""): Promise<RecognisedCharacter[]> {
    const scale = TESSERACT_HEIGHT / line.height;
    const scaled = scale === 1 ? line : await resizeRaster(line, line.width * scale, TESSERACT_HEIGHT);
    return decodeGreedy(await network(normaliseLine(scaled), scaled), alphabet, allowed);
  }

  return {
    recognise: (line) => read(line),
    readWord: async (word, allowed) => (await read(word, allowed)).map(({ text }) => text.trim()).join(""),
  };
}

/**
 * Normalises a line to -1 for ink and 1 for paper. As in training, those levels come from the local minima
 * and maxima of the middle row.
 */
function normaliseLine({ data, width, height }: Raster): Float32Array {
  const row = data.subarray((height >> 1) * width).subarray(0, width);
  const extrema = (sign: number): Uint8Array =>
    row.filter((level, x) => {
      const before = sign * (level - row[x - 1]!);
      const after = sign * (level - row[x + 1]!);
      return before >= 0 && after >= 0 && before + after > 0;
    });
  const ink = quantile(extrema(-1), 0.25);
  const paper = quantile(extrema(1), 0.75) || 255;
  const plane = new Float32Array(data.length);
  for (let at = 0; at < data.length; at++) {
    plane[at] = clamp((2 * (data[at]! - ink)) / Math.max(2, paper - ink) - 1, -1, 1);
  }
  return plane;
}

/**
 * Greedy CTC decoding, with no dictionary, which would turn codes into words. If the likeliest character is
 * not in `allowed`, only the runner-up may replace it, so that a blot is not forced into a digit.
 */
function decodeGreedy(
  probabilities: Float32Array,
  alphabet: string[],
  allowed: string,
): RecognisedCharacter[] {
  const steps = probabilities.length / alphabet.length;
  const blank = alphabet.indexOf("");
  const isAllowed = (at: number): boolean => !allowed || allowed.includes(alphabet[at]!);
  const characters: RecognisedCharacter[] = [];
  for (let step = 0, previous = blank; step < steps; step++) {
    const row = probabilities.subarray(step * alphabet.length, (step + 1) * alphabet.length);
    let best = argmax(row, blank, -1);
    if (!isAllowed(best)) best = argmax(row, blank, best);
    if (!isAllowed(best)) best = blank;
    const confidence = Math.max(0, 0.99 + CONFIDENCE_SLOPE * Math.log(row[best]!));
    if (best !== blank && best !== previous) {
      characters.push({ text: alphabet[best]!, confidence, place: (step + 0.5) / steps });
    }
    previous = best;
  }
  return characters;
}

function argmax(row: Float32Array, first: number, except: number): number {
  let best = first;
  for (let at = 0; at < row.length; at++) if (at !== except && row[at]! > row[best]!) best = at;
  return best;
}
