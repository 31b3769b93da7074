/** Suggests which of a supplier's unbilled notes an invoice, or one held line, is for. */
import Big from "big.js";
import { notFound } from "@/lib/errors";
import { where, type Store } from "@/lib/store";
import { sumBy } from "../model/amounts";
import { referenceKey } from "../model/identity";
import type { Decimal } from "../model/types";
import { summariseNote, type NoteSummary } from "../receipts/load-notes";
import { receivedUnit, type NoteHistory } from "../receipts/note-history";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import { getInvoice } from "./load-invoices";
import { targetsOf } from "./find-targets";
import { bareNumber } from "./like-numbers";
import { targetsOn } from "./three-way-match";

const MAX_WORDS_IN_NUMBER = 3;

async function loadUnbilledHistories(store: Store, supplierId: string): Promise<NoteHistory[]> {
  const rows = await store.all(NOTE_HISTORIES, where`supplierId = ${supplierId} && settledOn = ""`);
  return bodiesOf(rows).sort((a, b) => a.date.localeCompare(b.date) || a.number.localeCompare(b.number));
}

function quotedIn(text: string): (number: string) => boolean {
  const words = text.match(/[\p{L}\p{N}]+(?:[./-][\p{L}\p{N}]+)*/gu) ?? [];
  const runs = words.flatMap((_, at) =>
    Array.from({ length: MAX_WORDS_IN_NUMBER }, (_, more) =>
      referenceKey(words.slice(at, at + more + 1).join("")),
    ),
  );
  // An amount such as 2045.18 is not note 204518.
  const amounts = new Set(words.filter((word) => /^\d+\.\d{1,3}$/.test(word)).map(referenceKey));
  const whole = new Set(runs.filter((run) => !amounts.has(run)));
  const bare = new Set(words.filter((word) => /^\d+$/.test(word)).map(bareNumber));
  return (number) =>
    whole.has(referenceKey(number)) || (!!bareNumber(number) && bare.has(bareNumber(number)));
}

export interface TickableNote extends NoteSummary {
  /** The invoice names it, or it is among the oldest that would cover the line. */
  ticked: boolean;
}

export interface UnbilledNote extends TickableNote {
  /** Its priced lines that have goods left to bill, of which an invoice may bill a part. */
  openLines: {
    line: number;
    description: string;
    quantity: Decimal;
    unit: string | null;
    unitPrice: Decimal;
  }[];
}

const pricedOpenLines = (note: NoteHistory): UnbilledNote["openLines"] =>
  targetsOn(note).flatMap(({ line, open, terms }) => {
    const { description } = terms;
    const unitPrice = terms.unitPrice ?? terms.estimate;
    return unitPrice && open.gt(0)
      ? [{ line, description, quantity: open.toFixed(), unit: receivedUnit(terms), unitPrice }]
      : [];
  });

/** The supplier's notes with something left to bill, oldest first. `invoiceText` ticks those that it quotes. */
export async function unbilledNotes(
  store: Store,
  supplierId: string,
  invoiceText = "",
): Promise<UnbilledNote[]> {
  const isQuoted = quotedIn(invoiceText);
  const notes = await loadUnbilledHistories(store, supplierId);
  return notes.map((note) => ({
    ...summariseNote(note),
    ticked: isQuoted(note.number),
    openLines: pricedOpenLines(note),
  }));
}

export interface SuggestedNote extends TickableNote {
  /** The note's unbilled quantity of the invoice line's item. */
  openQuantity: Decimal;
}

/**
 * The notes that a held line may be for, oldest first, for `assignHold`: those of its order that have its
 * item open. The one with a like number is ticked or, where it quotes none, the oldest that cover it.
 */
export async function suggestNotesFor(
  store: Store,
  invoiceId: string,
  lineNumber: number,
): Promise<SuggestedNote[]> {
  const invoice = await getInvoice(store, invoiceId);
  const line = invoice.lines[lineNumber - 1];
  if (!line) throw notFound("invoice line");
  const order = referenceKey(line.orderNumber ?? "");
  const quoted = bareNumber(line.noteNumber ?? "");

  let left = new Big(line.quantity);
  return (await loadUnbilledHistories(store, invoice.supplierId)).flatMap((note) => {
    const open = sumBy(targetsOf({ ...line, assigned: null }, targetsOn(note)), (target) => target.open);
    const likeNumber = !!quoted && quoted === bareNumber(note.number);
    const sameOrder = !order || order === referenceKey(note.orderNumber ?? "");
    if (open.times(line.quantity).lte(0) || !(sameOrder || likeNumber)) return [];
    const ticked = line.noteNumber ? likeNumber : left.times(line.quantity).gt(0);
    left = left.minus(open);
    return [{ ...summariseNote(note), ticked, openQuantity: open.toFixed() }];
  });
}
