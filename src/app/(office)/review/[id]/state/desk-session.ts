import { api, type ApiError } from "@/app/http/api";
import { isOpen } from "@/lib/dn-pipeline/pure";
import type { DeskView, InvoiceView, NoteView } from "@/lib/queries";
import {
  serialiseValue,
  reconcile,
  pathKey,
  valueAt,
  wholeField,
  withEdits,
  type PendingEdit,
  type EditPath,
  type EditValue,
} from "@/app/(office)/review/[id]/state/pending-edits";
import { noteApi } from "../../paths";
import { loadDraft, storeDraft, type Draft } from "./draft";
import { decisionTracker } from "./decision-tracker";
import { isDeepEqual } from "./deep-equal";
import { Observable } from "./observable";
import { orderIdOf } from "./view-kinds";

export interface Clerk {
  id: string;
  name: string;
}

export interface DeskState<View extends DeskView = DeskView> extends Omit<Draft, "texts"> {
  view: View;
  /** The stored edits with the unsaved changes applied. */
  typed: View["typed"];
  /** Unsaved changes that were made before someone else gave the document another kind. */
  stranded: PendingEdit[];
  /** The error of the last save or refresh, if it failed. */
  syncError: ApiError | null;
  /** The last change by someone else since the note was opened. */
  remoteChange: { by: string; revision: number } | null;
  /** The view may be older than this clerk's last posting on its order. */
  isBalanceStale: boolean;
}

export type NoteState = DeskState<NoteView>;
export type InvoiceState = DeskState<InvoiceView>;

/**
 * One open document: the server's view of it, the clerk's unsaved edits, and the autosave that reconciles them.
 */
export class DeskSession {
  readonly state: Observable<DeskState>;
  private readonly texts: Draft["texts"];
  private saving: Promise<void> | null = null;
  private requestsSent = 0;

  constructor(
    private readonly clerk: Clerk,
    view: DeskView,
  ) {
    const { unsaved, clashing, texts } = loadDraft(clerk.id, view.id);
    this.texts = { ...texts };
    this.state = new Observable<DeskState>({
      view,
      unsaved,
      clashing,
      stranded: [],
      typed: withEdits(view.typed, unsaved),
      syncError: null,
      remoteChange: null,
      isBalanceStale: orderIdOf(view) !== null && orderIdOf(view) === decisionTracker.latest.read()?.orderId,
    });
  }

  read(): DeskState {
    return this.state.read();
  }

  textAt(spot: EditPath): string | undefined {
    return this.texts[pathKey(spot)]?.text;
  }

  hasTextOnLine(key: string): boolean {
    return Object.keys(this.texts).some((kept) => kept.startsWith(`line ${key} `));
  }

  saveRawText(spot: EditPath, text: string | undefined): void {
    const key = pathKey(spot);
    if (text === undefined) delete this.texts[key];
    else
      this.texts[key] = {
        text,
        over: this.texts[key]?.over ?? serialiseValue(valueAt(this.read().typed, spot)),
      };
    this.persist();
  }

  /** Applies changes optimistically and starts saving them. */
  change(...wanted: [EditPath, EditValue][]): void {
    let { unsaved, clashing } = this.read();
    for (const [input, value] of wanted) {
      const [key, spot] = [pathKey(input), wholeField(input)];
      const isHere = (change: PendingEdit): boolean => pathKey(change.spot) === pathKey(spot);
      const seen = this.texts[key]?.over ?? serialiseValue(valueAt(this.read().typed, spot));
      const known = [...(unsaved.find(isHere)?.known ?? []), seen];
      delete this.texts[key];
      unsaved = [...unsaved.filter((change) => !isHere(change)), { spot, value, known }];
      clashing = clashing.filter((change) => !isHere(change));
    }
    this.update({ unsaved, clashing });
    void this.save();
  }

  discard(changes: PendingEdit[]): void {
    const others = (some: PendingEdit[]): PendingEdit[] => some.filter((change) => !changes.includes(change));
    const { unsaved, clashing, stranded } = this.read();
    this.update({ unsaved: others(unsaved), clashing: others(clashing), stranded: others(stranded) });
  }

  /** Resolves once every change is saved, or `syncError` is set. */
  save(): Promise<void> {
    this.saving ??= this.saveAll()
      .catch((syncError: ApiError) => this.update({ syncError }))
      .finally(() => (this.saving = null));
    return this.saving;
  }

  /** Refreshes the view, and retries any unsaved changes. A poll spares an invoice that nobody has changed. */
  async sync({ isPoll = false } = {}): Promise<void> {
    await this.saving;
    await decisionTracker.answered;
    await this.refresh(isPoll).catch((syncError: ApiError) => this.update({ syncError }));
    await this.save();
  }

  private async refresh(isPoll = false): Promise<void> {
    const request = ++this.requestsSent;
    const { view: shown } = this.read();
    const query =
      isPoll && shown.handledAs === "invoice" ? `?${new URLSearchParams({ unless: shown.stamp })}` : "";
    const reply = await api<DeskView | { isUnchanged: true }>(noteApi(shown.id) + query);
    const view = "isUnchanged" in reply ? this.read().view : reply;
    // Ignore the reply if a later request has been sent.
    if (request === this.requestsSent) this.receive(view, this.read().unsaved);
  }

  private async saveAll(): Promise<void> {
    // Wait for the previous note's posting, which this note's checks must see. This also batches one
    // keystroke's changes.
    await decisionTracker.answered;
    while (this.read().unsaved.length > 0 && isOpen(this.read().view)) {
      const { view, unsaved } = this.read();
      if (reconcile(view.typed, unsaved).clashing.length > 0) {
        this.receive(view, unsaved);
        continue;
      }
      try {
        this.requestsSent++;
        const body = { revision: view.revision, typed: withEdits(view.typed, unsaved) };
        const path = noteApi(view.id, view.handledAs === "invoice" ? "invoice" : undefined);
        const saved = await api<DeskView>(path, { method: "PUT", body });
        this.requestsSent++;
        const since = this.read().unsaved.filter((change) => !unsaved.includes(change));
        this.receive(saved, since, null);
      } catch (error) {
        if (!["edit_conflict", "note_closed", "other_kind"].includes((error as ApiError).code)) throw error;
        await this.refresh();
      }
    }
  }

  private receive(fresh: DeskView, changes: PendingEdit[], syncError = this.read().syncError): void {
    const before = this.read();
    const view =
      fresh.revision === before.view.revision && isDeepEqual(fresh, before.view) ? before.view : fresh;
    const isQuiet =
      changes.length + before.unsaved.length === 0 && !before.syncError && !before.isBalanceStale;
    if (view === before.view && isQuiet) return;
    // An acceptance that came after someone else's decision must not take effect if the note is reopened.
    const kept = isOpen(view) ? changes : changes.filter(({ spot }) => spot[0] !== "accepted");
    const stranded = view.handledAs === before.view.handledAs ? [] : [...kept, ...before.clashing];
    const { unsaved, clashing } = reconcile(view.typed, stranded.length > 0 ? [] : kept);
    const { changedBy, revision } = view;
    const byAnother = revision !== before.view.revision && changedBy && changedBy !== this.clerk.name;
    this.update({
      view,
      unsaved,
      clashing: stranded.length > 0 ? [] : [...before.clashing, ...clashing],
      stranded: [...before.stranded, ...stranded],
      syncError: unsaved.length > 0 && isOpen(view) ? syncError : null,
      remoteChange: byAnother ? { by: changedBy, revision } : before.remoteChange,
      isBalanceStale: false,
    });
  }

  private update(next: Partial<DeskState>): void {
    const { view, unsaved } = { ...this.read(), ...next };
    const typed = isOpen(view) ? withEdits(view.typed, unsaved) : view.typed;
    this.state.set({ ...this.read(), ...next, typed });
    this.persist();
  }

  private persist(): void {
    const { view, unsaved, clashing } = this.read();
    storeDraft(this.clerk.id, view.id, { unsaved, clashing, texts: this.texts });
  }
}
