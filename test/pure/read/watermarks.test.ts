import { expect, test, vi } from "vitest";
import { readWatermarks } from "@/lib/dn-pipeline/read/ocr/watermarks";
import { blankRaster } from "@/lib/dn-pipeline/read/picture/raster";

/** How many rows go to the recogniser from a page with five marks in a row, each 16 pixels wide. */
async function rowsRead(markHeight) {
  const grey = blankRaster({ width: 300, height: 200 });
  grey.data.fill(255);
  for (let y = 90; y < 90 + markHeight; y++)
    for (let x = 100; x < 200; x += 20) grey.data.fill(0, y * 300 + x, y * 300 + x + 16);
  const recognise = vi.fn(async () => []);
  await readWatermarks({ grey, textHeight: 8 }, [], recognise);
  return recognise.mock.calls.length;
}

test.each([1, 2, 4])("a dashed line %i pixels thick is not read as large letters", async (thickness) => {
  expect(await rowsRead(thickness)).toBe(0);
});

test("marks as tall as large letters are read", async () => {
  expect(await rowsRead(20)).toBeGreaterThan(0);
});
