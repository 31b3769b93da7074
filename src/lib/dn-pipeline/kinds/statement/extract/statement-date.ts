import type { Day } from "@/lib/ledger";
import { bestOf } from "../../../model/statistics";
import { wordsNaming } from "./labels";
import type { RowDate } from "./parse-row";
import type { Table } from "./table";
import { datePhrases, sumPhrases, type DateRole } from "./words";

const SCORES: Record<DateRole, number> = { statement: 5, plain: 4, asAt: 3, from: -9, other: -9 };

/** Whether two dates of one row have at most a word between them, as a period's have. */
function isPeriod([first, second]: (RowDate | undefined)[], { cells }: Table["rows"][0]): boolean {
  if (!first || !second) return false;
  const tokens = cells.find((cell) => cell.tokens.includes(first.tokens[0]!))!.tokens;
  const gap = tokens.indexOf(second.tokens[0]!) - tokens.indexOf(first.tokens.at(-1)!);
  return gap > 0 && gap <= 2;
}

/** The statement's own date, and the day from which it runs, among the dates that belong to no entry. */
export function findStatementDates(
  { rows, entries, start }: Table,
  dayOf: (date: RowDate) => Day | null,
): { date: Day | null; from: Day | null } {
  const inEntries = new Set(entries.flatMap(({ dates }) => dates));
  const firstEntry = entries[0]?.place ?? rows.length;
  const dates = rows.flatMap((row, place) =>
    row.dates.flatMap((date, at) => {
      const day = dayOf(date);
      if (!day || inEntries.has(date)) return [];
      const { before, above } = wordsNaming(date.tokens, rows, place);
      const isOpening =
        (entries.length > 0 && place >= start && place < firstEntry) ||
        sumPhrases(before)[0]?.meaning === "opening";
      const named = [before.slice(-4), above].flatMap((words) => {
        const roles = datePhrases(words).map(({ meaning }) => meaning);
        return roles.includes("other") ? "other" : (roles.at(-1) ?? []);
      });
      const role: DateRole | undefined =
        isOpening || isPeriod([date, row.dates[at + 1]], row)
          ? "from"
          : isPeriod([row.dates[at - 1], date], row)
            ? "asAt"
            : named[0];
      return { day, role, score: (role ? SCORES[role] : 1) - (place > firstEntry ? 2.5 : 0) };
    }),
  );
  const best = bestOf(dates, ({ score }) => score);
  const date = best && best.score > 0 ? best.day : null;
  return { date, from: dates.find(({ role, day }) => role === "from" && day <= (date ?? day))?.day ?? null };
}
