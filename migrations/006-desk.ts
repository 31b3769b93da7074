import { text, touchedAt, type Step } from "./define";
import { SERVICE } from "./rules";

export const desk: Step = {
  // Which note each clerk has open. It is a courtesy, and no business record, so it needs no lease.
  dn_presence: {
    fields: { name: text(), candidate: text(), seen: touchedAt() },
    rules: { read: SERVICE, create: SERVICE, update: SERVICE },
  },
};
