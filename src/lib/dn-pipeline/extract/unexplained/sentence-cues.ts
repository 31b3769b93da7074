import type { ColumnRole } from "../../layout/languages/language";
import { vocabulary } from "../../layout/languages/vocabulary";
import { keyOf, textOf } from "../../layout/tokens";
import type { Token } from "../../layout/types";
import { cueIndex, type Cue } from "./languages/cues";
import type { Passage } from "./runs";

export const isCue = (tokens: Token[], at: number, cue: Cue): boolean =>
  [...cueIndex().get(tokens[at]!.key), ...(cueIndex().match(tokens, at)?.meanings ?? [])].includes(cue);

export const hasCue = (tokens: Token[], ...cues: Cue[]): boolean =>
  cues.some((cue) => tokens.some((_, at) => isCue(tokens, at, cue)));

export const isWhollyCue = (tokens: Token[], cue: Cue): boolean =>
  cueIndex().get(keyOf(tokens)).includes(cue);

/** "Below" points at the goods, and "below 5" does not. */
export const points = ({ tokens }: Passage): boolean =>
  tokens.some((_, at) => isCue(tokens, at, "pointing") && !/^[£€$]?\d/.test(tokens[at + 1]?.text ?? ""));

export const namesLine = (tokens: Token[]): boolean =>
  /\b(lines?|items?) \d\d?\b(?![.,/]\d)/i.test(textOf(tokens));

export const rolesOf = ({ key }: Token): ColumnRole[] => vocabulary().columns.get(key);

/** "Took" or "dropped", but not the "stocked" of "are stocked". */
export const isPast = (tokens: Token[], at: number): boolean =>
  (isCue(tokens, at, "past") || /^\p{L}{2,}[^e]ed$/u.test(tokens[at]!.key)) &&
  !/^(is|are|be|not)$/.test(tokens[at - 1]?.key ?? "");

/** Whether the words are in the past, or point at this note or at a day. */
export const isAboutOneDay = (passage: Passage): boolean =>
  points(passage) || passage.tokens.some((_, at) => isPast(passage.tokens, at));
