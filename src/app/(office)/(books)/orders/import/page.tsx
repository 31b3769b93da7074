import type { ReactNode } from "react";
import { requirePerson } from "@/app/http/guard";
import { ImportPage } from "../../parts/import/import-page";
import { KINDS } from "../../parts/import/kinds";

export const metadata = { title: KINDS.orders.title };

export default async function ImportOrdersPage(): Promise<ReactNode> {
  await requirePerson("office");
  return <ImportPage kind="orders" />;
}
