import { CANDIDATE_HEADINGS } from "@/lib/dn-pipeline";
import type { Store } from "@/lib/store";
import { loadInvoiceView, stampOf, type InvoiceView } from "./invoice-view";
import { loadNoteView, type NoteView } from "./note-view";

export type DeskView = NoteView | InvoiceView;

export async function loadDeskView(store: Store, candidateId: string): Promise<DeskView> {
  const { kind } = await store.get(CANDIDATE_HEADINGS, candidateId, "note");
  return kind === "invoice" ? loadInvoiceView(store, candidateId) : loadNoteView(store, candidateId);
}

export async function hasStamp(store: Store, candidateId: string, stamp: string): Promise<boolean> {
  return stampOf(await store.get(CANDIDATE_HEADINGS, candidateId, "note")) === stamp;
}
