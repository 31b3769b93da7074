/** Moves a posted note, or one of its lines, to another job or cost code. */
import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import type { Actor, Store } from "@/lib/store";
import { chosenLine, correctionSchema, linePosition, noteAsSeen } from "../corrections/correct-note";
import { matchAndSave } from "../invoices/holds";
import { ledgerDay } from "../model/days";
import * as field from "../model/inputs";
import { invalid, orNone, parseInput } from "../model/inputs";
import { currentParty } from "../model/merged";
import { OVERHEADS, type Placement } from "../model/types";
import { postedIdentityOf, staysOnJob, type LineMove } from "../receipts/note-history";
import { partyNames } from "../reports/scan";
import { changeLedger } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";

export const moveSchema = correctionSchema.pick({ noteId: true, version: true, reason: true }).extend({
  /** Without one, the whole note moves. */
  line: linePosition.nullish(),
  /** A site's id, or `overhead`. Without one, each line stays on its job. */
  job: orNone(field.id),
  /** Without one, its order line's or its supplier's applies. */
  costCode: orNone(field.text),
});

function describeRecoding(what: string, moves: LineMove[], costCode: string | null): string {
  const former = [...new Set(moves.flatMap(({ from }) => from.costCode ?? []))].join(" and ").slice(0, 2000);
  if (!costCode) return `Took the cost code ${former} off ${what}`;
  return `Gave ${what} the cost code ${costCode}${former && `, in place of ${former}`}`;
}

/** What is invoiced on the lines goes with them. A closed month is read as its close left it, so it does not change. */
export function moveNote(store: Store, actor: Actor, input: z.input<typeof moveSchema>): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const { noteId, version, reason, line: only, job, costCode } = parseInput(moveSchema, input);
    const { masterData } = change;
    const site = job ? currentParty(masterData.sites, job) : undefined;
    if (job && !site && job !== OVERHEADS) throw invalid("job", "Choose a job, or overheads.");
    const work = new UnitOfWork(change);
    const note = await noteAsSeen(work, noteId, version);

    const moves = (only ? [only] : note.lines.map((_, at) => at + 1)).flatMap((line): LineMove[] => {
      const terms = chosenLine(note, line);
      const from = { siteId: terms.siteId, costCode: terms.costCode ?? null };
      const to = { siteId: job ? (site?.id ?? null) : from.siteId, costCode };
      Object.assign(terms, to);
      return isDeepStrictEqual(from, to) ? [] : [{ line, from, to }];
    });
    if (!moves[0]) throw invalid(job ? "job" : "costCode", "This would change nothing.");
    if (note.lines.every(({ siteId }) => siteId !== note.siteId)) note.siteId = note.lines[0]!.siteId;
    const [firstDay] = note.entries.map(({ ledgerDate }) => ledgerDate).sort();
    const ledgerDate = ledgerDay(firstDay!, masterData.closedThrough);
    const heading = work.heading({ kind: "move", date: note.date, reason }, ledgerDate);
    note.entries.push({ ...heading, moves, movements: [] });

    await matchAndSave(work, note.orderId ? [] : [note.supplierId]);
    for (const { exported, lines } of work.invoices.all())
      if (exported && lines.some(({ noteIds }) => noteIds.includes(note.id))) exported.isRecoded = true;
    work.save();

    const names = partyNames(masterData);
    const inWords = (end: "from" | "to"): string => {
      const nameOf = ({ siteId, costCode }: Placement): string =>
        `${names.site(siteId) ?? "overheads"}${costCode ? ` (${costCode})` : ""}`;
      return [...new Set(moves.map((move) => nameOf(move[end])))].join(" and ").slice(0, 2000);
    };
    const what = `${only ? `line ${only} of ` : ""}note ${note.number}`;
    const summary = moves.every(staysOnJob)
      ? describeRecoding(what, moves, costCode)
      : `Moved ${what} from ${inWords("from")} to ${inWords("to")}`;
    change.record({
      kind: "move",
      subject: postedIdentityOf(note),
      summary,
      reason,
      overriddenOn: ledgerDate,
    });
  });
}
