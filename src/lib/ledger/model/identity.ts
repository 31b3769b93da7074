/** A reference as it is compared: upper-cased, with only letters and digits kept. */
export function referenceKey(reference: string): string {
  if (/^[ -~]*$/.test(reference)) return reference.toUpperCase().replace(/[^A-Z0-9]/g, "");
  return reference
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A reference as a spreadsheet leaves it, once it has taken it for a number. */
export const withoutLeadingZeros = (reference: string): string => reference.replace(/^0+(?=\d)/, "");

/** The letters that a reference starts with: SI in SI-004410. */
export const seriesOf = (reference: string): string => /^\p{L}*/u.exec(referenceKey(reference))![0];

/** A reference without its series and its leading zeros: 4410 in SI-004410. */
export const serialOf = (reference: string): string => referenceKey(reference).replace(/^\p{L}*0*/u, "");

/** What makes two notes the same delivery. An `unknown:` identity shows repeats and never posts. */
export function noteIdentity(supplierId: string | null, number: string): string {
  return `${supplierId ?? "unknown"}:${referenceKey(number)}`;
}
