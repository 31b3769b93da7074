/** JavaScript counts a character such as an emoji as two, so a cut can leave half of one, which is not Unicode. */

/** The start of a text, in whole characters. */
export const shorten = (text: string, maxLength: number): string =>
  text.slice(0, maxLength).replace(/[\uD800-\uDBFF]$/, "");

/** With no line break or other control character, so that it cannot pass for further lines of a message. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp} ]+/gu, " ").trim();

/** Puts the replacement character for each half of a character. */
export const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, "\uFFFD");

/** The same for `JSON.stringify`'s output, which escapes such halves. PocketBase refuses a request that holds one. */
export const wellFormedJson = (json: string): string =>
  json.replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (escape) => (escape === "\\\\" ? escape : "\uFFFD"));
