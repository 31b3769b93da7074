// Run when the package is built. It converts Tesseract's English data into the two files that `tesseract.ts` loads.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";
import { tesseractPath } from "./tesseract-files";
import { buildTesseractModel } from "./tesseract-network";
import { parseTrainedData } from "./traineddata";

const DATA = "@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz";

const file = gunzipSync(readFileSync(createRequire(import.meta.url).resolve(DATA)));
const { layers, alphabet } = parseTrainedData(file);
writeFileSync(tesseractPath("network"), buildTesseractModel(layers));
writeFileSync(tesseractPath("alphabet"), JSON.stringify(alphabet));
