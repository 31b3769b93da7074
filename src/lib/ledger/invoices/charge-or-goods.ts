/** Tells a charge, which is no goods on any order, from goods that have not been received. */
import Big from "big.js";
import { catalogueKey, type Wording } from "../items/matching/wording";
import { isTimeUnit } from "../items/units";
import type { AgreedOrder, Decimal } from "../model/types";
import { wordingsOf, type NoteHistory } from "../receipts/note-history";
import { compareWordings, namesCharge } from "./billed-wording";
import { namesCarriage } from "./carriage";
import {
  isDiscount,
  quotedNumbers,
  isCredit,
  isBookedInDispute,
  type InvoiceLine,
  type Invoice,
} from "./invoice";
import type { MatchTarget } from "./three-way-match";

interface Goods extends Wording {
  unit: string | null;
  prices: (Decimal | null)[];
}

/** What its orders and its notes have. */
function goodsOn(orders: AgreedOrder[], notes: NoteHistory[]): Goods[] {
  const ordered = orders
    .flatMap(({ lines }) => lines)
    .map(({ itemCode: code, description, unit, prices }) => ({
      ...{ code, description, unit },
      prices: prices.map(({ unitPrice }) => unitPrice),
    }));
  const delivered = notes
    .flatMap(({ lines }) => lines)
    .flatMap((line) =>
      wordingsOf(line).map((its) => ({ ...its, unit: line.unit, prices: [line.unitPrice] })),
    );
  return [...ordered, ...delivered].filter(
    (each) => !(namesCharge(each) || namesCarriage(each)) || isTimeUnit(each.unit ?? ""),
  );
}

const hasPriceOf = (line: InvoiceLine, { prices }: Goods): boolean =>
  prices.some((price) => price && new Big(price).eq(line.unitPrice));

const hasCodeOf = (line: InvoiceLine, { code }: Goods): boolean =>
  !!catalogueKey(code) && catalogueKey(code) === catalogueKey(line.code);

/** `orders` are those that the line quotes or that its notes are on, and `targets` what it found on those notes. */
export function isCharge(
  line: InvoiceLine,
  { notes, targets }: { notes: NoteHistory[]; targets: MatchTarget[] },
  orders: AgreedOrder[],
): boolean {
  if (line.isDifference || line.awaitsNotes) return false;
  if (targets.length > 0) return targets.every(({ terms }) => terms.kind === "unmatched");
  if (line.isAmongTotals || isDiscount(line)) return true;
  // Its job has had these goods with no order, though too few.
  if (line.awaitsDelivery && orders.length === 0) return false;

  const isWordedSo = namesCharge(line) || namesCarriage(line) || (!!line.period && orders.length === 0);
  const awaitsNote = notes.length === 0 && quotedNumbers(line).length > 0;
  if (awaitsNote && !isWordedSo) return false;
  const goods = goodsOn(orders, notes);
  const isPlainly = (each: Goods): boolean => {
    const { verdict, shared } = compareWordings(line, each);
    return verdict === "same" || (shared > 0 && (hasPriceOf(line, each) || hasCodeOf(line, each)));
  };
  if (isWordedSo) return !goods.some(isPlainly);
  // What is like the ordered goods may be their substitute, which nobody may pass as a charge.
  return !goods.some(
    (each) =>
      !line.description ||
      hasCodeOf(line, each) ||
      hasPriceOf(line, each) ||
      compareWordings(line, each).shared > 0,
  );
}

/** Carriage that quotes its own note is not another note's. */
export const mayBeDelivery = (line: InvoiceLine): boolean =>
  !isDiscount(line) && !(quotedNumbers(line).length > 0 && namesCharge(line) && !line.period);

/** A bill that is to be paid or is in the accounts, and that the match gave no goods. They may be on any note. */
export function mayHaveGoodsElsewhere(invoice: Invoice, line: InvoiceLine): boolean {
  if (invoice.withdrawn || !(line.status === "accepted" || isBookedInDispute(invoice, line))) return false;
  if (line.deliveries) return true;
  const { hold, cleared, awaitsDelivery, isAmongTotals, isDifference, awaitsNotes, period } = line;
  return (
    (hold?.reason === "charge" || hold?.reason === "not_received") &&
    !(
      cleared[0] ||
      awaitsDelivery ||
      isAmongTotals ||
      isDifference ||
      awaitsNotes ||
      period ||
      isCredit(line)
    ) &&
    mayBeDelivery(line)
  );
}
