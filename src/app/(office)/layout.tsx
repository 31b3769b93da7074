import type { ReactNode } from "react";
import { served } from "@/lib/served";
import { requirePerson } from "../http/guard";
import { Frame } from "./frame";

export default async function OfficeLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const person = await requirePerson("everyone");
  return (
    <Frame person={person} isDemo={served().settings.demo}>
      {children}
    </Frame>
  );
}
