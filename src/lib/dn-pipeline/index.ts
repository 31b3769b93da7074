/** The public face of this layer: the way of a document from intake to promotion. */
export * from "./pure";
export { lineSources } from "./check/line-source";
export { loadDamageReport, type DamageReport } from "./intake/damage-report";
export { drainJournal } from "./intake/drain-journal";
export type { NewBatch, ReceivedFile } from "./intake/inputs";
export { createBatch, MAX_BATCH_FILES, receiveFile, refusedFile, sentFileId } from "./intake/intake";
export { LocalOriginals, openOriginal } from "./intake/originals";
export { STRANGERS, withinQuota } from "./intake/quota";
export { acceptSender, listSenders, removeSender, senderSchema, type AcceptedSender } from "./intake/senders";
export { receiveUpload } from "./intake/upload";
export { answerSchema, type NoteAnswer } from "./kinds/delivery-note/answers/answer";
export { CHECKS } from "./kinds/delivery-note/assess";
export type { NoteHeader } from "./kinds/delivery-note/assessment";
export { etagOf } from "./kinds/delivery-note/etag";
export { evaluateNote, type NoteEvaluation } from "./kinds/delivery-note/evaluate";
export { differencesFrom, findingsOf } from "./kinds/delivery-note/findings";
export { fullOrderNumber, hasNoOrder } from "./kinds/delivery-note/header";
export { deliveryNote } from "./kinds/delivery-note/kind";
export { rankOrders } from "./kinds/delivery-note/matching/rank-orders";
export { possiblePrices } from "./kinds/delivery-note/possible-prices";
export { asNote, NOTE_CANDIDATES, type NoteCandidate } from "./kinds/delivery-note/records";
export { typedNoteSchema } from "./kinds/delivery-note/typed";
export { evaluateAs } from "./kinds/evaluate";
export type { InvoiceRow, InvoiceTotals } from "./kinds/invoice/assessment";
export { documentOf } from "./kinds/invoice/decision";
export { enteredInvoiceId } from "./kinds/invoice/entry";
export type { InvoiceEvaluation } from "./kinds/invoice/evaluate";
export { invoiceKind } from "./kinds/invoice/kind";
export {
  INVOICE_CANDIDATES,
  invoiceEtag,
  invoiceFindings,
  type InvoiceCandidate,
} from "./kinds/invoice/records";
export { typedInvoiceSchema, type TypedInvoice, type TypedInvoiceLine } from "./kinds/invoice/typed";
export { resolveInvoiceLines } from "./kinds/invoice/values";
export { kindNamed, KINDS } from "./kinds/registry";
export { statementOf } from "./kinds/statement/draft";
export { STATEMENT_CANDIDATES, type StatementCandidate } from "./kinds/statement/evaluate";
export { statementKind } from "./kinds/statement/kind";
export { typedStatementSchema } from "./kinds/statement/typed";
export { allFindings, type Finding } from "./model/assessment";
export { documentStatus, ENTERED_AS, type Decided } from "./model/document-status";
export { EVENTS, historyOf, type EventKind, type ReviewEvent } from "./model/events";
export type { Doubt, PrintedKind } from "./model/fields";
export type { MemberSetAside } from "./model/file-contents";
export { pixelsOf } from "./model/geometry";
export { LESSONS, type Lesson } from "./model/lessons";
export type { Channel } from "./model/origin";
export type { Box } from "./model/page-reading";
export { PRESENCE, presenceId } from "./model/presence";
export {
  BATCHES,
  CANDIDATE_HEADINGS,
  CANDIDATE_SUMMARIES,
  CANDIDATES,
  FILES,
  IS_NOTE,
  NOTE_TEXTS,
  PAGES,
  PAGES_WITH_READING,
  type Batch,
  type Candidate,
  type CandidateHeading,
  type CandidateSummary,
  type Page,
  type PageWithReading,
  type StoredFile,
} from "./model/records";
export { loadReferenceData } from "./model/reference-data";
export { boxOfPart } from "./model/sheet-part";
export { loadPages, sourceOf } from "./model/source-pages";
export { tooManyBytes } from "./read/files/refusals";
export { inMegabytes, MAX_FILE_BYTES } from "./read/limits";
export { requireOcrRuntime } from "./read/ocr/runtime";
export { createReader } from "./read/reader-pool";
export type { PageRequest, PartPicture, PhotoProblem, Reader } from "./read/reader";
export { expectKind } from "./review/change-candidate";
export { changeKind, kindChangeSchema } from "./review/change-kind";
export { correctPostedQuantities, reversePostedNote, valuePostedLine } from "./review/correct-posted";
export { editLesson, lessonEditSchema, removeLesson } from "./review/edit-lesson";
export { editAs, editCandidate, editInvoice } from "./review/edit";
export { closeEntered, enterFromDocument } from "./review/enter-from-document";
export { joinCandidate } from "./review/join";
export { keyNote } from "./review/key-note";
export { postCandidate } from "./review/post";
export { markAbsent, markPresent } from "./review/presence";
export { regroupPages, regroupRequestSchema, type RegroupRequest } from "./review/regroup";
export { attachAsCopy, rejectCandidate, reopenCandidate } from "./review/reject";
export { removeStatement, statementRemovalSchema } from "./review/remove-statement";
export { resolveCandidate } from "./review/resolve";
export { rereadCandidate, retryFile } from "./review/retry";
export type { Pipeline } from "./runner/pipeline";
export { Runner } from "./runner/runner";
export { checkPipeline } from "./verify/check-pipeline";
