import { IMPLICATIONS, SHORTHAND, type Rewrite } from "../words/shorthand";
import { IMPLIED_WORDS } from "../words/implied";
import { KINDS } from "../words/kinds";
import { RANGES } from "../words/ranges";
import { MAKERS, STOP_WORDS } from "../words/trade-words";
import { extractPack } from "./packs";
import { remembered } from "./remembered";
import { extractSizes, type SizeOrGrade } from "./sizes";
import { termsIn } from "./grammar";
import { distinctTerms, isNoun, markPhrases, meaningOf, termsOf, type Term } from "./terms";

export interface TermsAndSizes {
  terms: Term[];
  sizes: SizeOrGrade[];
}

/** An item's description, with its shorthand spelled out. The other wording must account for all of it. */
export interface ParsedDescription extends TermsAndSizes {
  /** In lower case, without accents. */
  text: string;
  /** The shorthand as it was written, and what the description implies. The other wording need not have these. */
  optional: TermsAndSizes;
  /** Present where it has shorthand. */
  asWritten?: TermsAndSizes;
  /** The words that its other words imply, as "scrim" does "tape". */
  implied: string[];
  /** The makers that it names. They are none of its terms. */
  makers: string[];
  /** How many one pack holds, where the wording says. */
  packSize: number | null;
}

const compile = (rewrites: Rewrite[], ending = ""): (readonly [RegExp, string])[] =>
  rewrites.map(
    ([pattern, adds]) =>
      [new RegExp(`(?<![a-z\\d.])(?:${pattern})${ending}(?![a-z\\d])`, "g"), adds] as const,
  );
/** A buyer makes a plural of anything: "RSJs", "Thermalites". */
const SHORTHAND_PATTERNS = compile(SHORTHAND, "(?:(?<=[a-z]{3})s)?");
const IMPLICATION_PATTERNS = compile(IMPLICATIONS);

const NUMBER_WORDS = "one two three four five six seven eight nine ten".split(" ");
const NUMBER_WORD = new RegExp(`\\b(?:${NUMBER_WORDS.join("|")})\\b`, "g");

/** A supplier's code after the wording, such as "AB123-BK-XL". Its letters are no words, and its numbers are kept. */
const TRAILING_CODE = / [a-z]{2,}\d{2,}(?:-[a-z\d]+){2,}$/;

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
    .replace(/(?<![\w.,])0(?=[a-z]{2})|(?<=\b[a-z]+)0(?=[a-z]{2,}\b)/g, "o")
    .replace(/(?<=[a-z]{3})[!|](?![\d])|(?<=[a-z]{3})1(?=[a-z]{2})/g, "l")
    .replace(/\bclass 0\b/, "class o")
    .replace(/ \/(?=[a-z])/g, " / ")
    .replace(/[\sø⌀·•]+/g, " ")
    .replace(TRAILING_CODE, "; sku$&")
    .replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word) + 1));
}

function read(text: string): TermsAndSizes {
  const { sizes, rest } = extractSizes(markPhrases(text));
  return { sizes, terms: termsIn(rest, sizes) };
}

interface WordRule {
  /** The words that a description must have besides the one that the rule is filed under. */
  others: string[];
  text: string;
  implied?: TermsAndSizes;
}

const WORD_RULES = new Map<string, WordRule[]>();
for (const [text, names] of [IMPLIED_WORDS, KINDS, RANGES].flatMap((table) => Object.entries(table)))
  for (const name of names.split(",")) {
    const [word = "", ...others] = name.split(" + ").map(meaningOf);
    WORD_RULES.set(word, [...(WORD_RULES.get(word) ?? []), { others, text }]);
  }

/** What the words imply of the item itself. An aside implies nothing. */
function impliedBy(terms: Term[]): TermsAndSizes[] {
  const words = terms.filter(({ isAside }) => !isAside).map(({ word }) => word);
  return words
    .flatMap((word) => WORD_RULES.get(word) ?? [])
    .filter(({ others }) => others.every((other) => words.includes(other)))
    .map((rule) => (rule.implied ??= read(rule.text)));
}

const DENIAL = /\b(?:non|anti|semi|low|free|less)\b/;

/** The features within a feature of several words: what is "foil faced" has foil. */
const featuresWithin = ({ role, family, spelling }: Term): Term[] =>
  role === "feature" && !family && spelling.includes(" ") && !DENIAL.test(spelling)
    ? spelling
        .split(" ")
        .flatMap(termsOf)
        .filter((term) => term.role === "feature")
    : [];

/** A range's name stands for its goods, which the other wording must name too: a "Jiffy" is a hanger, and no joist. */
function withGoodsOfRange({ terms, sizes }: TermsAndSizes): TermsAndSizes {
  const goods = impliedBy(terms.filter(({ family }) => family === "range")).flatMap(
    (implied) => implied.terms.findLast(isNoun) ?? [],
  );
  return { terms: distinctTerms([...goods, ...terms]), sizes };
}

/** A description as it stands, with nothing spelled out or implied. */
export const parseAsWritten = (description: string): TermsAndSizes =>
  read(extractPack(foldText(description)).rest);

const parses = new Map<string, ParsedDescription>();

/** An order's wordings come again with each of its notes, so callers share one result and must not change it. */
export const parseDescription = (description: string): ParsedDescription =>
  remembered(parses, description, () => parseAfresh(description));

function parseAfresh(description: string): ParsedDescription {
  const text = foldText(description);
  const { packSize, rest: written } = extractPack(text);
  const spelledOut = SHORTHAND_PATTERNS.reduce(
    (soFar, [pattern, adds]) => soFar.replace(pattern, adds),
    written,
  );
  const required = withGoodsOfRange(read(spelledOut));
  const implications = IMPLICATION_PATTERNS.flatMap(([pattern, adds]) =>
    (spelledOut.match(pattern) ?? []).map((found) =>
      adds.includes("$") ? found.replace(pattern, adds) : adds,
    ),
  );
  const byPattern = read(implications.join(" ; "));
  const innerFeatures = required.terms.filter(({ isAside }) => !isAside).flatMap(featuresWithin);
  const all = [byPattern, ...impliedBy([...required.terms, ...byPattern.terms, ...innerFeatures])];
  const implied = { terms: all.flatMap(({ terms }) => terms), sizes: all.flatMap(({ sizes }) => sizes) };
  const asWritten = spelledOut === written ? undefined : read(written);
  // Where one side writes "HEA 160" and the other "HEA160", both have the word.
  const prefixes = required.sizes.flatMap(({ prefix }) => (prefix.length > 1 ? termsOf(prefix) : []));
  const isNew = (size: SizeOrGrade): boolean =>
    !required.sizes.some(
      ({ prefix, value, kind }) => prefix === size.prefix && value === size.value && kind === size.kind,
    );
  return {
    ...required,
    text,
    packSize,
    makers: written.split(/[^a-z]+/).filter((word) => MAKERS.has(word)),
    asWritten,
    implied: implied.terms.map(({ word }) => word),
    optional: {
      terms: [
        ...(asWritten?.terms ?? []),
        ...implied.terms,
        ...prefixes,
        ...required.terms.flatMap(featuresWithin),
      ],
      sizes: [...(asWritten?.sizes.filter(isNew) ?? []), ...implied.sizes],
    },
  };
}

/** These may stand for goods: an order for "22mm copper" is for pipe, and one for "lap panels" is for fencing. */
const SOLD_AS_SUCH = new Set(["material", "metal", "polymer", "wood", "conifer", "stone", "foam", "form"]);

/** Whether it gives only features and sizes, and neither states nor implies what has them: "50mm lost heads". */
export const givesOnlyFeatures = ({ terms, optional }: ParsedDescription): boolean =>
  [...terms, ...optional.terms].every(
    ({ role, family = "" }) => role === "feature" && !SOLD_AS_SUCH.has(family),
  );

/** Whether every word names goods or, with `orQualities`, their size, grade or kind. */
export function namesOnlyGoods(text: string, orQualities: boolean): boolean {
  const { terms, sizes } = parseAsWritten(text);
  const isKnown = (term: Term): boolean =>
    !term.isAside && (isNoun(term) || (orQualities && ["variant", "feature"].includes(term.role)));
  // The parser drops small words, and "No bricks" must not pass for "Bricks".
  const isDropped = (word: string): boolean => word !== "and" && STOP_WORDS.has(word);
  const words = text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  // "Stop 2" is no door stop.
  if (/^\p{L}+ \d\d?$/u.test(text) || (sizes.length && !orQualities)) return false;
  return terms.length + sizes.length > 0 && terms.every(isKnown) && !words.some(isDropped);
}
