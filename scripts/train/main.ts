import { writeFileSync } from "node:fs";
import { fit } from "./fit";
import { trainingLines } from "./lines";

const MODEL_PATH = "src/lib/dn-pipeline/extract/unexplained/classifier/model.json";

const lines = trainingLines();
writeFileSync(MODEL_PATH, `${JSON.stringify(fit(lines))}\n`);
console.log(`Wrote ${MODEL_PATH} from ${lines.length} lines.`);
