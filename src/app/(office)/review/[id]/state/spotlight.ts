import type { Place } from "@/lib/dn-pipeline/review/sheets";
import type { Picked } from "../viewer/pick-words";

/** What the clerk is working on: where it is on the page, and what a click on the page fills. */
export interface Subject {
  place?: Place | null;
  field?: { label: string; fill(picked: Picked, extend: boolean): void };
}

export class Spotlight {
  private subject: Subject = {};
  private readonly listeners = new Set<() => void>();

  readonly read = (): Subject => this.subject;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  show(subject: Subject): void {
    this.subject = subject;
    for (const listener of this.listeners) listener();
  }
}
