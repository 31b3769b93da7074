import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { messageOf } from "@/lib/errors";
import { type Blob, blobsOf, paint } from "../picture/blobs";
import { darknessOf, maskOf, spread } from "../picture/ink";
import { greyOf, type Raster, resized } from "../picture/raster";
import { rulesOf } from "../picture/rules";
import { loadPaddle } from "./networks/paddle";
import { loadTesseract, type Tesseract } from "./networks/tesseract";

export interface Character {
  text: string;
  confidence: number;
  /** Along its line, from 0 to 1. */
  place: number;
}

/** Reads one dark line on white. */
export type Recogniser = (line: Raster) => Promise<Character[]>;

export interface LineReader {
  /** The core of each line or word of text. The picture's sides are multiples of `DETECTION_UNIT`. */
  detect(picture: Raster): Promise<Blob[]>;
  /** For lines `LINE_HEIGHT` pixels high. */
  recognise: Recogniser;
  /** For lines `SKIM_HEIGHT` pixels high. Over twice as fast, and as good on clear print. */
  skim?: Recogniser;
}

export interface Engine extends LineReader {
  source: "two_readers" | "single_reader";
  tesseract: Tesseract;
}

export interface EngineSettings {
  modelsFolder: string | null;
  threads: number;
}

export const DETECTION_UNIT = 32;
/** The recogniser was trained on lines of both heights. */
export const LINE_HEIGHT = 48;
export const SKIM_HEIGHT = 32;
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
  if (found.length === 0) throw new Error("they find no text in a test picture");
  const line = await knownLine(LINE_HEIGHT);
  if (!(await readsKnownLine(reader.recognise, line))) throw new Error("they misread a test line");
  const low = await resized(line, line.width, SKIM_HEIGHT);
  const skims = reader.skim && (await readsKnownLine(reader.skim, low).catch(() => false));
  return skims ? reader : { ...reader, skim: undefined };
}

async function readsKnownLine(recognise: Recogniser, line: Raster): Promise<boolean> {
  const read = (await recognise(line)).map(({ text }) => text).join("");
  return read.replaceAll(" ", "") === KNOWN_LINE.replaceAll(" ", "");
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
