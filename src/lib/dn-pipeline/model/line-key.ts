/** Starts the key of a line that a clerk added. */
export const ADDED_LINE_PREFIX = "added-";

/** Identifies a typed line across saves. */
export const lineKey = (line: { source: string | null; addedId?: string }, at: number): string =>
  line.source ?? line.addedId ?? ADDED_LINE_PREFIX + at;
