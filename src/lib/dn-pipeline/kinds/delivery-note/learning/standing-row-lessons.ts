import Big from "big.js";
import { CHARGE_WORDS, itemWording, sameUnit } from "@/lib/ledger/pure";
import { fold, hasDigit } from "../../../layout/text/fold";
import type { Lesson } from "../../../model/lessons";
import type { CheckInput, NoteAssessment, NoteLine } from "../assessment";
import { delivers, isPriced } from "../lines";
import { earlierPriceOf } from "../matching/standing-rows";
import { matchNote, supplierNameOf } from "../matching/match-note";

/** A standing extra posts unattended up to this many times the quantity that a person posted. */
const EXTRA_HEADROOM = 2;

/** "Pallets" or "Delivery charge", and not "Pallet of blocks". Goods that come once with no order must not become a habit. */
function isChargeOrPallet(description: string): boolean {
  // A remark in brackets at the end, such as "(per load)", does not change what the row is.
  const name = description.replace(/(?<=\S)\s*\([^()]*\)\s*$/, "");
  const last = name.trim().split(/\s+/).at(-1)!;
  const isCharge = CHARGE_WORDS.split(",").some((word) =>
    new RegExp(`${fold(word)}(time)?s?$`).test(fold(name)),
  );
  return !hasDigit(description) && (isCharge || sameUnit(last, "pallet"));
}

/** The rows that the clerk removed as no goods, and the charges that the clerk priced as extras or took at no value. */
export function standingRowLessons(
  { extracted, typed, order, referenceData }: CheckInput,
  { lines }: NoteAssessment,
): Lesson[] {
  if (!order || extracted.doubts.some(({ reason }) => reason === "handwritten_change")) return [];
  const { supplierId, currency } = order;
  // A row that was removed and keyed again is goods.
  const hasAddedLines = lines.some(({ source }) => source === null);
  const extra = (wording: string, unit: string | null, unitPrice: string, { quantity }: NoteLine): Lesson => {
    const maxQuantity = new Big(quantity ?? 0).times(EXTRA_HEADROOM).toFixed();
    return { supplierId, kind: "extra", wording, unit, unitPrice, currency, maxQuantity };
  };
  const keyed = lines.flatMap((line) => {
    const { source, orderLine, unitPrice, earlierPrice } = line;
    if (source !== null || orderLine !== null || !isPriced(unitPrice) || !delivers(line)) return [];
    const isNew = isChargeOrPallet(line.description) && !new Big(unitPrice).eq(earlierPrice?.unitPrice ?? 0);
    return isNew ? extra(itemWording(line), line.unit, unitPrice, line) : [];
  });
  const printed = extracted.lines.flatMap((read, at): Lesson | [] => {
    const wording = itemWording(read);
    const line = lines.find(({ extractedIndex }) => extractedIndex === at);
    if (line) {
      const typedPrice = typed.lines?.find(({ source }) => source === line.source)?.unitPrice ?? null;
      if (line.orderLine !== null || !delivers(line) || !isChargeOrPallet(read.description)) return [];
      // Taking it at no value once does not undo a price that was taught.
      const isAtNoValue = line.unitPrice === null && !earlierPriceOf(read, order, referenceData.lessons);
      if (!isPriced(typedPrice) && !isAtNoValue) return [];
      return extra(wording, read.unit, typedPrice ?? "0", line);
    }
    const hasFigure = read.quantity !== null;
    if (hasAddedLines || !fold(wording) || (hasFigure && !isChargeOrPallet(read.description))) return [];
    const [match] = matchNote(
      [{ ...read, quantity: read.quantity?.value ?? null }],
      order,
      referenceData.lessons,
      supplierNameOf(order, referenceData),
    );
    return match!.orderLine === null ? { supplierId, kind: "no_goods", wording, hasFigure } : [];
  });
  return [...keyed, ...printed];
}
