import type { OrderLine } from "@/lib/ledger";
import type { DeskServices } from "../state/context";
import type { NoteState } from "../state/desk-session";
import type { EditPath, EditValue } from "../state/pending-edits";
import { lineRowsOf, type LineRowData } from "./rows";

export interface Proposal {
  row: LineRowData;
  orderLine: OrderLine;
}

/** The proposed matches that the clerk has not answered in some other way. */
export function proposalsOf(state: NoteState, rows = lineRowsOf(state)): Proposal[] {
  return rows.flatMap((row) => {
    const { orderLine: matched, typed, checked, findings } = row;
    const isOpen = findings.some(({ reason, accepted }) => reason === "unmatched_line" && !accepted);
    const isAnswered =
      matched || typed?.removed || typed?.orderLine === null || typed?.unitPrice !== undefined;
    const orderLine = state.view.order?.lines.find(({ line }) => line === checked?.proposed);
    return isOpen && !isAnswered && orderLine ? { row, orderLine } : [];
  });
}

export function confirmProposals({ session, focusNav }: DeskServices): void {
  const changes = proposalsOf(session.read() as NoteState).flatMap(
    ({ row, orderLine }): [EditPath, EditValue][] => [
      [["line", row.key, "orderLine"], orderLine.line],
      [["line", row.key, "orderId"], row.orderId ?? undefined],
      [["line", row.key, "countsAs"], undefined],
    ],
  );
  if (changes.length === 0) return;
  session.change(...changes);
  focusNav.next(null);
}
