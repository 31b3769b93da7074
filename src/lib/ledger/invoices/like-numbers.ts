/** Finds the note that a line quotes with or without a prefix or leading zeros, where only one can be meant. */
import { groupBy } from "../model/amounts";
import { daysAfter } from "../model/days";
import { noteIdentity, referenceKey, serialOf, seriesOf } from "../model/identity";
import { identityOf } from "../receipts/note-history";
import { isUnreversed, noteNumbersSince } from "../receipts/posted";
import type { UnitOfWork } from "../storage/unit-of-work";
import type { LineOfInvoice } from "./positions";

/** A shorter number could be any figure on a page. */
const MIN_BARE_DIGITS = 4;
const DAYS_BEFORE_INVOICE = 366;

/** A number without its letters, as an invoice may quote it, or null where that is too short to tell. */
export function bareNumber(number: string): string | null {
  const digits = serialOf(number);
  return digits.length >= MIN_BARE_DIGITS ? digits : null;
}

/** Equal for numbers that may be one. A short number may differ in its zeros, and never in its prefix. */
export const likeNumberKey = (number: string): string =>
  bareNumber(number) ?? referenceKey(number).replace(/(?<=^\p{L}*)0+(?=\d)/u, "");

/** Two prefixes that differ are two series of notes. */
const mayBeOneSeries = (a: string, b: string): boolean =>
  !seriesOf(a) || !seriesOf(b) || seriesOf(a) === seriesOf(b);

/** Sets or takes back each line's `found`. The notes with just the quoted numbers must be loaded. */
export async function findLikeNumbers(work: UnitOfWork, lines: LineOfInvoice[]): Promise<void> {
  const everPosted = new Set(work.notes.all().map(identityOf));
  const unreversed = work.loadedUnreversed();
  const lost = lines.filter(({ invoice, line }) => {
    if (!line.noteNumber || line.assigned || invoice.withdrawn) return false;
    // What a person decided stays with the note that they saw.
    if (line.decision && line.found) return false;
    const isExact = everPosted.has(noteIdentity(invoice.supplierId, line.noteNumber));
    const stands = unreversed.has(noteIdentity(invoice.supplierId, line.found?.[0] ?? ""));
    if (isExact || !stands) delete line.found;
    return !isExact && !stands;
  });

  for (const [supplierId, own] of groupBy(lost, ({ invoice }) => invoice.supplierId)) {
    const earliest = own.map(({ invoice }) => invoice.date).sort()[0]!;
    const wanted = new Set(own.map(({ line }) => likeNumberKey(line.noteNumber!)));
    const numbers = await noteNumbersSince(
      work.change.store,
      supplierId,
      daysAfter(earliest, -DAYS_BEFORE_INVOICE),
    );
    await work.notes.getAll(
      numbers.filter(([, number]) => wanted.has(likeNumberKey(number))).map(([id]) => id),
    );
    const notes = groupBy(
      work.notes.all().filter((note) => note.supplierId === supplierId && isUnreversed(note)),
      ({ number }) => likeNumberKey(number),
    );
    for (const { invoice, line } of own) {
      const [note, another] = (notes.get(likeNumberKey(line.noteNumber!)) ?? []).filter(
        ({ number, date }) =>
          mayBeOneSeries(number, line.noteNumber!) && date >= daysAfter(invoice.date, -DAYS_BEFORE_INVOICE),
      );
      const isOnOtherOrder =
        note?.orderNumber &&
        line.orderNumber &&
        referenceKey(note.orderNumber) !== referenceKey(line.orderNumber);
      if (note && !another && !isOnOtherOrder) line.found = [note.number];
    }
  }
}
