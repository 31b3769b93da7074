import { packagePath } from "@/lib/folders";

const NAMES = { network: "tesseract.onnx", alphabet: "tesseract-alphabet.json" };

/** Where the build puts Tesseract's converted data. */
export const tesseractPath = (file: keyof typeof NAMES): string => packagePath("dist", NAMES[file]);
