import { digest } from "./digest";
import { groupBy, itemWording, wordingKey } from "@/lib/ledger/pure";

/**
 * A key for each line that was read, made of its page and its words, so that it survives regrouping and
 * rereading. Lines worded alike on one page are told apart by their order, and all get new keys when one
 * of them comes or goes: a clerk's change is then reported as astray, and never moves to a neighbour.
 */
export function lineSources(
  lines: { page: number; code: string | null; description: string }[],
  pageIds: string[],
): string[] {
  const names = lines.map((line) => `${pageIds[line.page]}:${digest(wordingKey(itemWording(line)))}`);
  const alike = groupBy(names, (name) => name);
  const seen = new Map<string, number>();
  return names.map((name) => {
    const { length } = alike.get(name)!;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return length === 1 ? name : `${name}:${seen.get(name)}/${length}`;
  });
}
