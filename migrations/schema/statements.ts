/** Suppliers' statements. They change nothing that is owed, so each is written under its batch's lease. */
import { json, relation, required, text, type Schema } from "../define";
import { all, IN_OWN_BATCH, SERVICE, unchanged, UPDATE_IN_OWN_BATCH } from "../rules";

export const statements: Schema = {
  dn_statements: {
    fields: {
      batch: required(relation("dn_batches")),
      supplierId: required(text()),
      date: required(text()),
      figuresKey: required(text()),
      removedBy: text(),
      removedReason: text(),
      body: json(),
    },
    indexes: {
      once: { on: "figuresKey, supplierId", unique: true, where: "removedBy = ''" },

      by_supplier: { on: "supplierId, date" },
      newest: { on: "date" },
    },
    rules: {
      read: SERVICE,
      create: IN_OWN_BATCH,
      update: all(UPDATE_IN_OWN_BATCH, unchanged("supplierId", "date", "figuresKey", "body")),
    },
  },
};
