/** Reads a description's words in their places: "paper bag" is packing, and "cable drum" is no cable. */
import { measureOf, sameUnit } from "../units";
import { PLACES } from "../words/qualities";
import { ALSO_THINGS, MAYBE_THINGS } from "../words/things";
import { ASIDE } from "../words/trade-words";
import { SIZE_MARKS, type SizeOrGrade } from "./sizes";
import { distinctTerms, isMainNoun, isNoun, mayShortenVariant, termsOf, type Term } from "./terms";

/** An aside runs to the end of its clause, or of its list. */
const CLAUSE_END = /[;*()]| - |\. |,(?![^,;]* and )/;
/** Two letters with a stroke, such as "b/o", are one word. */
const TOKEN = new RegExp(
  `(?<![a-z])[a-z]/[a-z](?![a-z])|[a-z]+\\.?|[A-Z]|[&\ue000-\uf8ff${Object.values(SIZE_MARKS).join("")}]`,
  "g",
);
const SUB_GRADES = new RegExp(`${SIZE_MARKS.grade}(?:[/-][a-z]{1,3}(?![a-z]))+`, "g");
const PURPOSE = /^(?:for|fur|pour|para|voor)$/;
const USE = /(?:for|fur|pour|para|voor|use (?:in|on|with))$/;
const LONGEST_LABEL = 3;
const LEANING_NOUNS = new Set(["sheet", "section", "system", "part", "core"]);
const PLACE_WORDS = new Set(PLACES.map((entry) => entry.split(",")[0]));
/** Their marks stand in a description with a standard's number, or without. */
const STANDARDS_BODIES = new Set(["nf", "une", "uni", "nen"]);

/** These mean nothing by themselves, and part the words on either side: "cable on drum" is cable. */
const MARKS = new Set([...Object.values(SIZE_MARKS), "&", "in", "on", "per", "de", "di", "no"]);

/** A term, or one of `MARKS`. */
type Item = Term | string;

const asTerm = (item?: Item): Term | undefined => (typeof item === "string" ? undefined : item);
const mayBeNoun = (term?: Term): boolean => isNoun(term) || term?.role === "unknown";

function itemsOf(words: string): Item[] {
  return (words.match(TOKEN) ?? []).flatMap((token): Item[] => (MARKS.has(token) ? [token] : termsOf(token)));
}

/** Whether a word that mostly says how goods are sold makes other goods of the noun before it. */
function namesOtherGoods({ word, spelling, role }: Term, sizes: SizeOrGrade[]): boolean {
  const isUnit = (...units: string[]): boolean => units.some((unit) => sameUnit(spelling, unit));
  if (isUnit("bag", "cartridge")) return !sizes.some(({ kind }) => kind === "mass" || kind === "volume");
  if (/^coils?$/.test(spelling)) return !sizes.some(({ kind }) => kind === "length" || kind === "mass");
  if (/^(?:reel|panel)s?$/.test(spelling)) return true;
  // Goods that come in sheets or sections give their sides: "OSB board 18mm 8x4", but "window board 1200".
  if (LEANING_NOUNS.has(word)) return sizes.length < 2;
  return (
    role === "weak" &&
    (measureOf(spelling) === "piece" || spelling === "unit" || word === "lorry") &&
    !isUnit("pair", "load")
  );
}

const isLabel = ({ role, spelling }: Term): boolean =>
  role === "unknown" &&
  spelling.length <= LONGEST_LABEL &&
  /^[a-z]+$/.test(spelling) &&
  !mayShortenVariant(spelling);

/** The meaning that a word has beside its neighbours. */
function inPlace(term: Term, previous: Item | undefined, next: Item | undefined, sizes: SizeOrGrade[]): Term {
  const { spelling, role } = term;
  if (role === "weak" && sameUnit(spelling, "set")) return { ...term, role: "thing" };
  const followsName = mayBeNoun(asTerm(previous)) || asTerm(previous)?.role === "descriptive";
  if (!isNoun(term) && followsName && namesOtherGoods(term, sizes))
    return { ...term, role: "thing", family: undefined };
  if (previous === SIZE_MARKS.measure && asTerm(next)?.family === "packing" && role === "feature")
    return { ...term, isAside: true };
  // A place after a size says what it measures or where it goes: "13mm wall".
  if (previous === SIZE_MARKS.measure && PLACE_WORDS.has(term.word)) return { ...term, mayBeHead: false };
  // French, Spanish and Italian put the thing first: "support de gouttière".
  if ((next === "de" || next === "di") && ALSO_THINGS.has(spelling)) return { ...term, role: "accessory" };
  if (role !== "unknown") return term;
  if (STANDARDS_BODIES.has(spelling)) return { ...term, role: "weak" };
  return next === SIZE_MARKS.digit && isLabel(term) ? { ...term, labels: "digit" } : term;
}

function participleOf(item?: Item): Term | undefined {
  const verb = asTerm(item);
  if (verb?.role !== "unknown") return undefined;
  const [term] = termsOf(`${verb.spelling.replace(/e$/, "")}ed`);
  return term?.role === "feature" && term.word.endsWith("ed") ? term : undefined;
}

/** "Blast & prime" says that the goods are blasted and primed. One such word may be a noun, as in "pipe wrap". */
function withParticiples(items: Item[]): Item[] {
  const words = items.filter((item) => item !== "&");
  return items.map((item) => {
    const at = words.indexOf(item);
    const isPaired = participleOf(words[at + 1])
      ? !isNoun(asTerm(words[at - 1]))
      : participleOf(words[at - 1]);
    return (isPaired && participleOf(item)) || item;
  });
}

function termsOfClause(clause: string, isFirst: boolean, sizes: SizeOrGrade[]): Term[] {
  const subGrades =
    clause
      .match(SUB_GRADES)
      ?.join("")
      .split(/[^a-z]+/) ?? [];
  const openings = clause.match(new RegExp(ASIDE, "g")) ?? [];
  return clause.split(ASIDE).flatMap((part, partAt) => {
    const items = withParticiples(itemsOf(part.replaceAll(" and ", " & ")));
    return items.flatMap((item, at): Term[] => {
      if (typeof item === "string") return [];
      const [before, previous, next] = [items[at - 2], items[at - 1], items[at + 1]];
      // The frame of "cover and frame" comes with the cover, as the inlets of "base 450mm 5 inlet" do.
      const isSingular = !item.spelling.endsWith("s");
      const followsSizedGoods =
        before === SIZE_MARKS.measure || (asTerm(before)?.role === "accessory" && sizes.length > 1);
      const isCounted =
        previous === SIZE_MARKS.digit && (before ? followsSizedGoods && isSingular : !isFirst);
      const comesWith = item.role === "accessory" && (previous === "&" || isCounted);
      const isSecondItem = comesWith && previous === "&" && partAt === 0;
      // "No frame" denies, while "4 no frames" counts.
      if (previous === "no" && (!isFirst || items.slice(0, at).some((one) => isNoun(asTerm(one)))))
        return [{ ...item, word: `no ${item.word}`, role: "variant" }];
      // What goods are for may be anything, such as another day or another customer.
      const isUnknownPurpose = item.role === "unknown" && PURPOSE.test(openings[partAt - 1] ?? "");
      const isUse = USE.test(openings[partAt - 1] ?? "");
      const term = { ...item, isUse, isSecondItem, isAside: (partAt > 0 && !isUnknownPurpose) || comesWith };
      return [
        subGrades.includes(term.spelling) && isLabel(term)
          ? { ...term, labels: "grade" }
          : inPlace(term, previous, next, sizes),
      ];
    });
  });
}

const isAlsoThing = (word: string): boolean =>
  ALSO_THINGS.has(word) || ALSO_THINGS.has(word.replace(/s$/, ""));

/** A usual detail of several words may name a spare part too: "slide arm". */
const mayNamePart = ({ role, spelling }: Term): boolean =>
  isAlsoThing(spelling) ||
  (role === "unknown" &&
    spelling.includes(" ") &&
    spelling.split(" ").some((word) => isAlsoThing(word) || termsOf(word).some(isNoun)));

/** The terms of a text that `markPhrases` has marked, and whose sizes are taken out. */
export function termsIn(text: string, sizes: SizeOrGrade[]): Term[] {
  const terms = text.split(CLAUSE_END).flatMap((clause, at): Term[] => {
    const own = termsOfClause(clause, at === 0, sizes);
    const isColouredPart =
      at > 0 && own.length === 2 && own[0]!.family === "colour" && own[1]!.role === "accessory";
    return isColouredPart ? [own[0]!, { ...own[1]!, labels: "colour" }] : own;
  });
  return distinctTerms(
    terms.map((term, at): Term => {
      const previous = terms[at - 1];
      if (term.isAside || term.mayBeHead === false || terms.slice(at).some(isMainNoun)) return term;
      if (mayBeNoun(previous) && mayNamePart(term)) return { ...term, role: "accessory" };
      const followsName = isNoun(previous) || previous?.family === "material";
      return {
        ...term,
        mayBeHead: followsName && (term.role === "descriptive" || MAYBE_THINGS.has(term.spelling)),
      };
    }),
  );
}
