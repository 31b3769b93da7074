import { type Blob, findBlobs } from "../picture/blobs";
import { copyRaster, mapPixels, type Raster } from "../picture/raster";

/**
 * Tills and ticket printers put a slash or a dot in their zeros, which Tesseract takes for 8, 6 or 9. This
 * clears the inside of every closed oval with no waist, using only the pixels.
 */
export function hollowOutZeros(print: Raster): Raster {
  const hollow = copyRaster(print);
  const blobs = findBlobs(mapPixels(print, (value) => Number(value < 140)));
  const tallest = Math.max(...blobs.map(({ box }) => box.height));
  for (const blob of blobs) {
    const { x, y, width, height } = blob.box;
    if (height < tallest * 0.7 || width > height * 0.95 || width < height * 0.38 || !isOval(blob)) continue;
    const wall = Math.min(width * 0.25, height * 0.15);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const across = Math.abs(column + 0.5 - x - width / 2) / (width / 2 - wall);
        const down = Math.abs(row + 0.5 - y - height / 2) / (height / 2 - wall);
        if (across ** 3 + down ** 3 < 1) hollow.data[row * print.width + column] = 255;
      }
    }
  }
  return hollow;
}

/** Whether a blob's sides are unbroken, and no closer together at the middle than above and below it. */
function isOval({ box, runs }: Blob): boolean {
  const widths = Array.from({ length: box.height }, (_, row) => {
    const inRow = runs.filter(({ y }) => y === box.y + row);
    return Math.max(...inRow.map(({ right }) => right)) - Math.min(...inRow.map(({ left }) => left));
  });
  const between = (from: number, to: number): number[] =>
    widths.slice(Math.round(box.height * from), Math.round(box.height * to));
  const waist = Math.min(...between(0.35, 0.65));
  const rounded = widths[0]! < box.width * 0.85 && widths.at(-1)! < box.width * 0.85;
  return rounded && waist >= box.width * 0.9 && Math.min(...between(0.2, 0.8)) >= box.width * 0.78;
}
