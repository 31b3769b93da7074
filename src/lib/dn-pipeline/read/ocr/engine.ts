import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { messageOf } from "@/lib/errors";
import { findBlobs, fillBlob, type Blob } from "../picture/blobs";
import { removeBackground, binarise, rankFilter } from "../picture/ink";
import { rasterOf, toGreyscale, type Raster } from "../picture/raster";
import { findRuledLines } from "../picture/ruled-lines";
import { resizeRaster } from "../picture/sharp";
import { loadPaddle } from "./networks/paddle";
import { loadTesseract, type Tesseract } from "./networks/tesseract";
import { LINE_HEIGHT, FAST_LINE_HEIGHT, type OcrModels, type Recogniser } from "./recogniser";

export interface OcrEngine extends OcrModels {
  source: "two_readers" | "single_reader";
  tesseract: Tesseract;
}

export interface OcrSettings {
  modelsFolder: string | null;
  threads: number;
}

const TEST_LINE = "Order 4071-B: 2358.96 kg";

let tesseractLoading: Promise<Tesseract> | undefined;
let paddleLoading: Promise<OcrModels> | undefined;

/**
 * Loads the OCR engine, once for each process. If the PP-OCR models fail their self-test, Tesseract reads
 * alone.
 */
export async function loadOcrEngine({
  modelsFolder,
  threads,
}: OcrSettings): Promise<{ engine: OcrEngine; modelFault: string | null }> {
  tesseractLoading ??= loadTesseract();
  if (modelsFolder) paddleLoading ??= loadPaddle(modelsFolder, threads).then(selfTest);
  let modelFault: string | null = null;
  const paddle = await paddleLoading?.catch((error: unknown) => void (modelFault = messageOf(error)));
  const tesseract = await tesseractLoading;
  const engine: OcrEngine = paddle
    ? { ...paddle, source: "two_readers", tesseract }
    : { detect: detectByInk, recognise: tesseract.recognise, source: "single_reader", tesseract };
  return { engine, modelFault };
}

/**
 * Tests the models on a known line. Models that load may still be the wrong ones or have the wrong alphabet,
 * and would read nonsense.
 */
async function selfTest(reader: OcrModels): Promise<OcrModels> {
  const found = await reader.detect(await renderTestLine(96));
  if (found.length === 0) throw new Error("they find no text in a test picture");
  const line = await renderTestLine(LINE_HEIGHT);
  if (!(await readsTestLine(reader.recognise, line))) throw new Error("they misread a test line");
  const low = await resizeRaster(line, line.width, FAST_LINE_HEIGHT);
  if (!reader.recogniseFast || (await readsTestLine(reader.recogniseFast, low).catch(() => false)))
    return reader;
  return { ...reader, recogniseFast: undefined, fastFault: "it misreads a test line" };
}

async function readsTestLine(recognise: Recogniser, line: Raster): Promise<boolean> {
  const read = (await recognise(line)).map(({ text }) => text).join("");
  return read.replaceAll(" ", "") === TEST_LINE.replaceAll(" ", "");
}

async function renderTestLine(height: number): Promise<Raster> {
  const { createCanvas, GlobalFonts } = await import("@napi-rs/canvas");
  // A server may have no fonts of its own.
  const pdfjs = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));
  GlobalFonts.registerFromPath(join(pdfjs, "standard_fonts", "LiberationSans-Regular.ttf"), "Known");
  const width = 448;
  const context = createCanvas(width, height).getContext("2d");
  context.font = "36px Known";
  context.fillText(TEST_LINE, 12, height / 2 + 13);
  const { data } = context.getImageData(0, 0, width, height);
  const levels = Uint8Array.from({ length: width * height }, (_, at) => 255 - data[at * 4 + 3]!);
  return rasterOf(width, height, 1, levels);
}

/** Text detection without the PP-OCR model: finds connected components of ink that are shaped like words. */
async function detectByInk(picture: Raster): Promise<Blob[]> {
  const mask = binarise(removeBackground(toGreyscale(picture), 20), 20);
  const { level, upright } = findRuledLines(mask, 10);
  for (const rule of [...level, ...upright]) fillBlob(mask, rule, 0);
  const words = rankFilter(rankFilter(mask, 2, "max"), 2, "min");
  return findBlobs(words).filter(({ box, area }) => area >= 20 && Math.min(box.width, box.height) < 30);
}
