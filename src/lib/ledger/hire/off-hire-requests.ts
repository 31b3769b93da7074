/** A site's word that it has finished with something. That stays on hire, and accrues, until it is off-hired. */
import { z } from "zod";
import { GoodsinError, notFound } from "@/lib/errors";
import { formatDay } from "@/lib/format";
import type { Actor, Store } from "@/lib/store";
import { today } from "../model/days";
import * as field from "../model/inputs";
import { invalid, parseInput } from "../model/inputs";
import { equivalentIds } from "../model/merged";
import type { Hire } from "../model/types";
import { identityOf } from "../receipts/note-history";
import { changeLedger } from "../storage/change";
import { UnitOfWork } from "../storage/unit-of-work";
import { isRunning } from "./hire";
import { HAS_OPEN_HIRE, loadHireNotes } from "./load-hires";
import { hiresOn } from "./register";

export const offHireRequestSchema = z.object({
  noteId: field.id,
  line: z.number().int().positive(),
  /** The last day on which the site needs it. */
  day: field.day,
  remark: field.text.default(""),
});

type Request = z.output<typeof offHireRequestSchema>;

/** `decide` gives the hire with its new request, or null to change nothing. */
function changeRequest(
  store: Store,
  actor: Actor,
  { noteId, line, day, remark }: Request,
  siteIds: string[] | undefined,
  decide: (hire: Hire) => Hire | null,
): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const work = new UnitOfWork(change);
    const note = await work.notes.get(noteId);
    const found = hiresOn(note).find((each) => each.line === line);
    const terms = note.lines[line - 1]!;
    const allowed = siteIds?.flatMap((id) => equivalentIds(change.masterData.sites, id));
    if (!found || (allowed && !allowed.includes(terms.siteId ?? ""))) throw notFound("hire");
    if (!isRunning(found.hire)) throw invalid("line", "It has been off-hired already.");
    const hire = decide(found.hire);
    if (!hire) return;
    terms.hire = hire;
    work.save();
    const act = hire.request ? "Asked" : "Took back the request";
    const summary = `${act} to off-hire “${terms.description}” of note ${note.number} on ${day}`;
    change.record({ kind: "hire", subject: identityOf(note), summary, reason: remark });
  });
}

function askedAlready({ by, day }: NonNullable<Hire["request"]>): GoodsinError {
  const message = `${by} has asked for it to go off hire on ${formatDay(day)}, so nothing was changed.`;
  return new GoodsinError("edit_conflict", message, { status: 409 });
}

/** Asking again changes nothing. Only the hires at `siteIds` can be asked for, where that is given. */
export function requestOffHire(
  store: Store,
  actor: Actor,
  input: z.input<typeof offHireRequestSchema>,
  siteIds?: string[],
): Promise<void> {
  const asked = parseInput(offHireRequestSchema, input);
  const { day, remark } = asked;
  return changeRequest(store, actor, asked, siteIds, (hire) => {
    if (hire.request?.day === day && hire.request.remark === remark) return null;
    if (hire.request) throw askedAlready(hire.request);
    if (day < hire.from) throw invalid("day", `It only went on hire on ${formatDay(hire.from)}.`);
    return { ...hire, request: { by: actor.name, on: today(), day, remark } };
  });
}

/** Takes back the request for the day that is given, and never a newer one for another day. */
export function withdrawOffHireRequest(
  store: Store,
  actor: Actor,
  input: z.input<typeof offHireRequestSchema>,
  siteIds?: string[],
): Promise<void> {
  const seen = parseInput(offHireRequestSchema, input);
  return changeRequest(store, actor, seen, siteIds, ({ request, ...hire }) => {
    if (request && request.day !== seen.day) throw askedAlready(request);
    return request ? hire : null;
  });
}

export async function countOffHireRequests(store: Store): Promise<number> {
  const hires = (await loadHireNotes(store, HAS_OPEN_HIRE)).flatMap(hiresOn);
  return hires.filter(({ hire }) => hire.request && isRunning(hire)).length;
}
