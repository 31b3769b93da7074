// Reads the network's weights and its alphabet out of Tesseract's `.traineddata` file, whose version is pinned.

/** A row for each output. */
export interface Layer {
  inputs: number;
  weights: Float32Array;
  biases: Float32Array;
}

export interface TrainedData {
  /** In the order that a picture meets them. An LSTM has four: its cell's input, then the input, forget and output gates. */
  layers: Layer[];
  /** What each of the last layer's outputs stands for. That for "nothing here" is empty. */
  alphabet: string[];
}

/** Places in the file's table of contents. */
const [NETWORK, SIGNS, CODES] = [17, 21, 22];
const HAS_LEARNING_RATES = 64;
/** The first three signs are named in words: the space, a joint that is never read, and "nothing here". */
const FIRST_SIGNS = [" ", "", ""];

export function parseTrainedData(file: Buffer): TrainedData {
  const part = (place: number): Buffer => file.subarray(Number(file.readBigInt64LE(4 + 8 * place)));
  return {
    layers: layersOf(cursorOn(part(NETWORK))),
    alphabet: alphabetOf(part(SIGNS), cursorOn(part(CODES))),
  };
}

interface Cursor {
  bytes(count: number): Buffer;
  int(): number;
  text(): string;
}

function cursorOn(part: Buffer): Cursor {
  let at = 0;
  const bytes = (count: number): Buffer => part.subarray(at, (at += count));
  const int = (): number => bytes(4).readInt32LE();
  return { bytes, int, text: () => bytes(int()).toString() };
}

function layersOf(cursor: Cursor): Layer[] {
  const { bytes, int, text } = cursor;
  bytes(1);
  const type = text();
  // Two marks of training, the flags, the numbers of inputs, outputs and weights, and a name.
  const flags = bytes(18).readInt32LE(2);
  text();
  switch (type) {
    case "Series":
    case "RTLReversed":
    case "XYTranspose": {
      const layers = Array.from({ length: int() }, () => layersOf(cursor)).flat();
      if (flags & HAS_LEARNING_RATES) bytes(4 * int());
      return layers;
    }
    case "Input":
    case "Convolve":
    case "Maxpool":
      // Sizes alone.
      bytes(type === "Input" ? 20 : 8);
      return [];
    case "LSTM":
    case "SummLSTM":
      int();
      return Array.from({ length: 4 }, () => layerOf(cursor));
    case "Tanh":
    case "Softmax":
      return [layerOf(cursor)];
    default:
      throw new Error(`Tesseract's data has a layer of an unknown type, ${type}`);
  }
}

/** Stored as rows of bytes that each end in their bias, and then a scale for each row. */
function layerOf({ bytes, int }: Cursor): Layer {
  bytes(1);
  const [outputs, inputs] = [int(), int() - 1];
  bytes(1);
  const rows = new Int8Array(bytes(outputs * (inputs + 1)));
  const scales = bytes(8 * int());
  const layer = { inputs, weights: new Float32Array(outputs * inputs), biases: new Float32Array(outputs) };
  for (let row = 0, from = 0; row < outputs; row++) {
    const scale = scales.readDoubleLE(8 * row);
    for (let at = row * inputs; at < (row + 1) * inputs; at++) layer.weights[at] = rows[from++]! * scale;
    layer.biases[row] = rows[from++]! * scale;
  }
  return layer;
}

/** `list` has a count, and then a line for each sign. `codes` gives each sign's output, which some share. */
function alphabetOf(list: Buffer, { bytes, int }: Cursor): string[] {
  const lines = list.toString().split("\n").slice(1);
  const alphabet: string[] = [];
  for (let sign = 0, count = int(); sign < count; sign++) {
    bytes(1);
    alphabet[bytes(4 * int()).readInt32LE()] ??= FIRST_SIGNS[sign] ?? lines[sign]!.split(" ")[0]!;
  }
  return alphabet;
}
