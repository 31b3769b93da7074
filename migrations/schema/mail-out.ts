/** The outgoing mail server, and what was sent through it. */
import { flag, integer, json, required, text, type Schema } from "../define";
import { FENCED_BY_LEDGER, SERVICE } from "../rules";

export const mailOut: Schema = {
  // Its password is not here, so that no backup or export of the store can hold it.
  dn_smtp_servers: {
    fields: { settings: json(), revision: text(), digestDay: text(), trouble: text(5000) },
    rules: { read: SERVICE, create: FENCED_BY_LEDGER, update: FENCED_BY_LEDGER, delete: FENCED_BY_LEDGER },
  },

  // Each is stored before its message is sent. None can be deleted, so none can be made twice.
  dn_mail_attempts: {
    fields: {
      kind: required(text()),
      about: text(),
      attempt: integer(),
      day: text(),
      to: text(),
      subject: text(),
      sentBy: text(),
      state: text(),
      error: text(5000),
      isOpen: flag(),
      created: text(),
    },
    indexes: { by_topic: { on: "kind, about, attempt" }, open: { on: "isOpen" }, newest: { on: "created" } },
    rules: { read: SERVICE, create: FENCED_BY_LEDGER, update: FENCED_BY_LEDGER },
  },
};
