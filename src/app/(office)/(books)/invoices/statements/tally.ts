import type { TickedStatement } from "@/lib/queries";

/** The number of entries with each result. `unticked` were entered here without VAT. */
type Tally = Record<"agreed" | "differing" | "missingHere" | "unticked" | "missingThere", number>;

export function tallyOf({ entries, missingThere }: TickedStatement): Tally {
  const count = (...matches: string[]): number =>
    entries.filter(({ tick }) => tick && matches.includes(tick.match)).length;
  return {
    agreed: count("agreed"),
    differing: count("differs", "other_currency"),
    missingHere: count("missing"),
    unticked: count("no_vat"),
    missingThere: missingThere.length,
  };
}
