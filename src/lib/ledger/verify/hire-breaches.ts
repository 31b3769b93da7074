import { accrueHires } from "../hire/accrue";
import { itemsOut } from "../hire/hire";
import { hiresOn } from "../hire/register";
import { hasHire, type NoteHistory } from "../receipts/note-history";

/** Works a note's hires out again from their dates, rates and terms. */
export function* hireBreaches(note: NoteHistory): Generator<string> {
  if (!hasHire(note)) return;
  for (const { line, hire } of hiresOn(note))
    if (itemsOut(hire).lt(0) || hire.returns.some(({ day }) => day < hire.from))
      yield `line ${line} has off-hired what was not on hire`;
  const again = structuredClone(note);
  accrueHires(again);
  for (const { date, movements } of again.entries.slice(note.entries.length, note.entries.length + 1))
    yield `the hire of line ${movements[0]!.line} is ${movements[0]!.amount} from what it had cost by ${date}`;
}
