import Big from "big.js";
import { orderMatcher } from "@/lib/ledger/pure";
import { lessonsAbout } from "../../../extract/header/master-data-index";
import { stationeryKey, stationeryLessons } from "../../../extract/unexplained/stationery";
import type { Lesson } from "../../../model/lessons";
import type { CheckInput, NoteAssessment } from "../assessment";
import { matchBare } from "../matching/bare-wording";
import { supplierNameOf } from "../matching/match-note";

/**
 * The unexplained text that a person passes by posting a note. Where they changed what was delivered or its
 * price, that text may be why, so it teaches nothing.
 */
export function stationeryFrom(
  { extracted, typed, order, referenceData }: CheckInput,
  { header: { supplierId }, lines }: NoteAssessment,
): Lesson[] {
  const deliveries = (quantities: (string | null | undefined)[]): string =>
    quantities
      .map((quantity) => (quantity ? new Big(quantity).toFixed() : "unknown"))
      .filter((quantity) => quantity !== "0")
      .sort()
      .join();
  const isAsRead =
    deliveries(lines.map((line) => line.quantity)) ===
      deliveries(extracted.lines.map((line) => line.quantity?.value)) &&
    lines.every((line) => new Big(line.rejected).eq(0)) &&
    !typed.lines?.some(({ unitPrice }) => unitPrice !== undefined && new Big(unitPrice).eq(0));
  if (!supplierId || !isAsRead) return [];
  const known = lessonsAbout(referenceData, supplierId);
  // An aside changed nothing where the line went to the order line that it matches without it.
  const asides = lines.flatMap((line) => {
    const { aside } = extracted.lines[line.extractedIndex ?? -1] ?? {};
    const bare =
      aside &&
      order &&
      matchBare(
        line,
        aside,
        order,
        orderMatcher(order, referenceData.lessons, supplierNameOf(order, referenceData)),
      );
    return bare && bare.orderLine === line.orderLine ? aside.unknownRows.filter(stationeryKey) : [];
  });
  const passed = [
    ...extracted.doubts.flatMap((doubt) => doubt.stationery ?? []),
    ...asides.map((text) => ({ text, mayBeMisread: false })),
  ];
  return stationeryLessons(passed, supplierId, known);
}
