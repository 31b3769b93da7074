/** Finds the unbilled deliveries that a charge looks like. Passing it would count their cost a second time. */
import { where } from "@/lib/store";
import { withoutHireWords } from "../hire/wording";
import { catalogueKey, type Wording } from "../items/matching/wording";
import { isOnHire, wordingsOf, type NoteHistory, type NoteHistoryLine } from "../receipts/note-history";
import { isUnreversed } from "../receipts/posted";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import type { UnitOfWork } from "../storage/unit-of-work";
import { compareWordings, namesCharge } from "./billed-wording";
import { mayBeDelivery } from "./charge-or-goods";
import type { InvoiceLine } from "./invoice";
import type { LineOfInvoice } from "./positions";
import { chargeKey } from "./standing-rules";
import { targetsOn, type MatchTarget } from "./three-way-match";

export function isWordedLike(line: InvoiceLine, terms: NoteHistoryLine): boolean {
  const thing = ({ description }: Wording): Wording => ({
    code: null,
    description: terms.hire ? withoutHireWords(description) : description,
  });
  const billed = thing(line);
  return wordingsOf(terms).some((its) => {
    if (chargeKey(billed) === chargeKey(thing(its))) return true;
    if (namesCharge(billed) || namesCharge(thing(its))) return false;
    const { shared, contradicts } = compareWordings(billed, thing(its));
    const hasCode = !!catalogueKey(line.code) && catalogueKey(line.code) === catalogueKey(its.code);
    return hasCode || (shared > 0 && !contradicts);
  });
}

const looksLike = (line: InvoiceLine, { note, line: at, open, terms }: MatchTarget): boolean =>
  (open.times(line.quantity).gt(0) || isOnHire(note, at)) && isWordedLike(line, terms);

/** The unbilled notes of these lines' suppliers. They are not tracked, since a supplier may have thousands. */
export async function loadUnbilled({ change }: UnitOfWork, lines: LineOfInvoice[]): Promise<NoteHistory[]> {
  const supplierIds = lines.flatMap(({ invoice, line }) => (mayBeDelivery(line) ? invoice.supplierId : []));
  return bodiesOf(
    await change.store.allAmong(NOTE_HISTORIES, "supplierId", supplierIds, where`settledOn = ""`),
  );
}

/** Gives the numbers of the notes that a line looks like, among the `unbilled` and those that `work` holds. */
export function likeDeliveryFinder(
  work: UnitOfWork,
  unbilled: NoteHistory[],
): (each: LineOfInvoice) => string[] {
  const notes = new Map([...unbilled, ...work.notes.all()].map((note) => [note.id, note]));
  const targets = [...notes.values()].filter(isUnreversed).flatMap(targetsOn);
  return ({ invoice, line }) => {
    const like = (mayBeDelivery(line) ? targets : []).filter(
      (target) => target.note.supplierId === invoice.supplierId && looksLike(line, target),
    );
    return [...new Set(like.map(({ note }) => note.number))].sort();
  };
}
