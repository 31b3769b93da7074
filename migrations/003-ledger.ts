import type { Step } from "./define";

export const ledger: Step = {};
