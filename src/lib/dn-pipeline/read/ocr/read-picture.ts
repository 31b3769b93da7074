import { frameOf } from "../box";
import { jpegOf, type Raster, withoutIdleColour } from "../picture/raster";
import type { ReadPage, Rotation } from "../reader";
import type { PageReading } from "../reading";
import { isBlank } from "./blank";
import type { Engine } from "./engine";
import { readSheet } from "./read-sheet";
import { straighten, turned } from "./straighten";

export async function readPicture(original: Raster, engine: Engine, chosen?: Rotation): Promise<ReadPage> {
  const stored = withoutIdleColour(original);
  const blank = isBlank(stored);
  const page = blank ? null : await straighten(stored, engine, chosen);
  const rotation = page?.rotation ?? chosen ?? 0;
  const picture = page?.picture ?? (await turned(stored, rotation));
  const { width, height } = picture;
  const reading: PageReading = { source: engine.source, width, height, words: [], penMarks: [], unread: [] };
  if (page) Object.assign(reading, await readSheet(picture, page.cores, engine));
  else if (!blank) reading.unread.push(frameOf(picture));
  return { reading, rotation, picture: await jpegOf(picture) };
}
