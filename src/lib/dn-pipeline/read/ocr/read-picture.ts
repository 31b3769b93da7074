import type { Rotation } from "../../model/file-contents";
import { frameOf } from "../../model/geometry";
import type { PageReading } from "../../model/page-reading";
import { dropUnusedColour, type Raster } from "../picture/raster";
import { encodeJpeg, rotateRaster } from "../picture/sharp";
import type { ReadPage } from "../reader";
import { isBlankPage } from "./blank";
import { deskewPage } from "./deskew";
import { loadOcrEngine, type OcrSettings } from "./engine";
import { recognisePage } from "./recognise-page";
import { isShowThrough } from "./show-through";

export interface OcrResult {
  page: ReadPage;
  /** What is wrong with the models, or null. Absent for a blank page, which loads none. */
  modelFault?: string | null;
  fastFault?: string;
}

const NOTHING = { words: [], penMarks: [], unread: [] };

/** The reading of a page with nothing on it, which needs no models. Null for any other page. */
export async function readIfBlank(stored: Raster, rotation: Rotation = 0): Promise<ReadPage | null> {
  if (!isBlankPage(stored)) return null;
  return pageOf(await rotateRaster(stored, rotation), rotation, { source: "two_readers", ...NOTHING });
}

export async function readPicture(
  original: Raster,
  settings: OcrSettings,
  chosen?: Rotation,
): Promise<OcrResult> {
  const stored = dropUnusedColour(original);
  const blank = await readIfBlank(stored, chosen);
  if (blank) return { page: blank };

  const { engine, modelFault } = await loadOcrEngine(settings);
  const deskewed = await deskewPage(stored, engine, chosen);
  const rotation = deskewed?.rotation ?? chosen ?? 0;
  const picture = deskewed?.picture ?? (await rotateRaster(stored, rotation));
  const found = deskewed
    ? await recognisePage(picture, deskewed.cores, engine)
    : { ...NOTHING, unread: [frameOf(picture)] };
  const isBack = deskewed && (await isShowThrough(stored, found.words, engine));
  const page = await pageOf(picture, rotation, { source: engine.source, ...(isBack ? NOTHING : found) });
  return { page, modelFault, fastFault: engine.fastFault };
}

async function pageOf(
  picture: Raster,
  rotation: Rotation,
  found: Omit<PageReading, "width" | "height">,
): Promise<ReadPage> {
  const { width, height } = picture;
  return { reading: { width, height, ...found }, rotation, picture: await encodeJpeg(picture) };
}
