/** A subtotal that repeats its item's code looks like one more line, whatever its caption says. */
import { groupBy } from "@/lib/ledger/pure";
import { boxOf } from "../../layout/tokens";
import type { Doubt } from "../../model/fields";
import { sum } from "../../model/statistics";
import type { RawLine } from "../lines/raw-line";
import { valuesOf } from "./line-text";

const quantityOf = (line: RawLine): number => valuesOf(line.figure)[0] ?? 0;

/** Doubts the first or last of three or more lines with one code, where it is their sum and is not worded as they all are. */
export function subtotalLines(lines: RawLine[]): Doubt[] {
  const coded = lines.filter((line) => line.code && quantityOf(line) > 0);
  return [...groupBy(coded, ({ code }) => code!)].flatMap(([code, own]) => {
    if (own.length < 3) return [];
    const half = sum(own.map(quantityOf)) / 2;
    return [own[0]!, own.at(-1)!]
      .filter((line) => Math.abs(quantityOf(line) - half) < 1e-6)
      .filter((line) => own.some(({ description }) => description !== line.description))
      .map((line) => ({
        reason: "row_not_understood",
        message: `This line may be the total of the others for ${code}. Remove it unless it came as well.`,
        page: line.layout.page,
        box: boxOf(line.tokens),
        line: lines.indexOf(line),
      }));
  });
}
