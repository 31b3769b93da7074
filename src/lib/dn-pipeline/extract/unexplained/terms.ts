import { measureOf } from "@/lib/ledger/pure";
import type { ColumnRole, Marker } from "../../layout/languages/language";
import { vocabulary, type LabelMeaning } from "../../layout/languages/vocabulary";
import { findDates } from "../../layout/text/dates";
import { countLetters, fold, hasDigit } from "../../layout/text/fold";
import { readNumber } from "../../layout/text/numbers";
import { expandPhrases, PhraseIndex, type PhraseMatch } from "../../layout/text/phrase-index";
import { textOf, tokensBetween } from "../../layout/tokens";
import type { Token } from "../../layout/types";
import { isUnit, splitFigure } from "../lines/figure";
import { dutch } from "./languages/dutch";
import { english } from "./languages/english";
import { french } from "./languages/french";
import { german } from "./languages/german";
import { italian } from "./languages/italian";
import type { Sense } from "./languages/lexicon";
import { spanish } from "./languages/spanish";

/**
 * Beside the lexicon's senses: a `reference` is a code, a date or a time, a `figure` could be an amount of
 * something, and a `party` is a word of the supplier's, the firm's or a site's name.
 */
export type TermSense = Sense | "reference" | "figure" | "party" | "unknown";

/** A word, a phrase or a number, with what it is known to mean. */
export interface Term {
  text: string;
  senses: TermSense[];
  /** For a figure: the values that it can have, and the unit that follows it. */
  values?: number[];
  unit?: string;
}

export const is = (term: Term | undefined, ...senses: TermSense[]): boolean =>
  term !== undefined && senses.some((sense) => term.senses.includes(sense));

export const has = (terms: Term[], ...senses: TermSense[]): boolean =>
  terms.some((term) => is(term, ...senses));

/** What the finders' own vocabulary means here. Any other label, heading or marker is `plain`. */
const VOCABULARY_SENSES: Partial<Record<LabelMeaning | ColumnRole | Marker, TermSense>> = {
  ...{ supplier: "naming", buyer: "naming", haulier: "naming", signature: "naming", detail: "naming" },
  ...{ otherReference: "naming", ownReference: "naming", anyReference: "naming", buyerOrder: "naming" },
  ...{ numbered: "naming", page: "naming", code: "naming", position: "naming" },
  ...{ gross: "measure", tare: "measure", net: "measure", meterStart: "measure", meterEnd: "measure" },
  ...{ otherFigure: "measure", price: "measure", weight: "measure", packs: "measure", perPack: "measure" },
  ...{ ordered: "measure", size: "measure", total: "measure", totalCount: "measure", terms: "condition" },
  ...{ sentBack: "event", toFollow: "unknown", previous: "unknown", notDelivered: "unknown", fault: "event" },
  ...{
    returnsTitle: "event",
    onHireTitle: "status",
    offHireTitle: "status",
    creditTitle: "event",
    complaint: "unknown",
  },
  ...{ invoiceTitle: "unknown", statementTitle: "unknown", otherTitle: "unknown" },
};

const WARNINGS: TermSense[] = ["status", "event", "remainder", "charge", "narrative"];

let lexicon: PhraseIndex<Sense> | undefined;

function lexiconIndex(): PhraseIndex<Sense> {
  if (lexicon) return lexicon;
  lexicon = new PhraseIndex();
  for (const language of [english, german, french, spanish, italian, dutch])
    for (const [sense, phrases] of Object.entries(language))
      for (const phrase of expandPhrases(phrases)) {
        lexicon.add(phrase, sense as Sense);
        if (sense === "remainder" || sense === "charge") lexicon.add(phrase, "event");
      }
  return lexicon;
}

interface Part {
  text: string;
  key: string;
  isDate: boolean;
}

/** A reader loses the spaces of handwriting, and "just12came" would pass for a code. */
const FIGURE_IN_WORDS = /(?<=\p{L}\p{Ll}{2})\d{1,3}(?=\p{Ll}{3})/gu;

/** Words, split where a slash or a hyphen joins two of them: "shortage/damage". */
function partsOf(tokens: readonly Token[]): Part[] {
  const dated = new Set(
    findDates(textOf(tokens)).flatMap(({ start, end }) => tokensBetween(tokens, start, end)),
  );
  return tokens
    .flatMap((token) =>
      (token.word.handwritten ? token.text.replace(FIGURE_IN_WORDS, " $& ") : token.text)
        .split(/ |(?<=\p{L}{2})[/-](?=\p{L}{2})(?!.*[@.]\p{L})|(?<=^\d+)(?=\p{L}{5})/u)
        .map((text) => ({ text, key: fold(text), isDate: dated.has(token) })),
    )
    .filter(({ key, text }) => key || /[%£€$]/.test(text));
}

function phraseAt(parts: Part[], at: number, scanned: boolean): PhraseMatch<TermSense> | null {
  const { labels, columns, markers } = vocabulary();
  const lookUp = (misread: boolean): PhraseMatch<TermSense> | null => {
    const own = lexiconIndex().match(parts, at, misread);
    const theirs = [labels, columns, markers].flatMap((index) => index.match(parts, at, misread) ?? []);
    const length = Math.max(own?.length ?? 0, ...theirs.map((match) => match.length));
    const senses = theirs
      .flatMap((match) => (match.length === length ? match.meanings : []))
      .map((meaning) => VOCABULARY_SENSES[meaning] ?? "plain");
    const meanings = [...(own?.length === length ? own.meanings : []), ...senses];
    // A finder's longer phrase, such as "previously delivered", does not hide the word that it starts with.
    if (own && own.length < length && senses.some((sense) => sense !== "unknown"))
      meanings.push(...own.meanings);
    else if (own) meanings.push(...own.meanings.filter((sense) => WARNINGS.includes(sense)));
    const known = meanings.filter((sense) => sense !== "unknown");
    return length ? { length, meanings: known.length ? known : meanings } : null;
  };
  return lookUp(false) ?? (scanned ? lookUp(true) : null);
}

const CONTACT = /@.*\.|^www\.|^https?:|\p{L}\.(com|net|org|eu|[a-z]{2}\.[a-z]{2})\b/iu;

const POSTCODE = /^[A-Z][A-Z0]?\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}[.,]?$/;
/** After a town, any letters end a postcode. Elsewhere "M8 2KG" is a size and a weight. */
const TOWN_AND_POSTCODE = /\p{L}{3}, ?[A-Z][A-Z0]?\d[A-Z\d]? \d[A-Z]{2}[.,]?$/u;
const endsPostcode = (parts: Part[], at: number): boolean => {
  const last = (count: number): string =>
    parts
      .slice(Math.max(0, at + 1 - count), at + 1)
      .map(({ text }) => text)
      .join(" ");
  return /^\d[A-Z]{2}/.test(parts[at]!.text) && (POSTCODE.test(last(2)) || TOWN_AND_POSTCODE.test(last(3)));
};
/** A standard, which the number of one of its parts may follow. */
const STANDARD = /^(BS|EN|ISO|DIN|ASTM) ?\d+$/;

const TEMPERATURE = /^[-+]?\d+([.,]\d)? ?([°º] ?|deg(rees)?\.? |DEG(REES)?\.? )?C[.,]?(?= |$)/;

/** "8.30 to 16.00", on the quarter hours. */
const HOURS = /^[012]?\d\.(00|15|30|45) (to|till|until|bis|tot) [012]?\d\.(00|15|30|45)[.,]?$/i;

function numberAt(parts: Part[], at: number): PhraseMatch<TermSense> & Pick<Term, "values" | "unit"> {
  const digitsIn = ({ text }: Part): string => (/^[+(]*\d[\d-]*[).,]?$/.test(text) ? fold(text) : "");
  let end = at;
  while (parts[end] && digitsIn(parts[end]!)) end++;
  // A telephone, VAT or bank number is printed in groups.
  if (end > at + 1 && parts.slice(at, end).map(digitsIn).join("").length >= 7)
    return { meanings: ["reference"], length: end - at };

  const before = parts.slice(Math.max(0, at - 2), at).map((part) => part.text);
  const followsStandard = [before, before.slice(1)].some((words) => STANDARD.test(words.join(" ")));
  if (followsStandard && /^\d\.\d[.,]?$/.test(parts[at]!.text)) return { meanings: ["reference"], length: 1 };

  const span = parts.slice(at, at + 3).map((part) => part.text);
  const [degrees] = TEMPERATURE.exec(span.join(" ")) ?? [];
  if (degrees) return { meanings: ["reference"], length: degrees.split(" ").length };
  if (/^(999|112|911)[.,!]?$/.test(span[0]!) && /^(dial|call|ring|phone)$/i.test(before.at(-1) ?? ""))
    return { meanings: ["reference"], length: 1 };
  if (HOURS.test(span.join(" "))) return { meanings: ["reference"], length: 3 };

  const text = parts[at]!.text.replace(/^[([#+£€$]+|[)\]%£€]+[.,]?$/g, "");
  const figure = /^x?-?\d/i.test(text) ? splitFigure(text) : null;
  const next = parts[at + 1]?.text.replace(/[.,;:)]+$/, "") ?? "";
  const follows = !figure?.unit && isUnit(next) && !next.startsWith("(");
  const unit = figure?.unit ?? (follows ? next : undefined);
  if (!figure || (!unit && /^(0\d+|\d{5,}|(19|20)\d\d)$/.test(figure.text)))
    return { meanings: ["reference"], length: 1 };
  const isPeriod = unit !== undefined && lexiconIndex().get(fold(unit)).includes("period");
  const values = readNumber(figure.text).map(Number);
  if (isPeriod) return { meanings: ["figure"], length: 1, values };
  return { meanings: ["figure"], length: follows ? 2 : 1, values, unit };
}

/** Reads some words as terms. `partyWords` are the folded words of the names that are on file. */
export function termsOf(
  tokens: readonly Token[],
  scanned: boolean,
  isPartyWord: (key: string) => boolean = () => false,
): Term[] {
  return termsOfParts(partsOf(tokens), scanned, isPartyWord);
}

/** As `termsOf`, for words that are only part of a token. */
export function termsOfText(text: string): Term[] {
  const parts = text.split(" ").map((word) => ({ text: word, key: fold(word), isDate: false }));
  return termsOfParts(
    parts.filter(({ key }) => key),
    false,
    () => false,
  );
}

function termsOfParts(parts: Part[], scanned: boolean, isPartyWord: (key: string) => boolean): Term[] {
  const terms: Term[] = [];
  for (let at = 0; at < parts.length;) {
    const { text, key, isDate } = parts[at]!;
    const phrase = isDate || /^\d/.test(key) ? null : phraseAt(parts, at, scanned);
    let match: ReturnType<typeof numberAt>;
    if (isDate || CONTACT.test(text)) match = { meanings: ["reference"], length: 1 };
    // The "3BX" of a postcode is not three boxes.
    else if (endsPostcode(parts, at)) match = { meanings: ["reference"], length: 1 };
    else if (/^\(?%\)?$/.test(text) && !is(terms.at(-1), "figure"))
      match = { meanings: ["measure"], length: 1 };
    else if ((phrase?.length ?? 1) === 1 && isPartyWord(key)) {
      const harmless =
        phrase?.meanings.filter((sense) => sense !== "unknown" && !WARNINGS.includes(sense)) ?? [];
      match = { meanings: ["party", ...harmless], length: 1 };
    } else if (phrase) match = phrase;
    else if (hasDigit(key) && !isUnit(text)) match = numberAt(parts, at);
    // The last group of a vehicle's registration.
    else if (/^\p{Lu}{3}$/u.test(text) && /^\p{L}\w*\d/u.test(terms.at(-1)?.text ?? ""))
      match = { meanings: ["reference"], length: 1 };
    else match = { meanings: [isMinor(text, key) ? "plain" : "unknown"], length: 1 };
    const { meanings, length, ...figure } = match;
    const own = parts.slice(at, at + length).map((part) => part.text);
    terms.push({ text: own.join(" "), senses: meanings, ...figure });
    at += length;
  }
  return terms;
}

/** Initials, a unit, a month or a legal form. */
function isMinor(text: string, key: string): boolean {
  const { months, legalForms } = vocabulary();
  return (
    countLetters(key) <= 2 || measureOf(text) !== null || months.get(key).length > 0 || legalForms.has(key)
  );
}

/** Whether a figure is the day of a month, as in "4 January". */
export const isDayOfMonth = (terms: Term[], at: number): boolean =>
  vocabulary().months.get(fold(terms[at + 1]?.text ?? "")).length > 0;

/** Whether a unit counts the packaging that goods travel in. */
export const isPackaging = (unit: string): boolean =>
  measureOf(unit) === "pack" && lexiconIndex().get(fold(unit)).includes("measure");

/** Whether the terms together are one harmless phrase, as "Carriage" over "Paid" is. */
export const isPlainPhrase = (terms: Term[]): boolean =>
  lexiconIndex()
    .get(fold(terms.map((term) => term.text).join("")))
    .includes("plain");

/** The reference that follows an opening "Order no" or "O/N". */
export function orderNamedIn(terms: Term[]): string | undefined {
  const at = terms.findIndex((term) => is(term, "reference", "figure"));
  const key = fold(
    terms
      .slice(0, Math.max(0, at))
      .map((term) => term.text)
      .join(""),
  );
  const meanings = [key, `${key}no`].flatMap((label) => vocabulary().labels.get(label));
  return meanings.some((meaning) => meaning === "buyerOrder" || meaning === "anyOrder")
    ? fold(terms[at]!.text)
    : undefined;
}

/** Whether a caption invites free text: "Remarks", "Driver's comments". */
export function namesRemarks(tokens: readonly Token[]): boolean {
  const { columns, markers } = vocabulary();
  return tokens.some(({ key }) => columns.get(key).includes("other") && markers.get(key).includes("heading"));
}

/** Whether the terms say that something happened to the delivery, or that it is no ordinary one. */
export const warns = (terms: Term[]): boolean => has(terms, ...WARNINGS);
