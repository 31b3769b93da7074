import type { Step } from "./define";

export const people: Step = {};
