/** The part of this layer's public face that does no I/O, and so can be bundled for a browser or a reader. */
export type { NoteLine } from "./kinds/delivery-note/assessment";
export { MAX_NOTE_LINES, type TypedLine, type TypedNote } from "./kinds/delivery-note/typed";
export type { InvoiceHeader } from "./kinds/invoice/assessment";
export { ADDED, type KeyedEntry, type StatementDraft, type TypedStatement } from "./kinds/statement/typed";
export { findDates } from "./layout/text/dates";
export { readNumber } from "./layout/text/numbers";
export { DOCUMENT_STATUSES, isNote, type DocumentStatus } from "./model/document-status";
export type { HeaderField } from "./model/fields";
export { MAX_VAT_BANDS } from "./model/limits";
export { ADDED_LINE_PREFIX, lineKey } from "./model/line-key";
export { ANY_SUPPLIER } from "./model/origin";
export { DOUBTS_ABOUT_DEBT, REASONS, type Reason } from "./model/reasons";
export { SET_ASIDE } from "./model/set-aside";
export { isOpen, stagesOf } from "./model/states";
export { readGpsPosition } from "./read/photo/position";
export { findPhotoProblems, QUALITY_CHECK_PIXELS } from "./read/photo/problems";
export { blankRaster, type Raster } from "./read/picture/raster";
export type { PhotoCheck } from "./read/reader";
