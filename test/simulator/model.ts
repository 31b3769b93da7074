/**
 * What the books must say, worked out from what people were promised, in whole numbers and with none of
 * goodsin's code. It takes one thing from the store: which changes committed before the month's close.
 */
import { ITEMS, MONTH, NEXT_MONTH } from "./firm";

const pence = (quantity, line) => Math.floor((quantity * ITEMS[line - 1].price + 5) / 10);

const isBill = ({ kind }) => kind === "import_invoices" || kind === "invoice";

export class Model {
  /** By id: `{ files, keyed }`. */
  batches = new Map();
  /** Each is `{ kind, note }`, with the `kind` of its record in the audit trail. */
  changes = [];
  rejections = [];
  /** By a note's number, why each copy of it waits that is neither posted nor rejected. */
  waitsAs = new Map();
  isClosed = false;

  acknowledged = (batchId, files, keyed) => this.batches.set(batchId, { files, keyed });
  posted = (note, { byPerson = false } = {}) => this.changes.push({ kind: "posting", note, byPerson });
  /** A correction or a return changes the second line by `quantity`. */
  amended = (note, kind, quantity) => this.changes.push({ kind, note, quantity });
  billed = (note, quantity) => this.changes.push({ kind: "import_invoices", note, quantity });
  /** An invoice for all of the note's first line, from a document. */
  entered = (note) => this.changes.push({ kind: "invoice", note, quantity: note.quantities[0] });
  /** A document attached itself to the note's invoice. */
  invoiceCopied = (note) => this.rejections.push(`I-${note.number}`);
  rejected = (note) => this.rejections.push(note.number);
  copiesWait = (note, reason) => this.waitsAs.set(note.number, reason);
  closed = () => (this.isClosed = true);

  /** Each with its net and its VAT at 20%, which an imported one has only once its document has come. */
  invoices() {
    return this.changes.filter(isBill).map(({ kind, note, quantity }) => {
      const [number, net] = [`I-${note.number}`, pence(quantity, 1)];
      const hasVat = kind === "invoice" || this.rejections.includes(number);
      return [number, net, hasVat ? Math.round(net / 5) : null];
    });
  }

  /** `isLate(change)` says whether it committed after the close. */
  books(isLate) {
    const { accruals, ...books } = booksAfter(this.changes, isLate);
    const inMonth = this.changes.filter((change) => !isLate(change));
    const atClose = booksAfter(inMonth, isLate).accruals.reduce((sum, [, , amount]) => sum + amount, 0);
    return {
      ...books,
      accruals,
      invoices: this.invoices(),
      closedMonths: this.isClosed ? [[MONTH, atClose]] : [],
    };
  }
}

function booksAfter(changes, isLate) {
  const receipts = [];
  const notes = new Map();
  const bills = changes.filter(isBill);

  for (const change of changes.filter((each) => !bills.includes(each))) {
    const { kind, note, quantity, byPerson = true } = change;
    const before = notes.get(note.number)?.quantities ?? note.quantities.map(() => 0);
    const after =
      kind === "posting" ? note.quantities : kind === "reversal" ? [0, 0] : [before[0], before[1] + quantity];
    notes.set(note.number, { ...note, quantities: after, stands: kind !== "reversal" });
    for (const [at, now] of after.entries()) {
      const moved = [now - before[at], pence(now, at + 1) - pence(before[at], at + 1)];
      const heading = [note.number, kind === "posting" ? "receipt" : kind, at + 1];
      if (moved[0]) receipts.push([...heading, ...moved, isLate(change) ? NEXT_MONTH : MONTH, byPerson]);
    }
  }

  const received = new Map();
  const accruals = [];
  for (const { number, po, quantities, stands } of notes.values())
    for (const [at, quantity] of stands ? quantities.entries() : []) {
      received.set(`${po} line ${at + 1}`, (received.get(`${po} line ${at + 1}`) ?? 0) + quantity);
      const billed = (at === 0 && bills.find(({ note }) => note.number === number)?.quantity) || 0;
      if (quantity > billed) accruals.push([number, at + 1, pence(quantity - billed, at + 1)]);
    }
  const holds = bills
    .filter(({ note }) => !notes.get(note.number)?.stands)
    .map(({ note }) => [note.number, "not_received"]);
  return { receipts, balances: [...received], accruals, holds };
}
