import { digest } from "../../check/digest";
import type { NoteAssessment } from "./assessment";
import { shownFindingKeys } from "../../model/assessment";

/** A hash of the figures and findings on a clerk's screen. Posting is refused if it no longer matches. */
export function etagOf(assessment: NoteAssessment, revision: number): string {
  const { supplierId, number, date, orderId, siteId } = assessment.header;
  return digest(
    revision,
    [supplierId, number, date, orderId, siteId],
    assessment.lines.map((line) => [
      line.quantity,
      line.rejected,
      line.orderLine,
      line.received,
      line.unitPrice,
      ...(line.hirePer ? [line.hirePer] : []),
    ]),
    shownFindingKeys(assessment),
  );
}
