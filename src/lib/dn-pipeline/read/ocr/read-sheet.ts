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

export async function readSheet(
  picture: Raster,
  cores: Line[],
  engine: Engine,
): Promise<Pick<PageReading, "words" | "penMarks" | "unread">> {
  const sheet = sheetOf(picture, cores);
  const { print, textHeight } = sheet;
  const lines = cores
    .filter(
      ({ box }) => engine.source === "two_readers" && box.height < Math.max(box.width * 2, textHeight * 2),
    )
    .flatMap((core) => fitted({ ...core, box: reachOf(core) }, print.mask) ?? [])
    .flatMap((line) => splitAtColumns(line, print.mask))
    .filter(({ box }) => box.height > textHeight * 0.3);
  const words: SeenWord[] = [];
  const unread: Box[] = [];
  const penMarks: PenMark[] = sheet.ticks.map((box) => ({ box, shape: "tick" }));
  for (const line of lines) words.push(...(await readLine(line, print, engine)));
  const printed = grown(unionOf(cores.map(({ box }) => box)), textHeight * 2, 0);
  for (const box of leftoversOf(sheet, lines).filter((each) => contains(printed, centreOf(each)))) {
    const found = await readLine({ box, slope: 0 }, print, engine);
    words.push(...found.filter(({ text, confidence }) => confidence > 0.8 && /[\p{L}\d]/u.test(text)));
  }
  for (const word of words)
    if (/\d/.test(word.text)) word.second = await secondReading(word, print, engine.tesseract);
  return { words: words.map(({ slope, ...word }) => word), penMarks, unread };
}
