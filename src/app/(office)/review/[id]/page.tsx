import type { ReactNode } from "react";
import { orNotFound, requirePerson, type PageInput } from "@/app/http/guard";
import { CANDIDATE_HEADINGS } from "@/lib/dn-pipeline";
import { loadDeskView } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../components/document-title";
import { statementPath } from "../paths";
import { Desk } from "./desk";
import { redirect } from "next/navigation";

async function NotePage({ params }: PageInput<{ id: string }>): Promise<ReactNode> {
  const { id, name } = await requirePerson("office");
  const { store } = served();
  const candidate = await orNotFound(store.get(CANDIDATE_HEADINGS, (await params).id, "note"));
  if (candidate.kind === "statement") redirect(statementPath(candidate.id));
  const initial = await orNotFound(loadDeskView(store, candidate.id));
  if (initial.handledAs === "invoice" && initial.stage === "posted")
    redirect(`/invoices/${initial.resultId}`);
  return <Desk clerk={{ id, name }} initial={initial} />;
}

export default withTitle("Review", NotePage);
