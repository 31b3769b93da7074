import sharp, { type Sharp } from "sharp";
import { rasterOf, type Raster } from "./raster";

export async function fromSharp(image: Sharp): Promise<Raster> {
  const { data, info } = await image.raw({ depth: "uchar" }).toBuffer({ resolveWithObject: true });
  // A plain view: loops that meet both Buffers and plain arrays run far slower.
  const view = new Uint8Array(data.buffer, data.byteOffset, data.length);
  return rasterOf(info.width, info.height, info.channels as 1 | 3, view);
}

export function toSharp({ data, width, height, channels }: Raster): Sharp {
  const image = sharp(data, { raw: { width, height, channels } });
  return channels === 1 ? image.toColourspace("b-w") : image;
}

export function resizeRaster(raster: Raster, width: number, height: number): Promise<Raster> {
  const [wide, high] = [width, height].map((side) => Math.max(1, Math.round(side)));
  return fromSharp(toSharp(raster).resize(wide, high, { fit: "fill" }));
}

/** Rotates a picture clockwise, by a multiple of 90 degrees. */
export async function rotateRaster(picture: Raster, degrees: number): Promise<Raster> {
  return degrees === 0 ? picture : fromSharp(toSharp(picture).rotate(degrees));
}

export function encodeJpeg(raster: Raster): Promise<Uint8Array> {
  return toSharp(raster).jpeg({ quality: 75, optimiseCoding: false }).toBuffer();
}
