import { createdAt, flag, json, relation, required, text, type Step } from "./define";
import { FENCED_BY_LEDGER, SERVICE, all, unchanged } from "./rules";

const OPEN_TO_GOODSIN = { read: SERVICE, create: SERVICE, update: SERVICE, delete: SERVICE };

const credential = {
  name: required(text()),
  tokenHash: required(text()),
  revoked: flag(),
  created: createdAt(),
};
const byToken = { by_token: { on: "tokenHash", unique: true } };
/** Revoking is for good, and the record stays, as batches name their sender. */
const CREDENTIAL_RULES = {
  read: SERVICE,
  create: SERVICE,
  update: all(SERVICE, "revoked = false", unchanged("tokenHash")),
};

export const channels: Step = {
  // It decides what may post unattended, so it is a business record.
  dn_senders: {
    fields: { address: required(text()), acceptedBy: text(), created: createdAt() },
    rules: { read: SERVICE, create: FENCED_BY_LEDGER, delete: FENCED_BY_LEDGER },
  },

  dn_api_tokens: {
    fields: { ...credential, scopes: json(), createdBy: text(), lastUsed: text() },
    indexes: byToken,
    rules: CREDENTIAL_RULES,
  },

  dn_phone_codes: {
    fields: { ...credential, site: text(), createdBy: text() },
    indexes: byToken,
    rules: CREDENTIAL_RULES,
  },

  dn_phones: {
    fields: { ...credential, code: required(relation("dn_phone_codes")), lastUsed: text() },
    indexes: { ...byToken, by_code: { on: "code" } },
    rules: CREDENTIAL_RULES,
  },

  // The health of each watched folder and of the mailbox.
  dn_channels: {
    fields: {
      kind: required(text()),
      name: text(5000),
      heard: text(),
      lastSuccess: text(),
      lastError: text(5000),
      lastErrorAt: text(),
      failing: flag(),
    },
    rules: OPEN_TO_GOODSIN,
  },

  // The next two only spare work. What makes a file or a message arrive once is its batch's id.
  dn_folder_files: { fields: { version: text() }, rules: OPEN_TO_GOODSIN },
  dn_mail_cursors: { fields: { cursor: json(), lastStamp: json() }, rules: OPEN_TO_GOODSIN },

  // Its password is not here, so that no backup or export of the store can hold it.
  dn_mailboxes: { fields: { settings: json(), revision: text() }, rules: OPEN_TO_GOODSIN },
};
