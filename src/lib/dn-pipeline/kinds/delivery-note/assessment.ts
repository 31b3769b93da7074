import type {
  Day,
  Decimal,
  HireUnit,
  NoteHistory,
  Order,
  PaidPrice,
  PostedReceipt,
  Receipt,
  RegisteredHire,
} from "@/lib/ledger";
import type { PageFault } from "../../check/page-faults";
import type { Finding, Assessment } from "../../model/assessment";
import type { Origin } from "../../model/origin";
import type { ReferenceData } from "../../model/reference-data";
import type { ExtractedNote } from "./fields";
import type { TypedNote } from "./typed";

/** The note's header as it now stands: what was typed over what was read. */
export interface NoteHeader {
  supplierId: string | null;
  supplierName: string | null;
  number: string | null;
  date: Day | null;
  /** Only ever an order with this supplier. */
  orderId: string | null;
  orderNumber: string | null;
  siteId: string | null;
  identity: string | null;
}

/** A line as it now stands, with its match. */
export interface NoteLine {
  /** The key that links this line to its `TypedLine`. Null for a line that a clerk added. */
  source: string | null;
  /** Its place in `ExtractedNote.lines`. Null for a line that a clerk added. */
  extractedIndex: number | null;
  code: string | null;
  description: string;
  quantity: Decimal | null;
  rejected: Decimal;
  unit: string | null;
  orderLine: number | null;
  /** Order lines that it might be, likeliest first. */
  suggestions: number[];
  /** For a line that is not matched, the order line that a person is asked to confirm. */
  proposed?: number;
  /** As `TypedLine.countsAs`, where a person has said so on this note or an earlier one. */
  countsAs?: string;
  /** Set for hire that the register can keep: what its rate is for. Nothing is then `received`. */
  hirePer?: HireUnit;
  /** It is listed under a hired machine and on no order line, and may be in the machine's rate. */
  isAccessory?: true;
  /** `quantity` less `rejected`, in the order's unit. Null where that cannot be worked out. */
  received: Decimal | null;
  unitPrice: Decimal | null;
  /** For a line that is on no order, what a person last priced that wording at. */
  earlierPrice?: { unitPrice: Decimal; unit: string | null };
  /** Set for goods with no order that their invoice is to price: the last price paid, or null. */
  estimate?: Decimal | null;
}

export interface NoteAssessment extends Assessment {
  header: NoteHeader;
  lines: NoteLine[];
}

/** Everything that the checks see. `facts.ts` loads it, so that they stay pure. */
export interface CheckInput {
  extracted: ExtractedNote;
  /** The ids of the note's pages, in order. */
  pageIds: string[];
  typed: TypedNote;
  referenceData: ReferenceData;
  header: NoteHeader;
  order: Order | null;
  /** For a note with no order, what its supplier has been paid, newest first. */
  paidPrices?: PaidPrice[];
  /** The order's hires. */
  hires?: RegisteredHire[];
  /** The posted, unreversed note with this identity. */
  posted: PostedReceipt | null;
  /** Whether this identity was posted and then reversed. */
  reversed: boolean;
  /** The reversed note that this one is posted in place of. */
  replaces?: NoteHistory | null;
  /**
   * Posted, unreversed notes that this one might be a misread copy of: same supplier and date, and a similar
   * number.
   */
  postedNearby: PostedReceipt[];
  /** A posted, unreversed note that came from one of the same pages, whatever number it was given. */
  postedFromSamePage: PostedReceipt | null;
  /** The order's latest unreversed notes, where it has a call-off line. */
  earlierReceipts: PostedReceipt[];
  /** Earlier candidates with this identity that still wait for a person. */
  waitingDuplicateIds: string[];
  /** A candidate with this identity that a person rejected. Goods refused on site still have a clean PDF. */
  rejectedDuplicate: { reason: string } | null;
  /** Why the pages may be incomplete: a failed page in or beside it, or a doubtful grouping. */
  pageFaults: PageFault[];
  origin: Origin;
}

/** Whether the note may post, and as what. */
export type PostingDecision = { post: true; receipt: Receipt } | { post: false; blocking: Finding[] };
