// Adds steps and weights to an ONNX network.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { type AttributeProtoSchema, type GraphProto, NodeProtoSchema, TensorProtoSchema } from "onnx-buf";

/** ONNX's codes for the types of tensors, and of attributes. */
export const FLOAT = 1;
const [INT8, INT32] = [3, 6];
const [INT, STRING, INTS] = [2, 3, 7];
/** The domain of onnxruntime's own operators. */
export const ONNXRUNTIME = "com.microsoft";
/** Seven bits, since with eight the sums of pairs overflow on processors without VNNI. */
const LARGEST_WEIGHT = 63;

type Attributes = Record<string, number | number[] | string>;

/** Gives the name of the step's first result. `type` may start with a domain, as in `com.microsoft:Gelu`. */
export function addNode(
  graph: GraphProto,
  type: string,
  input: string[],
  attributes: Attributes = {},
  output: string[] = [`node ${graph.node.length}`],
): string {
  const [opType, domain] = type.split(":").reverse();
  const attribute = Object.entries(attributes).map(([name, value]) => ({ name, ...attributeOf(value) }));
  graph.node.push(create(NodeProtoSchema, { opType, domain, input, output, attribute }));
  return output.find(Boolean)!;
}

function attributeOf(value: Attributes[string]): MessageInitShape<typeof AttributeProtoSchema> {
  if (typeof value === "string") return { type: STRING, s: Buffer.from(value) };
  return Array.isArray(value) ? { type: INTS, ints: value.map(BigInt) } : { type: INT, i: BigInt(value) };
}

/** Gives its name. */
export function addTensor(
  graph: GraphProto,
  values: Float32Array | Int8Array | Int32Array,
  sizes: number[] = [values.length],
): string {
  const name = `tensor ${graph.initializer.length}`;
  const dataType = values instanceof Float32Array ? FLOAT : values instanceof Int8Array ? INT8 : INT32;
  const rawData = new Uint8Array(values.buffer as ArrayBuffer, values.byteOffset, values.byteLength);
  graph.initializer.push(create(TensorProtoSchema, { name, dataType, dims: sizes.map(BigInt), rawData }));
  return name;
}

/** A matrix in whole numbers, input by input, and the scale of each output's weights. */
export function quantised(
  inputs: number,
  outputs: number,
  weightAt: (input: number, output: number) => number,
): { whole: Int8Array; scales: Float32Array } {
  const whole = new Int8Array(inputs * outputs);
  const scales = Float32Array.from({ length: outputs }, (_, output) => {
    let largest = 1e-12;
    for (let input = 0; input < inputs; input++)
      largest = Math.max(largest, Math.abs(weightAt(input, output)));
    const scale = largest / LARGEST_WEIGHT;
    for (let input = 0; input < inputs; input++)
      whole[input * outputs + output] = Math.round(weightAt(input, output) / scale);
    return scale;
  });
  return { whole, scales };
}
