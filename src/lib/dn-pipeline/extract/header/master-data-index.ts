import { withoutLeadingZeros, type MasterData, type OrderHeading, type Supplier } from "@/lib/ledger/pure";
import { vocabulary } from "../../layout/languages/vocabulary";
import { fold, foldLookAlikes } from "../../layout/text/fold";
import type { Lesson } from "../../model/lessons";
import type { ReferenceData } from "../../model/reference-data";

interface OrderIndex {
  /** Keyed by `foldLookAlikes` of the whole order number. */
  orders: Map<string, OrderHeading[]>;
  /** Keyed by the order number without its leading letters. */
  ordersByTail: Map<string, OrderHeading[]>;
  /** Keyed by `withoutPadding` of the order number. */
  ordersUnpadded: Map<string, OrderHeading[]>;
}

export interface MasterDataIndex extends OrderIndex {
  suppliers: Map<string, Supplier>;
  byName: Map<string, Supplier[]>;
  /** Keyed by the VAT number without its country prefix. */
  byVatNumber: Map<string, Supplier[]>;
  firmNames: Set<string>;
  siteNames: Set<string>;
  sites: MasterData["sites"];
}

interface LessonIndex {
  bySupplier: Map<string, Lesson[]>;
  supplierIdsByName: Map<string, string[]>;
}

const masterDataIndexes = new WeakMap<MasterData, MasterDataIndex>();
const orderIndexes = new WeakMap<OrderHeading[], OrderIndex>();
const lessonIndexes = new WeakMap<Lesson[], LessonIndex>();

/** A firm's name as it is compared: without "and", "the" or a legal form. */
export function nameKey(name: string): string {
  const words = name
    .split(/[\s,]+/)
    .map(fold)
    .filter((word) => word && !isFiller(word));
  while (words.length > 1 && vocabulary().legalForms.has(words.at(-1)!)) words.pop();
  return words.join("");
}

export function isFiller(key: string): boolean {
  return key === "and" || key === "the" || key === "und" || key === "et";
}

export function vatKey(key: string): string {
  return key.replace(/^[a-z]{2}(?=.{8})/, "");
}

export function orderTail(key: string): string {
  return key.replace(/^\p{L}+/u, "");
}

/** A folded reference without the zeros that lead its figures, which a spreadsheet drops. */
export function withoutPadding(key: string): string {
  return key.replace(/\P{L}.*/u, withoutLeadingZeros);
}

function addTo<T>(map: Map<string, T[]>, key: string, item: T): void {
  const items = map.get(key);
  if (!items) map.set(key, [item]);
  else if (items.at(-1) !== item) items.push(item);
}

/** Kept apart, since most changes of master data leave the list of orders as it is. */
function indexOrders(orders: OrderHeading[]): OrderIndex {
  const known = orderIndexes.get(orders);
  if (known) return known;
  const index: OrderIndex = { orders: new Map(), ordersByTail: new Map(), ordersUnpadded: new Map() };
  for (const order of orders) {
    const key = fold(order.number);
    addTo(index.orders, foldLookAlikes(key), order);
    addTo(index.ordersByTail, orderTail(key), order);
    addTo(index.ordersUnpadded, withoutPadding(key), order);
  }
  orderIndexes.set(orders, index);
  return index;
}

export function indexMasterData(masterData: MasterData): MasterDataIndex {
  const known = masterDataIndexes.get(masterData);
  if (known) return known;
  const index: MasterDataIndex = {
    suppliers: new Map(masterData.suppliers.map((supplier) => [supplier.id, supplier])),
    byName: new Map(),
    byVatNumber: new Map(),
    ...indexOrders(masterData.orders),
    firmNames: new Set(masterData.firmNames.map(nameKey)),
    siteNames: new Set(masterData.sites.map((site) => nameKey(site.name))),
    sites: masterData.sites,
  };
  for (const supplier of masterData.suppliers) {
    for (const name of [supplier.name, ...supplier.aliases]) addTo(index.byName, nameKey(name), supplier);
    if (supplier.vatNumber) addTo(index.byVatNumber, vatKey(fold(supplier.vatNumber)), supplier);
  }
  masterDataIndexes.set(masterData, index);
  return index;
}

export function indexLessons({ lessons }: ReferenceData): LessonIndex {
  const known = lessonIndexes.get(lessons);
  if (known) return known;
  const index: LessonIndex = { bySupplier: new Map(), supplierIdsByName: new Map() };
  for (const lesson of lessons) {
    addTo(index.bySupplier, lesson.supplierId, lesson);
    if (lesson.kind === "name") addTo(index.supplierIdsByName, nameKey(lesson.name), lesson.supplierId);
  }
  lessonIndexes.set(lessons, index);
  return index;
}

export function lessonsAbout(referenceData: ReferenceData, supplierId: string | null | undefined): Lesson[] {
  return indexLessons(referenceData).bySupplier.get(supplierId ?? "") ?? [];
}
