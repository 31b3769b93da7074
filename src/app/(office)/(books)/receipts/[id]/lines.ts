import type { Day, NoteDetails, Placement } from "@/lib/ledger";
import type { Choice } from "../../components/choices";

export type Line = NoteDetails["lines"][number];

/** The props shared by the forms on a receipt's page. */
export interface NoteFormProps {
  note: NoteDetails;
  orderLines: Choice[];
  today: Day;
  /**
   * The note falls within its order's opening balances, so a matched line is assumed to be counted already.
   */
  inOpening: boolean;
}

/** The unit in which the line is received and priced. An order line with no unit may not count in the note's. */
export const unitOf = (line: Line): string | null => (line.item ? line.item.unit : line.unit);

/** Identifies the note and its version, so that a correction that is sent twice is recorded once. */
export const noteVersionRef = ({ id, version }: NoteDetails): { noteId: string; version: number } => ({
  noteId: id,
  version,
});

export function placementLabel({ siteId, costCode }: Partial<Placement>, sites: Choice[]): string {
  const job = siteId
    ? (sites.find(({ value }) => value === siteId)?.label ?? "a site that was merged")
    : "Overheads";
  return costCode ? `${job}, cost code ${costCode}` : job;
}
