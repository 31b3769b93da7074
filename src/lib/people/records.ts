import { z } from "zod";
import { PEOPLE_ID } from "../../../migrations/rules";
import { defineCollection, stored, writeAsPerson, type Build, type RowOf, type Store } from "@/lib/store";
import type { Role } from "./roles";

export { PEOPLE_ID };

export const PEOPLE = defineCollection("dn_people", {
  sequence: z.number(),
  /** The hash of the link that creates the first administrator. */
  setupHash: z.string(),
  skippedSteps: stored<string[] | null>(),
});

/** A `password` link lets its holder choose one. An `entry` link signs them in, to the sample firm. */
export type LinkKind = "password" | "entry";

export const USERS = defineCollection("dn_users", {
  email: z.string(),
  name: z.string(),
  role: stored<Role>(),
  siteIds: z.array(z.string()),
  disabled: z.boolean(),
  /** Brought back by a restore, and not let in until that is confirmed. */
  unconfirmed: z.boolean(),
  /** Empty until an invitation is taken up. */
  passwordHash: z.string(),
  /** The version of the user's sessions. A session copies it at sign-in, so raising it signs the user out everywhere. */
  epoch: z.number(),
  // A user has one link at most, so a new one voids the last.
  linkHash: z.string(),
  linkKind: stored<LinkKind | "">(),
  linkExpires: z.string(),
  /** The id of whoever made the link, and so has seen it. Empty on a link that format 11 stored. */
  linkMadeBy: z.string(),
});

export type User = RowOf<typeof USERS>;

export const SESSIONS = defineCollection("dn_sessions", {
  tokenHash: z.string(),
  user: z.string(),
  epoch: z.number(),
  expires: z.string(),
  /** The joined phone that it is used on, if any. It ends when that phone is out. */
  phone: z.string(),
});

/** Commits only if no other change to people came between its reads and its writes. */
export function changePeople<T>(store: Store, build: Build<T>): Promise<T> {
  return writeAsPerson(store, { id: PEOPLE_ID, collection: PEOPLE }, build);
}
