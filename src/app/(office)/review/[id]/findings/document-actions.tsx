import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { answeringLineKey } from "../state/pending-edits";
import type { PrintedKind } from "@/lib/dn-pipeline";
import { isHire } from "@/lib/ledger/pure";
import { OffHireChoice } from "./hire-actions";
import { correctionPath } from "../../paths";
import { quotedQuantity } from "../fields/formats";
import { focusAddLine } from "../lines/add-line";
import { useDesk, useDocument, useNote } from "../state/context";
import { AcceptButton, ActionChoice, AcceptWithReason, type FindingActionProps } from "./controls";
import { wordsFor } from "../state/view-kinds";

const KINDS: Record<PrintedKind, string> = {
  invoice: "An invoice, not a delivery note",
  credit_note: "A credit note, not a delivery note",
  returns_note: "A returns note, not a delivery note",
  statement: "A statement, not a delivery note",
  other: "Not a delivery note",
  delivery_note: "",
  on_hire: "",
  off_hire: "",
};

export function OtherDocumentActions({ finding }: FindingActionProps): ReactNode {
  const { actions, openDialog } = useDesk();
  const { id, kind, isCollection, returnsTo, header, order } = useNote().view;
  const returnPath = returnsTo ? correctionPath(returnsTo.id, id) : null;
  const asDelivery = (
    <AcceptWithReason
      finding={finding}
      label="Why does it count as a delivery note?"
      isFocusStop={isCollection || (kind === "returns_note" && !returnPath && !header?.supplierId)}
    />
  );
  return (
    <>
      {isCollection && asDelivery}
      {(kind === "invoice" || kind === "credit_note") && (
        <ActionChoice isFocusStop onClick={() => actions.changeKind("invoice")}>
          Enter it as {kind === "invoice" ? "an invoice" : "a credit note"}
        </ActionChoice>
      )}
      {kind === "returns_note" && (returnPath || header?.supplierId) && (
        <ActionChoice
          isFocusStop={!isCollection}
          onClick={() => (returnPath ? actions.leaveFor(returnPath) : openDialog({ name: "return" }))}
        >
          Enter the return{returnsTo && ` on ${returnsTo.number}`}
        </ActionChoice>
      )}
      <ActionChoice
        isFocusStop={kind === "other"}
        onClick={() => openDialog({ name: "reject", reason: KINDS[kind] })}
      >
        Reject it
      </ActionChoice>
      {kind === "returns_note" && order?.lines.some((line) => isHire(line) || !line.unit) && (
        <OffHireChoice />
      )}
      {!isCollection && asDelivery}
    </>
  );
}

export function SenderActions({ finding }: FindingActionProps): ReactNode {
  const { actions } = useDesk();
  const { view } = useDocument();
  const { batch, header } = view;
  const supplier = header?.supplierId;
  const { mail } = batch.origin;
  return (
    <>
      <AcceptButton finding={finding} isFocusStop>
        Accept this {wordsFor(view).noun}
      </AcceptButton>
      {mail?.authenticated && supplier && (
        <ActionChoice
          onClick={() => {
            actions.accept(finding);
            void actions.send("/api/channels/senders", { address: mail.address, supplier });
          }}
        >
          Always accept this sender for this supplier
        </ActionChoice>
      )}
    </>
  );
}

/**
 * Actions for reported damage or a handwritten remark. Enter goes to the rejected quantities, so it cannot
 * skip them.
 */
export function DamageActions({ finding }: FindingActionProps): ReactNode {
  const { focusNav, actions } = useDesk();
  const { view, typed } = useNote();
  const isEntered = Boolean(typed.lines?.some(({ rejected, removed }) => rejected || removed));
  const canEnter = !isEntered && Object.keys(view.lines).length > 0;
  return (
    <>
      {canEnter && (
        <ActionChoice
          isFocusStop
          onClick={() => focusNav.jumpTo(document.querySelector('[data-field="rejected"]'))}
        >
          Enter what was rejected
        </ActionChoice>
      )}
      <ActionChoice isFocusStop={!canEnter} data-shortage onClick={() => actions.accept(finding)}>
        {isEntered ? "That is all that was rejected" : "The quantities are right"}
      </ActionChoice>
    </>
  );
}

/** Text outside the lines may be a charge, such as waiting time in a box on a concrete ticket. */
export function UnexplainedTextActions({ finding }: FindingActionProps): ReactNode {
  const { session, focusNav } = useDesk();
  const { view, typed } = useDocument();
  const isNote = view.handledAs === "delivery_note";
  const isAdded = isNote && typed.lines?.some(({ source, removed }) => source === null && !removed);
  function addLine(): void {
    const key = answeringLineKey(finding.key);
    const description = /“([^”]*\p{L}[^”]*)”/u.exec(finding.message)?.[1];
    flushSync(() =>
      session.change(
        [["line", key, "description"], description ?? ""],
        [["line", key, "quantity"], quotedQuantity(finding.message)],
        [["line", key, "removed"], undefined],
        [["accepted", finding.key], "Added as a line"],
      ),
    );
    const field = description ? "quantity" : "description";
    focusNav.jumpTo(document.querySelector(`[data-line="${key}"] [data-field="${field}"]`));
  }
  return (
    <>
      <AcceptButton finding={finding}>It changes nothing{isAdded && " more"}</AcceptButton>
      {isNote && <ActionChoice onClick={addLine}>Add it as a line</ActionChoice>}
    </>
  );
}

/**
 * Actions for a row that could not be parsed. Enter goes to "Add the line", since skipping the row would drop
 * a delivery.
 */
export function UnparsedRowActions({ finding }: FindingActionProps): ReactNode {
  const isAdded = Boolean(
    useDocument().typed.lines?.some(({ source, removed }) => source === null && !removed),
  );
  return (
    <>
      <ActionChoice isFocusStop={!isAdded} onClick={focusAddLine}>
        Add the line
      </ActionChoice>
      <AcceptButton finding={finding} isFocusStop={isAdded}>
        {isAdded ? "No line is missing now" : "No line is missing"}
      </AcceptButton>
    </>
  );
}
