import type { ReactNode } from "react";
import { requirePerson } from "@/app/http/guard";
import { withTitle } from "../../../../components/document-title";
import { ImportPage } from "../../components/import/import-page";
import { IMPORT_TEXTS } from "../../components/import/import-texts";

async function ImportBudgetsPage(): Promise<ReactNode> {
  await requirePerson("office");
  return <ImportPage kind="budgets" />;
}

export default withTitle(IMPORT_TEXTS.budgets.title, ImportBudgetsPage);
