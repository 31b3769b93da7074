import type { ReactNode } from "react";
import type { DocumentKind } from "@/lib/dn-pipeline/extract/extracted";
import { correctionPath, picturePath } from "../../paths";
import { focusAddLine } from "../lines/add-line";
import { useDesk, useNote } from "../state/context";
import { Accept, Cure, Explain, type CureProps } from "./controls";
import classes from "./findings.module.css";

const KINDS: Record<DocumentKind, string> = {
  invoice: "An invoice, not a delivery note",
  credit_note: "A credit note, not a delivery note",
  returns_note: "A returns note, not a delivery note",
  other: "Not a delivery note",
  delivery_note: "",
};

export function OtherDocument({ finding }: CureProps): ReactNode {
  const { actions, openDialog } = useDesk();
  const { id, kind, returnsTo, header } = useNote().view;
  const returnPath = returnsTo ? correctionPath(returnsTo.id, id) : null;
  return (
    <>
      {(kind === "invoice" || kind === "credit_note") && (
        <Cure isStop onClick={() => actions.leaveFor(`/invoices/new?from=${id}`)}>
          Enter it as {kind === "invoice" ? "an invoice" : "a credit note"}
        </Cure>
      )}
      {kind === "returns_note" && (returnPath || header?.supplierId) && (
        <Cure
          isStop
          onClick={() => (returnPath ? actions.leaveFor(returnPath) : openDialog({ name: "return" }))}
        >
          Enter the return{returnsTo && ` on ${returnsTo.number}`}
        </Cure>
      )}
      <Cure
        isStop={kind === "other" || (kind === "returns_note" && !header?.supplierId)}
        onClick={() => openDialog({ name: "reject", reason: KINDS[kind] })}
      >
        Reject it
      </Cure>
      <Explain finding={finding} label="Why does it count as a delivery note?" />
    </>
  );
}

export function Sender({ finding }: CureProps): ReactNode {
  const { actions } = useDesk();
  const { mail } = useNote().view.batch.origin;
  return (
    <>
      <Accept finding={finding} isStop>
        Accept this note
      </Accept>
      {mail?.authenticated && (
        <Cure
          onClick={() => {
            actions.accept(finding);
            void actions.send("/api/channels/senders", { address: mail.address });
          }}
        >
          Always accept this sender
        </Cure>
      )}
    </>
  );
}

/** For a report or a remark of damage. Enter leads to the lines, and so never passes over it. */
export function Shortage({ finding }: CureProps): ReactNode {
  const { walk, actions } = useDesk();
  const { view, typed } = useNote();
  const isEntered = Boolean(typed.lines?.some(({ rejected, removed }) => rejected || removed));
  const canEnter = !isEntered && Object.keys(view.lines).length > 0;
  return (
    <>
      {view.photoIds.length > 0 && (
        <div className={`${classes.cures} ${classes.whole}`}>
          {view.photoIds.map((id) => (
            <a key={id} href={picturePath({ id })} target="_blank">
              <img src={picturePath({ id })} alt="A photo of the goods" className={classes.photo} />
            </a>
          ))}
        </div>
      )}
      {canEnter && (
        <Cure isStop onClick={() => walk.jumpTo(document.querySelector('[data-field="rejected"]'))}>
          Enter what was rejected
        </Cure>
      )}
      <Cure isStop={!canEnter} data-shortage onClick={() => actions.accept(finding)}>
        {isEntered ? "That is all that was rejected" : "The quantities are right"}
      </Cure>
    </>
  );
}

/** Enter leads to adding the row, since passing over it would drop a delivery. */
export function StrayRow({ finding }: CureProps): ReactNode {
  const isAdded = Boolean(useNote().typed.lines?.some(({ source, removed }) => source === null && !removed));
  return (
    <>
      <Cure isStop={!isAdded} onClick={focusAddLine}>
        Add the line
      </Cure>
      <Accept finding={finding} isStop={isAdded}>
        {isAdded ? "No line is missing now" : "No line is missing"}
      </Accept>
    </>
  );
}
