/** Replays the assembly, the reading and the ticking of a recording's statements, and compares each with its right answer. */
import { extractStatement } from "@/lib/dn-pipeline/kinds/statement/extract/extract-statement";
import { draftOf, statementOf } from "@/lib/dn-pipeline/kinds/statement/draft";
import { balanceOf } from "@/lib/ledger/statements/statement";
import { tickStatement, type LedgerDocument } from "@/lib/ledger/statements/tick";
import { ratio } from "./figures";
import { firmOf } from "./firm";
import { keyOf, unpaired } from "./judge";
import type { Recording, StatementAnswer } from "./recording";
import { assembleFile } from "./replay";

type Entry = StatementAnswer["entries"][number];

interface JudgedStatement {
  place: string;
  rightCount: number;
  missedEntries: Entry[];
  falseEntries: Entry[];
  /** Its wrong supplier, date or balance, and why it would wait. */
  faults: string[];
}

/** The supplier's documents that should be entered, as their right answers give them. */
function ledgerOf({ files }: Recording, supplier: string | null): LedgerDocument[] {
  const due = files
    .flatMap(({ invoices = [] }) => invoices)
    .filter((each) => each.expect === "enter" && each.supplier === supplier);
  const documents = due.map(({ type, number, date, currency, net, gross }) => {
    const document = { id: `${type} ${number}`, type, number, date, currency, net, gross, isHeld: false };
    return [document.id, document as LedgerDocument] as const;
  });
  return [...new Map(documents).values()];
}

const isSame = (right: Entry, read: Entry): boolean =>
  right.type === read.type &&
  keyOf(right.number) === keyOf(read.number) &&
  Number(right.amount) === Number(read.amount) &&
  right.match === read.match;

export function judgeStatements(recording: Recording): JudgedStatement[] {
  const { masterData } = firmOf(recording);
  const referenceData = { masterData, lessons: [] };
  return recording.files.flatMap((file) => {
    if (!file.statements?.length) return [];
    const { loose, groups } = assembleFile(file, referenceData);
    return file.statements.map((answer): JudgedStatement => {
      const group = groups.find(
        ({ kind, pageIds }) =>
          kind === "statement" && pageIds.some((id) => answer.pages.includes(parseInt(id))),
      );
      const readings = (group?.pageIds ?? []).map((id) => loose.find((page) => page.id === id)!.reading);
      const extracted = extractStatement(readings, referenceData);
      const draft = draftOf(extracted, {}, masterData);
      const statement = statementOf(draft);
      const ticked = statement
        ? tickStatement(statement, ledgerOf(recording, draft.supplierName)).entries
        : [];
      const read = ticked.map(({ type, number, amount, tick }) => ({
        type,
        number,
        amount,
        match: tick?.match ?? null,
      }));
      const [missedEntries, falseEntries] = unpaired(answer.entries, read, isSame);
      const values = { supplier: draft.supplierName, date: draft.date, balance: draft.balance };
      const faults = [
        ...(["supplier", "date", "balance"] as const)
          .filter((name) => values[name] !== answer[name])
          .map((name) => `${name} is ${answer[name]}, read as ${values[name]}`),
        ...(balanceOf(draft).eq(answer.balance) ? [] : [`the entries come to ${balanceOf(draft)}`]),
        ...[group?.doubt, ...extracted.doubts.map(({ message }) => message)].flatMap((doubt) => doubt ?? []),
      ];
      const rightCount = answer.entries.length - missedEntries.length;
      return { place: `${file.file} p${answer.pages}`, rightCount, missedEntries, falseEntries, faults };
    });
  });
}

/** `entries` is the F1 of entries with the right match. `clean` counts the statements with no fault at all. */
export function statementFigures(
  judged: JudgedStatement[],
): Record<"statements" | "entries" | "clean", number | null> {
  const right = judged.reduce((total, { rightCount }) => total + rightCount, 0);
  const wrong = judged.flatMap(({ missedEntries, falseEntries }) => [
    ...missedEntries,
    ...falseEntries,
  ]).length;
  const clean = judged.filter((each) => statementDetails([each]).length === 0).length;
  return { statements: judged.length, entries: ratio(right, right + wrong / 2), clean };
}

/** Lines of text that list every fault. */
export function statementDetails(judged: JudgedStatement[]): string[] {
  const described = ({ type, number, amount, match }: Entry): string =>
    `${type} ${number} for ${amount}, ${match}`;
  return judged.flatMap(({ place, missedEntries, falseEntries, faults }) => {
    const all = [
      ...faults,
      ...missedEntries.map((entry) => `missed entry: ${described(entry)}`),
      ...falseEntries.map((entry) => `false entry: ${described(entry)}`),
    ];
    return all.length ? [place, ...all.map((fault) => `  ${fault}`)] : [];
  });
}
