/** The job that an invoice line names. A purchase with no order has its job in the order's place. */
import { SiteIndex } from "../master-data/parties";
import type { FullMasterData } from "../master-data/load";
import type { BilledLine } from "./invoice";

const MAX_WORDS = 12;

/** The one site whose code or name is all of the text, or all but a caller's name, as in "J2403 DAVE". */
function siteNamed(text: string | null | undefined, sites: SiteIndex): string | undefined {
  const words = text?.match(/[\p{L}\p{N}]+/gu) ?? [];
  if (words.length === 0) return undefined;
  const whole = sites.findByName(text!);
  const beside = (from: number, to: number): string => words.toSpliced(from, to - from + 1).join("");
  const parts = (whole.length > 0 || words.length > MAX_WORDS ? [] : words).flatMap((_, from) =>
    words.flatMap((_, to) =>
      to < from || /\d/.test(beside(from, to)) ? [] : sites.findByName(words.slice(from, to + 1).join(" ")),
    ),
  );
  const [site, another] = new Set([...whole, ...parts]);
  return another ? undefined : site?.id;
}

export const quotedJobIn = (
  { jobReference, orderNumber }: BilledLine,
  sites: SiteIndex,
): string | undefined => siteNamed(jobReference, sites) ?? siteNamed(orderNumber, sites);

const indexes = new WeakMap<FullMasterData, SiteIndex>();

export function quotedJob(masterData: FullMasterData, line: BilledLine): string | undefined {
  if (!indexes.has(masterData)) indexes.set(masterData, new SiteIndex(masterData.sites));
  return quotedJobIn(line, indexes.get(masterData)!);
}
