import Big from "big.js";
import { derivedId, type Actor } from "@/lib/store";
import type { InvoiceApproval } from "../approval/approval";
import { DEPOSIT_PATTERN } from "../items/words/charge-words";
import { amountOf, money, sumBy, upTo } from "../model/amounts";
import { latest } from "../model/days";
import { noteIdentity, referenceKey } from "../model/identity";
import type { Day, Decimal } from "../model/types";
import type {
  AccountsMark,
  BankDetails,
  Coding,
  ExportRecord,
  ExtraCost,
  HirePeriod,
  InvoiceType,
  InvoiceVat,
} from "./invoice-terms";

export const MAX_INVOICE_LINES = 5000;

export type HoldReason = "not_received" | "billed_twice" | "quantity" | "price" | "charge";

export interface Hold {
  reason: HoldReason;
  /** A second fault of the same line. */
  secondReason?: HoldReason;
  /** On a credit whose bill was withdrawn, which has no reason code of its own. */
  isForWithdrawnBill?: true;
  /** Every fault, in words that the supplier may read. */
  message: string;
}

/** The part of an invoice line that falls on one line of a note. */
export interface InvoiceShare {
  noteId: string;
  line: number;
  quantity: Decimal;
  /** At the receipt's price. */
  amount: Decimal;
  ledgerDate: Day;
}

/** What a passed line adds to the cost of goods that came with no order, beyond the estimate that it cleared. */
export interface Pricing extends Omit<InvoiceShare, "quantity"> {
  /** The note's. */
  unit: string | null;
}

/** A note with no order that is billed for more than may pass without approval. */
export interface OverLimit {
  siteId: string | null;
  noteNumber: string;
  /** In the invoice's currency, with what earlier invoices billed on the note. */
  amount: Decimal;
  /** In the base currency. */
  limit: Decimal;
}

/** As the supplier billed it. A credit has a negative quantity. */
export interface BilledLine {
  noteNumber: string | null;
  orderNumber: string | null;
  code: string | null;
  description: string;
  quantity: Decimal;
  /** For one unit, after any discount. */
  unitPrice: Decimal;
  unit?: string;
  /** The rate of one of its invoice's VAT bands. */
  vatRate?: Decimal;
  /** The job or the site, as printed. */
  jobReference?: string;
  period?: HirePeriod;
  isAmongTotals?: true;
  /** It lowers its document's total, as a discount does. */
  isDeduction?: true;
}

interface NoteLineNumber {
  number: string;
  line: number;
}

export interface LineReference {
  invoiceId: string;
  /** Its place on that invoice, from 1. */
  line: number;
}

/** The part of a credit that is set against a bill. Both lines hold it, each with the other's sign. */
export interface SetOff extends LineReference {
  amount: Decimal;
  /** The credit's. */
  ledgerDate: Day;
  /** The credit is passed, so it comes off what is to be paid. */
  isPassed: boolean;
}

/** What a line was passed on: the net of it and of the lines that passed with it. */
export interface PassedTerms {
  quantity: Decimal;
  amount: Decimal;
  /** The ledger date of the last of those lines. */
  from: Day;
}

export interface InvoiceLine extends BilledLine {
  amount: Decimal;
  /**
   * `accepted` is to be paid in spite of its hold, and `dismissed` is not to be paid. Each is a person's
   * `decision`, but for a credit that is dismissed with its bill.
   */
  status: "cleared" | "held" | "accepted" | "dismissed";
  hold: Hold | null;
  /** Set while it is passed as a charge. */
  coding?: Coding;
  /** The hold that it was cleared from. */
  formerHold?: Hold;
  /** `from` is the day from which it counts. */
  decision: { by: string; reason: string; from?: Day; ruleId?: string } | null;
  /** A person undid its passing as a charge, so no standing rule passes it. */
  needsPerson?: true;
  /** The numbers of the notes that it looked like when a person passed it as a charge. It takes none of those. */
  notDeliveries?: string[];
  /** Where goodsin found its goods after it was passed with none, each by its note's number and its line there. */
  deliveries?: NoteLineNumber[];
  /** How much too much it billed when it was held, for as long as only a credit or a decision could release it. */
  overbilled?: Decimal;
  passed: PassedTerms | null;
  /** It credits a deposit or an extra with no return, so it lowers the cost and does not accrue that again. */
  isRefund?: true;
  /** The bill that a person entered this credit on. */
  against: LineReference | null;
  /** The notes that a person said it bills, and perhaps which line. */
  assigned: { noteNumbers: string[]; line?: number } | null;
  /** The notes that goodsin took it to bill, where it quotes only their order or job, or a number that is like theirs. */
  found?: string[];
  /** The hires that goodsin took it to bill, each by its note's number and its line there. */
  hires?: NoteLineNumber[];
  /** What an accepted line of hire cleared on each day, since that may be any part of its period. */
  clearedDays?: Record<Day, Decimal>;
  /** It quotes only an order or a job and needs a further delivery: it has too few, or another line names the one that it took. */
  awaitsDelivery?: true;
  /** It is only what the invoice's total differs by from the notes that were ticked, or from its other lines. */
  isDifference: boolean;
  /** It is the rest of a ticked invoice's total, for whole notes that are not yet posted. */
  awaitsNotes?: true;
  /** The part of a ticked line that stays in the accrual, because its invoice's total falls short. */
  unbilled?: Decimal;
  /** The unreversed notes that it was last matched against. */
  noteIds: string[];
  cleared: InvoiceShare[];
  pricings?: Pricing[];
  setOffs: SetOff[];
  /** Moves variance between lines that passed together, so that one of them has it all. */
  varianceMoved: Decimal;
  /** It is in the firm's accounts already, though it is held. `bookings` are what the journal leaves out. */
  booked: boolean;
  bookings: InvoiceShare[];
  /** Bookings that lasted until the line cleared. Until `endedOn` the journal still leaves them out. */
  endedBookings?: (InvoiceShare & { endedOn: Day })[];
}

/** An invoice or a credit note. */
export interface Invoice {
  id: string;
  supplierId: string;
  type: InvoiceType;
  number: string;
  date: Day;
  /** The day from which it lowers the accrual. */
  ledgerDate: Day;
  currency: string;
  source: "file" | "ticked" | "read" | "keyed";
  /** Absent where it was entered without VAT. */
  vat?: InvoiceVat;
  /** Absent where the supplier's terms decide. */
  dueDate?: Day;
  bank?: BankDetails;
  /** The number of the invoice that a credit note names. */
  creditedInvoice?: string;
  /** Null where goodsin entered it alone. Absent in format 11. */
  enteredBy?: Actor | null;
  /** Those who changed its figures, before it was entered or since. */
  changedBy?: Actor[];
  /** Absent where it needs none. */
  approval?: InvoiceApproval;
  /** Absent until a person says. `markOf` gives the default. */
  accounts?: AccountsMark;
  /** Set while it is in an export that has not been taken back. */
  exported?: ExportRecord;
  /** Set by matching. It then needs approval on these jobs, even where they have no approver. */
  overLimit?: OverLimit[];
  /** Set by the match. Absent where it has none, and in format 11. */
  extraCosts?: ExtraCost[];
  /** Its document, where one came in with the notes. */
  candidateId: string | null;
  withdrawn: { by: string; reason: string } | null;
  lines: InvoiceLine[];
}

/** The id of the first document with this number. invoice-identity.ts has the rest. */
export const invoiceId = (supplierId: string, number: string): string =>
  derivedId("invoice", supplierId, referenceKey(number));

/** The type of a document that does not state one. */
export const typeByTotal = (total: Big): InvoiceType => (total.lt(0) ? "credit_note" : "invoice");

export const invoiceName = ({ type, number }: Pick<Invoice, "type" | "number">): string =>
  `${type === "credit_note" ? "credit note" : "invoice"} ${number}`;

/** A person as an invoice records them, without whatever else the caller knows of them. */
export const actorOf = (actor: Actor | null): Actor | null => actor && { id: actor.id, name: actor.name };

/** Approval goes by who has changed an invoice's figures, coding or job. */
export function markChanged(invoice: Invoice, actor: Actor | null): void {
  const others = (invoice.changedBy ?? []).filter(({ id }) => id !== actor?.id);
  if (actor) invoice.changedBy = [...others, actorOf(actor)!];
}

/** Whether this person entered or changed it. */
export const hasHandled = ({ enteredBy, changedBy = [] }: Invoice, { id }: Actor): boolean =>
  [enteredBy, ...changedBy].some((actor) => actor?.id === id);

export function newInvoiceLine(billed: BilledLine): InvoiceLine {
  return {
    ...billed,
    amount: money(amountOf(billed.quantity, billed.unitPrice)),
    status: "held",
    hold: null,
    decision: null,
    assigned: null,
    isDifference: false,
    noteIds: [],
    cleared: [],
    passed: null,
    against: null,
    setOffs: [],
    varianceMoved: "0",
    booked: false,
    bookings: [],
  };
}

const numbersOf = (lines?: NoteLineNumber[]): string[] | undefined =>
  lines && [...new Set(lines.map(({ number }) => number))];

export const quotedNumbers = (line: InvoiceLine): string[] =>
  numbersOf(line.deliveries) ??
  line.assigned?.noteNumbers ??
  numbersOf(line.hires) ??
  line.found ??
  (line.noteNumber ? [line.noteNumber] : []);

export const isCredit = (line: BilledLine): boolean => line.quantity.startsWith("-");

/** One amount that lowers its document, which is no credit for goods unless its words name them. */
export const isDiscount = ({ isDeduction, quantity }: BilledLine): boolean =>
  !!isDeduction && new Big(quantity).abs().eq(1);

export const isPassed = ({ status }: Pick<InvoiceLine, "status">): boolean =>
  status === "cleared" || status === "accepted";

/** A bill less its credits, or what is left of a credit that is set against no bill. */
export const netOf = (line: InvoiceLine): Big =>
  sumBy(line.setOffs, ({ amount }) => amount).plus(line.amount);

/** A bill that is in dispute, or that was accepted for more than it cleared. */
export const isCreditable = (line: InvoiceLine): boolean =>
  !isCredit(line) &&
  netOf(line).gt(0) &&
  (!isPassed(line) || (line.status === "accepted" && paidBeyondAccrual(line).plus(pricedBy(line)).gt(0)));

/** A person accepted or dismissed it. Accepting a ticked invoice's shortfall rewrote its other lines, so that stands. */
export const isReopenable = ({ decision, status, isDifference, amount }: InvoiceLine): boolean =>
  !!decision &&
  (status === "dismissed" || (status === "accepted" && !(isDifference && amount.startsWith("-"))));

export const quotedIdentities = (invoice: Invoice, line: InvoiceLine): string[] =>
  quotedNumbers(line).map((number) => noteIdentity(invoice.supplierId, number));

export const isInAccounts = ({ withdrawn, exported, accounts }: Invoice): boolean =>
  !withdrawn && (!!exported || accounts === "in_accounts");

/** It quotes an order or a job, and nothing has told it its notes. */
export const quotesNoNote = ({
  orderNumber,
  jobReference,
  noteNumber,
  assigned,
  hires,
  deliveries,
}: InvoiceLine): boolean =>
  !!(orderNumber || jobReference) && !noteNumber && !assigned && !hires && !deliveries;

/** The accounts have it, though it is not to be paid. */
export const isBookedInDispute = (invoice: Invoice, line: InvoiceLine): boolean =>
  line.status === "held"
    ? line.booked || isInAccounts(invoice)
    : line.status === "dismissed" && isInAccounts(invoice) && netOf(line).gt(0);

/** Held, or else accepted or in the accounts before its note came: that note must not then accrue for ever. */
export function isWaiting(invoice: Invoice, line: InvoiceLine): boolean {
  const { status, awaitsDelivery, found, noteIds } = line;
  if (status === "held") return true;
  if (status === "cleared") return !!awaitsDelivery && !!found;
  const lacksNote = !!awaitsDelivery || (noteIds.length === 0 && quotedNumbers(line).length > 0);
  return lacksNote && (status === "accepted" || isBookedInDispute(invoice, line));
}

export const waitingLines = (invoice: Invoice): InvoiceLine[] =>
  invoice.withdrawn ? [] : invoice.lines.filter((line) => isWaiting(invoice, line));

/** The ledger date from which a passed line counts. */
export const passedOn = (invoice: Invoice, { passed, decision, cleared }: InvoiceLine): Day =>
  latest(
    invoice.ledgerDate,
    passed?.from ?? decision?.from ?? "",
    ...cleared.map((share) => share.ledgerDate),
  );

/** The hold that a line was released from, and the ledger date of its release. */
export function pastHold(invoice: Invoice, line: InvoiceLine): { hold: Hold; releasedOn: Day } | null {
  const hold = line.status === "accepted" ? line.hold : line.status === "cleared" && line.formerHold;
  const releasedOn = passedOn(invoice, line);
  return hold && releasedOn > invoice.ledgerDate ? { hold, releasedOn } : null;
}

export const invoiceTotal = (invoice: Pick<Invoice, "lines">): Big =>
  sumBy(invoice.lines, (line) => line.amount);

/** The supplier's own VAT. Null where the invoice was entered without it. */
export const invoiceTax = ({ vat }: Pick<Invoice, "vat">): Big | null =>
  vat ? sumBy(vat.bands, ({ tax }) => tax) : null;

/** The total with VAT. Null where the invoice was entered without it. */
export const invoiceGross = (invoice: Pick<Invoice, "vat" | "lines">): Big | null =>
  invoiceTax(invoice)?.plus(invoiceTotal(invoice)) ?? null;

const pricedBy = ({ pricings = [] }: InvoiceLine): Big => sumBy(pricings, ({ amount }) => amount);

/** What is paid beyond the cost of the receipts. A credit that put a bill right counts on that bill. */
export function paidBeyondAccrual(line: InvoiceLine): Big {
  if (!isPassed(line)) return new Big(0);
  const onReceipts = sumBy(line.cleared, (share) => share.amount).plus(pricedBy(line));
  return new Big(line.amount).plus(line.varianceMoved).minus(onReceipts);
}

export const hasExtraCosts = ({ withdrawn, lines }: Invoice): boolean =>
  !withdrawn && lines.some((line) => !paidBeyondAccrual(line).eq(0));

/** A passed charge is a cost of its own, and no variance on the price of any goods. */
export const varianceOf = (line: InvoiceLine): Big => (line.coding ? new Big(0) : paidBeyondAccrual(line));

/** The cost that a passed charge adds to its coding, less the credits that are set against it. */
export const chargeOf = (line: InvoiceLine): Big => (line.coding ? paidBeyondAccrual(line) : new Big(0));

/** What was credited or dismissed after a hold. Never more than was billed too much, as the rest is still owed. */
export function savedOn(line: InvoiceLine): Big {
  if (isCredit(line) || line.status === "held") return new Big(0);
  if (line.status === "dismissed") return new Big(line.overbilled ?? 0);
  // A deposit comes back whether or not it was held, and a charge that was passed was in no dispute.
  if (DEPOSIT_PATTERN.test(line.description) || (line.coding && line.decision)) return new Big(0);
  const credited = sumBy(line.setOffs, ({ amount, isPassed }) => (isPassed ? amount : "0")).neg();
  return upTo(credited, new Big(line.overbilled ?? 0));
}

/** An invoice as it stood at the end of a day: later releases are still held, and later credits have not come. */
export function invoiceAsOf(invoice: Invoice, day: Day): Invoice {
  const lines = invoice.lines.map((line): InvoiceLine => {
    const past = pastHold(invoice, line);
    const isHeld = !!past && past.releasedOn > day;
    const setOffs = line.setOffs
      .filter(({ ledgerDate }) => ledgerDate <= day)
      .map((setOff) => ({ ...setOff, isPassed: setOff.isPassed && !isHeld }));
    return isHeld ? { ...line, status: "held", hold: past.hold, setOffs } : { ...line, setOffs };
  });
  return { ...invoice, lines };
}

/**
 * Gives the rows of a document that is marked as a credit note their signs. Its rows may all be positive or all
 * negative. Where it has both, it credits some goods and bills others anew, and comes to a credit.
 */
export function asCreditNote(lines: InvoiceLine[]): void {
  if (lines.some(isCredit) && invoiceTotal({ lines }).lte(0)) return;
  for (const line of lines) {
    line.quantity = new Big(line.quantity).neg().toFixed();
    line.amount = money(new Big(line.amount).neg());
  }
}
