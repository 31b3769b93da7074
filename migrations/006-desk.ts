import type { Step } from "./define";

export const desk: Step = {};
