import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import { messageOf } from "@/lib/errors";
import { type Blob, findBlobs, meanUnder } from "../../picture/blobs";
import { blankRaster, toGreyscale, type Raster } from "../../picture/raster";
import { contentRows } from "./content-rows";
import { createCtcDecoder, isExpectedCharacter } from "./ctc-decoder";
import { DETECTION_UNIT, type OcrModels, type Recogniser, FAST_LINE_HEIGHT } from "../recogniser";
import { createOnnxSession, type OnnxSession } from "./onnx-session";

const PIXEL_THRESHOLD = 0.25;
const BLOB_THRESHOLD = 0.5;
/** The detector's input normalisation, in the order blue, green, red, as it was trained. */
const MEANS = [0.485, 0.456, 0.406];
const DEVIATIONS = [0.229, 0.224, 0.225];
/** What each network is given for each level of a pixel. */
const DETECTOR_INPUTS = MEANS.map((mean, plane) =>
  Float32Array.from({ length: 256 }, (_, level) => (level / 255 - mean) / DEVIATIONS[plane]!),
);
const RECOGNISER_INPUTS = Float32Array.from({ length: 256 }, (_, level) => level / 127.5 - 1);

/** PP-OCR's detector and recogniser, on onnxruntime. */
export async function loadPaddle(folder: string, threads: number): Promise<OcrModels> {
  const recogniserFile = await readFile(join(folder, "rec", "inference.onnx"));
  const settings = parse(await readFile(join(folder, "rec", "inference.yml"), "utf8"), {
    schema: "failsafe",
  });
  const charset: string[] = settings.PostProcess.character_dict;
  const detector = await createOnnxSession(await readFile(join(folder, "det", "inference.onnx")), threads);
  return {
    detect: (picture) => detect(detector, picture),
    recognise: createRecogniser(await createOnnxSession(recogniserFile, threads), charset),
    // If the model's graph is not the expected one, there is no fast recogniser, and reading is only slower.
    ...(await loadFastRecogniser(recogniserFile, charset, threads).then(
      (recogniseFast) => ({ recogniseFast }),
      (error: unknown) => ({ fastFault: messageOf(error) }),
    )),
  };
}

async function loadFastRecogniser(
  recogniserFile: Uint8Array,
  charset: string[],
  threads: number,
): Promise<Recogniser> {
  const { quantiseRecogniser } = await import("./quantise-recogniser");
  // The first class is the CTC blank, and the last is a space.
  const classes = [
    0,
    ...charset.flatMap((character, at) => (isExpectedCharacter(character) ? at + 1 : [])),
    charset.length + 1,
  ];
  const network = await createOnnxSession(
    quantiseRecogniser(recogniserFile, FAST_LINE_HEIGHT, classes),
    threads,
  );
  return createRecogniser(network, charset.filter(isExpectedCharacter));
}

async function detect(detector: OnnxSession, picture: Raster): Promise<Blob[]> {
  const { width } = picture;
  const rows = contentRows(toGreyscale(picture), DETECTION_UNIT);
  const probabilities = await detector(toInputPlanes(picture, rows), { width, height: rows.length });
  const text = probabilityMap(probabilities, rows, picture);
  return findBlobs(text).filter((blob) => blob.area >= 9 && meanUnder(text, blob) > BLOB_THRESHOLD * 255);
}

/**
 * The detector's probability of text at each pixel of the whole picture, out of 255, and zero below the
 * threshold.
 */
function probabilityMap(probabilities: Float32Array, rows: number[], picture: Raster): Raster {
  const text = blankRaster(picture);
  const { width } = text;
  rows.forEach((y, row) =>
    keepLikely(probabilities.subarray(row * width, (row + 1) * width), text.data.subarray(y * width)),
  );
  return text;
}

function keepLikely(probabilities: Float32Array, levels: Uint8Array): void {
  for (let x = 0; x < probabilities.length; x++) {
    if (probabilities[x]! > PIXEL_THRESHOLD) levels[x] = probabilities[x]! * 255;
  }
}

function toInputPlanes({ data, width, channels }: Raster, rows: number[]): Float32Array {
  const planes = new Float32Array(3 * rows.length * width);
  DETECTOR_INPUTS.forEach((inputs, plane) => {
    const channel = channels === 3 ? 2 - plane : 0;
    rows.forEach((y, row) => {
      const start = (plane * rows.length + row) * width;
      toInputs(
        data.subarray(y * width * channels + channel),
        channels,
        inputs,
        planes.subarray(start, start + width),
      );
    });
  });
  return planes;
}

/** Fills `plane` with the input for every `step`th level. */
function toInputs(levels: Uint8Array, step: number, inputs: Float32Array, plane: Float32Array): void {
  for (let at = 0; at < plane.length; at++) plane[at] = inputs[levels[at * step]!]!;
}

function createRecogniser(network: OnnxSession, charset: string[]): Recogniser {
  const decode = createCtcDecoder(charset);
  return async (line) => {
    const { data } = line;
    const planes = new Float32Array(3 * data.length);
    toInputs(data, 1, RECOGNISER_INPUTS, planes.subarray(0, data.length));
    planes.copyWithin(data.length, 0, data.length).copyWithin(2 * data.length, 0, data.length);
    return decode(await network(planes, line));
  };
}
