import type { Ink } from "../picture/ink";
import { grown } from "../box";
import { printOf } from "./lines";
import type { Tesseract } from "./tesseract";
import type { SeenWord } from "./words";

export async function secondReading(
  word: SeenWord,
  { darkness }: Ink,
  tesseract: Tesseract,
): Promise<string> {
  const box = grown(word.box, word.box.height * 0.25, word.box.height * 0.25);
  return (await tesseract.readWord(printOf(darkness, { box, slope: word.slope }, 36))).text;
}
