import { blockersAmong } from "../../model/assessment";
import { editTriggers } from "../../model/triggers";
import type { DocumentKind } from "../document-kind";
import { attachToInvoice, detachFromInvoice, enteredInvoiceId, enterInvoiceCandidate } from "./entry";
import {
  checkInvoice,
  extractInvoiceCandidate,
  type InvoiceEvaluation,
  type InvoiceExtraction,
} from "./evaluate";
import { identifyInvoicePage } from "./extract/header/identify-page";
import { teachFromInvoice } from "./learning";
import { forInvoices } from "../../model/reference-data";
import { invoiceEtag } from "./records";
import { INVOICE_EDIT_TRIGGERS, typedInvoiceSchema, type TypedInvoice } from "./typed";

export const invoiceKind: DocumentKind<InvoiceExtraction, InvoiceEvaluation, TypedInvoice> = {
  name: "invoice",
  otherTitles: ["credit_note"],
  noun: "invoice",
  identifyPage: (layout, referenceData) => identifyInvoicePage(layout, forInvoices(referenceData)),
  extract: extractInvoiceCandidate,
  check: checkInvoice,
  promote: enterInvoiceCandidate,
  postedId: enteredInvoiceId,
  attachCopy: attachToInvoice,
  detachCopy: detachFromInvoice,
  typedSchema: typedInvoiceSchema,
  triggersOfEdit: editTriggers(INVOICE_EDIT_TRIGGERS),
  etagOf: ({ assessment, candidate }) => invoiceEtag(assessment, candidate.revision),
  blockersOf: ({ assessment }) => blockersAmong(assessment, "person"),
  teach: teachFromInvoice,
};
