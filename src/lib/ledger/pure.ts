/** The part of this layer's public face that does no I/O, and so can be bundled for a browser or a reader. */
export { awaitsApproval, EVENT_NAMES } from "./approval/approval";
export { planCarryOver, type CarryOver } from "./corrections/carry-over";
export { ACCOUNTS_PROGRAMS, PROGRAM_NAMES } from "./exports/programs";
export { STANDARD_TERMS } from "./hire/calendar";
export { HIRE_UNITS, isRunning, startHire } from "./hire/hire";
export { hasCode, hireUnitOf, shareOffHire, type RegisteredHire } from "./hire/register";
export { hiredThing, withoutHireWords } from "./hire/wording";
export { MAX_IMPORT_BYTES } from "./imports/limits";
export { namesCarriage } from "./invoices/carriage";
export {
  INVOICE_TYPES,
  type BankDetails,
  type Coding,
  type HirePeriod,
  type InvoiceType,
  type InvoiceVat,
  type VatBand,
} from "./invoices/invoice-terms";
export { isVatOn, vatOn } from "./invoices/vat";
export { isBarMark } from "./items/matching/bar-marks";
export { taughtMatches } from "./items/matching/item-lessons";
export type { NoteItem } from "./items/matching/note-rules";
export { orderMatcher, type OrderLineMatch } from "./items/matching/order-matcher";
export { namesOnlyGoods } from "./items/matching/parse-description";
export { itemWording, wordingKey } from "./items/matching/wording";
export { packSizeOf, readUnit, type UnitDoubt } from "./items/unit-doubt";
export { askConversion, describeConversion, unitName } from "./items/unit-names";
export { isTimeUnit, measureOf, sameUnit, toOrderUnit } from "./items/units";
export { CHARGE_WORDS } from "./items/words/things";
export {
  around,
  jobMentions,
  jobNameKeys,
  sitesMeant,
  sitesNamed,
  type JobMention,
} from "./master-data/job-names";
export { dueDateOf } from "./master-data/payment-terms";
export type { FirmSettings } from "./master-data/settings";
export {
  amountOf,
  fromPennies,
  groupBy,
  isZero,
  money,
  PENNY,
  priceText,
  sumBy,
  toPennies,
  totalsByCurrency,
} from "./model/amounts";
export { currencySignIn, withoutCurrencySign, wrongSignIn } from "./model/currency-signs";
export { dateDoubt, orderDateOf } from "./model/date-rule";
export {
  dayFirst,
  dayOf,
  daysAfter,
  daysBetween,
  lastDayOf,
  latest,
  monthOf,
  today,
  type Month,
} from "./model/days";
export { noteIdentity, referenceKey, withoutLeadingZeros } from "./model/identity";
export * as field from "./model/inputs";
export { id, reason, signedMoney } from "./model/inputs";
export { hasRate, limitIn } from "./model/limits";
export { currentParty, idsOf } from "./model/merged";
export {
  isValued,
  NO_CURRENCY,
  OVERHEADS,
  type AgreedOrder,
  type Day,
  type Decimal,
  type DecimalMark,
  type HireTerms,
  type HireUnit,
  type MasterData,
  type OffHireShare,
  type Order,
  type OrderDetails,
  type OrderHeading,
  type OrderLine,
  type Override,
  type PostedReceipt,
  type ReceiptLine,
  type ReceivingRules,
  type Site,
  type Supplier,
} from "./model/types";
export { hasReceipts } from "./orders/amendment-rules";
export { deliverySiteOf, sitesOfOrder } from "./orders/line-sites";
export { orderBalance, orderExpects, outstanding } from "./orders/outstanding";
export { isOverDelivery } from "./orders/over-delivery";
export { isHire, priceOn } from "./orders/prices";
export type { AccruedAgain } from "./receipts/accrued-again";
export {
  isReceiving,
  movedBy,
  staysOnJob,
  type Movement,
  type NoteEntryKind,
  type NoteHistory,
  type NoteHistoryLine,
} from "./receipts/note-history";
export {
  balanceOf,
  lowersBalance,
  type EntryType,
  type Statement,
  type StatementEntry,
} from "./statements/statement";
export { isBilling } from "./statements/tick";
