import { figuresKey, STATEMENTS } from "@/lib/ledger";
import { recordTrigger } from "@/lib/store";
import { digest } from "../../check/digest";
import { allFindings } from "../../model/assessment";
import type { DocumentKind } from "../document-kind";
import { statementOf } from "./draft";
import {
  checkStatement,
  extractCandidate,
  type StatementEvaluation,
  type StatementExtraction,
} from "./evaluate";
import { identifyStatementPage } from "./extract/extract-statement";
import { readsAsStatement } from "./extract/recognise";
import { typedStatementSchema, type TypedStatement } from "./typed";

export const statementKind: DocumentKind<StatementExtraction, StatementEvaluation, TypedStatement> = {
  name: "statement",
  noun: "statement",
  recognises: readsAsStatement,
  identifyPage: identifyStatementPage,
  extract: extractCandidate,
  check: checkStatement,
  async promote(_store, tx, { candidate: { id, batch }, assessment, fields }) {
    const body = statementOf(assessment.draft)!;
    const { supplierId, date } = body;
    tx.create(STATEMENTS, { id, batch, supplierId, date, figuresKey: figuresKey(body), body });
    recordTrigger(tx, "postings", { identity: fields.identity });
    return { id, details: { statementId: id } };
  },
  postedId: async (_store, candidateId) => candidateId,
  typedSchema: typedStatementSchema,
  triggersOfEdit: (before, after) =>
    before.supplierId === after.supplierId ? ["date", "lines"] : ["supplier"],
  etagOf: ({ assessment, candidate }) => digest(candidate.revision, assessment),
  blockersOf({ assessment }) {
    const blockers = allFindings(assessment).filter(({ cure }) => cure === "mend");
    return blockers.length ? blockers : null;
  },
};
