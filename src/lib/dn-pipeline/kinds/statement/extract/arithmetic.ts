/**
 * Decides what each column of amounts is, by trying every way of adding them up to the balance. Headings and the
 * entries' types only choose among ways that do equally well. All amounts here are in pennies.
 */
import { lowersBalance, type EntryType } from "@/lib/ledger/pure";
import { bestOf, sum } from "../../../model/statistics";
import type { AmountColumn } from "./columns";
import type { Sums } from "./sums";
import type { HeadingRole } from "./words";

export interface EntryFigures {
  /** What the entry adds to the balance. */
  change: number;
  /** What it added before any of it was settled. */
  original: number;
  /** The heading of the column that it stands in. */
  role: HeadingRole | null;
}

export interface Arithmetic {
  figures: EntryFigures[];
  opening: number | null;
  balance: number | null;
}

interface Table extends Sums {
  /** What each entry's words say that it is. */
  types: (EntryType | null)[];
  /** How far a running balance moves at each entry. */
  steps: (number | undefined)[];
}

/** The columns that are added, and those that are taken off. */
interface Way {
  plus: AmountColumn[];
  minus: AmountColumn[];
}

const CREDIT_ROLES: (HeadingRole | null)[] = ["credit", "paid"];
const OPEN_ROLES: (HeadingRole | null)[] = ["outstanding", "balance"];

const valueAt = ({ amounts }: AmountColumn, row: number): number => amounts[row]?.pennies ?? 0;

function stepsOf({ amounts }: AmountColumn, opening: number | null): (number | undefined)[] {
  return amounts.map((amount, row) => {
    const before = row ? amounts[row - 1]?.pennies : (opening ?? 0);
    return amount && before !== undefined ? amount.pennies - before : undefined;
  });
}

/** The column that mostly moves by another amount in its row. */
function findRunning(columns: AmountColumn[], opening: number | null): AmountColumn | undefined {
  return columns.findLast((column) => {
    const explained = stepsOf(column, opening).filter((step, row) =>
      columns.some((other) => other !== column && step && Math.abs(valueAt(other, row)) === Math.abs(step)),
    );
    return explained.length >= 0.6 * column.amounts.length;
  });
}

function waysOf(columns: AmountColumn[]): Way[] {
  return columns.reduce<Way[]>(
    (ways, column) =>
      ways.flatMap(({ plus, minus }) => [
        { plus, minus },
        { plus: [...plus, column], minus },
        { plus, minus: [...minus, column] },
      ]),
    [{ plus: [], minus: [] }],
  );
}

function changesOf({ plus, minus }: Way, { types, steps }: Table): number[] {
  const changes = types.map(
    (_, row) =>
      sum(plus.map((each) => valueAt(each, row))) - sum(minus.map((each) => Math.abs(valueAt(each, row)))),
  );
  if (minus.length) return changes;
  // Some statements print no sign, or none on their credit notes.
  const signedTypes = new Set(types.filter((_, row) => changes[row]! < 0));
  return changes.map((change, row) => {
    const [type = null, step] = [types[row], steps[row]];
    if (step !== undefined && Math.abs(step) === Math.abs(change)) return step;
    return lowersBalance(type) && change > 0 && !signedTypes.has(type) ? -change : change;
  });
}

/** Whether no entry is left out. One that is settled may have nothing under "Outstanding". */
function coversAll({ plus, minus }: Way, { types }: Table): boolean {
  const used = [...plus, ...minus];
  return (
    (used.length === 1 && plus[0]?.role === "outstanding") ||
    types.every((_, row) => used.some(({ amounts }) => amounts[row]))
  );
}

function endsOf(changes: number[], { openings, balances }: Sums): Omit<Arithmetic, "figures"> | undefined {
  const total = sum(changes);
  for (const balance of balances)
    for (const opening of openings) if ((opening ?? 0) + total === balance) return { opening, balance };
  return undefined;
}

function scoreOf(way: Way, table: Table): number {
  const { plus, minus } = way;
  const changes = changesOf(way, table);
  const share = (holds: (change: number, row: number) => boolean): number =>
    changes.filter(holds).length / changes.length;
  const balance = endsOf(changes, table)?.balance;
  const misplaced = [
    ...plus.filter(
      ({ role, amounts }) => CREDIT_ROLES.includes(role) && amounts.some((each) => each && each.pennies > 0),
    ),
    ...minus.filter(({ role }) => role === "debit" || role === "amount" || OPEN_ROLES.includes(role)),
  ];
  const isCovered = coversAll(way, table);
  return (
    (isCovered ? 200 : 0) +
    (isCovered && typeof balance === "number" ? 100 - Math.min(20, 4 * table.balances.indexOf(balance)) : 0) +
    20 * share((change, row) => change === table.steps[row]) +
    10 * share((change, row) => (table.types[row] ? lowersBalance(table.types[row]) : false) === change < 0) -
    10 * misplaced.length -
    2 * (plus.length + minus.length) +
    (plus.some(({ role }) => OPEN_ROLES.includes(role)) ? 1 : 0)
  );
}

/** What each entry came to at first: its debit where a part is paid, or a larger amount beside what is outstanding. */
function figuresOf(way: Way, changes: number[], unused: AmountColumn[], { types }: Table): EntryFigures[] {
  const originals = unused.filter(
    (column) =>
      column.role !== "text" &&
      !OPEN_ROLES.includes(column.role) &&
      column.amounts.some((amount, row) => amount && Math.abs(amount.pennies) >= Math.abs(changes[row]!)),
  );
  return changes.map((change, row) => {
    const debit = sum(way.plus.map((column) => valueAt(column, row)));
    const credit = way.minus.find((column) => valueAt(column, row));
    if (debit && credit) return { change, original: debit, role: null };
    const largest = bestOf(originals, (column) => Math.abs(valueAt(column, row)));
    const printed = largest ? valueAt(largest, row) : 0;
    const role =
      (credit ?? (printed ? largest : way.plus.find((column) => valueAt(column, row))))?.role ?? null;
    if (Math.abs(printed) <= Math.abs(change)) return { change, original: change, role };
    const isCredit = change
      ? change < 0
      : printed < 0 || lowersBalance(types[row] ?? null) || CREDIT_ROLES.includes(role);
    return { change, original: Math.abs(printed) * (isCredit ? -1 : 1), role };
  });
}

/** Takes the second reader's figure for one amount, where the statement then adds up. */
function withSecondReading(way: Way, table: Table): Way | undefined {
  for (const column of [...way.plus, ...way.minus])
    for (const amount of column.amounts) {
      if (typeof amount?.secondPennies !== "number") continue;
      const amounts = column.amounts.map((each) =>
        each === amount ? { ...amount, pennies: amount.secondPennies! } : each,
      );
      const swap = (some: AmountColumn[]): AmountColumn[] =>
        some.map((each) => (each === column ? { ...column, amounts } : each));
      const other = { plus: swap(way.plus), minus: swap(way.minus) };
      if (endsOf(changesOf(other, table), table)) return other;
    }
  return undefined;
}

export function solveColumns(all: AmountColumn[], types: Table["types"], sums: Sums): Arithmetic {
  const [opening = null] = sums.openings;
  const running = findRunning(all, opening);
  const columns = all.filter((column) => column !== running);
  const lastRunning = running?.amounts.at(-1)?.pennies;
  const table: Table = {
    ...sums,
    types,
    steps: running ? stepsOf(running, opening) : [],

    balances: sums.balances.length || lastRunning === undefined ? sums.balances : [lastRunning],
  };
  const best = bestOf(waysOf(columns), (way) => scoreOf(way, table)) ?? { plus: [], minus: [] };
  const way = endsOf(changesOf(best, table), table) ? best : (withSecondReading(best, table) ?? best);
  const changes = changesOf(way, table);
  const unused = columns.filter((column) => !best.plus.includes(column) && !best.minus.includes(column));
  return {
    figures: figuresOf(way, changes, unused, table),
    ...(endsOf(changes, table) ?? { opening, balance: table.balances[0] ?? null }),
  };
}
