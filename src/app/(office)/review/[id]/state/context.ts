import { createContext, use, useEffect, useEffectEvent, useSyncExternalStore } from "react";
import type { NoteActions } from "./note-actions";
import type { NoteSession, NoteState } from "./note-session";
import type { Spotlight } from "./spotlight";
import type { Walk } from "./walk";

export type Dialog =
  | { name: "keys" | "pages" | "join" | "return" | "keyAgain" }
  | { name: "reject"; reason?: string }
  | { name: "addSupplier"; supplierName: string };

/** The same object for as long as a note is open. */
export interface DeskTools {
  session: NoteSession;
  walk: Walk;
  spotlight: Spotlight;
  actions: NoteActions;
  openDialog(dialog: Dialog): void;
}

export const DeskContext = createContext<DeskTools | null>(null);

export function useDesk(): DeskTools {
  const tools = use(DeskContext);
  if (!tools) throw new Error("This belongs inside an open note.");
  return tools;
}

/** Gives a field a say before the note is posted: `handIn` returns false while its text is no value. */
export function useHandIn(handIn: () => boolean): void {
  const { actions } = useDesk();
  const onHandIn = useEffectEvent(handIn);
  useEffect(() => {
    const field = (): boolean => onHandIn();
    actions.fields.add(field);
    return () => void actions.fields.delete(field);
  }, [actions]);
}

export function useNote(): NoteState {
  const { session } = useDesk();
  return useSyncExternalStore(session.subscribe, session.read);
}
