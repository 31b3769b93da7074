import { api } from "@/app/http/api";
import { isOpen } from "@/lib/dn-pipeline/pure";
import type { DeskFinding } from "@/lib/queries";
import { messageOf } from "@/lib/errors";
import { correctionPath, noteApi, notePath } from "../../paths";
import { blocksPosting, postedOriginalId, isIdenticalDuplicate, openFindings } from "../findings/selectors";
import type { DeskSession } from "./desk-session";
import { decisionTracker, type Decision, type PostReply } from "./decision-tracker";
import { fetchQueuePosition, type NoteNavigation } from "./use-queue-position";
import type { FocusNavigator } from "./focus-navigator";
import { Observable } from "./observable";
import { wordsFor } from "./view-kinds";

/** Commands on the whole note, such as post and reject. Each saves pending edits first. */
export class DeskActions {
  /** Each mounted field's commit function. It returns false where the field's text is invalid. */
  readonly fields = new Set<() => boolean>();
  /** How many fields hold invalid text. */
  readonly invalidFieldCount = new Observable(0);
  readonly isBusy = new Observable(false);
  /** Why the last command failed. The next command clears it. */
  readonly actionError: Observable<string | null>;
  private nextInQueue: string | null = null;

  constructor(
    private readonly session: DeskSession,
    private readonly focusNav: FocusNavigator,
    private readonly navigation: NoteNavigation,
    private readonly leave: (url: string) => void,
  ) {
    const { view } = session.read();
    this.actionError = new Observable((isOpen(view) && decisionTracker.returned.get(view.id)) || null);
  }

  setNextInQueue(nextInQueue: string | null): void {
    this.nextInQueue = nextInQueue;
  }

  accept({ key }: DeskFinding, reason = ""): void {
    this.session.change([["accepted", key], reason]);
    this.focusNav.next();
  }

  /**
   * The primary action: post, attach an identical duplicate, correct from a differing one, or leave a decided
   * note.
   */
  finish(): Promise<boolean> {
    const state = this.session.read();
    if (!isOpen(state.view)) return this.run(() => this.advance());
    return postedOriginalId(state) ? this.settleCopy() : this.post();
  }

  attach(): Promise<boolean> {
    return this.close("attach");
  }

  reject(reason: string): Promise<boolean> {
    return this.close("reject", { reason });
  }

  reread(): Promise<boolean> {
    return this.send(`/api/notes/${this.session.read().view.id}/reread`);
  }

  /** Loads the page afresh, since another kind of document may have a page of its own. */
  changeKind(kind: string): Promise<boolean> {
    return this.run(async () => {
      await this.saved();
      const { id, revision } = this.session.read().view;
      await api(noteApi(id, "kind"), { body: { revision, kind } });
      location.replace(notePath(id, this.navigation.query));
    });
  }

  /** Posts to a route and refreshes the note, which stays open. */
  send(path: string, body: object = {}): Promise<boolean> {
    return this.run(async () => {
      await this.saved();
      await api(path, { body });
      await this.session.sync();
      this.focusNav.next(null);
    });
  }

  /** Saves all edits and then navigates, for a page that reads this note from the store. */
  leaveFor(url: string): Promise<boolean> {
    return this.run(async () => {
      if (!this.commitFields()) return;
      await this.saved();
      this.leave(url);
    });
  }

  /** Saves first, since a figure that is still being typed makes a plain repeat differ. */
  private settleCopy(): Promise<boolean> {
    const seen = this.session.read();
    return this.run(async () => {
      if (!this.commitFields()) return;
      await this.saved();
      const now = this.session.read();
      if (now.remoteChange !== seen.remoteChange) throw new Error("Look at what changed, then try again.");
      const noteId = postedOriginalId(now);
      // The repeat itself is one finding. Any other is a pen change that has no answer yet.
      if (!noteId || now.clashing.length > 0 || openFindings(now).length > 1) return this.focusNav.next(null);
      if (!isIdenticalDuplicate(now)) return this.leave(correctionPath(noteId, now.view.id));
      if (!isIdenticalDuplicate(seen)) return this.focusNav.next(null);
      await this.decide("attach", { revision: now.view.revision });
    });
  }

  private post(): Promise<boolean> {
    const seen = this.session.read();
    const { noun, post, posted } = wordsFor(seen.view);
    return this.run(async () => {
      if (!this.commitFields()) return;
      await this.saved();
      const now = this.session.read();
      if (now.clashing.length > 0) return this.focusNav.next(null);
      if (now.remoteChange !== seen.remoteChange)
        throw new Error(`Not ${posted} yet. Look at what changed, then ${post.toLowerCase()}.`);
      // Saving may have raised a finding that the clerk has not seen.
      const known = new Set(seen.view.findings.map(({ key }) => key));
      const isInDoubt = openFindings(now).some(
        (finding) => blocksPosting(finding) || !known.has(finding.key),
      );
      const isNewlyLate = now.view.countsLateOn && !seen.view.countsLateOn;
      if (isInDoubt || isNewlyLate) return this.focusNav.next(null);
      if (now.view.stage === "pending")
        throw new Error(`This ${noun} is still being read. ${post} it in a moment.`);
      await this.decide("post", { etag: now.view.etag ?? "" });
    });
  }

  private close(decision: "attach" | "reject", body: object = {}): Promise<boolean> {
    const seen = this.session.read();
    return this.run(async () => {
      await this.saved();
      const { view, remoteChange } = this.session.read();
      if (remoteChange !== seen.remoteChange) throw new Error("Look at what changed, then try again.");
      await this.decide(decision, { ...body, revision: view.revision });
    });
  }

  /**
   * Opens the next note without waiting for the reply. A rejection waits, so that a failure keeps the typed
   * reason. So does an invoice, which opens again if it has lines on hold.
   */
  private async decide(decision: Decision, body: object): Promise<void> {
    const { view } = this.session.read();
    const request = api<PostReply>(noteApi(view.id, decision), { body });
    const waits = decision === "reject" || view.handledAs === "invoice" || !this.nextId();
    const reply = waits ? await request : null;
    decisionTracker.track(view, decision, request, this.navigation.query);
    if (reply?.heldLines) this.leave(`/invoices/${reply.invoiceId}`);
    else await this.advance();
  }

  /** A note whose decision failed comes before the rest of the queue. */
  private nextId(): string | null {
    return (
      [...decisionTracker.returned.keys()].find((id) => id !== this.session.read().view.id) ??
      this.nextInQueue
    );
  }

  private async advance(): Promise<void> {
    // More notes may have arrived since the last heartbeat, so ask before treating the queue as empty.
    const nextId =
      this.nextId() ?? (await fetchQueuePosition(this.session.read().view.id, this.navigation.query)).nextId;
    this.navigation.go(nextId, { isFinished: true });
  }

  private commitFields(): boolean {
    return [...this.fields].every((commitField) => commitField());
  }

  private async saved(): Promise<void> {
    await (this.session.read().isBalanceStale ? this.session.sync() : this.session.save());
    const { unsaved, view } = this.session.read();
    if (unsaved.length > 0 && isOpen(view)) throw new Error("Your changes have to be saved first.");
  }

  /** Runs one command at a time. Resolves to whether it succeeded. */
  private async run(work: () => Promise<void>): Promise<boolean> {
    if (this.isBusy.read()) return false;
    this.isBusy.set(true);
    this.actionError.set(null);
    try {
      await work();
      return true;
    } catch (error) {
      this.actionError.set(messageOf(error));
      await this.session.sync();
      return false;
    } finally {
      this.isBusy.set(false);
    }
  }
}
