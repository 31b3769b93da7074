/** Looks up what the words of a description mean. */
import { USUAL_DETAILS } from "../words/details";
import { RANGES } from "../words/ranges";
import { MAKERS, SHORT_HEADS, STOP_WORDS } from "../words/trade-words";
import { DESCRIPTIVE_WORDS, FAMILIES, FEATURES, VARIANTS, WEAK_WORDS } from "../words/qualities";
import { ACCESSORIES, THINGS } from "../words/things";

export interface Term {
  /** The first spelling of its meaning, or the word itself where the meaning is not known. */
  word: string;
  /** As written, so that an abbreviation can be recognised. */
  spelling: string;
  role: "thing" | "accessory" | "variant" | "feature" | "descriptive" | "weak" | "unknown";
  family?: string;
  /** It follows "with" or "for", and so is not the item itself. */
  isAside?: boolean;
  /** It follows "for", and so says what the item is used for. */
  isUse?: boolean;
  /** It follows "and", and so is a second item: "basin and pedestal". */
  isSecondItem?: boolean;
  /** It follows the last noun, and so may be what is sold: "brick dust", "boiler service". */
  mayBeHead?: boolean;
  /** It only says what its neighbour is of: the "LL" of "CEM II/B-LL", "Opt 7", or ", blue handle". */
  labels?: "grade" | "digit" | "colour";
}

export const isNoun = (term?: Term): boolean => term?.role === "thing" || term?.role === "accessory";
export const isMainNoun = (term: Term): boolean => isNoun(term) && !term.isAside;

type Meaning = Omit<Term, "spelling">;

const MEANINGS = new Map<string, Meaning>();
function addMeanings(entries: string[], role: Term["role"], family?: string): void {
  for (const entry of entries) {
    const spellings = entry.split(",");
    for (const spelling of spellings) MEANINGS.set(spelling, { word: spellings[0]!, role, family });
  }
}
// A spelling that is listed twice takes the later, stricter role.
addMeanings(Object.values(USUAL_DETAILS).join().split(","), "unknown");
addMeanings(Object.values(RANGES).join().split(","), "feature", "range");
addMeanings(WEAK_WORDS, "weak");
addMeanings(DESCRIPTIVE_WORDS, "descriptive");
addMeanings(FEATURES, "feature");
addMeanings([..."abcdefghijklmnopqrstuvwxyz"], "feature", "letter");
for (const [family, entries] of Object.entries(FAMILIES)) addMeanings(entries, "feature", family);
addMeanings(THINGS, "thing");
addMeanings(ACCESSORIES, "accessory");
addMeanings(VARIANTS, "variant");

const LONGEST_FIRST = [...MEANINGS.keys()].sort((a, b) => b.length - a.length);
const isPhrase = (spelling: string): boolean => /[^a-z]/.test(spelling);
const PHRASES = LONGEST_FIRST.filter(isPhrase);
const literal = (text: string): string => text.replace(/\+/g, "\\+").replace(/ /g, "[ -]");
/** Grouped by their first character, so that each word of a text is tried against few of them. */
const PHRASE_GROUPS = [...new Set(PHRASES.map((phrase) => phrase[0]!))].map((first) => {
  const rests = PHRASES.filter((phrase) => phrase[0] === first).map((phrase) => literal(phrase.slice(1)));
  return `${first}(?:${rests.join("|")})`;
});
const PHRASE = new RegExp(`(?<![a-z\\d]|\\d\\.(?=\\d))(${PHRASE_GROUPS.join("|")})s?(?![a-z])`, "g");
/** While sizes are extracted, each known phrase is replaced by one private-use character. */
const PHRASE_MARK = 0xe000;
const SINGLE_WORDS = LONGEST_FIRST.filter((spelling) => !isPhrase(spelling));
const COMPOUND_HEADS = new Set(
  SINGLE_WORDS.filter(
    (word) =>
      ["thing", "accessory"].includes(MEANINGS.get(word)!.role) || MEANINGS.get(word)!.family === "form",
  ).filter((word) => word.length > 4 || SHORT_HEADS.has(word)),
);
const SHORTEST_MODIFIER = 3;

/** The word itself, and without each ending for number or gender. */
function formsOf(word: string): string[] {
  const stems = [
    word.replace(/s$/, ""),
    word.replace(/ies$/, "y"),
    word.replace(/(?<=e)n$/, ""),
    word.replace(/(?:es|en|e|n)$/, ""),
    word.replace(/(?:as?|os)$/, "o"),
  ];
  return [word, ...stems.filter((stem) => stem.length > 2)];
}

/** Whether `short` is the start of `long`, or its consonants. */
export function abbreviates(short: string, long: string): boolean {
  if (short.length < 3 || short.length > long.length - 2 || short[0] !== long[0]) return false;
  if (long.startsWith(short)) return true;
  let from = 0;
  return (
    !/[aeiou]/.test(short.slice(1)) &&
    [...short].every((letter) => (from = long.indexOf(letter, from) + 1) > 0)
  );
}

export const initialsOf = (words: string[]): string => words.map((word) => word[0]).join("");

function knownTerm(spelling: string): Term | undefined {
  const known = formsOf(spelling).find((form) => MEANINGS.has(form));
  return known === undefined ? undefined : { ...MEANINGS.get(known)!, spelling };
}

function unknownTerm(spelling: string): Term {
  return {
    word: spelling.replace(/(?<=..[^s])s$/, "").replace(/(?<=...)(?:ing|ed)$/, ""),
    spelling,
    role: "unknown",
  };
}

/** By their first letter. Nobody shortens a range's name or a catalogue's detail. */
const SHORTENED_WORDS = new Map<string, string[]>();
for (const word of SINGLE_WORDS) {
  const { role, family } = MEANINGS.get(word)!;
  if (role === "unknown" || family === "range") continue;
  if (!SHORTENED_WORDS.has(word[0]!)) SHORTENED_WORDS.set(word[0]!, []);
  SHORTENED_WORDS.get(word[0]!)!.push(word);
}

/** "horm." and "brkt" can each be only one known word. */
function abbreviatedTerm(spelling: string): Term | undefined {
  const [first, ...others] = (SHORTENED_WORDS.get(spelling[0]!) ?? [])
    .filter((word) => abbreviates(spelling, word))
    .map((word) => MEANINGS.get(word)!);
  return first && others.every(({ word }) => word === first.word) ? { ...first, spelling } : undefined;
}

const ENDING = /(?:i[sz]ed|ed|[oai]|e[mn]?)$/;

/** "Profilo" is a profile. "Collared" describes a thing, and is no collar. */
function derivedTerm(spelling: string): Term | undefined {
  const stem = spelling.replace(ENDING, "");
  const root =
    stem.length > 3 && stem !== spelling ? (MEANINGS.get(stem) ?? MEANINGS.get(`${stem}e`)) : undefined;
  if (!root) return undefined;
  if (isNoun({ ...root, spelling }))
    return spelling.endsWith("ed") ? { word: spelling, spelling, role: "feature" } : undefined;
  return { ...root, spelling };
}

/** A feature that is joined to a name makes a new name, which the other side must have too: "Faserbeton". */
export const asModifier = (term: Term): Term =>
  term.role === "feature" && !term.family ? { ...term, role: "unknown" } : term;

/** German and Dutch put the thing last in a compound: a "Flügelmutter" is a nut. */
function compoundTerms(spelling: string): Term[] | undefined {
  for (const form of formsOf(spelling))
    for (let at = SHORTEST_MODIFIER; at < form.length; at++) {
      const [modifier, head] = [form.slice(0, at), form.slice(at)];
      if (!COMPOUND_HEADS.has(head)) continue;
      const first = asModifier(knownTerm(modifier) ?? unknownTerm(modifier));
      return [first.role === "descriptive" ? { ...first, mayBeHead: false } : first, knownTerm(head)!];
    }
  return undefined;
}

/** The `word` of a spelling that one of the lists has. */
export const meaningOf = (spelling: string): string => (knownTerm(spelling) ?? unknownTerm(spelling)).word;

export function termsOf(token: string): Term[] {
  const spelling = PHRASES[token.charCodeAt(0) - PHRASE_MARK] ?? token.replace(".", "");
  if (/^[A-Z]$/.test(token)) return [knownTerm(token.toLowerCase())!];
  if (STOP_WORDS.has(spelling) || STOP_WORDS.has(spelling.replace(/(?<=....)s$/, "")) || MAKERS.has(spelling))
    return [];
  const shortened = spelling.length > 3 && (token.endsWith(".") || !/[aeiouy]/.test(spelling));
  const term =
    knownTerm(spelling) ?? (shortened ? abbreviatedTerm(spelling) : undefined) ?? derivedTerm(spelling);
  return term ? [term] : (compoundTerms(spelling) ?? [unknownTerm(spelling)]);
}

/** Keeps the known phrases whole while the sizes are taken out. A letter that names a grade becomes a capital. */
export function markPhrases(text: string): string {
  return text
    .replace(
      PHRASE,
      (_, phrase: string) =>
        ` ${String.fromCharCode(PHRASE_MARK + PHRASES.indexOf(phrase.replace(/-/g, " ")))} `,
    )
    .replace(/(?<=\b(?:class|type|form|grade|cat|category|level|table) )[exy]\b/g, (letter) =>
      letter.toUpperCase(),
    )
    .replace(/ +/g, " ");
}

export function distinctTerms(terms: Term[]): Term[] {
  const mainFirst = [...terms.filter(({ isAside }) => !isAside), ...terms.filter(({ isAside }) => isAside)];
  return mainFirst.filter((term, at) => mainFirst.findIndex(({ word }) => word === term.word) === at);
}

const RISKY_SPELLINGS = LONGEST_FIRST.filter((spelling) =>
  ["accessory", "variant"].includes(MEANINGS.get(spelling)!.role),
);
const RISKY_INITIALS = new Set(RISKY_SPELLINGS.map((spelling) => spelling.replace(/(?<=\w)\w+| /g, "")));

/** Whether a few letters may be short for an accessory or a variant, as "bkt" and "sr" are. */
export const mayShortenVariant = (letters: string): boolean =>
  RISKY_INITIALS.has(letters) || RISKY_SPELLINGS.some((spelling) => abbreviates(letters, spelling));
