import { createContext, use, useEffect, useEffectEvent } from "react";
import type { ActiveField } from "../viewer/active-field";
import type { DeskActions } from "./desk-actions";
import type { DeskState, InvoiceState, DeskSession, NoteState } from "./desk-session";
import type { FocusNavigator } from "./focus-navigator";
import { useObservable, type Observable } from "./observable";

export type Dialog =
  | { name: "keys" | "pages" | "join" | "return" | "keyAgain" }
  | { name: "reject"; reason?: string }
  | { name: "addSupplier"; supplierName: string };

/** The objects shared by a note's components. They keep their identity while the note is open. */
export interface DeskServices {
  session: DeskSession;
  focusNav: FocusNavigator;
  activeField: Observable<ActiveField>;
  actions: DeskActions;
  openDialog(dialog: Dialog): void;
}

export const DeskContext = createContext<DeskServices | null>(null);

export function useDesk(): DeskServices {
  const services = use(DeskContext);
  if (!services) throw new Error("This belongs inside an open note.");
  return services;
}

/**
 * Registers a field to be committed before posting. `commitField` returns false for invalid text, which stops
 * the posting.
 */
export function useCommitBeforePost(commitField: () => boolean, isInvalid: boolean): void {
  const { fields, invalidFieldCount } = useDesk().actions;
  const onCommit = useEffectEvent(commitField);
  useEffect(() => {
    const field = (): boolean => onCommit();
    fields.add(field);
    return () => void fields.delete(field);
  }, [fields]);
  useEffect(() => {
    if (!isInvalid) return;
    invalidFieldCount.set(invalidFieldCount.read() + 1);
    return () => invalidFieldCount.set(invalidFieldCount.read() - 1);
  }, [invalidFieldCount, isInvalid]);
}

export const useDocument = (): DeskState => useObservable(useDesk().session.state);

/** Each of these two is for components that are mounted only for that kind of document. */
export const useNote = (): NoteState => useDocument() as NoteState;
export const useInvoice = (): InvoiceState => useDocument() as InvoiceState;
