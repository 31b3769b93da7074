import type { Change } from "@/lib/dn-pipeline/review/typing";

/** What stands in a field and is not yet a value: half typed, or wrong. */
export interface RawText {
  text: string;
  /** The mark of what was at its spot when the typing began. */
  over: string;
}

/** All of a clerk's typing on one note that the server does not have. */
export interface Draft {
  unsaved: Change[];
  /** Changes that met another clerk's at the same spot, and wait for this clerk to choose. */
  clashing: Change[];
  texts: Record<string, RawText>;
}

const EMPTY: Draft = { unsaved: [], clashing: [], texts: {} };

const storageKey = (userId: string, noteId: string): string => `goodsin.draft.${userId}.${noteId}`;

export function loadDraft(userId: string, noteId: string): Draft {
  try {
    return { ...EMPTY, ...JSON.parse(localStorage.getItem(storageKey(userId, noteId)) ?? "{}") };
  } catch {
    return EMPTY;
  }
}

export function storeDraft(userId: string, noteId: string, draft: Draft): void {
  const isEmpty = draft.unsaved.length + draft.clashing.length + Object.keys(draft.texts).length === 0;
  try {
    if (isEmpty) localStorage.removeItem(storageKey(userId, noteId));
    else localStorage.setItem(storageKey(userId, noteId), JSON.stringify(draft));
  } catch {
    // A browser that forbids storage still saves to the server, and says so when it cannot.
  }
}
