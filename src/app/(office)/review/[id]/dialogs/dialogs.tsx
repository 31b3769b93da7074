import { useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { KeyNoteDialog } from "../../key-note-dialog";
import { ArrangeDialog } from "../pages/arrange-dialog";
import { JoinDialog } from "../pages/join-dialog";
import { useDesk, type Dialog } from "../state/context";
import type { Travel } from "../state/use-standing";
import { AddSupplierDialog } from "./add-supplier-dialog";
import { KeysDialog } from "./keys-dialog";
import { RejectDialog } from "./reject-dialog";
import { ReturnDialog } from "./return-dialog";

interface Props {
  dialog: Dialog;
  travel: Travel;
  onClose(): void;
}

export function Dialogs({ dialog, travel, onClose }: Props): ReactNode {
  const { session, walk } = useDesk();
  const { id } = session.read().view;

  const [opener] = useState(() => document.activeElement as HTMLElement);

  /** After a change, to whatever is to settle now. */
  function goOn(): void {
    flushSync(onClose);
    walk.next(null);
  }
  function close(): void {
    flushSync(onClose);
    if (opener.isConnected && opener !== document.body) opener.focus();
    else walk.next(null);
  }
  /** After pages have moved, to the note that has them. */
  async function show(noteId: string | null): Promise<void> {
    if (noteId !== id) return travel.go(noteId);
    await session.sync();
    goOn();
  }

  switch (dialog.name) {
    case "keys":
      return <KeysDialog onClose={close} />;
    case "reject":
      return <RejectDialog suggested={dialog.reason} onClose={close} />;
    case "addSupplier":
      return <AddSupplierDialog suggested={dialog.supplierName} onAdded={goOn} onClose={close} />;
    case "return":
      return <ReturnDialog onClose={close} />;
    case "keyAgain":
      return <KeyNoteDialog fromCandidateId={id} onKeyed={travel.go} onClose={close} />;
    case "pages":
      return <ArrangeDialog onArranged={show} onClose={close} />;
    case "join":
      return <JoinDialog onJoined={show} onClose={close} />;
  }
}
