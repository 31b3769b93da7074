import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Page, PSM } from "tesseract.js";
import type { Raster } from "../picture/raster";
import type { Character } from "./engine";

export interface Tesseract {
  recognise(line: Raster): Promise<Character[]>;
  /** `signs` limits what it may answer with. */
  readWord(word: Raster, signs?: string): Promise<string>;
}

/** Takes the picture as one line of text, with no search for lines or specks in it. */
const RAW_LINE = "13" as PSM;

export async function loadTesseract(): Promise<Tesseract> {
  const { createWorker, OEM } = await import("tesseract.js");
  const data = dirname(createRequire(import.meta.url).resolve("@tesseract.js-data/eng/package.json"));
  const worker = await createWorker(
    "eng",
    OEM.LSTM_ONLY,
    // Unless it is pointed at the installed data, it downloads its own and leaves it in the working folder.
    { langPath: join(data, "4.0.0_best_int"), cacheMethod: "none", errorHandler: () => undefined },
    // A dictionary would turn codes into words.
    { load_system_dawg: "0", load_freq_dawg: "0", load_number_dawg: "0", load_punc_dawg: "0" },
  );
  await worker.setParameters({
    tessedit_pageseg_mode: RAW_LINE,
    tessedit_do_invert: "0",
    user_defined_dpi: "300",
  });
  let allowed = "";

  async function read(
    { width, height, data: pixels }: Raster,
    signs: string,
    blocks: boolean,
  ): Promise<Page> {
    if (signs !== allowed) await worker.setParameters({ tessedit_char_whitelist: (allowed = signs) });
    const greymap = Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
    return (await worker.recognize(greymap, {}, { text: true, blocks })).data;
  }

  return {
    async recognise(line) {
      const { blocks } = await read(line, "", true);
      const words = (blocks ?? []).flatMap((block) =>
        block.paragraphs.flatMap(({ lines }) => lines.flatMap((each) => each.words)),
      );
      // Its boxes for single letters are unreliable, so they are spread evenly over their word.
      return words.flatMap(({ symbols, bbox: { x0, x1 } }) => [
        ...symbols.map(({ text, confidence }, at) => ({
          text,
          confidence: confidence / 100,
          place: (x0 + ((at + 0.5) / symbols.length) * (x1 - x0)) / line.width,
        })),
        { text: " ", confidence: 1, place: x1 / line.width },
      ]);
    },
    async readWord(word, signs = "") {
      return (await read(word, signs, false)).text.replace(/\s/g, "");
    },
  };
}
