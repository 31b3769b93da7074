// A scanned PDF page is one image. Extracting that image costs far less than rendering the page on a canvas.
import type { PDFPageProxy } from "pdfjs-dist";
import { blankRaster, dropUnusedColour, rasterOf, type Raster } from "../picture/raster";
import { resizeRaster, rotateRaster } from "../picture/sharp";
import { loadPdfjs, viewportAt } from "./pdf";

interface DecodedImage {
  kind: number;
  width: number;
  height: number;
  data: Uint8Array;
}

/** How far, in points, the image may miss the page's edges. Scanners round the two sizes differently. */
const EDGE_TOLERANCE_POINTS = 1.5;
const INVISIBLE_TEXT_MODE = 3;

/** The page at about `dpi`, or null where it shows anything but one opaque image that fills it. */
export async function extractScannedImage(page: PDFPageProxy, dpi: number): Promise<Raster | null> {
  const { ImageKind } = await loadPdfjs();
  const id = await findFullPageImage(page);
  if (!id) return null;
  // pdf.js keeps an image that several pages share in `commonObjs`, under an id that starts with "g_".
  const objects = id.startsWith("g_") ? page.commonObjs : page.objs;
  const image = await new Promise<DecodedImage | null>((resolve) => objects.get(id, resolve));
  const stored =
    image?.kind === ImageKind.GRAYSCALE_1BPP
      ? fromBits(image)
      : image?.kind === ImageKind.RGB_24BPP && fromRgb(image);
  if (!stored) return null;
  const { width, height } = viewportAt(page, dpi, 0);
  const fits = Math.abs(stored.width - width) < 2 && Math.abs(stored.height - height) < 2;
  return rotateRaster(fits ? stored : await resizeRaster(stored, width, height), page.rotate);
}

/**
 * The id of the one image that fills the page, or null. A scanner's invisible OCR text is allowed; any
 * unknown operator might paint, and gives null.
 */
async function findFullPageImage(page: PDFPageProxy): Promise<string | null> {
  const { OPS, Util } = await loadPdfjs();
  // prettier-ignore
  const nonPainting = [
    OPS.dependency, OPS.beginText, OPS.endText, OPS.setFont, OPS.setTextMatrix, OPS.moveText, OPS.nextLine,
    OPS.setLeading, OPS.setLeadingMoveText, OPS.setTextRise, OPS.setHScale, OPS.setCharSpacing,
    OPS.setWordSpacing, OPS.setFillRGBColor, OPS.setStrokeRGBColor,
  ];
  const { width, height, transform } = page.getViewport({ scale: 1, rotation: 0 });
  const fillsPage = (matrix: number[]): boolean =>
    [width, 0, 0, -height, 0, height].every(
      (wanted, at) => Math.abs(matrix[at]! - wanted) < EDGE_TOLERANCE_POINTS,
    );
  const { fnArray, argsArray } = await page.getOperatorList();
  let state = { matrix: transform, textMode: 0 };
  const saved: (typeof state)[] = [];
  let id: string | null = null;
  for (const [at, operation] of fnArray.entries()) {
    const args = argsArray[at];
    if (operation === OPS.save) saved.push({ ...state });
    else if (operation === OPS.restore) state = saved.pop() ?? state;
    else if (operation === OPS.transform) state.matrix = Util.transform(state.matrix, args);
    else if (operation === OPS.setTextRenderingMode) state.textMode = args[0];
    else if (operation === OPS.paintImageXObject && !id && fillsPage(state.matrix)) id = args[0];
    else if (
      operation === OPS.showText ? state.textMode !== INVISIBLE_TEXT_MODE : !nonPainting.includes(operation)
    )
      return null;
  }
  return id;
}

/** Converts 24-bit RGB to a raster. Null if the data is truncated. */
function fromRgb({ width, height, data }: DecodedImage): Raster | null {
  const length = width * height * 3;
  if (data.length < length) return null;
  return dropUnusedColour(rasterOf(width, height, 3, new Uint8Array(data.buffer, data.byteOffset, length)));
}

/**
 * Converts 1-bit data, where a set bit is white and each row starts on a new byte. Null if the data is
 * truncated.
 */
function fromBits({ width, height, data }: DecodedImage): Raster | null {
  const rowBytes = Math.ceil(width / 8);
  if (data.length < rowBytes * height) return null;
  const raster = blankRaster({ width, height });
  const pixels = raster.data.fill(255);
  for (let y = 0; y < height; y++) {
    for (let at = y * rowBytes, left = 0; left < width; at++, left += 8) {
      const bits = data[at]!;
      if (bits === 255) continue;
      for (let x = left; x < Math.min(width, left + 8); x++) {
        if (!(bits & (128 >> (x & 7)))) pixels[y * width + x] = 0;
      }
    }
  }
  return raster;
}
