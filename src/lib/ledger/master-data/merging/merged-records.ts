/** What a merge, and its undoing, do to the two suppliers' or sites' own records. */
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { GoodsinError, notFound } from "@/lib/errors";
import { ledgerDay, today } from "../../model/days";
import * as field from "../../model/inputs";
import { idsOf } from "../../model/merged";
import type { Merge, SiteDetails, SupplierDetails } from "../../model/types";
import type { LedgerChange } from "../../storage/change";
import { ledgerAt } from "../../storage/history";
import type { RevisionedTable } from "../../storage/tables";
import type { MergedAway } from "../load";
import { partyNameKey } from "../names";
import { aliasesOf } from "../parties";

type Details = SupplierDetails | SiteDetails;

/** `id` is merged into `intoId`, which stays. */
export const mergeSchema = z.object({
  id: z.string().min(1, "Choose one.").max(50),
  intoId: z.string().min(1, "Choose one.").max(50),
});

export const undoMergeSchema = z.object({ id: field.id });

export const NO_CLASHES: Merge["clashes"] = { noteNumbers: [], invoiceNumbers: [], orderIds: [] };

export const cannotUndo = (message: string): GoodsinError =>
  new GoodsinError("cannot_undo_merge", message, { status: 409 });

const isBlank = (value: unknown): boolean => (value ?? "") === "";

/** The party that goes, and the one that stays. */
export function partiesToMerge<T extends Details>(
  parties: T[],
  noun: string,
  input: z.input<typeof mergeSchema>,
): [T, T] {
  const { id, intoId } = field.parseInput(mergeSchema, input);
  if (id === intoId) throw field.invalid("intoId", `Choose two different ${noun}s.`);
  const [merged, kept] = [id, intoId].map((wanted) => parties.find((party) => party.id === wanted));
  if (!merged || !kept) throw notFound(noun);
  return [merged, kept];
}

function recordChange(change: LedgerChange, kind: string, subject: string, summary: string): void {
  // A note that posts meanwhile would stay under the wrong one of the two.
  change.excludePostings();
  change.raiseMasterDataVersion();
  change.record({
    kind,
    subject,
    summary,
    overriddenOn: ledgerDay(today(), change.masterData.closedThrough),
  });
}

/** The kept party gains the other's names as aliases, and any of its details that it lacks. */
export function putMerged<T extends Details>(
  change: LedgerChange,
  table: RevisionedTable<T>,
  [merged, kept]: [T, T],
  clashes = NO_CLASHES,
): void {
  const { id, name, code } = merged;
  const gained = Object.entries(merged).filter(([key]) => isBlank(kept[key as keyof T]));
  change.put(table, {
    ...kept,
    ...Object.fromEntries(gained),
    aliases: aliasesOf(kept.name, [...kept.aliases, name, ...merged.aliases]),
    merged: [
      ...(kept.merged ?? []),
      { id, name, code, ...("address" in merged && { address: merged.address }) },
      ...(merged.merged ?? []),
    ],
  });
  const { id: changeId, revision, actor } = change;
  const merge = { intoId: kept.id, changeId, revision, by: actor?.name ?? "", on: today(), clashes };
  change.put(table, { ...merged, merge });
  recordChange(change, "merge", kept.id, `Merged ${name} into ${kept.name}`);
}

/** The merged party, and the one that it was merged into. */
export function partiesToSeparate<T extends Details>(
  parties: T[],
  mergedAway: MergedAway<T>[],
  input: z.input<typeof undoMergeSchema>,
): [MergedAway<T>, T] {
  const { id } = field.parseInput(undoMergeSchema, input);
  const merged = mergedAway.find((party) => party.id === id);
  if (!merged) throw cannotUndo("This merge has been undone already.");
  const isTarget = (party: T): boolean => party.id === merged.merge.intoId;
  const kept = parties.find(isTarget);
  if (!kept) throw cannotUndo(`${mergedAway.find(isTarget)?.name} has been merged since. Undo that first.`);
  return [merged, kept];
}

/** The kept party loses what the merge gave it, except for a detail that has been edited since. Returns it. */
export async function putSeparated<T extends Details>(
  change: LedgerChange,
  table: RevisionedTable<T>,
  [{ merge, ...merged }, kept]: [MergedAway<T>, T],
): Promise<T> {
  const keptAt = async (revision: number): Promise<T> =>
    (await ledgerAt(change.store, revision).get(table, kept.id, "merge")).body;
  const [before, after] = await Promise.all([keptAt(merge.revision - 1), keptAt(merge.revision)]);
  // A detail that store format 11 did not have is absent from `before`.
  const lost = (Object.keys(after) as (keyof T)[])
    .filter((key) => isBlank(before[key]) && isDeepStrictEqual(kept[key], after[key]))
    .map((key) => [key, before[key] ?? null]);
  const ownAliases = new Set(before.aliases?.map(partyNameKey));
  const gainedAliases = new Set(after.aliases.map(partyNameKey).filter((key) => !ownAliases.has(key)));
  const separated = {
    ...kept,
    ...Object.fromEntries(lost),
    aliases: kept.aliases.filter((alias) => !gainedAliases.has(partyNameKey(alias))),
    merged: kept.merged?.filter(({ id }) => !idsOf(merged).includes(id)),
  };
  change.put(table, separated);
  change.put(table, merged as unknown as T);
  recordChange(change, "undo_merge", kept.id, `Undid the merge of ${merged.name} into ${kept.name}`);
  return separated;
}
