/** Text as it is compared: lower case, with no accents, spaces or punctuation. "N°" and "#" are "no". */
export function fold(text: string): string {
  if (/^[A-Za-z0-9]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/ß/g, "ss")
    .replace(/°/g, "o")
    .replace(/#[:.]?$/, "no")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A folded reference, in which letters and the digits that they are mistaken for are the same. */
export function foldLookAlikes(key: string): string {
  return key.replace(/[oq]/g, "0").replace(/[il]/g, "1").replace(/s/g, "5").replace(/b/g, "8");
}

/** A reference's pattern, which the numbers of one series share. */
export function shapeOf(reference: string): string {
  return reference.replace(/\d/g, "0");
}

export function hasDigit(text: string): boolean {
  return /\d/.test(text);
}

export function countLetters(text: string): number {
  return text.match(/\p{L}/gu)?.length ?? 0;
}
