import { isTimeUnit } from "@/lib/ledger/pure";
import { isUnit } from "../../../../extract/lines/figure";
import type { Doubt } from "../../../../model/fields";
import type { PrintedLine } from "./printed-line";

/** What neither the invoice's sums nor a field's own evidence would show to be wrong with each line. */
export function lineDoubts(
  printed: PrintedLine[],
  placeOf: (line: number) => Pick<Doubt, "page" | "box">,
): Doubt[] {
  const swappable = printed.findIndex(({ priced, quantity }) => priced.table.roles.maySwap && quantity);
  return printed.flatMap((line, at) => {
    const { quantity, working, priced, description, code } = line;
    const messages = [
      working?.fit === "assumed" &&
        priced.table.layout.scanned &&
        `This line's price seems to be for ${working.per}, and it does not say so.`,
      !quantity && hasUnreadCount(line) && "A figure in this line may be its quantity.",
      at === swappable && "Nothing says which column holds the quantities, and which the prices.",
      !description && !code && "This line has no description.",
    ];
    return messages.flatMap((message): Doubt[] =>
      message ? [{ reason: "low_confidence", message, line: at, ...placeOf(at) }] : [],
    );
  });
}

function hasUnreadCount({ priced, working, description, note, order }: PrintedLine): boolean {
  const { table, parts, figures } = priced;
  const isGarbled = table.headings.some(
    ({ role }, at) => role === "quantity" && parts[at]!.length === 1 && /\d/.test(parts[at]![0]!.text),
  );
  const isSpare = [...figures].some(
    ([column, { isPercent }]) => column.role === null && column !== table.roles.amount && !isPercent,
  );
  // Goods with no quantity are matched as one. In "25kg" and "3t", with no space, the figure is a size.
  const isInWording =
    Boolean(note ?? order) &&
    [...description.matchAll(/\d (\p{L}+[23²³]?)/gu)].some(
      ([, unit]) => isUnit(unit!) && !isTimeUnit(unit!) && unit !== "mm",
    );
  return !working && (isGarbled || isSpare || isInWording);
}
