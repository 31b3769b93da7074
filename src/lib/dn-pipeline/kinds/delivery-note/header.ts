import {
  currentParty,
  deliverySiteOf,
  noteIdentity,
  referenceKey,
  withoutLeadingZeros,
  type OrderHeading,
} from "@/lib/ledger/pure";
import type { ReferenceData } from "../../model/reference-data";
import type { CheckInput, NoteAssessment, NoteHeader } from "./assessment";
import type { ExtractedNote } from "./fields";
import type { TypedNote } from "./typed";

function findOrder(
  extracted: ExtractedNote,
  typed: TypedNote,
  orders: OrderHeading[],
): OrderHeading | undefined {
  if (typed.orderId !== undefined) return orders.find((order) => order.id === typed.orderId);
  const read = extracted.order?.value;
  if (!read) return undefined;
  const key = referenceKey(read.number);
  return (
    orders.find((order) => order.id === read.id) ?? orders.find((order) => referenceKey(order.number) === key)
  );
}

/** A person has said that the note has no order, or one job stands in its order's place. */
export function hasNoOrder({ typed, extracted: { job } }: Pick<CheckInput, "typed" | "extracted">): boolean {
  if (typed.orderId !== undefined) return typed.orderId === null;
  return job?.alternatives.length === 0 && !typed.hireKind;
}

/** For a note with no order, the job that a person picked, or else the one job that it prints. */
function jobWithoutOrder(extracted: ExtractedNote, typed: TypedNote): string | undefined {
  const { job, jobIds = [] } = extracted;
  const [printed, another] = job ? [job.value, ...job.alternatives].map(({ id }) => id) : jobIds;
  return typed.siteId ?? (hasNoOrder({ typed, extracted }) && !another ? printed : undefined);
}

/** The header as it now stands: what was typed over what was read. */
export function resolveHeader(
  extracted: ExtractedNote,
  typed: TypedNote,
  referenceData: ReferenceData,
): NoteHeader {
  const { suppliers, sites, orders } = referenceData.masterData;
  const wantedId = typed.supplierId ?? extracted.supplier?.value.id;
  const supplier = currentParty(suppliers, wantedId);
  const order = findOrder(
    extracted,
    typed,
    orders.filter(({ supplierId }) => supplierId === supplier?.id),
  );
  const written = typed.number ?? extracted.number?.value ?? "";
  const number = referenceKey(written) ? written : null;
  const siteId = (order && (typed.jobId ?? order.siteId)) ?? jobWithoutOrder(extracted, typed);
  return {
    supplierId: supplier?.id ?? null,
    supplierName: supplier?.name ?? extracted.supplier?.value.name ?? null,
    number,
    date: typed.date ?? extracted.date?.value ?? null,
    orderId: order?.id ?? null,
    orderNumber:
      order?.number ?? (typed.orderId === undefined ? (extracted.order?.value.number ?? null) : null),
    siteId: currentParty(sites, siteId)?.id ?? siteId ?? null,
    identity: number === null ? null : noteIdentity(supplier?.id ?? null, number),
  };
}

/** The site that the note is filed under. Its order lines may be for another site than the order. */
export function siteOfNote(
  { order, origin, typed }: CheckInput,
  { header, lines }: Pick<NoteAssessment, "header" | "lines">,
): string | null {
  const onOrder = order && !typed.jobId ? deliverySiteOf(order, lines, origin.siteId) : null;
  return onOrder ?? header.siteId ?? origin.siteId;
}

/** A note with no order is in the currency that a person picked, or else the one that its supplier was last paid in. */
export function currencyOfNote({ order, typed, paidPrices, referenceData }: CheckInput): string {
  const usual = paidPrices?.[0]?.currency ?? referenceData.masterData.rules.baseCurrency;
  return order?.currency ?? typed.currency?.toUpperCase() ?? usual;
}

/** The order's number as it is on file, or as printed where the file has lost the zeros that lead it. */
export function fullOrderNumber(onFile: string | null, extracted: ExtractedNote | null): string | null {
  const printed = extracted?.order?.text;
  return printed && withoutLeadingZeros(printed) === onFile ? printed : onFile;
}
