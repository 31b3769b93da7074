import { loadMasterData, type MasterData } from "@/lib/ledger";
import { where, type Store } from "@/lib/store";
import { LESSONS, type Lesson } from "./lessons";

/** All that assembly and extraction know beyond the page. The same object comes until it changes. */
export interface ReferenceData {
  masterData: MasterData;
  lessons: Lesson[];
  /** Kept apart, so that they cannot change how a note is read. */
  invoiceLessons?: Lesson[];
}

export const referenceDataOf = (masterData: MasterData, all: Lesson[]): ReferenceData => ({
  masterData,
  lessons: all.filter(({ document }) => !document),
  invoiceLessons: all.filter(({ document }) => document),
});

const invoiceViews = new WeakMap<ReferenceData, ReferenceData>();

/** The reference data that invoices are read with. Of the notes' lessons it has only those that name a supplier. */
export function forInvoices(referenceData: ReferenceData): ReferenceData {
  const { masterData, lessons, invoiceLessons = [] } = referenceData;
  const view = invoiceViews.get(referenceData) ?? {
    masterData,
    lessons: [...lessons.filter(({ kind }) => kind === "name" || kind === "detail"), ...invoiceLessons],
  };
  invoiceViews.set(referenceData, view);
  return view;
}

const cache = new WeakMap<Store, { lessonsStamp: string; referenceData: ReferenceData }>();

/** What was taught about a merged supplier holds for the kept one, whose own lessons come last and so prevail. */
function underCurrentSuppliers(lessons: Lesson[], { suppliers }: MasterData): Lesson[] {
  const keptIds = new Map(suppliers.flatMap(({ id, merged = [] }) => merged.map((other) => [other.id, id])));
  const moved = lessons.flatMap((lesson) => {
    const supplierId = keptIds.get(lesson.supplierId);
    return supplierId ? { ...lesson, supplierId } : [];
  });
  return [...moved, ...lessons.filter(({ supplierId }) => !keptIds.has(supplierId))];
}

/** The same object until something changes, so that extraction can keep its indexes. */
export async function loadReferenceData(store: Store): Promise<ReferenceData> {
  const [masterData, latest] = await Promise.all([
    loadMasterData(store),
    store.list(LESSONS, { sort: "-updated", limit: 1 }),
  ]);
  const lessonsStamp = JSON.stringify(latest);
  const last = cache.get(store);
  if (last?.lessonsStamp === lessonsStamp && last.referenceData.masterData === masterData)
    return last.referenceData;

  // After the master data, so that its version covers each lesson that was removed.
  const taught = (await store.all(LESSONS, where`removedBy = ""`)).map((row) => row.lesson);
  const referenceData = referenceDataOf(masterData, underCurrentSuppliers(taught, masterData));
  cache.set(store, { lessonsStamp, referenceData });
  return referenceData;
}
