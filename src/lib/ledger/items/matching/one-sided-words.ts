/** Judges the words that only one of two descriptions has. Each must be known to be harmless. */
import { USUAL_DETAILS, USUAL_FEATURES, USUAL_MAKES } from "../words/details";
import { KINDS } from "../words/kinds";
import { NAMED_BY_USE, OTHER_KINDS, SPECIAL_FEATURES } from "../words/other-kinds";
import { UNSPOKEN } from "../words/qualities";
import { ALSO_THINGS, SERVING_THINGS } from "../words/things";
import { weigh, type Paired } from "./pairing";
import { givesOnlyFeatures, type ParsedDescription } from "./parse-description";
import { mayLackPrefix, type SizeOrGrade } from "./sizes";
import {
  abbreviates,
  initialsOf,
  isMainNoun,
  isNoun,
  mayShortenVariant,
  meaningOf,
  termsOf,
  type Term,
} from "./terms";

const LONG_NAME = 3;
const SHORT_NAME = 2;
/** What an order means where it says nothing: a pipe is not perforated, nor a block lightweight. */
const TAKEN_FOR_GRANTED: Record<string, string> = { core: "solid", density: "dense", branch: "equal" };
const SUBSTANCES = ["metal", "wood", "stone", "polymer"];

const meaningsOf = (spellings: string): string[] => spellings.split(",").map(meaningOf);

function byGoods(...tables: Record<string, string>[]): Map<string, Set<string>> {
  const wordsOf = new Map<string, Set<string>>();
  for (const [goods, words] of tables.flatMap((table) => Object.entries(table)))
    for (const name of meaningsOf(goods))
      wordsOf.set(name, new Set([...(wordsOf.get(name) ?? []), ...meaningsOf(words)]));
  return wordsOf;
}

const DETAILS_OF = byGoods(USUAL_DETAILS, USUAL_MAKES);
const KINDS_OF = byGoods(KINDS);
const OTHER_KINDS_OF = byGoods(OTHER_KINDS);
const USUAL_ON_ANY_GOODS = new Set(meaningsOf(USUAL_FEATURES));
const SPECIAL = new Set(meaningsOf(SPECIAL_FEATURES));

const isPlainThing = ({ role, word }: Term): boolean => role === "thing" && !SERVING_THINGS.has(word);

/** The words that both descriptions state or imply of the item itself. */
function sharedGoods({ both }: Paired<Term>, note: ParsedDescription, order: ParsedDescription): string[] {
  const stated = both.filter(({ isAside }) => !isAside).map(({ word }) => word);
  return [...stated, ...note.implied.filter((word) => order.implied.includes(word))];
}

const SHORTEST_ABBREVIATION = 3;

/** Whether a catalogue may have cut a detail down to this word: "multilay", or "ctl" for "cut to length". */
const shortens = ({ role, spelling }: Term, detail: string): boolean =>
  role === "unknown" &&
  spelling.length >= SHORTEST_ABBREVIATION &&
  (initialsOf(detail.split(" ")) === spelling ||
    (abbreviates(spelling, detail) && !mayShortenVariant(spelling)));

/**
 * Takes out the note's words that are usual details of goods that both name. One that is its last noun may be a spare part,
 * so it is kept. As a plain thing it stops a match, but not a proposal.
 */
export function withoutUsualDetails(
  terms: Paired<Term>,
  note: ParsedDescription,
  order: ParsedDescription,
): Paired<Term> {
  const details = sharedGoods(terms, note, order).flatMap((name) => [...(DETAILS_OF.get(name) ?? [])]);
  const lastNoun = note.terms.findLast(isMainNoun)?.word;
  const onlyA = terms.onlyA.flatMap((term): Term[] => {
    if (!details.some((detail) => detail === term.word || shortens(term, detail))) return [term];
    return term.word === lastNoun ? [{ ...term, role: "thing" }] : [];
  });
  return { ...terms, onlyA };
}

/** "Slate grey", "olive green". */
const isShade = (spelling: string): boolean => termsOf(spelling.split(" ").at(-1)!)[0]?.family === "colour";

/** Whether the order may lack this word of the note's. An order often leaves open what the supplier spells out. */
function noteMayAdd({ word, spelling, role, family = "", isAside, isSecondItem }: Term): boolean {
  if (role === "variant" || isSecondItem) return false;
  if (isAside) return true;
  if (SPECIAL.has(word)) return false;
  if (family in TAKEN_FOR_GRANTED) return word === TAKEN_FOR_GRANTED[family];
  // These are things as well, so before a noun they name a kind of it: a wing nut, a spring washer.
  if (role === "feature" && ALSO_THINGS.has(word)) return false;
  // Goods have some colour or finish whatever the order says. A feature that they may lack can make other goods.
  if (role === "feature") return family !== "" || USUAL_ON_ANY_GOODS.has(word) || isShade(spelling);
  return role === "weak" || role === "descriptive";
}

/** Whether the note may lack this word of the order's. What the order asks for, the note must confirm. */
function noteMayOmit({ word, role, family = "", labels }: Term, added: Term[]): boolean {
  if (labels === "colour") return true;
  // "Copper pipe" does not leave "plastic" unsaid: it says otherwise.
  if (family === "material")
    return !added.some((term) => !term.isAside && SUBSTANCES.includes(term.family ?? ""));
  return role === "weak" || role === "descriptive" || UNSPOKEN.has(family) || UNSPOKEN.has(word);
}

const describes = ({ role, isAside }: Term): boolean => role === "descriptive" && !isAside;
const saysWhatFor = (term: Term): boolean => describes(term) || (term.role === "thing" && !term.isAside);
/** Neither a colour says that, nor what was done to the goods: "treated", "hinged". */
const saysWhatKind = ({ role, family = "", word, isAside }: Term): boolean =>
  role === "feature" &&
  !isAside &&
  !word.endsWith("ed") &&
  !["colour", "packing", "form", "letter"].includes(family);

/**
 * "Wall tile" and "floor tile": either word may be left out, but neither may take the other's place. Nor is a
 * coach screw a drywall screw, unless a grade or a long name that both have says what it is.
 */
export function namesAnotherKind({ both, onlyA, onlyB }: Paired<Term>, sharedSizes: SizeOrGrade[]): boolean {
  const saysWhere = (term: Term): boolean =>
    describes(term) || (term.role === "descriptive" && Boolean(term.isUse));
  if (onlyA.some(saysWhere) && onlyB.some(saysWhere)) return true;
  const isWellNamed = sharedSizes.some((size) => !mayLackPrefix(size)) || weigh(both, []) >= LONG_NAME;
  return (
    !isWellNamed && onlyB.some(saysWhatFor) && onlyA.some((term) => saysWhatFor(term) || saysWhatKind(term))
  );
}

const isMains = (volts: number): boolean => volts >= 220 && volts <= 250;
/** From here up, a voltage is what the insulation withstands, as on a cable. */
const LEAST_RATED_VOLTS = 450;

/** An order that gives no voltage means the mains, unless the goods are batteries or run on them. */
export function addsUnusualVoltage(terms: Paired<Term>, sizes: Paired<SizeOrGrade>): boolean {
  const voltages = (some: SizeOrGrade[]): number[] =>
    some.filter(({ kind }) => kind === "v").map(({ value }) => value);
  const added = voltages(sizes.onlyA);
  return (
    added.length > 0 &&
    voltages(sizes.both).length === 0 &&
    !added.some((volts) => isMains(volts) || volts >= LEAST_RATED_VOLTS) &&
    !terms.both.some(({ word }) => word === "battery" || word === "cordless")
  );
}

/** One side's last noun, where the other has it only in an aside: a door frame is no "door with frame". */
function onlyMentioned(own: ParsedDescription, other: ParsedDescription): Term[] {
  const head = own.terms.findLast(isMainNoun);
  return head && other.terms.some(({ word, isAside }) => isAside && word === head.word) ? [head] : [];
}

/**
 * The name of the goods, where only the note gives it and the order can mean nothing else by its words: a nail for
 * "50mm lost heads", or a bulkhead for "emergency lights".
 */
function isNameLeftOpen(
  term: Term,
  note: ParsedDescription,
  order: ParsedDescription,
  { both, onlyB }: Paired<Term>,
): boolean {
  if (term.role !== "thing" || term.word !== note.terms.findLast(isMainNoun)?.word) return false;
  if (weigh(onlyB, []) >= 1) return false;
  if (order.terms.some(({ word }) => KINDS_OF.get(word)?.has(term.word))) return true;
  return givesOnlyFeatures(order) && isPlainThing(term) && both.some(saysWhatKind);
}

/** The note's words that the order may not lack, and the order's words that the note may not. */
export function unexplainedTerms(
  note: ParsedDescription,
  order: ParsedDescription,
  terms: Paired<Term>,
  sizes: Paired<SizeOrGrade>,
): { added: Term[]; omitted: Term[] } {
  const shared = weigh(terms.both, sizes.both);
  const isShared = (word: string): boolean => terms.both.some((term) => term.word === word);
  const goods = sharedGoods(terms, note, order);
  // Where both give one use, the note may narrow it: "cutting disc, metal".
  const isOpenUse = (term: Term): boolean =>
    describes(term) && (terms.onlyB.includes(term) || !terms.both.some(describes));
  const makesOtherGoods = (term: Term): boolean =>
    Boolean(term.mayBeHead) ||
    (!term.isAside &&
      goods.some(
        (word) => OTHER_KINDS_OF.get(word)?.has(term.word) || (NAMED_BY_USE.has(word) && isOpenUse(term)),
      ));

  // Before a noun that both have, a thing only describes it: a pipe clip is a clip, but a paint brush is no paint.
  function describesSharedNoun(term: Term, own: Term[], others: Term[]): boolean {
    if (term.role !== "thing" || others.some(isNoun)) return false;
    const after = own.slice(own.findIndex(({ word }) => word === term.word) + 1);
    return after.some(
      (noun) =>
        isMainNoun(noun) &&
        isShared(noun.word) &&
        (isPlainThing(term) ? !isPlainThing(noun) : noun.role === "accessory" && shared >= LONG_NAME),
    );
  }
  // The rest of "through bolt anchor" says that it is an anchor, and the note has all of that.
  const isRedundant = (term: Term): boolean =>
    terms.onlyB.every((other) => other === term || describes(other)) &&
    isNoun(term) &&
    order.implied.includes(term.word);
  // "Opt 7" is a grade that the order leaves open, just as "Opt7" is.
  const labelsOpenGrade = ({ labels }: Term): boolean =>
    labels === "grade" ||
    (labels === "digit" && shared >= LONG_NAME && sizes.onlyA.some(({ prefix, kind }) => !prefix && !kind));
  // "Sharp sand for the screed" is sharp sand. "Sand for the screed" may not be the note's building sand.
  const isOnlyItsUse = ({ isUse, role, family }: Term): boolean =>
    Boolean(isUse) &&
    role !== "variant" &&
    !family &&
    shared >= SHORT_NAME &&
    !terms.both.some((term) => term.role === "accessory" || SERVING_THINGS.has(term.word)) &&
    !terms.onlyA.some((term) => term.isUse || saysWhatFor(term) || saysWhatKind(term));

  const isHarmlessToAdd = (term: Term): boolean =>
    noteMayAdd(term) ||
    (shared >= SHORT_NAME && isNameLeftOpen(term, note, order, terms)) ||
    labelsOpenGrade(term) ||
    describesSharedNoun(term, note.terms, terms.onlyB);
  const isHarmlessToOmit = (term: Term): boolean =>
    noteMayOmit(term, terms.onlyA) ||
    isRedundant(term) ||
    isOnlyItsUse(term) ||
    describesSharedNoun(term, order.terms, terms.onlyA);
  return {
    added: [
      ...terms.onlyA.filter((term) => makesOtherGoods(term) || !isHarmlessToAdd(term)),
      ...onlyMentioned(note, order),
    ],
    omitted: [
      ...terms.onlyB.filter((term) => makesOtherGoods(term) || !isHarmlessToOmit(term)),
      ...onlyMentioned(order, note),
    ],
  };
}
