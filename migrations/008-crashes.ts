import { json, type Step } from "./define";

export const crashes: Step = {
  dn_batches: { fields: { crashes: json() } },
};
