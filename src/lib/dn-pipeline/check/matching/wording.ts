import { takeFigures, type Figure } from "./figures";
import { ACCESSORIES, ASIDE, FAMILIES, STOP_WORDS, SYNONYMS, VARIANTS, WEAK_WORDS } from "./trade-words";

export interface Term {
  /** The first spelling of its meaning, or the word itself where the meaning is not known. */
  word: string;
  /** As written, for telling an abbreviation. */
  spelling: string;
  role: "family" | "accessory" | "variant" | "weak" | "synonym" | "unknown";
  family?: string;
}

/** An item's description, taken apart for comparing. */
export interface Wording {
  terms: Term[];
  figures: Figure[];
}

type Meaning = Omit<Term, "spelling">;

const MEANINGS = new Map<string, Meaning>();
function learn(entries: string[], role: Term["role"], family?: string): void {
  for (const entry of entries) {
    const spellings = entry.split(",");
    for (const spelling of spellings) MEANINGS.set(spelling, { word: spellings[0]!, role, family });
  }
}
for (const [family, entries] of Object.entries(FAMILIES)) learn(entries, "family", family);
learn(ACCESSORIES, "accessory");
learn(VARIANTS, "variant");
learn(SYNONYMS, "synonym");
learn(WEAK_WORDS, "weak");

const LONGEST_FIRST = [...MEANINGS.keys()].sort((a, b) => b.length - a.length);
const PHRASES = LONGEST_FIRST.filter((spelling) => /[^a-z]/.test(spelling));
const PHRASE = new RegExp(
  `(?<![a-z\\d])(${PHRASES.map((phrase) => phrase.replace(/\+/g, "\\+").replace(/ /g, "[ -]")).join("|")})s?(?![a-z])`,
  "g",
);
/** A phrase crosses the taking of figures as one private-use character. */
const PHRASE_MARK = 0xe000;
const TOKEN = /[a-z]+|[\ue000-\uf8ff]/g;
const SHORTEST_COMPOUND = 8;
const COMPOUND_PARTS = LONGEST_FIRST.filter((spelling) => /^[a-z]{4,}$/.test(spelling));

function singulars(word: string): string[] {
  return [word, word.replace(/s$/, ""), word.replace(/(?:es|en|e|n)$/, "")].filter(
    (form) => form === word || form.length > 2,
  );
}

function termOf(token: string): Term {
  const spelling = PHRASES[token.charCodeAt(0) - PHRASE_MARK] ?? token;
  const known = singulars(spelling).find((form) => MEANINGS.has(form));
  if (known) return { ...MEANINGS.get(known)!, spelling };
  return { word: spelling.replace(/(?<=..[^s])s$/, ""), spelling, role: "unknown" };
}

/** German and Dutch put the thing last in a compound: a "Flügelmutter" is a nut. */
function headOf(term: Term): Term[] {
  if (term.spelling.length < SHORTEST_COMPOUND || MEANINGS.has(term.word)) return [];
  const forms = singulars(term.spelling);
  const head = COMPOUND_PARTS.find((part) =>
    forms.some((form) => form.length >= part.length + 3 && form.endsWith(part)),
  );
  return head ? [{ word: MEANINGS.get(head)!.word, spelling: head, role: "weak" }] : [];
}

function foldText(text: string): string {
  return text
    .replace(/[½¼¾]/g, " $&")
    .replace(/[”″]|''/g, '"')
    .replace(/[’′]/g, "'")
    .replace(/º/g, "°")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\ue000-\uf8ff]/gu, "")
    .replace(/ß/g, "ss")
    .replace(/[\sø⌀]+/g, " ");
}

export function readWording(description: string): Wording {
  const marked = foldText(description).replace(
    PHRASE,
    (_, phrase: string) =>
      ` ${String.fromCharCode(PHRASE_MARK + PHRASES.indexOf(phrase.replace(/-/g, " ")))} `,
  );
  const { figures, rest } = takeFigures(marked.replace(/ +/g, " "));
  const terms = rest.split(ASIDE).flatMap((part, at) =>
    (part.match(TOKEN) ?? [])
      .filter((token) => !STOP_WORDS.has(token))
      .map(termOf)
      .flatMap((term) => [term, ...headOf(term)])
      .map((term): Term => {
        const onlyMentioned = at > 0 && (term.role === "accessory" || term.family === "thing");
        return onlyMentioned ? { word: term.word, spelling: term.spelling, role: "weak" } : term;
      }),
  );
  return { figures, terms: terms.filter((term, at) => terms.findIndex((t) => t.word === term.word) === at) };
}
