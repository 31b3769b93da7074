import { useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { KeyNoteDialog } from "../../key-note-dialog";
import { ArrangeDialog } from "../pages/arrange-dialog";
import { JoinDialog } from "../pages/join-dialog";
import { useDesk, type Dialog } from "../state/context";
import type { NoteNavigation } from "../state/use-queue-position";
import { AddSupplierDialog } from "./add-supplier-dialog";
import { DESK_KEYS, KeysDialog } from "./keys-dialog";
import { RejectDialog } from "./reject-dialog";
import { ReturnDialog } from "./return-dialog";

interface Props {
  dialog: Dialog;
  navigation: NoteNavigation;
  onClose(): void;
}

export function Dialogs({ dialog, navigation, onClose }: Props): ReactNode {
  const { session, focusNav } = useDesk();
  const { id, handledAs } = session.read().view;

  const [opener] = useState(() => document.activeElement as HTMLElement);

  /** After a change, closes the dialog and focuses the first open finding. */
  function advance(): void {
    flushSync(onClose);
    focusNav.next(null);
  }
  function close(): void {
    flushSync(onClose);
    if (opener.isConnected && opener !== document.body) opener.focus();
    else focusNav.next(null);
  }
  /** After regrouping, opens the note that now has the pages. */
  async function show(noteId: string | null): Promise<void> {
    if (noteId !== id) return navigation.go(noteId);
    await session.sync();
    advance();
  }

  switch (dialog.name) {
    case "keys":
      return <KeysDialog keyList={DESK_KEYS[handledAs]} onClose={close} />;
    case "reject":
      return <RejectDialog suggested={dialog.reason} onClose={close} />;
    case "addSupplier":
      return <AddSupplierDialog suggested={dialog.supplierName} onAdded={advance} onClose={close} />;
    case "return":
      return <ReturnDialog onClose={close} />;
    case "keyAgain":
      return <KeyNoteDialog fromCandidateId={id} onKeyed={navigation.go} onClose={close} />;
    case "pages":
      return <ArrangeDialog onArranged={show} onClose={close} />;
    case "join":
      return <JoinDialog onJoined={show} onClose={close} />;
  }
}
