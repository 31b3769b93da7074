/** Users, their sessions, API tokens and phones, and the log of changes to access. */
import { createdAt, flag, integer, json, relation, required, text, type Schema } from "../define";
import { all, FENCED_BY_PEOPLE, mayExpect, PEOPLE_ID, SERVICE, unchanged } from "../rules";

const credential = {
  name: required(text()),
  tokenHash: required(text()),
  revoked: flag(),
  unconfirmed: flag(),
  created: createdAt(),
};
const byToken = { by_token: { on: "tokenHash", unique: true } };
/** Revoking is for good, and the record stays, as batches name their sender. */
const CREDENTIAL_RULES = {
  read: SERVICE,
  create: SERVICE,
  update: all(SERVICE, "revoked = false", unchanged("tokenHash")),
};

export const people: Schema = {
  // One record, whose lease puts changes to people in order: a link works once, and an administrator remains.
  dn_people: {
    fields: { sequence: integer(), setupHash: text(), skippedSteps: json(1000) },
    rules: { read: SERVICE, update: all(FENCED_BY_PEOPLE, mayExpect("sequence")) },
    seeds: [{ id: PEOPLE_ID }],
  },

  dn_users: {
    fields: {
      email: required(text()),
      name: required(text()),
      role: required(text()),
      siteIds: json(),
      disabled: flag(),
      unconfirmed: flag(),
      passwordHash: text(),
      epoch: integer(),
      linkHash: text(),
      linkKind: text(),
      linkExpires: text(),
      linkMadeBy: text(),
      created: createdAt(),
    },
    indexes: { by_email: { on: "email", unique: true }, by_link: { on: "linkHash" } },
    rules: { read: SERVICE, create: FENCED_BY_PEOPLE, update: FENCED_BY_PEOPLE },
  },

  dn_sessions: {
    fields: {
      tokenHash: required(text()),
      user: required(relation("dn_users")),
      epoch: integer(),
      expires: required(text()),
      phone: text(),
    },
    indexes: { by_token: { on: "tokenHash", unique: true }, by_expiry: { on: "expires" } },
    rules: { read: SERVICE, create: SERVICE, update: FENCED_BY_PEOPLE, delete: SERVICE },
  },

  dn_api_tokens: {
    fields: { ...credential, scopes: json(), createdBy: text(), createdById: text(), lastUsed: text() },
    indexes: byToken,
    rules: CREDENTIAL_RULES,
  },

  dn_phone_codes: {
    fields: { ...credential, site: text(), createdBy: text(), createdById: text() },
    indexes: byToken,
    rules: CREDENTIAL_RULES,
  },

  dn_phones: {
    fields: { ...credential, code: required(relation("dn_phone_codes")), lastUsed: text(), userIds: json() },
    indexes: { ...byToken, by_code: { on: "code" } },
    rules: CREDENTIAL_RULES,
  },

  // The access log. An entry can be neither changed nor deleted.
  dn_access_events: {
    fields: { actorId: text(), actorName: text(), summary: required(text()), created: createdAt() },
    rules: { read: SERVICE, create: FENCED_BY_PEOPLE },
  },
};
