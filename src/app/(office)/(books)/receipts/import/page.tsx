import type { ReactNode } from "react";
import { requirePerson } from "@/app/http/guard";
import { ImportPage } from "../../parts/import/import-page";
import { KINDS } from "../../parts/import/kinds";

export const metadata = { title: KINDS.receipts.title };

export default async function ImportReceiptsPage(): Promise<ReactNode> {
  await requirePerson("office");
  return <ImportPage kind="receipts" />;
}
