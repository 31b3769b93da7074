import type { Store } from "@/lib/store";
import { loadCandidateInput } from "../model/candidates";
import type { Candidate } from "../model/records";
import type { Trigger } from "../model/triggers";
import type { DocumentKind, Evaluation, Extraction } from "./document-kind";
import { kindNamed } from "./registry";

/** Extracts and checks a candidate. With `triggers`, only what they invalidate runs again. */
export async function evaluateAs<Checked extends Evaluation>(
  kind: Pick<DocumentKind<Extraction, Checked>, "extract" | "check">,
  store: Store,
  candidate: Candidate,
  triggers?: Trigger[],
): Promise<Checked> {
  return kind.check(store, kind.extract(await loadCandidateInput(store, candidate), triggers), triggers);
}

export const evaluate = (store: Store, candidate: Candidate, triggers?: Trigger[]): Promise<Evaluation> =>
  evaluateAs(kindNamed(candidate.kind), store, candidate, triggers);
