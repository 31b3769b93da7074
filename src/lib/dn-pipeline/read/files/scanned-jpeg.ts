// Most scanners save a page as one JPEG. sharp decodes that in a fraction of the time that pdf.js takes, but pdf.js
// does not hand over an image's bytes.
import type { PDFPageLeaf } from "@cantoo/pdf-lib";
import type { PDFPageProxy } from "pdfjs-dist";
import sharp from "sharp";
import { dropUnusedColour, type Raster } from "../picture/raster";
import { fromSharp } from "../picture/sharp";
import type { DocumentAddress } from "./document";
import { loadPdfjs } from "./pdf";
import { instructionsOf, parsePdf, pdfLib } from "./pdf-objects";
import { fillsPage } from "./scanned-image";

const { PDFDict, PDFName, PDFPageLeaf: Page, PDFRawStream, PDFRef } = pdfLib;

/** Instructions that only set the transform and draw one object. */
const DRAWS_ONE_OBJECT = /^\s*((?:q\s+|(?:[-\d.]+\s+){6}cm\s+)*)\/([\w-]+)\s+Do(?:\s+Q)*\s*$/;
/** Any other entry of an image, such as a mask or a decoding array, may change how it looks. */
const PLAIN_ENTRY = /^\/(Type|Subtype|Name|Width|Height|ColorSpace|BitsPerComponent|Filter|Length)$/;
const COLOUR_SPACES = new Map<string, "b-w" | "srgb">([
  ["/DeviceGray", "b-w"],
  ["/DeviceRGB", "srgb"],
]);

/** The page's image as it is stored, or null where the page shows anything but one plain JPEG that fills it. */
export async function decodeScannedJpeg(
  page: PDFPageProxy,
  document: DocumentAddress,
): Promise<Raster | null> {
  const pdf = await parsePdf(document);
  const node = page.ref && pdf?.context.lookup(PDFRef.of(page.ref.num, page.ref.gen));
  if (!(node instanceof Page) || node.Annots()?.size()) return null;
  const image = await findFullPageObject(page, node);
  if (!(image instanceof PDFRawStream) || !image.dict.keys().every((key) => PLAIN_ENTRY.test(key.asString())))
    return null;
  const entry = (name: string): string => String(image.dict.lookup(PDFName.of(name)));
  const space = COLOUR_SPACES.get(entry("ColorSpace"));
  if (entry("Filter") !== "/DCTDecode" || !space) return null;

  const jpeg = sharp(image.contents, { ignoreIcc: true });
  const stored = await jpeg.metadata();
  const isAsDeclared =
    stored.space === space && `${stored.width} ${stored.height}` === `${entry("Width")} ${entry("Height")}`;
  return isAsDeclared ? dropUnusedColour(await fromSharp(jpeg.toColourspace(space))) : null;
}

async function findFullPageObject(page: PDFPageProxy, node: PDFPageLeaf): Promise<unknown> {
  const { Util } = await loadPdfjs();
  const [, transforms = "", name] = DRAWS_ONE_OBJECT.exec(instructionsOf(node)) ?? [];
  const numbers = (transforms.match(/[-\d.]+/g) ?? []).map(Number);
  let matrix = [1, 0, 0, 1, 0, 0];
  while (numbers.length > 0) matrix = Util.transform(matrix, numbers.splice(0, 6));
  if (!name || !(await fillsPage(page, matrix))) return null;
  return node.Resources()?.lookupMaybe(PDFName.XObject, PDFDict)?.lookup(PDFName.of(name));
}
