import { distance } from "fastest-levenshtein";
import { fold } from "./fold";

/** Every phrase that a pattern of `languages/language.ts` stands for. */
export function expandPhrases(phrases: string): string[] {
  return phrases.split(",").flatMap((phrase) => expandChoices(phrase.trim()));
}

function expandChoices(phrase: string): string[] {
  const innermost = /\(([^()]*)\)/.exec(phrase);
  if (!innermost) return phrase ? [phrase] : [];
  const [before, after] = [
    phrase.slice(0, innermost.index),
    phrase.slice(innermost.index + innermost[0].length),
  ];
  return [...new Set(innermost[1]!.split("|").flatMap((choice) => expandChoices(before + choice + after)))];
}

export interface PhraseMatch<Meaning> {
  meanings: Meaning[];
  /** How many words the phrase spans. */
  length: number;
}

const MAX_WORDS = 8;
const SHORTEST_MISREAD = 7;

/** Finds phrases among words, however a reader spaced them. */
export class PhraseIndex<Meaning> {
  private readonly meanings = new Map<string, Meaning[]>();
  /** One misread letter leaves either the start or the end of a phrase whole. */
  private readonly byEnds = new Map<string, string[]>();

  add(phrase: string, meaning: Meaning): void {
    const key = fold(phrase);
    if (!key) return;
    const known = this.meanings.get(key);
    if (known) {
      if (!known.includes(meaning)) known.push(meaning);
      return;
    }
    this.meanings.set(key, [meaning]);
    if (key.length < SHORTEST_MISREAD) return;
    for (const end of [-1, 0, 1].flatMap((slip) => endsOf(key, key.length + slip))) {
      const keys = this.byEnds.get(end);
      if (keys) keys.push(key);
      else this.byEnds.set(end, [key]);
    }
  }

  get(key: string): Meaning[] {
    return this.meanings.get(key) ?? [];
  }

  /** The longest phrase that starts at `from`. With `misread`, a long one may have one wrong letter, and a short one a 0 for an O or a Q. */
  match(
    words: readonly { key: string; text: string }[],
    from = 0,
    misread = false,
  ): PhraseMatch<Meaning> | null {
    if (!words[from]?.key) return null;
    let longest: PhraseMatch<Meaning> | null = null;
    let key = "";
    for (let at = from; at < words.length && at < from + MAX_WORDS; at++) {
      const word = words[at]!;
      key += word.key;
      const nearly = misread && word.key.length > 1 && at < from + 4 && !/\d\d/.test(key);
      const meanings = word.key && (this.meanings.get(key) ?? (nearly && this.nearest(key)));
      if (meanings) longest = { meanings, length: at - from + 1 };
      if (word.text.endsWith(":")) break;
    }
    return longest;
  }

  private nearest(key: string): Meaning[] | undefined {
    if (key.length < SHORTEST_MISREAD)
      return /^[a-z0]{3,}$/.test(key)
        ? (this.meanings.get(key.replace("0", "o")) ?? this.meanings.get(key.replace(/^[0o]/, "q")))
        : undefined;
    for (const end of endsOf(key)) {
      const near = this.byEnds.get(end)?.find((known) => distance(known, key) <= 1);
      if (near) return this.meanings.get(near);
    }
    return undefined;
  }
}

function endsOf(key: string, length = key.length): string[] {
  return [`${key.slice(0, 3)}${length}`, `${length}${key.slice(-3)}`];
}

/** The index of each meaning's phrases, built on first use. */
export function lazyPhraseIndex<Meaning extends string>(
  lists: Record<Meaning, string>,
): () => PhraseIndex<Meaning> {
  let index: PhraseIndex<Meaning> | undefined;
  return () => {
    if (index) return index;
    index = new PhraseIndex();
    for (const meaning of Object.keys(lists) as Meaning[])
      for (const phrase of expandPhrases(lists[meaning])) index.add(phrase, meaning);
    return index;
  };
}
