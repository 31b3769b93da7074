import { changePeople, USERS } from "@/lib/people/records";
import { startSession } from "@/lib/people/sessions";
import { newId } from "@/lib/store/collection";
import type { Store } from "@/lib/store/store";

/** Adds a clerk, and returns the token of a session. */
export async function signIn(store: Store): Promise<string> {
  const id = newId();
  const user = {
    id,
    name: "Clerk",
    role: "clerk" as const,
    siteIds: [],
    email: `${id}@example.com`,
    epoch: 0,
  };
  await changePeople(store, async (tx) => tx.create(USERS, user));
  return (await startSession(store, user)).token;
}
