import {
  earlierBankDetails,
  equivalentIds,
  findEnteredInvoice,
  findWithdrawnInvoice,
  invoicesNear,
  isUnreversed,
  loadOrders,
  NOTE_HISTORIES,
  noteIdentity,
  orderDateOf,
  ownOrderIds,
  referenceKey,
  type MasterData,
  type Order,
} from "@/lib/ledger";
import { allOf, among, where, type Store } from "@/lib/store";
import { pageFaultsOf } from "../../check/page-faults";
import { loadOrigin } from "../../intake/origin";
import type { CandidateInput } from "../../model/candidates";
import { CANDIDATE_SUMMARIES } from "../../model/records";
import type { InvoiceFacts, InvoiceRow, InvoiceValues } from "./assessment";
import type { ExtractedInvoice } from "./fields";

/** The supplier's orders that the lines quote. */
export async function loadQuotedOrders(
  store: Store,
  masterData: MasterData,
  supplierId: string | null,
  lines: InvoiceRow[],
): Promise<Order[]> {
  return [...(await loadOrders(store, ownOrderIds(masterData, { supplierId, lines }))).values()];
}

/** The currency of one of the supplier's orders, or else the firm's own. */
export async function loadUsualCurrency(
  store: Store,
  { orders, rules }: MasterData,
  supplierId: string | null,
): Promise<string> {
  const order = orders.findLast((each) => each.supplierId === supplierId);
  return (
    (order && (await loadOrders(store, new Set([order.id]))).get(order.id)?.currency) ?? rules.baseCurrency
  );
}

export async function loadPostedQuantities(
  store: Store,
  supplierId: string,
  extracted: ExtractedInvoice,
): Promise<InvoiceFacts["postedQuantities"]> {
  const named = extracted.lines.flatMap(({ noteNumber, possibleNotes = [] }) => noteNumber ?? possibleNotes);
  const numbers = new Set([...named, ...(extracted.otherReferences ?? [])].map(({ value }) => value));
  const identities = [...numbers].map((number) => noteIdentity(supplierId, number));
  const notes = (await store.allAmong(NOTE_HISTORIES, "identity", identities)).map(({ body }) => body);
  return Object.fromEntries(
    notes
      .filter(isUnreversed)
      .map(({ number, lines }) => [
        referenceKey(number),
        lines.map(({ printedQuantity }) => printedQuantity),
      ]),
  );
}

/** A supplier with several depots has several series of tickets. */
const LATEST_TICKETS = 20;

async function loadLatestTickets(store: Store, supplierId: string): Promise<string[]> {
  const query = { filter: where`supplierId = ${supplierId}`, sort: "-date", limit: LATEST_TICKETS };
  return (await store.list(NOTE_HISTORIES, query)).map(({ body }) => body.number);
}

async function loadRejected(
  store: Store,
  { candidate, referenceData }: CandidateInput,
  { supplierId, identity }: InvoiceValues["header"],
): Promise<InvoiceFacts["rejectedDuplicate"]> {
  if (!supplierId || !identity) return null;
  // A rejected candidate keeps the supplier that it had before a merge.
  const identities = equivalentIds(referenceData.masterData.suppliers, supplierId).map((id) =>
    identity.replace(supplierId, id),
  );
  const filter = allOf(
    among("identity", identities),
    where`stage = "rejected" && copyOf = "" && id != ${candidate.id}`,
  );
  const rejected = await store.first(CANDIDATE_SUMMARIES, { filter });
  return rejected && { reason: rejected.decisionReason };
}

export async function loadInvoiceFacts(
  store: Store,
  input: CandidateInput & { extracted: ExtractedInvoice },
  { header, lines }: InvoiceValues,
  orders: Order[],
): Promise<Omit<InvoiceFacts, "postedQuantities">> {
  const { candidate, source, extracted } = input;
  const { suppliers } = input.referenceData.masterData;
  const { supplierId, type, number, date } = header;
  const identity = supplierId && number ? { supplierId, type, number } : null;
  const ticket = lines.find(({ noteNumber }) => noteNumber)?.noteNumber ?? null;
  const [entered, withdrawn, neighbours, rejectedDuplicate, earlierBanks, latestTickets, origin] =
    await Promise.all([
      identity && findEnteredInvoice(store, suppliers, identity),
      identity && findWithdrawnInvoice(store, suppliers, identity),
      supplierId ? invoicesNear(store, supplierId, date, ticket) : [],
      loadRejected(store, input, header),
      supplierId && (header.bank ?? extracted.bank) ? earlierBankDetails(store, supplierId) : [],
      supplierId && (extracted.otherReferences?.length || extracted.areNotesUnlabelled)
        ? loadLatestTickets(store, supplierId)
        : [],
      loadOrigin(store, source.batch, candidate.pageIds),
    ]);
  const orderDates = orders.flatMap((order) => orderDateOf(order) ?? []);
  return {
    ...{ entered, withdrawn, neighbours, rejectedDuplicate, earlierBanks, latestTickets, origin },
    orderDate: orderDates.sort().at(-1) ?? null,
    pageFaults: pageFaultsOf(candidate, source),
  };
}
