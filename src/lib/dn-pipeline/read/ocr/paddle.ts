import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { InferenceSession } from "onnxruntime-node";
import { parse } from "yaml";
import { type Blob, blobsOf, meanUnder } from "../picture/blobs";
import { blankRaster, type Raster } from "../picture/raster";
import { decoderFor } from "./decode";
import type { Character, LineReader } from "./engine";

const TEXT_PIXEL = 0.25;
const TEXT_BLOB = 0.5;
/** Blue, green and red, as the detector was trained. */
const MEANS = [0.485, 0.456, 0.406];
const DEVIATIONS = [0.229, 0.224, 0.225];

/** PP-OCR's detector and recogniser, on onnxruntime. */
export async function loadPaddle(folder: string, threads: number): Promise<LineReader> {
  const { InferenceSession, Tensor } = await import("onnxruntime-node");
  const load = (part: string): Promise<InferenceSession> =>
    InferenceSession.create(join(folder, part, "inference.onnx"), {
      intraOpNumThreads: threads,
      interOpNumThreads: 1,
      // Every picture has another size, and a plan of memory kept for each would never stop growing.
      enableMemPattern: false,
      logSeverityLevel: 4,
      extra: { session: { intra_op: { allow_spinning: "0" } } },
    });
  const [detector, recogniser] = [await load("det"), await load("rec")];
  const settings = parse(await readFile(join(folder, "rec", "inference.yml"), "utf8"), {
    schema: "failsafe",
  });
  const decode = decoderFor(settings.PostProcess.character_dict);

  async function run(
    session: InferenceSession,
    input: Float32Array,
    { width, height }: Raster,
  ): Promise<Float32Array> {
    const output = await session.run({
      [session.inputNames[0]!]: new Tensor("float32", input, [1, 3, height, width]),
    });
    return output[session.outputNames[0]!]!.data as Float32Array;
  }

  return {
    async detect(picture: Raster): Promise<Blob[]> {
      const { data, channels } = picture;
      const pixels = picture.width * picture.height;
      const input = new Float32Array(3 * pixels);
      for (let plane = 0; plane < 3; plane++) {
        const [channel, mean, deviation] = [
          channels === 3 ? 2 - plane : 0,
          MEANS[plane]!,
          DEVIATIONS[plane]!,
        ];
        for (let at = 0; at < pixels; at++) {
          input[plane * pixels + at] = (data[at * channels + channel]! / 255 - mean) / deviation;
        }
      }
      const chances = await run(detector, input, picture);
      const text = blankRaster(picture);
      for (let at = 0; at < pixels; at++) if (chances[at]! > TEXT_PIXEL) text.data[at] = chances[at]! * 255;
      return blobsOf(text).filter((blob) => blob.area >= 9 && meanUnder(text, blob) > TEXT_BLOB * 255);
    },

    async recognise(line: Raster): Promise<Character[]> {
      const pixels = line.width * line.height;
      const input = new Float32Array(3 * pixels);
      for (let at = 0; at < pixels; at++) input[at] = line.data[at]! / 127.5 - 1;
      input.copyWithin(pixels, 0, pixels).copyWithin(2 * pixels, 0, pixels);
      return decode(await run(recogniser, input, line));
    },
  };
}
