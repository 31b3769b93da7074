/** Finds the hires that an invoice line bills. It may quote a note, a contract, an order, or only a fleet number. */
import Big from "big.js";
import { allOf, where } from "@/lib/store";
import { chargedUntil } from "../hire/calendar";
import { endOf } from "../hire/hire";
import { HAS_HIRE } from "../hire/load-hires";
import { hiresOn, type RegisteredHire } from "../hire/register";
import { hiredThing, withoutHireWords } from "../hire/wording";
import { isRuledOut } from "../items/matching/compare-descriptions";
import { wordingKey } from "../items/matching/wording";
import { isTimeUnit } from "../items/units";
import { groupBy } from "../model/amounts";
import { daysAfter } from "../model/days";
import { referenceKey } from "../model/identity";
import { lineAt, wordingsOf, type NoteHistory } from "../receipts/note-history";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import type { UnitOfWork } from "../storage/unit-of-work";
import { compareWordings, namesCharge } from "./billed-wording";
import { isDiscount, type InvoiceLine } from "./invoice";
import type { LineOfInvoice } from "./positions";

/** A hire that was billed in full longer before an invoice is not looked at. */
const DAYS_BEFORE_INVOICE = 366;

interface Candidate extends RegisteredHire {
  note: NoteHistory;
}

/** Those that fit, or all where none does. */
function prefer<T>(all: T[], fits: (each: T) => boolean): T[] {
  const some = all.filter(fits);
  return some.length > 0 ? some : all;
}

function quotedBy({ noteNumber, orderNumber }: InvoiceLine, all: Candidate[]): Candidate[] {
  const isQuoted = (number: string | null | undefined, quoted: string | null): boolean =>
    !!number && !!quoted && referenceKey(number) === referenceKey(quoted);
  const numbersOf = ({ number, hire }: Candidate): (string | undefined)[] => [
    ...[number, hire.contract],
    ...hire.returns.map(({ paper }) => paper?.number),
  ];
  const byNumber = all.filter((each) => numbersOf(each).some((number) => isQuoted(number, noteNumber)));
  if (byNumber.length > 0) return byNumber;
  return orderNumber ? all.filter(({ note }) => isQuoted(note.orderNumber, orderNumber)) : all;
}

const hasRate = (line: InvoiceLine, { hire }: Candidate): boolean =>
  hire.prices.some(({ unitPrice }) => unitPrice && new Big(unitPrice).eq(line.unitPrice));

/** A repair, a waiver or a delivery may name the machine too, so its fleet number is not enough. */
function namedBy(line: InvoiceLine, quoted: Candidate[]): Candidate[] {
  const words = line.description.split(/\s+/);
  const keys = new Set([line.code ?? "", ...words].map(referenceKey));
  const codesOf = ({ note, line: at }: Candidate): string[] =>
    wordingsOf(lineAt(note, at)).flatMap(({ code }) => (code && /\d/.test(code) ? referenceKey(code) : []));
  const byCode = quoted.filter((each) => codesOf(each).some((code) => keys.has(code)));
  const byFleetNumber = prefer(byCode, ({ code }) => keys.has(referenceKey(code ?? "-0-")));
  const codes = new Set(byCode.flatMap(codesOf));
  const description = withoutHireWords(words.filter((word) => !codes.has(referenceKey(word))).join(" "));

  const thingsOf = ({ note, line: at }: Candidate): string[] =>
    wordingsOf(lineAt(note, at)).map((its) => withoutHireWords(its.description));
  const fitsOf = (each: Candidate): ReturnType<typeof compareWordings>[] =>
    thingsOf(each).map((its) =>
      compareWordings(
        { code: null, description: hiredThing(description, [its]) },
        { code: null, description: its },
      ),
    );
  const pool = byCode.length > 0 ? byFleetNumber : quoted;
  const exact = pool.filter((each) =>
    thingsOf(each).some((its) => wordingKey(its) === wordingKey(description)),
  );
  if (exact.length > 0)
    return byCode.length > 0 ? exact : pool.filter((each) => exact.some((one) => isOneItem([one, each])));

  if (namesCharge({ code: null, description })) return [];
  const timed = pool.filter((each) => line.period || isTimeUnit(line.unit ?? "") || hasRate(line, each));
  const same = timed.filter((each) => fitsOf(each).some(({ verdict }) => verdict === "same"));
  if (same.length > 0 || byCode.length > 0) return same.length > 0 ? same : timed;
  if (!wordingKey(description)) return line.noteNumber || line.orderNumber ? timed : [];
  return timed.filter(
    (each) => hasRate(line, each) && fitsOf(each).some((fit) => fit.shared > 0 && !isRuledOut(fit)),
  );
}

const isOneItem = (some: Candidate[]): boolean =>
  new Set(some.map(({ note, orderLine }) => `${note.orderId}/${orderLine}`)).size === 1;

function hiresBilledBy({ invoice, line }: LineOfInvoice, all: Candidate[]): Candidate[] {
  const { from = "", to = invoice.date } = line.period ?? {};
  const wasOut = ({ hire }: Candidate): boolean => {
    const end = endOf(hire);
    return hire.from <= to && (!end || chargedUntil(hire, end) >= from);
  };
  const named = prefer(namedBy(line, quotedBy(line, all)), wasOut);
  const found = isOneItem(named) ? named : named.filter((each) => hasRate(line, each));
  return isOneItem(found)
    ? found.sort((a, b) => a.hire.from.localeCompare(b.hire.from) || a.number.localeCompare(b.number))
    : [];
}

/** What a person chose or decided stands, and so does a match with goods. */
const mayBillHire = ({ invoice, line }: LineOfInvoice): boolean =>
  !invoice.withdrawn &&
  !(line.assigned || line.isDifference || line.awaitsNotes || line.isAmongTotals || isDiscount(line)) &&
  (line.cleared.length === 0 || (!!line.hires && !line.decision));

/** Sets or takes back each line's `hires`. The lines and the notes are one supplier's. */
export function setHires(lines: LineOfInvoice[], notes: NoteHistory[]): void {
  const candidates = notes.flatMap((note) => hiresOn(note).map((each) => ({ ...each, note })));
  for (const each of lines) {
    const found = candidates.length > 0 ? hiresBilledBy(each, candidates) : [];
    if (found.length === 0) delete each.line.hires;
    else {
      each.line.hires = found.map(({ number, line }) => ({ number, line }));
      delete each.line.awaitsDelivery;
    }
  }
}

/** One query for each supplier. */
export async function findHires(work: UnitOfWork, lines: LineOfInvoice[]): Promise<void> {
  for (const [supplierId, own] of groupBy(lines.filter(mayBillHire), ({ invoice }) => invoice.supplierId)) {
    const since = daysAfter(own.map(({ invoice }) => invoice.date).sort()[0]!, -DAYS_BEFORE_INVOICE);
    const filter = allOf(
      HAS_HIRE,
      where`supplierId = ${supplierId}`,
      where`settledOn = "" || settledOn >= ${since}`,
    );
    const stored = bodiesOf(await work.change.store.all(NOTE_HISTORIES, filter));
    // The change may have edited some of them already.
    const notes = new Map([...stored, ...work.notes.all()].map((note) => [note.id, note]));
    setHires(
      own,
      [...notes.values()].filter((note) => note.supplierId === supplierId),
    );
  }
}
