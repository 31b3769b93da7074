import { isDeepStrictEqual } from "node:util";
import type Big from "big.js";
import { notFound } from "@/lib/errors";
import type { Filter } from "@/lib/store";
import {
  entriesOn,
  identityOf,
  addMovement,
  type NoteHistory,
  type NoteHistoryLine,
  type NoteEntry,
  type EntryHeading,
} from "../receipts/note-history";
import type { LedgerChange } from "./change";
import { latest, ledgerDay } from "../model/days";
import { guardExported } from "../invoices/in-accounts";
import type { Invoice } from "../invoices/invoice";
import { INVOICES } from "../invoices/invoice-table";
import type { Day } from "../model/types";
import { isUnreversed } from "../receipts/posted";
import { NOTE_HISTORIES, type RevisionedTable } from "./tables";

/** An identity map: each record is loaded once, so every step of a change sees the edits of earlier steps. */
class TrackedRecords<Body extends { id: string }> {
  private readonly tracked = new Map<string, { body: Body; asRead: string | null }>();

  constructor(
    private readonly change: LedgerChange,
    private readonly table: RevisionedTable<Body>,
    private readonly what: string,
    /** Sees each edited record before it is saved, and may refuse it. */
    private readonly guard?: (before: Body, after: Body) => void,
  ) {}

  async get(id: string): Promise<Body> {
    return (await this.getAll([id]))[0]!;
  }

  async getAll(ids: string[]): Promise<Body[]> {
    await this.among(
      "id",
      ids.filter((id) => !this.tracked.has(id)),
    );
    return [...new Set(ids)].map((id) => this.loaded(id));
  }

  /** A record that was read or added before. */
  loaded(id: string): Body {
    const found = this.tracked.get(id);
    if (!found) throw notFound(this.what);
    return found.body;
  }

  async among(column: string, values: Iterable<string>, filter?: Filter): Promise<Body[]> {
    return this.track(await this.change.store.allAmong(this.table, column, values, filter));
  }

  async where(filter: Filter): Promise<Body[]> {
    return this.track(await this.change.store.all(this.table, filter));
  }

  all(): Body[] {
    return [...this.tracked.values()].map(({ body }) => body);
  }

  add(body: Body): void {
    this.tracked.set(body.id, { body, asRead: null });
  }

  addedIds(): string[] {
    return [...this.tracked].flatMap(([id, { asRead }]) => (asRead ? [] : id));
  }

  /** The records that were added or edited. */
  changed(): Body[] {
    // The store reorders keys, so different JSON text may still be the same value.
    return [...this.tracked.values()].flatMap(({ body, asRead }) => {
      const now = JSON.stringify(body);
      return now === asRead || isDeepStrictEqual(JSON.parse(now), JSON.parse(asRead ?? "null")) ? [] : [body];
    });
  }

  /** Adds the edited records to the change. Returns whether there were any. */
  save(): boolean {
    const changed = this.changed();
    for (const body of changed) {
      const { asRead } = this.tracked.get(body.id)!;
      if (asRead) this.guard?.(JSON.parse(asRead), body);
      this.change.put(this.table, body);
    }
    return changed.length > 0;
  }

  private track(rows: { body: Body }[]): Body[] {
    return rows.map(({ body }) => {
      if (!this.tracked.has(body.id)) this.tracked.set(body.id, { body, asRead: JSON.stringify(body) });
      return this.tracked.get(body.id)!.body;
    });
  }
}

export interface EntryDetails extends Pick<
  NoteEntry,
  "kind" | "date" | "reason" | "invoice" | "candidateId" | "returnNumber"
> {
  /** The earliest day on which it may count, where that is not its date. */
  notBefore?: Day;
}

/** The note histories and invoices that one change reads and edits. */
export class UnitOfWork {
  readonly notes: TrackedRecords<NoteHistory>;
  readonly invoices: TrackedRecords<Invoice>;

  constructor(readonly change: LedgerChange) {
    this.notes = new TrackedRecords(change, NOTE_HISTORIES, "delivery note");
    this.invoices = new TrackedRecords(change, INVOICES, "invoice", guardExported);
  }

  /** The unreversed notes by identity: those asked for, and any that are loaded already. */
  async unreversedNotes(identities: Iterable<string>): Promise<Map<string, NoteHistory>> {
    await this.notes.among("identity", identities);
    return this.loadedUnreversed();
  }

  loadedUnreversed(): Map<string, NoteHistory> {
    const notes = this.notes.all().filter(isUnreversed);
    return new Map(notes.map((note) => [identityOf(note), note]));
  }

  /**
   * Adds a movement to a note's line. Its ledger date is no earlier than the note, the line's price, or the
   * first open month.
   */
  addMovement(
    note: NoteHistory,
    details: EntryDetails,
    line: number,
    quantity: Big,
    terms?: Partial<NoteHistoryLine>,
  ): { amount: Big; ledgerDate: Day } {
    const { notBefore = details.date } = details;
    const pricings = entriesOn(note, line).filter((entry) => ["price", "match"].includes(entry.kind));
    const earliest = latest(notBefore, ...[note.entries[0], ...pricings].map((entry) => entry.ledgerDate));
    const ledgerDate = ledgerDay(earliest, this.change.masterData.closedThrough);
    return {
      amount: addMovement(note, this.heading(details, ledgerDate), line, quantity, terms),
      ledgerDate,
    };
  }

  heading(
    { kind, date, reason, invoice, candidateId, returnNumber }: EntryDetails,
    ledgerDate: Day,
  ): EntryHeading {
    const { id: changeId, actor, masterData } = this.change;
    const late = date <= (masterData.closedThrough ?? "");
    const by = actor?.name ?? null;
    return { kind, changeId, date, ledgerDate, late, by, reason, invoice, candidateId, returnNumber };
  }

  /** Returns whether anything has changed. */
  save(): boolean {
    return [this.notes.save(), this.invoices.save()].includes(true);
  }
}
