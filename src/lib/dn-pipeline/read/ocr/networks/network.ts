/** Takes a picture as planes of one size, one after another. */
export type Network = (
  planes: Float32Array,
  size: { width: number; height: number },
) => Promise<Float32Array>;

/** Puts an ONNX file on onnxruntime. */
export async function loadNetwork(model: Uint8Array, threads: number): Promise<Network> {
  const { InferenceSession, Tensor } = await import("onnxruntime-node");
  const session = await InferenceSession.create(model, {
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    // Every picture has another size. Plans of memory for each would never stop growing, and an arena
    // would keep to itself what the largest once took.
    enableMemPattern: false,
    enableCpuMemArena: false,
    logSeverityLevel: 4,
    // The chances of unlikely signs are denormal numbers, which are very slow to work with.
    extra: { session: { intra_op: { allow_spinning: "0" }, set_denormal_as_zero: "1" } },
  });
  return async (planes, { width, height }) => {
    const input = new Tensor("float32", planes, [1, planes.length / (width * height), height, width]);
    const output = await session.run({ [session.inputNames[0]!]: input });
    return output[session.outputNames[0]!]!.data as Float32Array;
  };
}
