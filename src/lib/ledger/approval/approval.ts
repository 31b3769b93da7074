/** What an invoice stores of its approval. Each job approves its own share. */
import type { Actor } from "@/lib/store";
import type { Decimal } from "../model/types";

export interface ApprovalEvent {
  kind: "approved" | "taken_back" | "voided" | "queried" | "answered";
  siteId: string | null;
  /** The job's share at the time, without VAT. */
  amount: Decimal;
  /** Null where goodsin acted alone. */
  by: Actor | null;
  /** In what capacity they approved, such as "as stand-in for Quinn Surveyor". */
  authority?: string;
  comment?: string;
  at: string;
  /** The ledger's revision, which decides the month-end pack that lists it. */
  revision: number;
}

export interface ApprovalShare {
  /** Null for overheads. */
  siteId: string | null;
  /** Without VAT, in the invoice's currency. */
  amount: Decimal;
  /** A hash of all that an approval of it covers. */
  version: string;
  /** It bills a purchase with no order that is over its limit. */
  isOverLimit: boolean;
  approved: ApprovalEvent | null;
  /** A query that the office has not answered. */
  query: ApprovalEvent | null;
}

export interface InvoiceApproval {
  /** Those that need approval, or have it. */
  shares: ApprovalShare[];
  /** Oldest first. */
  events: ApprovalEvent[];
}

export const EVENT_NAMES: Record<ApprovalEvent["kind"], string> = {
  approved: "Approved",
  taken_back: "Approval taken back",
  voided: "Approval voided by a change",
  queried: "Queried",
  answered: "Answered",
};

export const awaitsApproval = ({ approval }: { approval?: InvoiceApproval }): boolean =>
  !!approval?.shares.some(({ approved }) => !approved);

/** What an action names as seen. It also moves with each approval, query and answer of the share. */
export const shareEtag = ({ events }: InvoiceApproval, { siteId, version }: ApprovalShare): string =>
  `${version}-${events.filter((event) => event.siteId === siteId).length}`;
