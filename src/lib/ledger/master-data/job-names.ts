/** Finds the firm's jobs within a reference, by their codes, names and aliases. Notes and invoices both use it. */
import type { Site } from "../model/types";
import { partyNameKey } from "./names";

/** A site's code, name or alias within some text. */
export interface JobMention {
  /** More than one is an ambiguity. */
  siteIds: string[];
  text: string;
  start: number;
  /** It is only the first words of a name. */
  isPartial: boolean;
}

type IdsByKey = Map<string, string[]>;

const MAX_JOB_PARTS = 10;
const SHORTEST_OPENING = 4;

const indexes = new WeakMap<Site[], { byName: IdsByKey; byOpening: IdsByKey }>();

function indexBy(sites: Site[], keysOf: (site: Site) => string[]): IdsByKey {
  const ids: IdsByKey = new Map();
  for (const site of sites)
    for (const key of new Set(keysOf(site))) if (key) ids.set(key, [...(ids.get(key) ?? []), site.id]);
  return ids;
}

function indexOf(sites: Site[]): { byName: IdsByKey; byOpening: IdsByKey } {
  if (!indexes.has(sites)) {
    const byOtherNames = indexBy(sites, ({ name, aliases = [], merged = [] }) =>
      [name, ...aliases, ...merged.flatMap((other) => [other.name, other.code ?? ""])].map(partyNameKey),
    );
    const byOpening = indexBy(sites, ({ name }) =>
      [...name.matchAll(/\s+/g)]
        .map((space) => partyNameKey(name.slice(0, space.index)))
        .filter(({ length }) => length >= SHORTEST_OPENING),
    );
    // A site's own code outranks another's name or former code.
    const byName = new Map([...byOtherNames, ...indexBy(sites, ({ code }) => [partyNameKey(code)])]);
    indexes.set(sites, { byName, byOpening });
  }
  return indexes.get(sites)!;
}

/** The ids of the sites whose code, name or alias is all of the text. */
export const sitesNamed = (text: string, sites: Site[]): string[] =>
  indexOf(sites).byName.get(partyNameKey(text)) ?? [];

/** Every code, name and opening of a name that `jobMentions` looks for, as it is compared. */
export function jobNameKeys(sites: Site[]): string[] {
  const { byName, byOpening } = indexOf(sites);
  return [...byName.keys(), ...byOpening.keys()];
}

export function jobMentions(text: string, sites: Site[]): JobMention[] {
  const { byName, byOpening } = indexOf(sites);
  const parts = [...text.matchAll(/\p{L}+|\p{N}+/gu)];
  const endOf = (at: number): number => parts[at]!.index + parts[at]![0].length;
  // "5101J2401" and "J2401DAVE" part after their figures. "J2401A" is one code.
  const isBreak = (at: number): boolean =>
    !parts[at - 1] ||
    !parts[at] ||
    endOf(at - 1) < parts[at].index ||
    /^(\p{L}{3}|\p{L}+\d)/u.test(text.slice(parts[at].index));
  const mentions: JobMention[] = [];
  for (let from = 0; from < parts.length; from++)
    for (let end = Math.min(parts.length, from + MAX_JOB_PARTS); end > from && isBreak(from); end--) {
      const start = parts[from]!.index;
      const printed = text.slice(start, endOf(end - 1));
      const key = partyNameKey(printed);
      const [whole = [], opened = []] = [byName.get(key), byOpening.get(key)];
      const siteIds = [...new Set([...whole, ...opened])];
      if (siteIds.length === 0 || !isBreak(end)) continue;
      mentions.push({ siteIds, text: printed, start, isPartial: whole.length === 0 });
      from = end - 1;
      break;
    }
  return mentions;
}

/** The pieces of the text before, between and after the mentions. */
export function around(text: string, mentions: JobMention[]): string[] {
  const ends = [0, ...mentions.map(({ start, text }) => start + text.length)];
  return ends.map((end, at) => text.slice(end, mentions[at]?.start));
}

/**
 * The sites that some mentions may mean, where `rest` is the text beside them. The first words of a name count only
 * by themselves, or for a site that the document is addressed to: "Moor Lane Farm" may not be Moor Lane School.
 */
export function sitesMeant(jobs: JobMention[], rest: string, addressedIds: string[] = []): string[] {
  const isSure = (job: JobMention): boolean =>
    !job.isPartial ||
    job.siteIds.some((id) => addressedIds.includes(id)) ||
    (job.text.includes(" ") && !partyNameKey(rest));
  if (!jobs.some(isSure)) return [];
  const named = [...new Set(jobs.flatMap(({ siteIds }) => siteIds))];
  const agreed = named.filter((id) => jobs.every(({ siteIds }) => siteIds.includes(id)));
  return agreed.length > 0 ? agreed : named;
}
