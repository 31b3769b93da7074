import { hasMeaning } from "../../../../layout/labels";
import { textOf } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import { bestOf } from "../../../../model/statistics";

const MAX_JOB_WORDS = 8;

/** What a label such as "Job" or "Site" holds, outside the table. */
export function findJob(layouts: PageLayout[], inTable: Set<Token>): string | null {
  const place = layouts
    .flatMap((layout) => layout.labels)
    .filter((label) => label.leads && hasMeaning(label, "job") && !inTable.has(label.tokens[0]!))
    .flatMap((label) => label.value ?? bestOf(label.places, ({ cost }) => -cost) ?? [])
    .find(({ tokens, cost }) => tokens.length <= MAX_JOB_WORDS && cost < 2.5 && !inTable.has(tokens[0]!));
  return place ? textOf(place.tokens) : null;
}
