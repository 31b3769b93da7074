import { readSheet } from "./read-sheet";
import { centreOf, contains, frameOf, grown, shareInside, unionOf } from "../box";
import { blobsOf } from "../picture/blobs";
import { darknessOf, shrunk } from "../picture/ink";
import { greyOf, jpegOf, mapped, type Raster, withoutIdleColour } from "../picture/raster";
import type { ReadPage, Rotation } from "../reader";
import type { Box, PageReading, PenMark } from "../reading";
import type { Engine } from "./engine";
import { leftoversOf } from "./leftovers";
import { fitted, type Line, reachOf, splitAtColumns } from "./lines";
import { secondReading } from "./second-reading";
import { sheetOf } from "./sheet";
import { straighten, turned } from "./straighten";
import { readLine, type SeenWord } from "./words";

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

function isBlank(picture: Raster): boolean {
  const small = shrunk(
    greyOf(picture),
    Math.max(1, Math.round(Math.sqrt(picture.width * picture.height) / 700)),
    "mean",
  );
  const ink = mapped(darknessOf(small, 28), (value) => Number(value > 30));
  const inner = grown(frameOf(small), -small.width * 0.03, -small.height * 0.03);
  const marks = blobsOf(ink).filter(
    ({ box, area }) =>
      Math.min(box.width, box.height) >= 4 &&
      area >= 14 &&
      area > 3 * Math.max(box.width, box.height) &&
      shareInside(box, inner) === 1,
  );
  return marks.length < 6;
}
