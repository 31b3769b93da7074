import type { ReactNode } from "react";
import { Page } from "../components/page-body";
import { requirePerson } from "../http/guard";

export default async function Home(): Promise<ReactNode> {
  const person = await requirePerson("everyone");
  return <Page title="Home" description={person.name} />;
}
