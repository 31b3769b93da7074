/** The public face of this layer: orders, receipts, invoices and month end. */
export * from "./pure";
export { shareEtag, type ApprovalEvent, type ApprovalShare } from "./approval/approval";
export {
  allowedActions,
  jobsOf,
  whoMayApprove,
  type ApprovalAction,
  type ApproverContext,
  type Member,
} from "./approval/approvers";
export { jobShares, withCurrentApproval, type JobShare } from "./approval/assess-approval";
export { actOnApproval, approvalActionSchema, approversSchema, saveApprovers } from "./approval/commands";
export { addedLines } from "./corrections/carry-over";
export {
  clearReceipts,
  clearReceiptsSchema,
  reinstateReceipts,
  reinstateSchema,
  type ClearedReceipts,
} from "./corrections/clear-receipts";
export { correctionSchema } from "./corrections/correct-note";
export {
  draftCorrection,
  type CorrectionLine,
  type DocumentRole,
  type DraftCorrection,
} from "./corrections/draft-correction";
export { correctQuantities, quantitiesSchema, recordReturn, returnSchema } from "./corrections/quantities";
export { reverseNote } from "./corrections/reversal";
export {
  isInOpening,
  repriceReceipts,
  repriceSchema,
  valueLineSchema,
  valueNoteLine,
} from "./corrections/value-lines";
export type { Bill } from "./exports/bill";
export {
  exportFile,
  exportInvoices,
  exportSchema,
  markSaved,
  takeBackExport,
  takeBackSchema,
} from "./exports/export-invoices";
export {
  exportTotals,
  getExport,
  listExports,
  unsavedExports,
  type InvoiceExport,
} from "./exports/export-table";
export { disputeOf, type ExportBlocker } from "./exports/invoice-blockers";
export {
  markInvoice,
  markInvoiceSchema,
  markUnknown,
  markUnknownSchema,
  unexportedNumbered,
} from "./exports/mark-invoices";
export { previewExport, unknownInvoices, type ExportPlan, type ExportPreview } from "./exports/plan-export";
export type { AccountsProgram } from "./exports/programs";
export { confirmRecoded, listRecodings, recodedSchema, recodingsOf, type Recoding } from "./exports/recoding";
export {
  correctHire,
  filedHireSchema,
  hireCorrectionSchema,
  hireTermsSchema,
  offHire,
  offHireSchema,
  onHireSchema,
  putOnHire,
  registerFiledHire,
  saveHireTerms,
} from "./hire/commands";
export { hiresOfOrder } from "./hire/load-hires";
export {
  countOffHireRequests,
  offHireRequestSchema,
  requestOffHire,
  withdrawOffHireRequest,
} from "./hire/off-hire-requests";
export { addOffHires, settleHires } from "./hire/settle-hires";
export {
  assertImportable,
  IMPORT_KINDS,
  importOptionsSchema,
  importTable,
  previewImport,
  type ImportKind,
  type ImportPreview,
  type ImportResult,
} from "./imports/import-table";
export type { ImportOptions } from "./imports/importer";
export type { TableFile } from "./imports/sheets";
export { addInvoice } from "./invoices/add-invoice";
export { attachDocument, detachDocument } from "./invoices/attach-document";
export { isHeldCharge } from "./invoices/charge-rules";
export { loadCostSources } from "./invoices/cost-sources";
export { creditSchema, enterCredit } from "./invoices/enter-credit";
export {
  enterInvoice,
  tickedInvoiceSchema,
  withdrawInvoice,
  withdrawInvoiceSchema,
} from "./invoices/enter-invoice";
export {
  acceptHold,
  assignHold,
  assignHoldSchema,
  decideHoldSchema,
  dismissHold,
  markBooked,
  markBookedSchema,
  reopenHold,
  settleHolds,
} from "./invoices/holds";
export { markOf } from "./invoices/in-accounts";
export type { InvoiceDocument } from "./invoices/invoice-document";
export { findEnteredInvoice, findWithdrawnInvoice } from "./invoices/invoice-identity";
export { summariseInvoice, type InvoiceSummary } from "./invoices/invoice-summary";
export { INVOICES } from "./invoices/invoice-table";
export type { AccountsMark } from "./invoices/invoice-terms";
export {
  hasHandled,
  invoiceGross,
  invoiceTax,
  invoiceTotal,
  isCredit,
  isCreditable,
  isReopenable,
  MAX_INVOICE_LINES,
  netOf,
  quotedNumbers,
  type Hold,
  type HoldReason,
  type Invoice,
  type InvoiceLine,
} from "./invoices/invoice";
export { keyedInvoiceSchema, keyInvoice } from "./invoices/key-invoice";
export {
  earlierBankDetails,
  getInvoice,
  invoicesNear,
  listInvoices,
  nextHeldInvoiceId,
  setOffDocuments,
  supplierQuery,
  type QueriedLine,
  type SetOffDocument,
  type SupplierQuery,
} from "./invoices/load-invoices";
export { matchRows, previewInvoice, type MatchRow } from "./invoices/match-rows";
export {
  chargeLinesSchema,
  holdChargesAgain,
  ownJobChecker,
  passCharges,
  passChargesSchema,
} from "./invoices/pass-charges";
export type { CostSources } from "./invoices/split-costs";
export {
  listStandingRules,
  removeRuleSchema,
  removeStandingRule,
  type StandingRule,
} from "./invoices/standing-rules";
export { invoiceVatSchema, setInvoiceVat, vatRate } from "./invoices/typed-vat";
export {
  suggestNotesFor,
  unbilledNotes,
  type SuggestedNote,
  type TickableNote,
  type UnbilledNote,
} from "./invoices/unbilled-notes";
export { wantedTickets } from "./invoices/wanted-tickets";
export type { BarMarksLesson, ItemLesson } from "./items/matching/item-lessons";
export { budgetSchema, listCostCodes, saveBudget, type JobBudget, type JobCostCode } from "./jobs/budgets";
export { describeCosts, sumByLine, type CostLine } from "./jobs/cost-lines";
export { jobRows, totalsOf, type JobFigures, type JobRow } from "./jobs/job-totals";
export { jobWorkbook } from "./jobs/job-workbook";
export { loadJobs, type JobLedger, type JobQuery } from "./jobs/load-jobs";
export { moveNote, moveSchema } from "./jobs/move-note";
export {
  saveSettings,
  saveSite,
  saveSupplier,
  settingsEditSchema,
  siteSchema,
  supplierSchema,
} from "./master-data/edit";
export { loadMasterData, type FullMasterData } from "./master-data/load";
export { listClashes, type Clash } from "./master-data/merging/clashes";
export { mergeSites, undoSiteMerge } from "./master-data/merging/merge-sites";
export { mergeSuppliers, undoSupplierMerge } from "./master-data/merging/merge-suppliers";
export { mergeSchema, undoMergeSchema } from "./master-data/merging/merged-records";
export { DEFAULT_SETTINGS } from "./master-data/settings";
export { ledgerDay } from "./model/days";
export { invalid, parseInput } from "./model/inputs";
export { equivalentIds } from "./model/merged";
export type {
  AgreedLine,
  JobApprover,
  Merge,
  Placement,
  Receipt,
  SiteDetails,
  SupplierDetails,
} from "./model/types";
export {
  closedMonths,
  closeMonth,
  closeSchema,
  dueMonth,
  firstMonthWithNotes,
  viewMonth,
} from "./month-end/close-month";
export { exportJournal } from "./month-end/journal-files";
export type { JournalGap } from "./month-end/journal";
export { loadJournal, type JournalOrGaps } from "./month-end/load-journal";
export {
  MOVEMENT_FIGURES,
  type AccrualMovement,
  type Journal,
  type MonthView,
  type OverrideRow,
  type UnpostedNote,
} from "./month-end/month";
export { exportPack } from "./month-end/pack";
export { ratesSchema, saveRates } from "./month-end/rates";
export { unexportedInvoices, type UnexportedInvoices } from "./month-end/unexported";
export { amendmentSchema, amendOrder } from "./orders/amend-order";
export { closeLinesSchema, closeOrderLines, orderSchema, saveOrder } from "./orders/edit-order";
export { listOrders, loadOrder, loadOrders, openOrdersOf } from "./orders/load-orders";
export { mendOpeningBalance, openingBalanceSchema, receivedBeforeGoodsin } from "./orders/opening-balances";
export { listOrderChanges } from "./orders/order-history";
export { ownOrderIds } from "./orders/quoted-orders";
export { lastPriceFinder, type PaidPrice } from "./prices/last-price";
export { loadPaidPrices } from "./prices/load-paid-prices";
export { settleEstimates } from "./prices/update-estimates";
export {
  getNote,
  listChanges,
  listNotes,
  type AuditEntry,
  type NoteDetails,
  type NoteSummary,
} from "./receipts/load-notes";
export {
  identityOf,
  invoiceIdsOn,
  otherSitesOf,
  receivedUnit,
  reversalOf,
  type NoteEntry,
} from "./receipts/note-history";
export {
  findPosted,
  isUnreversed,
  lastReversed,
  latestOnCallOff,
  loadPosted,
  loadReversed,
  postedFrom,
  postedOn,
  postedOnWith,
  reversedFrom,
} from "./receipts/posted";
export { addReceipt } from "./receipts/posting";
export {
  accrualRows,
  accrualTotals,
  AGE_BANDS,
  type AccrualRow,
  type AccrualTotal,
  type UnpricedRow,
} from "./reports/accruals";
export { feedPageSchema, MAX_FEED_LIMIT, readFeed } from "./reports/feed";
export {
  filedHireRows,
  hireRows,
  onHireAt,
  type FiledHireRow,
  type HireRow,
  type ItemOnHire,
} from "./reports/hire";
export { savedByHolds, savingRows } from "./reports/hold-savings";
export { doNotPayRows, exceptionRows, varianceRows, type ExceptionRow } from "./reports/invoices";
export {
  accruedTotals,
  DUE_WITHIN_DAYS,
  dueRows,
  fallenDueRows,
  readyTotals,
  type CurrencyAmount,
} from "./reports/money-totals";
export { exportReport, REPORT_NAMES, reportQuerySchema, runReport, type ReportName } from "./reports/reports";
export type { ReportQuery } from "./reports/scan";
export {
  cellsOf,
  csvFiles,
  REPORT_FORMATS,
  tableFile,
  type ExportedFile,
  type ReportFormat,
  type ReportTable,
} from "./reports/table";
export { loadTicking } from "./statements/load-ticking";
export { figuresKey, isCopyOf, STATEMENTS, type FiledStatement } from "./statements/statement-table";
export { documentFinder, type LedgerDocument, type Tick } from "./statements/tick";
export { changeLedger, changeLedgerWithin, LedgerChange, type Alongside } from "./storage/change";
export { ledgerAsOf } from "./storage/history";
export { bodiesOf, CHANGES, NOTE_HISTORIES, NOTES } from "./storage/tables";
export { checkLedger } from "./verify/check-ledger";
