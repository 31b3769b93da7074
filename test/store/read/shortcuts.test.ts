// Each way in which reading saves time, and that it loses nothing by it.
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { degrees, rgb, setTextRenderingMode, TextRenderingMode } from "@cantoo/pdf-lib";
import { describe, expect, test } from "vitest";
import { sourceFromBytes } from "@/lib/dn-pipeline/read/files/file-source";
import { renderPdfPage, withPdfPage } from "@/lib/dn-pipeline/read/files/pdf";
import { extractScannedImage } from "@/lib/dn-pipeline/read/files/scanned-image";
import { loadOcrEngine } from "@/lib/dn-pipeline/read/ocr/engine";
import { contentRows } from "@/lib/dn-pipeline/read/ocr/networks/content-rows";
import { recogniseLine } from "@/lib/dn-pipeline/read/ocr/words";
import { blankRaster, toGreyscale, mapPixels } from "@/lib/dn-pipeline/read/picture/raster";
import { resizeRaster } from "@/lib/dn-pipeline/read/picture/sharp";
import { packagePath } from "@/lib/folders";
import { testModels } from "../../support/models";
import { scanPdf } from "./files";

function fill(raster, [x, y, width, height], value) {
  for (let row = y; row < y + height; row++)
    raster.data.fill(value, row * raster.width + x, row * raster.width + x + width);
}

describe("a scan's image", () => {
  const withPage = (bytes, take) =>
    withPdfPage(sourceFromBytes("scan", bytes), randomUUID(), 0, "picture", take);
  const hideText = (page) => page.pushOperators(setTextRenderingMode(TextRenderingMode.Invisible));

  test.each([
    ["on a turned page", () => scanPdf({ change: (page) => page.setRotation(degrees(90)) })],
    [
      "under the scanner's own reading",
      () => scanPdf({ change: (page) => [hideText(page), page.drawText("360")] }),
    ],
    ["in black and white", () => readFile(packagePath("samples", "paper", "thackray-scan.pdf"))],
  ])("%s is taken as it would be drawn", async (_, make) => {
    const [taken, drawn] = await withPage(await make(), async (page) => [
      await extractScannedImage(page, 200),
      await renderPdfPage(page, 200),
    ]);
    expect(taken.width / drawn.width).toBeCloseTo(1, 2);
    const [ours, theirs] = await Promise.all(
      [taken, drawn].map((picture) => resizeRaster(toGreyscale(picture), 100, 100)),
    );
    expect(Math.max(...ours.data.map((level, at) => Math.abs(level - theirs.data[at])))).toBeLessThan(20);
  });

  test.each([
    [
      "a figure is painted out",
      (page) => page.drawRectangle({ x: 385, y: 215, width: 40, height: 20, color: rgb(1, 1, 1) }),
    ],
    ["a figure is typed on it", (page) => page.drawText("36", { x: 420, y: 220 })],
    ["the page shows only part of it", (page) => page.setCropBox(0, 0, 300, 420)],
  ])("is not taken alone where %s", async (_, change) => {
    expect(await withPage(await scanPdf({ change }), (page) => extractScannedImage(page, 200))).toBeNull();
  });
});

test("the detector is spared bare paper and upright rules, but not one faint digit", () => {
  const page = blankRaster({ width: 320, height: 320 });
  page.data.fill(240);
  fill(page, [100, 0, 2, 320], 0);
  fill(page, [200, 150, 6, 9], 210);
  const rows = contentRows(page, 32);
  expect(rows).toHaveLength(64);
  expect(rows).toEqual(expect.arrayContaining(Array.from({ length: 29 }, (_, at) => 140 + at)));
});

describe("the fast recogniser", () => {
  const characters = (text, confidence) => async () =>
    [...text].map((sign, at) => ({ text: sign, confidence, place: (at + 1) / (text.length + 1) }));

  /** The line has three marks of ink, which the full recogniser makes out as 110. */
  async function readAfterFastPass(text, confidence) {
    const mask = blankRaster({ width: 100, height: 60 });
    for (const x of [20, 35, 50]) fill(mask, [x, 20, 10, 20], 1);
    const engine = { recogniseFast: characters(text, confidence), recognise: characters("110", 1) };
    const line = { box: { x: 20, y: 20, width: 40, height: 20 }, slope: 0 };
    const words = await recogniseLine(line, { mask, darkness: mapPixels(mask, (ink) => ink * 255) }, engine);
    return words.map((word) => word.text).join(" ");
  }

  test("is enough for a figure that it is sure of", async () => {
    expect(await readAfterFastPass("118", 0.99)).toBe("118");
  });

  test("gives way to the full recogniser where it is in any doubt of a figure", async () => {
    expect(await readAfterFastPass("118", 0.95)).toBe("110");
  });

  test("gives way where it may have passed over a digit, however sure it is", async () => {
    expect(await readAfterFastPass("10", 1)).toBe("110");
  });

  test("passes its own test with the real models", async () => {
    const { engine } = await loadOcrEngine({ modelsFolder: await testModels(), threads: 1 });
    expect(engine.recogniseFast).toBeDefined();
  });
});
