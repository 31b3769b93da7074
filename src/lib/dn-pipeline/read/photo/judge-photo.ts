import type { Content } from "../files/content";
import { imageSize, isImage, loadImage } from "../files/image";
import { usableTypeOf } from "../files/listing";
import { greyOf } from "../picture/raster";
import type { PhotoVerdict } from "../reader";
import { positionOf } from "./position";
import { JUDGED_PIXELS, problemsOf } from "./problems";

export async function judgePhoto(content: Content): Promise<PhotoVerdict> {
  const type = await usableTypeOf(content);
  if (!isImage(type)) return { problems: [], position: null };
  const { width, height } = await imageSize(content, type);
  const picture = await loadImage(content, type, 0, { least: 0, most: JUDGED_PIXELS });
  return {
    problems: problemsOf(greyOf(picture), width * height),
    position: await positionOf(content.read()),
  };
}
