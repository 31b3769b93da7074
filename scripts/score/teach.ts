/** Replays a recording for a firm whose clerk answers the notes that wait, as `goodsin resolve` does. */
import { answerSchema } from "@/lib/dn-pipeline/kinds/delivery-note/answers/answer";
import { MAX_ANSWER_STEPS, nextStep } from "@/lib/dn-pipeline/kinds/delivery-note/answers/next-step";
import { RECENT_NOTE_COUNT } from "@/lib/dn-pipeline/kinds/delivery-note/learning/recent-notes";
import { lessonsOf } from "@/lib/dn-pipeline/kinds/delivery-note/learning/teach-lessons";
import { withLessons } from "@/lib/dn-pipeline/kinds/learning/save-lessons";
import { isGoodsinError } from "@/lib/errors";
import { groupBy } from "@/lib/ledger/model/amounts";
import type { Outcome } from "./judge";
import type { Answer, RecordedFile, Recording } from "./recording";
import { outcomeOf, Replay, type Note } from "./replay";

export interface TaughtReplay {
  /** By file. A note that the clerk answered shows as it stood before that. */
  outcomes: Outcome[][];
  /** The files that came after the first of their layout. */
  laterFiles: Set<string>;
}

/** The first round has the earliest file of each layout, the second the next, and so on. */
function roundsOf(files: RecordedFile[]): RecordedFile[][] {
  const dateOf = ({ notes }: RecordedFile): string => String(notes[0]?.date);
  const byDate = files.toSorted((one, other) => dateOf(one).localeCompare(dateOf(other)));
  const byLayout = groupBy(byDate, ({ notes }) => notes[0]?.layout ?? "");
  const roundOf = (file: RecordedFile): number => byLayout.get(file.notes[0]?.layout ?? "")!.indexOf(file);
  return [...groupBy(byDate, (file) => String(roundOf(file))).values()];
}

async function postAndLearn(replay: Replay, note: Note): Promise<void> {
  const { input, assessment } = replay.evaluate(note);
  const recent = replay.notes
    .flatMap(({ readings, receipt }) =>
      receipt?.supplierId === assessment.header.supplierId ? { readings, receipt } : [],
    )
    .sort((one, other) => other.receipt.date.localeCompare(one.receipt.date))
    .slice(0, RECENT_NOTE_COUNT)
    .map((each) => ({ ...each, order: replay.orderNow(each.receipt.orderId) }));
  const source = { pages: note.readings.map((reading) => ({ reading })) };
  const lessons = await lessonsOf({ source, input, assessment }, async () => recent);
  replay.postOrHold(note, "person");
  if (note.receipt && lessons.length) replay.referenceData = withLessons(replay.referenceData, lessons);
}

async function answer(replay: Replay, note: Note, right: Answer): Promise<void> {
  const { data } = answerSchema.safeParse({ ...right, id: note.id });
  for (let steps = 0; data && steps < MAX_ANSWER_STEPS; steps++) {
    replay.extract(note);
    const { input, assessment } = replay.evaluate(note);
    const step = nextStep(data, input, assessment);
    if (step === "wait") return;
    if (step === "post") return postAndLearn(replay, note);
    note.typed = step;
  }
}

export async function replayTaught(recording: Recording): Promise<TaughtReplay> {
  const replay = new Replay(recording);
  const rounds = roundsOf(recording.files);
  const notesByFile = new Map<RecordedFile, Note[]>();
  const beforeAnswer = new Map<Note, Outcome>();
  for (const round of rounds) {
    for (const file of round) notesByFile.set(file, replay.take(file));
    const { lessons } = replay.referenceData;
    for (const file of round)
      for (const right of file.notes.filter(({ expect, copyGroup }) => expect === "post" && !copyGroup)) {
        const onPages = notesByFile
          .get(file)!
          .filter((each) => String(outcomeOf(each).pages) === String(right.pages));
        // Between two notes on one sheet, the number decides.
        const note = onPages.find(({ header }) => onPages.length === 1 || header.number === right.number);
        if (!note || note.receipt || beforeAnswer.has(note)) continue;
        beforeAnswer.set(note, outcomeOf(note));
        await answer(replay, note, right).catch((error: unknown) => {
          // The command, too, leaves a note waiting whose answer it refuses.
          if (!isGoodsinError(error)) throw error;
        });
      }

    // As the `lessons` trigger does.
    const taught = new Set(
      replay.referenceData.lessons.filter((each) => !lessons.includes(each)).map((each) => each.supplierId),
    );
    for (const note of replay.notes) {
      if (note.receipt || !(note.header.supplierId === null || taught.has(note.header.supplierId))) continue;
      replay.extract(note);
      replay.postOrHold(note);
    }
  }
  return {
    outcomes: recording.files.map((file) =>
      notesByFile.get(file)!.map((note) => beforeAnswer.get(note) ?? outcomeOf(note)),
    ),
    laterFiles: new Set(
      rounds
        .slice(1)
        .flat()
        .map(({ file }) => file),
    ),
  };
}
