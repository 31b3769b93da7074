import sharp, { type Sharp } from "sharp";
import { isGoodsinError } from "@/lib/errors";
import { MAX_IMAGE_PIXELS, MAX_PAGES } from "../limits";
import { type Raster, rasterOf } from "../picture/raster";
import type { Content, FileType } from "./content";
import { damagedFile, tooManyPages, tooManyPixels } from "./refusals";
import { tiffPixelShapes } from "./tiff";

interface Size {
  width: number;
  height: number;
}

const EXTENSIONS = new Set(["jpg", "png", "apng", "tif", "webp", "gif", "avif", "heic", "bmp"]);
/** A small screenshot is enlarged by at most this much. */
const MOST_ENLARGEMENT = 3;

export function isImage({ extension }: FileType): boolean {
  return EXTENSIONS.has(extension);
}

/** As stored, and without decoding it. */
export function imageSize(content: Content, type: FileType, page = 0): Promise<Size> {
  return refusingDamage(content, async () => {
    if (type.extension === "bmp") {
      const header = content.read(0, 26);
      return { width: header.readInt32LE(18), height: Math.abs(header.readInt32LE(22)) };
    }
    if (type.extension === "heic") return withHeic(content, async ({ width, height }) => ({ width, height }));
    return sharp(content.path ?? content.read(), { page, limitInputPixels: false }).metadata();
  });
}

/** Decodes the end of the file, since an image that was cut short still has a good header. */
export function countImagePages(content: Content, type: FileType): Promise<number> {
  return refusingDamage(content, async () => {
    let pageCount = 1;
    if (type.extension === "tif") {
      if (tiffPixelShapes(content, MAX_PAGES).length > MAX_PAGES) throw tooManyPages(content.name);
      pageCount =
        (await sharp(content.path ?? content.read(), { limitInputPixels: false }).metadata()).pages ?? 1;
    }
    if (type.extension === "heic") {
      await refuseTooManyPixels(content, type, 0);
      if (!boxesFill(content)) throw damagedFile(content.name);
    } else {
      const image = await decoder(content, type, pageCount - 1);
      await image.resize(64, 64, { fit: "fill" }).raw().toBuffer();
    }
    return pageCount;
  });
}

/** One page as it is meant to be seen, on white, scaled to between these numbers of pixels. */
export function loadImage(
  content: Content,
  type: FileType,
  page: number,
  pixels: { least: number; most: number },
): Promise<Raster> {
  return refusingDamage(content, async () => {
    const image = await decoder(content, type, page);
    const { autoOrient, orientation = 1 } = await image.metadata();
    const shape = (type.extension === "tif" && tiffPixelShapes(content, page)[page]) || 1;
    const width = autoOrient.width * (orientation >= 5 ? shape : 1);
    const height = autoOrient.height * (orientation >= 5 ? 1 : shape);
    const wanted = Math.min(pixels.most, Math.max(pixels.least, width * height));
    const scale = Math.min(MOST_ENLARGEMENT, Math.sqrt(wanted / (width * height)));
    const size = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    return rasterOf(
      image
        .autoOrient()
        .flatten({ background: "white" })
        .resize(size[0], size[1], { fit: "fill" })
        .toColourspace("srgb"),
    );
  });
}

async function decoder(content: Content, type: FileType, page: number): Promise<Sharp> {
  await refuseTooManyPixels(content, type, page);
  // sharp's own build decodes neither HEIC nor BMP.
  if (type.extension === "heic") {
    const { width, height, data } = await withHeic(content, (image) => image.decode());
    return sharp(data, { raw: { width, height, channels: 4 } });
  }
  if (type.extension === "bmp") {
    if (content.read(0, 6).readUInt32LE(2) > content.sizeBytes) throw damagedFile(content.name);
    const canvas = await import("@napi-rs/canvas");
    const bitmap = await canvas.loadImage(content.read());
    const { width, height } = bitmap;
    const context = canvas.createCanvas(width, height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    return sharp(context.getImageData(0, 0, width, height).data, { raw: { width, height, channels: 4 } });
  }
  // Scanners and phones write many harmless oddities, so mere warnings must not refuse a file.
  return sharp(content.path ?? content.read(), { page, failOn: "error", limitInputPixels: MAX_IMAGE_PIXELS });
}

async function refuseTooManyPixels(content: Content, type: FileType, page: number): Promise<void> {
  const { width, height } = await imageSize(content, type, page);
  if (width * height > MAX_IMAGE_PIXELS) throw tooManyPixels(content.name);
}

interface HeicImage extends Size {
  decode(): Promise<Size & { data: Uint8ClampedArray }>;
}

async function withHeic<T>(content: Content, take: (image: HeicImage) => Promise<T>): Promise<T> {
  const { default: heic } = await import("heic-decode");
  const images = (await heic.all({ buffer: content.read() })) as unknown as HeicImage[] & { dispose(): void };
  try {
    return await take(images[0]!);
  } finally {
    images.dispose();
  }
}

/** A HEIC file is a row of boxes that each begin with their length. Decoding one to check it takes seconds. */
function boxesFill(content: Content): boolean {
  let at = 0;
  while (at + 8 <= content.sizeBytes) {
    const header = content.read(at, at + 16);
    const length = header.readUInt32BE(0) === 1 ? Number(header.readBigUInt64BE(8)) : header.readUInt32BE(0);
    if (length < 8) return true;
    at += length;
    if (at > content.sizeBytes) return !["mdat", "meta"].includes(header.toString("latin1", 4, 8));
  }
  return true;
}

async function refusingDamage<T>(content: Content, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw isGoodsinError(error) ? error : damagedFile(content.name, error);
  }
}
