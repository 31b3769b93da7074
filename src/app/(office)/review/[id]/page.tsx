import type { ReactNode } from "react";
import { orNotFound, requirePerson, type PageInput } from "@/app/http/guard";
import { redirect } from "next/navigation";
import { CANDIDATE_SUMMARIES, enteredInvoiceId, isOpen, type CandidateSummary } from "@/lib/dn-pipeline";
import { loadNoteView } from "@/lib/queries";
import type { Store } from "@/lib/store";
import { served } from "@/lib/served";
import { withTitle } from "../../../components/document-title";
import { statementPath } from "../paths";
import { Desk } from "./desk";

/** The invoice that a document became or is a copy of, or else its batch. */
async function settledPath(store: Store, { id, batch, copyOf }: CandidateSummary): Promise<string> {
  const invoiceId = copyOf || (await enteredInvoiceId(store, id));
  return invoiceId ? `/invoices/${invoiceId}` : `/batches/${batch}`;
}

async function NotePage({ params }: PageInput<{ id: string }>): Promise<ReactNode> {
  const { id, name } = await requirePerson("office");
  const { store } = served();
  const candidate = await orNotFound(store.get(CANDIDATE_SUMMARIES, (await params).id, "note"));
  if (candidate.kind === "statement") redirect(statementPath(candidate.id));
  if (candidate.kind === "invoice")
    redirect(isOpen(candidate) ? `/invoices/new?from=${candidate.id}` : await settledPath(store, candidate));
  const initial = await orNotFound(loadNoteView(store, candidate.id));
  return <Desk clerk={{ id, name }} initial={initial} />;
}

export default withTitle("Review a note", NotePage);
