import { api } from "@/app/http/api";
import type { DeskFinding } from "@/lib/dn-pipeline/review/note-view";
import { isOpen } from "@/lib/dn-pipeline/states";
import { correctionPath, noteApi } from "../../paths";
import { blocksPosting, firstCopyId, isPlainRepeat, openFindings } from "../findings/standing";
import type { NoteSession } from "./note-session";
import type { Walk } from "./walk";

export interface Outcome {
  noteId: string;
  /** Such as "DN-204518 posted". */
  news: string;
}

export interface Surroundings {
  setBusy(busy: boolean): void;
  /** Says why something was not done, until the next try. */
  refuse(message: string | null): void;
  leave(url: string): void;
}

/** Whatever a clerk does to a note as a whole. Each waits for their typing to be saved first. */
export class NoteActions {
  /** Each field's way to hand in what is typed in it. It returns false where that is no value. */
  readonly fields = new Set<() => boolean>();
  private isBusy = false;
  private onward: (outcome?: Outcome) => Promise<void> = async () => undefined;

  constructor(
    private readonly session: NoteSession,
    private readonly walk: Walk,
    private readonly around: Surroundings,
  ) {}

  /** Sets the way to the next note in the queue. */
  leadOn(onward: (outcome?: Outcome) => Promise<void>): void {
    this.onward = onward;
  }

  accept({ key }: DeskFinding, reason = ""): void {
    this.session.change([["accepted", key], reason]);
    this.walk.next();
  }

  /** The one key: post, attach a plain repeat, correct from one that differs, or leave a note that is settled. */
  finish(): Promise<boolean> {
    const state = this.session.read();
    if (!isOpen(state.view)) return this.run(() => this.onward());
    if (isPlainRepeat(state)) return this.attach();
    const noteId = firstCopyId(state);
    return noteId ? this.leaveFor(correctionPath(noteId, state.view.id)) : this.post();
  }

  attach(): Promise<boolean> {
    return this.close("attach", "attached as a second copy");
  }

  reject(reason: string): Promise<boolean> {
    return this.close("reject", "rejected", { reason });
  }

  reread(): Promise<boolean> {
    return this.send(`/api/notes/${this.session.read().view.id}/reread`);
  }

  /** For what leaves the note on the screen. */
  send(path: string, body: object = {}): Promise<boolean> {
    return this.run(async () => {
      await this.saved();
      await api(path, { body });
      await this.session.sync();
      this.walk.next(null);
    });
  }

  /** For a page that starts from this note as it is stored. */
  leaveFor(url: string): Promise<boolean> {
    return this.run(async () => {
      if (!this.handIn()) return;
      await this.saved();
      this.around.leave(url);
    });
  }

  private post(): Promise<boolean> {
    const seen = this.session.read();
    return this.run(async () => {
      if (!this.handIn()) return;
      await this.saved();
      const now = this.session.read();
      if (now.clashing.length > 0) return this.walk.next(null);
      if (now.overtaken !== seen.overtaken)
        throw new Error("Not posted yet. Look at what changed, then post.");
      // The save may have raised a doubt that the clerk had no chance to see.
      const known = new Set(seen.view.findings.map(({ key }) => key));
      if (openFindings(now).some((finding) => blocksPosting(finding) || !known.has(finding.key)))
        return this.walk.next(null);
      await api(noteApi(now.view.id, "post"), { body: { seal: now.view.seal ?? "" } });
      await this.goOn("posted");
    });
  }

  private close(action: "attach" | "reject", verb: string, body: object = {}): Promise<boolean> {
    const seen = this.session.read();
    return this.run(async () => {
      await this.saved();
      const { view, overtaken } = this.session.read();
      if (overtaken !== seen.overtaken) throw new Error("Look at what changed, then try again.");
      await api(noteApi(view.id, action), { body: { ...body, revision: view.revision } });
      await this.goOn(verb);
    });
  }

  private goOn(verb: string): Promise<void> {
    const { id, header } = this.session.read().view;
    return this.onward({ noteId: id, news: `${header?.number ?? "The note was"} ${verb}` });
  }

  private handIn(): boolean {
    return [...this.fields].every((handIn) => handIn());
  }

  private async saved(): Promise<void> {
    await this.session.save();
    const { unsaved, view } = this.session.read();
    if (unsaved.length > 0 && isOpen(view)) throw new Error("Your changes have to be saved first.");
  }

  /** Resolves to whether it was done. */
  private async run(work: () => Promise<void>): Promise<boolean> {
    if (this.isBusy) return false;
    this.isBusy = true;
    this.around.setBusy(true);
    this.around.refuse(null);
    try {
      await work();
      return true;
    } catch (error) {
      this.around.refuse(error instanceof Error ? error.message : String(error));
      await this.session.sync();
      return false;
    } finally {
      this.isBusy = false;
      this.around.setBusy(false);
    }
  }
}
