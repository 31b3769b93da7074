/** The papers behind an invoice's lines, as far as a person may see them. */
import { CANDIDATE_SUMMARIES } from "@/lib/dn-pipeline";
import { bodiesOf, NOTE_HISTORIES, receivedUnit, type InvoiceLine, type NoteHistory } from "@/lib/ledger";
import { maySeeSite, type Person } from "@/lib/people/pure";
import type { Store } from "@/lib/store";
import { formatDay, formatQuantity } from "@/lib/format";
import { isAllOnOwnJobs } from "./approver-documents";

export interface TicketView extends Pick<NoteHistory, "id" | "number" | "date" | "orderNumber"> {
  title: "Delivery note" | "On-hire note" | "Off-hire note";
  /** What each of its lines received, put on hire or off-hired, in words. */
  lines: string[];
  /** Empty where it has no document, or the document shows another job's goods too. */
  pageIds: string[];
}

/** The off-hire notes of a note's hires, or of those among them that an invoice line was found to bill. */
export function offHireNoteIds({ number, lines }: NoteHistory, billed?: InvoiceLine["hires"]): string[] {
  return lines
    .filter((_, at) => !billed || billed.some((each) => each.number === number && each.line === at + 1))
    .flatMap(({ hire }) => hire?.returns ?? [])
    .flatMap(({ paper }) => paper?.noteId ?? []);
}

function titleOf({ lines }: NoteHistory): TicketView["title"] {
  if (lines.some(({ offHire }) => offHire)) return "Off-hire note";
  return lines.some(({ hire }) => hire) ? "On-hire note" : "Delivery note";
}

function lineInWords(line: NoteHistory["lines"][number]): string {
  const { kind, description, hire, printedQuantity, receivedQuantity } = line;
  if (kind !== "hire") return `${formatQuantity(receivedQuantity, receivedUnit(line))} ${description}`;
  if (!hire) return `${formatQuantity(printedQuantity, line.unit)} ${description}`;
  const returns = hire.returns.map(
    ({ items, day }) => `, ${formatQuantity(items)} off-hired on ${formatDay(day)}`,
  );
  return `${formatQuantity(hire.items)} ${description}, on hire from ${formatDay(hire.from)}${returns.join("")}`;
}

/** These notes and the off-hire notes of their hires, by id. One with no line on the person's jobs is left out. */
export async function loadTickets(
  store: Store,
  person: Person,
  billed: NoteHistory[],
): Promise<Map<string, TicketView>> {
  const offHires = await store.allAmong(
    NOTE_HISTORIES,
    "id",
    billed.flatMap((note) => offHireNoteIds(note)),
  );
  const notes = [...billed, ...bodiesOf(offHires)];
  const shownIds = notes.flatMap((note) => (isAllOnOwnJobs(person, note) && note.candidateId) || []);
  const documents = await store.allAmong(CANDIDATE_SUMMARIES, "id", shownIds);
  const pageIds = new Map(documents.map((document) => [document.id, document.pageIds]));
  const tickets = notes.map((note): TicketView => {
    const { id, number, date, orderNumber, candidateId } = note;
    return {
      ...{ id, number, date, orderNumber, title: titleOf(note) },
      lines: note.lines.filter(({ siteId }) => maySeeSite(person, siteId)).map(lineInWords),
      pageIds: pageIds.get(candidateId ?? "") ?? [],
    };
  });
  return new Map(tickets.filter(({ lines }) => lines.length > 0).map((ticket) => [ticket.id, ticket]));
}
