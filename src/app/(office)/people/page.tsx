import type { ReactNode } from "react";
import { requirePerson } from "@/app/http/guard";
import { loadDirectory } from "@/lib/ledger/directory";
import { listUsers } from "@/lib/people/users";
import { served } from "@/lib/served";
import { People } from "./people";

export const metadata = { title: "People" };

export default async function PeoplePage(): Promise<ReactNode> {
  const person = await requirePerson("administrator");
  const { store } = served();
  const [users, { sites }] = await Promise.all([listUsers(store), loadDirectory(store)]);
  return (
    <People
      users={users}
      ownId={person.id}
      sites={sites.map(({ id, name }) => ({ value: id, label: name }))}
    />
  );
}
