import { equivalentIds, isCopyOf, STATEMENTS } from "@/lib/ledger";
import { allOf, among, where, type Collection, type Store } from "@/lib/store";
import { pageFaultsOf } from "../../check/page-faults";
import { runChecks } from "../../check/run-checks";
import { loadOrigin } from "../../intake/origin";
import { allFindings, reasonsOf, type Assessment } from "../../model/assessment";
import type { CandidateInput } from "../../model/candidates";
import type { Reason } from "../../model/reasons";
import { CANDIDATES, type Candidate } from "../../model/records";
import { isExtractionFresh, type Trigger } from "../../model/triggers";
import type { Evaluation, Extraction } from "../document-kind";
import { STATEMENT_CHECKS } from "./checks";
import { draftOf, statementOf } from "./draft";
import { extractStatement } from "./extract/extract-statement";
import type { ExtractedStatement } from "./fields";
import type { StatementDraft, TypedStatement } from "./typed";

/** A person has judged these on the statement that is filed. */
const FAULTS_OF_A_COPY: Reason[] = ["duplicate", "wrong_sums", "row_not_understood", "implausible_date"];

export interface StatementAssessment extends Assessment {
  draft: StatementDraft;
}

/** A candidate, with the shapes that a statement stores in it. */
export interface StatementCandidate extends Candidate {
  typed: TypedStatement;
  extracted: ExtractedStatement | null;
  assessment: StatementAssessment | null;
}

export const STATEMENT_CANDIDATES = CANDIDATES as Collection<StatementCandidate>;

export interface StatementExtraction extends Extraction {
  extracted: ExtractedStatement;
  draft: StatementDraft;
}

export interface StatementEvaluation extends Evaluation {
  assessment: StatementAssessment;
}

export function extractCandidate(input: CandidateInput, triggers?: Trigger[]): StatementExtraction {
  const { source, referenceData } = input;
  const { typed, extracted: stored } = input.candidate as StatementCandidate;

  const readings = source.pages.map(({ reading }) => reading);
  const extracted =
    (isExtractionFresh(triggers) && stored) || extractStatement(readings, referenceData, typed.supplierId);
  const draft = draftOf(extracted, typed, referenceData.masterData);
  return { ...input, extracted, draft, contentionKey: draft.supplierId };
}

/** The checks cost next to nothing, so all of them run whatever has changed. */
export async function checkStatement(
  store: Store,
  { candidate, source, referenceData, extracted, draft }: StatementExtraction,
): Promise<StatementEvaluation> {
  const statement = statementOf(draft);

  const supplierIds = equivalentIds(referenceData.masterData.suppliers, draft.supplierId ?? "");
  const [filed, origin] = await Promise.all([
    statement
      ? store.all(STATEMENTS, allOf(among("supplierId", supplierIds), where`date = ${statement.date}`))
      : [],
    loadOrigin(store, source.batch, candidate.pageIds),
  ]);
  const results = runChecks(STATEMENT_CHECKS, {
    ...{ extracted, draft, referenceData, origin },
    typed: (candidate as StatementCandidate).typed,
    pageFaults: pageFaultsOf(candidate, source),
    header: draft,
    pageIds: candidate.pageIds,
    alike: filed.filter(({ body }) => statement && isCopyOf(statement, body)),
  });
  const assessment = { draft, results };
  const findings = allFindings(assessment);
  const repeats = findings.find((finding) => finding.repeats)?.repeats;
  return {
    candidate,
    source,
    assessment,
    fields: {
      extracted,
      assessment,
      supplier: draft.supplierId ?? "",
      supplierName: draft.supplierName?.slice(0, 500) ?? "",
      date: draft.date ?? "",
      identity: statement ? `${statement.supplierId}:statement ${statement.date}` : "",
      reasons: reasonsOf(findings, candidate.edited),
    },
    searchWords: [draft.supplierName, draft.date].flatMap((text) => text ?? []),
    isProven: findings.length === 0,
    copyOf: findings.every(({ reason }) => FAULTS_OF_A_COPY.includes(reason)) ? repeats?.noteId : undefined,
  };
}
