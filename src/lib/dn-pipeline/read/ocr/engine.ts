import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { messageOf } from "@/lib/errors";
import { type Blob, blobsOf, paint } from "../picture/blobs";
import { darknessOf, maskOf, spread } from "../picture/ink";
import { greyOf, type Raster } from "../picture/raster";
import { rulesOf } from "../picture/rules";
import { loadPaddle } from "./paddle";
import { loadTesseract, type Tesseract } from "./tesseract";

export interface Character {
  text: string;
  confidence: number;
  /** Along its line, from 0 to 1. */
  place: number;
}

export interface LineReader {
  /** The core of each line or word of text. The picture's sides are multiples of 32. */
  detect(picture: Raster): Promise<Blob[]>;
  /** Reads one dark line on white, `LINE_HEIGHT` pixels high. */
  recognise(line: Raster): Promise<Character[]>;
}

export interface Engine extends LineReader {
  source: "two_readers" | "single_reader";
  tesseract: Tesseract;
}

export interface EngineSettings {
  modelsFolder: string | null;
  threads: number;
}

export const LINE_HEIGHT = 48;
const KNOWN_LINE = "Order 4071-B: 2358.96 kg";

let tesseractLoading: Promise<Tesseract> | undefined;
let paddleLoading: Promise<LineReader> | undefined;

/** Loads once for each process. Where the models fail their test, Tesseract reads alone. */
export async function loadEngine({
  modelsFolder,
  threads,
}: EngineSettings): Promise<{ engine: Engine; modelFault: string | null }> {
  tesseractLoading ??= loadTesseract();
  if (modelsFolder) paddleLoading ??= loadPaddle(modelsFolder, threads).then(proven);
  let modelFault: string | null = null;
  const paddle = await paddleLoading?.catch((error: unknown) => void (modelFault = messageOf(error)));
  const tesseract = await tesseractLoading;
  const engine: Engine = paddle
    ? { ...paddle, source: "two_readers", tesseract }
    : { detect: detectByInk, recognise: tesseract.recognise, source: "single_reader", tesseract };
  return { engine, modelFault };
}

/** Models that load can still be the wrong ones, or have another's alphabet, and then read nonsense. */
async function proven(reader: LineReader): Promise<LineReader> {
  const found = await reader.detect(await knownLine(96));
  const read = (await reader.recognise(await knownLine(LINE_HEIGHT))).map(({ text }) => text).join("");
  if (found.length === 0) throw new Error("they find no text in a test picture");
  if (read.replaceAll(" ", "") !== KNOWN_LINE.replaceAll(" ", ""))
    throw new Error("they misread a test line");
  return reader;
}

async function knownLine(height: number): Promise<Raster> {
  const { createCanvas, GlobalFonts } = await import("@napi-rs/canvas");
  // A server may have no fonts of its own.
  const pdfjs = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));
  GlobalFonts.registerFromPath(join(pdfjs, "standard_fonts", "LiberationSans-Regular.ttf"), "Known");
  const width = 448;
  const context = createCanvas(width, height).getContext("2d");
  context.font = "36px Known";
  context.fillText(KNOWN_LINE, 12, height / 2 + 13);
  const { data } = context.getImageData(0, 0, width, height);
  return {
    width,
    height,
    channels: 1,
    data: Uint8Array.from({ length: width * height }, (_, at) => 255 - data[at * 4 + 3]!),
  };
}

/** Without the detector: ink that runs together into something the shape of a word. */
async function detectByInk(picture: Raster): Promise<Blob[]> {
  const mask = maskOf(darknessOf(greyOf(picture), 20), 20);
  const { level, upright } = rulesOf(mask, 10);
  for (const rule of [...level, ...upright]) paint(mask, rule, 0);
  const words = spread(spread(mask, 2, "most"), 2, "least");
  return blobsOf(words).filter(({ box, area }) => area >= 20 && Math.min(box.width, box.height) < 30);
}
