import type { Transaction } from "@/lib/store";
import type { Evaluation } from "../kinds/document-kind";
import { NOTE_TEXTS } from "../model/records";

const MAX_SEARCH_TEXT_LENGTH = 100_000;

/** Makes the candidate findable by any word on its pages or in its header. */
export function saveSearchText(
  tx: Transaction,
  { candidate, source, searchWords }: Evaluation,
  printedNumbers?: string[],
): void {
  const printed = source.pages.flatMap((page) => page.reading?.words.map((word) => word.text) ?? []);
  const text = [...searchWords, ...printed].filter(Boolean).join(" ");
  tx.update(NOTE_TEXTS, candidate.id, {
    printedNumbers,
    text: text.toLowerCase().slice(0, MAX_SEARCH_TEXT_LENGTH),
  });
}
