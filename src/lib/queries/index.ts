/** The public face of this layer: what the pages read. */
export * from "./pure";
export {
  LINE_STATUSES,
  loadApprovalView,
  type ApprovalLine,
  type ApprovalView,
  type ShareView,
} from "./approvals/approval-view";
export { approvedInvoicesOf } from "./approvals/approved-invoices";
export { invoicePdf } from "./approvals/invoice-pdf";
export { loadApproverContext, loadMembers } from "./approvals/members";
export type { TicketView } from "./approvals/tickets";
export { approvedBy, waitingApprovals, waitsFor, type ApprovalRow } from "./approvals/waiting-approvals";
export { batchQuerySchema, listBatches, type BatchList, type BatchRow } from "./batches/batch-list";
export { partQuerySchema, type DocumentRow, type FilePart, type PartQuery } from "./batches/batch-part";
export {
  describeBatch,
  describeBatches,
  type BatchView,
  type CandidateView,
  type FileView,
  type PageView,
} from "./batches/batch-view";
export type { InvoiceOutcome } from "./batches/invoice-outcomes";
export { loadBatchPart, type VisiblePart } from "./batches/load-batch-part";
export { listPhoneUploads, type PhoneUpload } from "./batches/phone-uploads";
export { loadHeaderChoices, type HeaderChoices, type PickerOption } from "./desk/choices";
export { hasStamp, loadDeskView, type DeskView } from "./desk/desk-view";
export { loadEnteredPages } from "./desk/entered-pages";
export type { DeskFinding, ExtractedLineView } from "./desk/highlights";
export type { InvoiceLineView } from "./desk/invoice-highlights";
export {
  invoiceViewAfterEdit,
  loadInvoiceView,
  loadMatchPreview,
  type InvoiceView,
  type MatchPreview,
} from "./desk/invoice-view";
export { loadNoteView, viewAfterEdit, type NoteView } from "./desk/note-view";
export {
  loadNearbyPages,
  loadPageWords,
  type NearbyNote,
  type NearbyPage,
  type NearbyPages,
  type PageImage,
  type PageRegion,
  type PageWord,
} from "./desk/page-views";
export {
  loadQueue,
  loadQueuePosition,
  queueFilterSchema,
  type Queue,
  type QueueFilter,
  type QueuePosition,
  type QueueRow,
} from "./desk/queue";
export {
  listJoinCandidates,
  listReceiptsForPage,
  listReturnableReceipts,
  type RelatedNote,
} from "./desk/related-notes";
export {
  getVisibleBatch,
  getVisibleFile,
  getVisiblePage,
  maySeeDocument,
  type VisibleBatch,
} from "./documents/access";
export { noteDocument, originalFile, pagePicture } from "./documents/downloads";
export type { SiteReport } from "./documents/site-reports";
export { loadHomeMoney, type HomeMoney } from "./home/money";
export { loadOverview, type HomeOverview, type LabelledCount } from "./home/overview";
export type { PostingTrend } from "./home/posting-trend";
export { loadSetUpProgress, SET_UP_STEPS, type SetUpProgress, type SetUpStep } from "./home/set-up";
export { jobQueryFor } from "./jobs/job-access";
export { describeLesson } from "./lessons/describe-lesson";
export { lessonsTaughtBy, listLessons } from "./lessons/list-lessons";
export { describeWithdrawal, type Withdrawal } from "./lessons/withdrawal";
export { draftDigests } from "./letters/digests";
export {
  LETTER_KINDS,
  letterAttachments,
  loadSupplierLetter,
  type LetterKind,
} from "./letters/supplier-letter";
export { receiptIdsOf } from "./receipts/receipt-ids";
export {
  listReceiptDocuments,
  loadReceiptView,
  type DocumentPages,
  type ReceiptDocument,
  type ReceiptView,
} from "./receipts/receipt-view";
export {
  loadBillingDocument,
  loadCorrectingDocument,
  type CorrectingDocument,
  type SourceDocument,
} from "./receipts/source-document";
export { waitingNotes } from "./receipts/waiting-notes";
export { searchTerms } from "./search/search-terms";
export { findNotes, MAX_QUERY_LENGTH, searchSchema, type Search, type SearchHit } from "./search/search";
export { withMergedSites } from "./sites/own-sites";
export { listSiteActivity, QUIET_DAYS, type SiteActivity } from "./sites/site-activity";
export { loadSiteLists, type SiteLists, type SiteTicket } from "./sites/site-lists";
export { draftCopyRequest, type CopyRequest } from "./statements/copy-request";
export { listStatements, listWaitingStatements, type ListedStatement } from "./statements/list-statements";
export { loadStatementOutcomes, type StatementOutcome } from "./statements/statement-outcomes";
export {
  copiesToRequest,
  loadStatementView,
  type EntryView,
  type StatementView,
  type TickedStatement,
} from "./statements/statement-view";
