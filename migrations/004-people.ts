import { createdAt, flag, integer, json, relation, required, text, type Step } from "./define";
import { all, fencedBy, mayExpect, SERVICE } from "./rules";

export const PEOPLE_ID = "people000000000";

const FENCED_BY_PEOPLE = fencedBy(`"${PEOPLE_ID}"`);

export const people: Step = {
  // One record, whose lease puts changes to people in order: a link works once, and an administrator remains.
  dn_people: {
    fields: { sequence: integer(), setupHash: text() },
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
      passwordHash: text(),
      epoch: integer(),
      linkHash: text(),
      linkKind: text(),
      linkExpires: text(),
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
    },
    indexes: { by_token: { on: "tokenHash", unique: true }, by_expiry: { on: "expires" } },
    rules: { read: SERVICE, create: SERVICE, delete: SERVICE },
  },
};
