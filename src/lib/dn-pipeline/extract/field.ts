import type { Field, Support } from "./extracted";
import type { Sheet } from "./layout/sheet";
import { boxOf, textOf, type Token } from "./layout/tokens";

/** What the second reader made of the words that these tokens are part of, or null where it was not asked. */
export function secondReading(tokens: readonly Token[]): string | null {
  const words = [...new Set(tokens.map((token) => token.word))];
  return words.every((word) => word.second === undefined)
    ? null
    : words.map((word) => word.second ?? word.text).join(" ");
}

export interface Reading<T> {
  value: T;
  sheet: Sheet;
  tokens: Token[];
  label?: readonly Token[];
  /** Whether the second reader's words give the same value. */
  agreed: boolean;
  support?: Support[];
  alternatives?: T[];
}

export function toField<T>({
  value,
  sheet,
  tokens,
  label,
  agreed,
  support = [],
  alternatives = [],
}: Reading<T>): Field<T> {
  const readers: Support[] = [];
  if (!sheet.scanned && !tokens.some((token) => token.word.handwritten)) readers.push("text_layer");
  else if (agreed && sheet.reading.source === "two_readers") readers.push("two_readers");
  const others = new Map(alternatives.map((other) => [JSON.stringify(other), other]));
  others.delete(JSON.stringify(value));
  return {
    value,
    text: textOf(tokens),
    page: sheet.page,
    box: boxOf(tokens),
    confidence: Math.min(1, ...tokens.map((token) => token.word.confidence)),
    support: [...readers, ...support],
    alternatives: [...others.values()],
    label: label?.length ? textOf(label).replace(/\s*:$/, "") : null,
  };
}
