import type { Step } from "./define";

export const channels: Step = {};
