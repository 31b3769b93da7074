/** The amounts that belong to no entry: what is brought forward, and what may be the balance. */
import { wordsNaming } from "./labels";
import type { Table } from "./table";
import { sumPhrases, typePhrases, type SumRole } from "./words";

export interface Sums {
  /** What the entries may start from, the likeliest first. Null is nothing brought forward. */
  openings: (number | null)[];
  /** What they may come to, the likeliest first. */
  balances: number[];
  /** Whether a label calls one of them the balance, and not merely a total or what is carried forward. */
  isClosed: boolean;
}

interface Sum {
  /** As each reader made it out. */
  readings: number[];
  role: SumRole | null;
  place: number;
  endsRow: boolean;
}

/** Where a label has several, the first of these decides: "Total overdue" is a part. */
const PRECEDENCE: SumRole[] = ["opening", "part", "balance", "total"];

function sumsOf({ rows, entries }: Table): Sum[] {
  const inEntries = new Set(entries.flatMap(({ amounts }) => amounts));
  return rows.flatMap((row, place) =>
    row.amounts
      .filter((amount) => !inEntries.has(amount))
      .map((amount) => {
        const { before, above } = wordsNaming(amount.tokens, rows, place);
        const endsRow = amount === row.amounts.at(-1);
        const [role = null] = [before, above, endsRow ? row.words : []].flatMap((words) => {
          const roles = sumPhrases(words).map(({ meaning }) => meaning);
          const found = PRECEDENCE.find((each) => roles.includes(each));
          // "Total invoices" is no balance.
          return found === "total" && typePhrases(words).some(({ tokens }) => tokens[0]!.key.length > 3)
            ? "part"
            : (found ?? []);
        });
        return { readings: [amount.pennies, amount.secondPennies ?? []].flat(), role, place, endsRow };
      }),
  );
}

export function findSums(table: Table): Sums {
  const sums = sumsOf(table);
  const [first, last] = [table.entries[0]?.place ?? 0, table.entries.at(-1)?.place ?? -1];
  const valuesOf = (some: Sum[]): number[] => [...new Set(some.flatMap(({ readings }) => readings))];

  const inTable = sums.filter(({ place }) => place >= table.start && place < first);
  const outside = sums.filter(({ place }) => place < table.start || place > last);
  const atFoot = outside.filter(({ place }) => place > last).reverse();
  const having = (role: SumRole | null, some: Sum[]): Sum[] => some.filter((sum) => sum.role === role);
  const named = [
    ...having("balance", outside),
    ...having("total", [...atFoot, ...outside]).filter(({ endsRow }) => endsRow),
  ];
  const opened = inTable.filter(({ endsRow }) => endsRow);
  return {
    // An open-item statement may show last month's balance in a box, and still list everything that is unpaid.
    openings: opened.length ? valuesOf(opened) : [...valuesOf(having("opening", outside)), null],
    isClosed: having("balance", outside).length > 0,
    balances: valuesOf(named.length ? named : having(null, atFoot).filter(({ endsRow }) => endsRow)),
  };
}
