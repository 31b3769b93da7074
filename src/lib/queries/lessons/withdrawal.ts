/** What a clerk is told when supplier rules are withdrawn: the rules, and the notes that may be wrong by them. */
import type { Lesson } from "@/lib/dn-pipeline";
import { appliesTo, isAboutLines } from "@/lib/dn-pipeline/pure";
import {
  currentParty,
  loadMasterData,
  loadOrders,
  NOTE_HISTORIES,
  reversalOf,
  type NoteHistory,
} from "@/lib/ledger";
import { where, type Store } from "@/lib/store";
import { describeLesson } from "./describe-lesson";

const NOTES_SEARCHED = 1000;
const NOTES_LISTED = 30;

export interface Withdrawal {
  /** In sentences. */
  withdrawnRules: string[];
  /** The notes with a line that one of the rules fits, newest first. */
  affectedNotes: Pick<NoteHistory, "id" | "number">[];
  /** The supplier, where others of its notes may be affected too. */
  supplierToCheck: string | null;
}

async function findAffected(
  store: Store,
  supplierId: string,
  lessons: Lesson[],
): Promise<{ notes: NoteHistory[]; isAll: boolean }> {
  if (lessons.length === 0) return { notes: [], isAll: true };
  const filter = where`supplierId = ${supplierId}`;
  const rows = await store.list(NOTE_HISTORIES, { filter, sort: "-date,-id", limit: NOTES_SEARCHED });
  const standing = rows.map(({ body }) => body).filter((note) => note.candidateId && !reversalOf(note));
  const orders = await loadOrders(store, new Set(standing.flatMap(({ orderId }) => orderId ?? [])));
  const notes = standing.filter(({ lines, orderId }) =>
    lines.some((line) =>
      lessons.some((lesson) => appliesTo(lesson, line, orders.get(orderId ?? "") ?? null)),
    ),
  );
  return { notes, isAll: rows.length < NOTES_SEARCHED };
}

/** The lessons are one supplier's. The note that was just corrected is left out. */
export async function describeWithdrawal(
  store: Store,
  withdrawn: Lesson[],
  correctedId?: string,
): Promise<Withdrawal> {
  const withdrawnRules = withdrawn.map(describeLesson);
  const lessons = withdrawn.filter(({ document }) => !document);
  if (!lessons[0]) return { withdrawnRules, affectedNotes: [], supplierToCheck: null };

  const supplierId = currentParty((await loadMasterData(store)).suppliers, lessons[0].supplierId)!.id;
  const aboutLines = lessons.filter(isAboutLines).map((lesson) => ({ ...lesson, supplierId }));
  const { notes, isAll } = await findAffected(store, supplierId, aboutLines);
  const others = notes.filter(({ id }) => id !== correctedId);
  const isWhole = isAll && others.length <= NOTES_LISTED && lessons.every(isAboutLines);
  return {
    withdrawnRules,
    affectedNotes: others.slice(0, NOTES_LISTED).map(({ id, number }) => ({ id, number })),
    supplierToCheck: isWhole ? null : supplierId,
  };
}
