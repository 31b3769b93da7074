import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import { type Blob, blobsOf, meanUnder } from "../../picture/blobs";
import { blankRaster, greyOf, type Raster } from "../../picture/raster";
import { busyRows } from "./busy-rows";
import { decoderFor, isExpected } from "./decode";
import { DETECTION_UNIT, type LineReader, type Recogniser, SKIM_HEIGHT } from "../engine";
import { loadNetwork, type Network } from "./network";

const TEXT_PIXEL = 0.25;
const TEXT_BLOB = 0.5;
/** Blue, green and red, as the detector was trained. */
const MEANS = [0.485, 0.456, 0.406];
const DEVIATIONS = [0.229, 0.224, 0.225];

/** PP-OCR's detector and recogniser, on onnxruntime. */
export async function loadPaddle(folder: string, threads: number): Promise<LineReader> {
  const recogniserFile = await readFile(join(folder, "rec", "inference.onnx"));
  const settings = parse(await readFile(join(folder, "rec", "inference.yml"), "utf8"), {
    schema: "failsafe",
  });
  const signs: string[] = settings.PostProcess.character_dict;
  const detector = await loadNetwork(await readFile(join(folder, "det", "inference.onnx")), threads);
  return {
    detect: (picture) => detect(detector, picture),
    recognise: recogniserOn(await loadNetwork(recogniserFile, threads), signs),
    // Models of another form than the tested ones still read, only slower.
    skim: await loadSkimmer(recogniserFile, signs, threads).catch(() => undefined),
  };
}

async function loadSkimmer(
  recogniserFile: Uint8Array,
  signs: string[],
  threads: number,
): Promise<Recogniser> {
  const { skimmerOf } = await import("./skimmer");
  // The first class is "nothing here", and the last a space.
  const classes = [0, ...signs.flatMap((sign, at) => (isExpected(sign) ? at + 1 : [])), signs.length + 1];
  const network = await loadNetwork(skimmerOf(recogniserFile, SKIM_HEIGHT, classes), threads);
  return recogniserOn(network, signs.filter(isExpected));
}

async function detect(detector: Network, picture: Raster): Promise<Blob[]> {
  const { width } = picture;
  const rows = busyRows(greyOf(picture), DETECTION_UNIT);
  const chances = await detector(planesOf(picture, rows), { width, height: rows.length });
  const text = textOf(chances, rows, picture);
  return blobsOf(text).filter((blob) => blob.area >= 9 && meanUnder(text, blob) > TEXT_BLOB * 255);
}

/** The chance of text at each pixel of the whole picture, out of 255, and zero where it is slight. */
function textOf(chances: Float32Array, rows: number[], picture: Raster): Raster {
  const text = blankRaster(picture);
  const { data, width } = text;
  for (let row = 0; row < rows.length; row++) {
    for (let from = row * width, to = rows[row]! * width; from < (row + 1) * width; from++, to++) {
      if (chances[from]! > TEXT_PIXEL) data[to] = chances[from]! * 255;
    }
  }
  return text;
}

function planesOf({ data, width, channels }: Raster, rows: number[]): Float32Array {
  const planes = new Float32Array(3 * rows.length * width);
  for (const [plane, mean] of MEANS.entries()) {
    const values = Float32Array.from(
      { length: 256 },
      (_, level) => (level / 255 - mean) / DEVIATIONS[plane]!,
    );
    const channel = channels === 3 ? 2 - plane : 0;
    let at = plane * rows.length * width;
    for (const y of rows) {
      for (let x = 0; x < width; x++) planes[at++] = values[data[(y * width + x) * channels + channel]!]!;
    }
  }
  return planes;
}

function recogniserOn(network: Network, signs: string[]): Recogniser {
  const decode = decoderFor(signs);
  return async (line) => {
    const { data } = line;
    const planes = new Float32Array(3 * data.length);
    for (let at = 0; at < data.length; at++) planes[at] = data[at]! / 127.5 - 1;
    planes.copyWithin(data.length, 0, data.length).copyWithin(2 * data.length, 0, data.length);
    return decode(await network(planes, line));
  };
}
