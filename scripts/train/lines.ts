import { readFileSync } from "node:fs";

export interface LabelledLine {
  text: string;
  isRemark: boolean;
}

const linesOf = (name: string, isRemark: boolean): LabelledLine[] =>
  readFileSync(`scripts/train/${name}.txt`, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((text) => ({ text, isRemark }));

export const trainingLines = (): LabelledLine[] => [
  ...linesOf("harmless", false),
  ...linesOf("remarks", true),
];

/** Lines that the model is never trained on. */
export const heldOutLines = (): LabelledLine[] => [
  ...linesOf("held-out/harmless", false),
  ...linesOf("held-out/remarks", true),
];
